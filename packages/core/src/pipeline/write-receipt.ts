import type { Guard } from "../guard/guard";
import type { Lens } from "../labels/lens";
import type { UnlistedKey } from "../shape/walk";
import type { Data } from "../slots/slot";
import type { Steps } from "../steps";
import type { Handoff, Submission } from "./handoff";
import { showableKeys } from "./key-names";
import { type ContractModel, idOf, type Provenance } from "./model";
import type { Receipt } from "./receipt";

/** An accepted payload, and what was done to it on the way. */
interface Sealed extends Pick<Receipt, "redactions" | "repairs" | "wouldRefuse"> {
  readonly data: Data;
  readonly provenance: Provenance;
  readonly guard: Guard;
  readonly lens: Lens | undefined;
  readonly unlisted: readonly UnlistedKey[];
}

const MAX_WITHHELD = 200;

function* withheldPaths(model: ContractModel, { state, selects }: Submission, sealed: Sealed): Steps<string[]> {
  const topLevel = typeof state === "object" && state !== null ? Object.keys(state) : [];
  const unlisted = selects
    ? sealed.unlisted
    : topLevel.filter((key) => !model.shape.fields.has(key)).map((key) => ({ key, parent: [] }));
  const distinct = new Map<string, { prefix: string; key: string }>();
  for (const { key, parent } of unlisted) {
    if (distinct.size === MAX_WITHHELD) break;
    const prefix = parent.map((step) => (typeof step === "number" ? "*." : `${step}.`)).join("");
    distinct.set(prefix + key, { prefix, key });
  }
  const entries = [...distinct.values()];
  const names = yield* showableKeys(entries, sealed.guard, sealed.lens);
  return [...new Set(entries.map(({ prefix }, index) => prefix + names[index]))];
}

export function* writeReceipt(
  model: ContractModel,
  { policy, direction, replyTo }: Handoff,
  submission: Submission,
  sealed: Sealed,
): Steps<Receipt> {
  const { data, provenance, guard, redactions, repairs, wouldRefuse } = sealed;
  const { state, transcript } = submission;
  const slots = [...model.slots];
  // Paths and secret-named keys need something to be looked up in.
  const hadValues =
    state !== undefined || transcript !== undefined || policy.sensitive?.some((rule) => typeof rule !== "string");
  const bySlots = slots.flatMap(([name, { checkName }]) => (checkName && name in provenance.sources ? checkName : []));
  return {
    id: idOf(provenance),
    contract: model.name,
    version: model.version,
    direction,
    ...(replyTo && { replyTo }),
    bytes: new TextEncoder().encode(provenance.json).length,
    sent: Object.keys(data),
    withheld: yield* withheldPaths(model, submission, sealed),
    schemaMiss: slots.some(([name, slot]) => slot.isMiss?.(data[name])),
    unmatchedSensitive: guard.unmatched,
    unguardedSensitive: guard.tooShort,
    redactions,
    repairs,
    checks: [
      "allowlist",
      "schema",
      "credentials",
      ...(hadValues ? ["sensitive"] : []),
      ...new Set(bySlots),
    ] as Receipt["checks"],
    ...(model.mode === "observe" && { wouldRefuse }),
  };
}
