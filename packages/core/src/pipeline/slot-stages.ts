import { formatPath, type HandoffIssue } from "../errors";
import type { Constraint, Data, Remembered, Resolving, SlotIssue } from "../slots/slot";
import type { Transcript } from "../transcript/transcript";
import type { Written } from "./handoff";
import type { ContractModel, Provenance } from "./model";
import type { Policy } from "./policy";
import type { Receipt } from "./receipt";

/** Lets each slot turn what was written into what crosses, in `picked` itself. */
export function resolveSlots(
  { slots }: ContractModel,
  picked: Record<string, unknown>,
  context: {
    transcript: Transcript | undefined;
    policy: Policy;
    written: Written | undefined;
    remembered: Remembered | undefined;
  },
): { sources: Record<string, unknown>; repairs: Receipt["repairs"]; unresolved: SlotIssue[] } {
  const { transcript, policy, written, remembered } = context;
  const sources: Record<string, unknown> = {};
  const unresolved: SlotIssue[] = [];
  const repairs = [...(written?.repairs ?? [])];
  for (const [name, slot] of slots) {
    if (!slot.resolve) continue;
    const resolving: Resolving = {
      transcript,
      byModel: written !== undefined && !written.hostFields.includes(name),
      inTool: written !== undefined,
      remembered,
      freshnessOf: policy.freshnessOf,
      repaired: (path, repair) => repairs.push({ path: formatPath([name, ...path]), repair }),
    };
    const resolved = slot.resolve(picked[name], resolving);
    if (resolved.value !== undefined) picked[name] = resolved.value;
    if (resolved.sources !== undefined) sources[name] = resolved.sources;
    for (const issue of resolved.issues ?? []) unresolved.push({ ...issue, path: [name, ...issue.path] });
  }
  return { sources, repairs, unresolved };
}

/** Adds to `sources` those that are found only once the values are valid. `broken` are the issues so far. */
export function locateSlots(
  { slots }: ContractModel,
  data: Data,
  sources: Record<string, unknown>,
  { transcript, broken }: { transcript: Transcript; broken: readonly HandoffIssue[] },
): void {
  for (const [name, slot] of slots) {
    if (!slot.locate || name in sources || data[name] === undefined) continue;
    // What is left of a copy that failed would only be reported twice.
    if (slot.isCopied && broken.some(({ path }) => path[0] === name)) continue;
    sources[name] = slot.locate(data[name], transcript);
  }
}

/** Lets each slot leave out what masking or redaction has broken. */
export function refitSlots({ slots }: ContractModel, data: Data): Record<string, unknown> {
  const refitted = [...slots].flatMap(([name, { refit }]) => (refit && data[name] ? [[name, refit(data[name])]] : []));
  return { ...data, ...Object.fromEntries(refitted) };
}

export function addedLimits({ slots }: ContractModel, data: Data, sources: Provenance["sources"]): Constraint[] {
  return [...slots].flatMap(([name, { added }]) => (added && name in sources ? added(data[name], sources[name]) : []));
}

export function checkSlots({ slots }: ContractModel, data: Data, sources: Provenance["sources"]): SlotIssue[] {
  return [...slots].flatMap(([name, slot]) => {
    const issues = slot.check?.(data[name], { data, sources: sources[name] }) ?? [];
    return issues.map((issue) => ({ ...issue, path: [name, ...issue.path] }));
  });
}
