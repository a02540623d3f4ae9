import { formatPath, type HandoffIssue } from "../errors";
import type { Guard } from "../guard/guard";
import type { Steps } from "../steps";
import { blame, type Finding, issuesOf, Refused } from "./findings";
import { declaredPath, findLeaks, type Leak, leakIssues, redactLeaks } from "./leaks";
import type { ContractModel, Provenance } from "./model";
import type { Policy } from "./policy";
import type { Receipt } from "./receipt";
import { type Settled, settle, validatePicked } from "./shape-stages";
import { refitSlots } from "./slot-stages";

/** All that the checks found in one payload. */
export interface Inspected {
  readonly settled: Settled;
  readonly findings: readonly Finding[];
  readonly leaks: readonly Leak[];
  readonly guard: Guard;
  readonly hostFields: readonly string[];
  readonly sources: Provenance["sources"];
  /** Takes out what only looks like a leak. */
  excuse(leaks: readonly Leak[]): readonly Leak[];
}

export interface Decision extends Pick<Receipt, "redactions"> {
  readonly wouldRefuse: readonly HandoffIssue[];
  readonly settled: Settled;
}

/** Refuses, or returns the findings that `mode: "observe"` lets pass. */
export function enforce({ mode }: ContractModel, findings: readonly Finding[]): HandoffIssue[] {
  if (!findings.length) return [];
  const standing = mode === "observe" ? findings.filter(({ waivable }) => !waivable) : findings;
  if (standing.length) throw new Refused(standing);
  return issuesOf(findings);
}

/** The fields in which a model cannot mend a value. */
export function notByModel({ slots }: ContractModel, hostFields: readonly string[]): string[] {
  return [...hostFields, ...[...slots].flatMap(([name, { isCopied }]) => (isCopied ? name : []))];
}

/** The one stage that refuses, redacts or observes. */
export function* decide(model: ContractModel, inspected: Inspected, policy: Policy): Steps<Decision> {
  const { settled, findings, leaks, guard, excuse, sources } = inspected;
  if (!leaks.length) return { settled, redactions: [], wouldRefuse: enforce(model, findings) };
  const hostFields = notByModel(model, inspected.hostFields);
  const isRemembered = ({ place: { path } }: Leak): boolean =>
    Boolean(model.slots.get(path[0] as string)?.isRemembered?.(path[1] as number, sources[path[0] as string]));
  const withLeaks = (some: readonly Leak[]): Finding[] => [...findings, ...blame(leakIssues(some), hostFields)];
  // A redacted ref would lead nowhere.
  const mendable = leaks.filter((leak) =>
    policy.leaks === "redact" ? leak.place.path[0] !== model.record?.name : isRemembered(leak),
  );
  const wouldRefuse = enforce(model, withLeaks(leaks.filter((leak) => !mendable.includes(leak))));
  if (!mendable.length) return { settled, redactions: [], wouldRefuse };

  const draft = JSON.parse(settled.json);
  redactLeaks(draft, mendable, isRemembered);
  const validated = validatePicked(model, mendable.some(isRemembered) ? refitSlots(model, draft) : draft, []);
  const redacted = settle(model, validated.data);
  const broken = validated.issues.length ? validated.issues : redacted.issues;
  if (broken.length) {
    // Where redaction breaks a field's rules, the leak is the fault to report.
    const consequences = blame(broken, hostFields).map((finding) => ({ ...finding, waivable: true }));
    return { settled, redactions: [], wouldRefuse: enforce(model, [...withLeaks(leaks), ...consequences]) };
  }
  const redactions = mendable.flatMap(({ place, findings: rules }) =>
    rules.map(({ rule }) => ({ path: formatPath(declaredPath(place)), rule })),
  );
  const left = excuse(yield* findLeaks(redacted.texts, guard, policy.mayContain));
  return { settled: redacted, redactions, wouldRefuse: enforce(model, withLeaks(left)) };
}
