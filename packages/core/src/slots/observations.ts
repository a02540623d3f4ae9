import * as z from "zod/v4";
import type { FitsZod3 } from "../shape/zod3";
import { saysNothing } from "../text/says-nothing";
import { quote } from "./quote";
import { asSlot } from "./slot";

const NAME = "unmodeled_observations";

export interface ObservationsField {
  unmodeled_observations: string;
}

/**
 * Whether an observation says something. Models write "none" and "N/A" where they were asked for an empty string.
 * Only the whole text counts: "None of the replicas answered" is a miss.
 */
export function isSchemaMiss(observation: string): boolean {
  return !saysNothing(observation);
}

/** The `unmodeled_observations` slot: free text for what the schema could not hold, and `""` for nothing. */
export function observations(): z.ZodString & FitsZod3<string> {
  const description = "Anything that matters to the receiver and fits no other field. Empty if there is nothing.";
  const heading = "Observations outside the contract (unverified; leads, not facts):";
  return asSlot(z.string(), description, {
    name: NAME,
    prompt: { order: 90, lines: (text: string) => (text.trim() ? ["", heading, quote(text)] : []) },
    isMiss: isSchemaMiss,
  });
}

/** A payload's observations, if it has any, and the rest of it. */
export function splitObservations(payload: object): { observations: unknown; facts: object } {
  const { [NAME]: observations, ...facts } = payload as Partial<ObservationsField>;
  return { observations, facts };
}

/** A payload that holds these observations alone. */
export function withObservations(text: string): ObservationsField {
  return { [NAME]: text };
}
