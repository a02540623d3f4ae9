// What the pipeline knows of a flow. The flow itself needs Node, and lives in `handoff-contract/flow`.
import { DefinitionError } from "../errors";
import type { Lens } from "../labels/lens";
import type { Shown } from "../labels/shown";
import { processKey } from "../process-wide";
import { isObject } from "../shape/shape";
import type { Constraint, Remembered } from "../slots/slot";
import type { Steps } from "../steps";
import type { Transcript } from "../transcript/transcript";
import type { FlowTerms } from "./flow-terms";

/** The two ends of a handoff, from `flow.hop`. */
export interface Hop {
  readonly from: string;
  readonly to: string;
  /** Exists in types only, so that `{ from, to }` does not pass for a hop. */
  readonly "~flow": true;
}

/** One payload's way to its reader, in the conversation of the turn that is running. */
export interface Passage {
  readonly to: string;
  readonly lens: Lens;
  readonly remembered: Remembered;
  /** Learns what the sender knows, and what another service says of the values that it sent. */
  learn(known: { state?: unknown; transcript?: Transcript | undefined; claimed?: Shown | undefined }): Steps<void>;
  /** Stores what was learnt and the new limits, which must happen before the reader is given `shown`. */
  save(shown: unknown, limits?: { readonly added: readonly Constraint[]; readonly byModel: boolean }): Steps<void>;
}

/** What a hop holds under `HOP`. */
export interface HopModel {
  /** The same hop for an answer. */
  readonly back: Hop;
  /** Those of its flow, for `diff` and `report`. */
  readonly terms: FlowTerms;
  /** Whether the sender is cleared for every label. */
  readonly senderSeesAll: boolean;
  /** Throws a DefinitionError outside a turn. `via` names the way, for tests. `isBlind` masks every label. */
  enter(via: string, isBlind?: boolean): Steps<Passage>;
  /** Answers another service's request in a conversation of its own, which is kept in no store. */
  serve<Result>(run: () => Promise<Result>): Promise<Result>;
}

// Registered and numbered, as `MODEL` is.
export const HOP: unique symbol = Symbol.for("handoff-contract.hop.1");
/** The key under which the process holds the running turn, in an AsyncLocalStorage. */
export const TURNS = "turns.1";

export function hopModelOf(hop: unknown): HopModel {
  if (isObject(hop) && HOP in hop) return hop[HOP] as HopModel;
  throw new DefinitionError('hop must come from a flow: flow.hop({ from: "triage", to: "billing" })');
}

/** Without this, one forgotten `hop` would pass every labelled value on. */
export function refuseInsideTurn(): void {
  const turns = Reflect.get(globalThis, processKey(TURNS));
  if (!turns?.getStore()?.isOpen) return;
  throw new DefinitionError("this handoff runs inside flow.turn, and has no hop. Add hop: flow.hop({ from, to })");
}
