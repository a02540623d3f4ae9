import type { Difference } from "../output/compare";
import { findCanary, type Sighting } from "../output/find-canary";
import { applyEdits, type Canary, type Edit, type Side } from "../state/edit";
import type { Sender, Sent } from "./sender";

/** Two states that differ only in what is withheld. */
export interface Trial {
  readonly base: unknown;
  readonly edits: readonly Edit[];
}

export type Leak = { readonly trial: Trial } & (
  | { readonly side: Side; readonly canary: Canary; readonly sighting: Sighting }
  | { readonly difference: Difference }
);

export interface Verdict {
  readonly leak?: Leak | undefined;
  /** The call that threw or returned nothing, if one did. */
  readonly undelivered?: Sent | undefined;
}

/** Checks both properties: no canary appears, and the two states give the same output. */
export async function judge(sender: Sender, trial: Trial, sends: number): Promise<Verdict> {
  const stateOn = (side: Side): unknown => applyEdits(trial.base, trial.edits, side);
  const canaries = trial.edits.flatMap((edit) => edit.canaries);
  const values = canaries.flatMap(({ text, isKey }) => (isKey ? [] : text));
  const keys = canaries.flatMap(({ text, isKey }) => (isKey ? text : []));
  const outputs: Sent[] = [];
  for (const side of [0, 1] as const) {
    const sent = await sender.run(stateOn(side));
    // A refusal may name the key that it refuses.
    const sighting = findCanary(sent.views, values) ?? (sent.delivered ? findCanary(sent.views, keys) : undefined);
    const canary = sighting && canaries.find(({ text }) => text === sighting.canary);
    if (canary) return { leak: { trial, side, canary, sighting } };
    outputs.push(sent);
  }
  const undelivered = outputs.find(({ delivered }) => !delivered);
  if (undelivered) return { undelivered };
  const difference = await sender.findDifference(stateOn, outputs as [Sent, Sent], sends);
  return { leak: difference && { trial, difference } };
}
