import type { Detector } from "../guard/detectors";

/** The key under which a flow holds its definition, for `diff` and `report`. Registered and numbered, as `MODEL` is. */
export const FLOW: unique symbol = Symbol.for("handoff-contract.flow.1");

/** Who may see what. */
export interface FlowTerms {
  /** From each label to the rules that find its values. */
  readonly labels: Readonly<Record<string, readonly (string | RegExp | Detector)[]>>;
  /** From each reader to the labels that it is cleared for. */
  readonly readers: Readonly<Record<string, readonly string[]>>;
  /** Whether it has a store of the user's own and no secret. */
  readonly storesPlainText?: boolean | undefined;
}

/** Something that a flow has shown to a reader. The testing kit listens for these. */
export interface Delivery {
  readonly reader: string;
  readonly via: string;
  readonly value: unknown;
  /** The labelled values that the conversation holds. A mask alone does not show which value the flow was given. */
  known(): string[];
}

/** Undefined for anything that is not a flow. */
export function flowTermsOf(value: unknown): FlowTerms | undefined {
  return typeof value === "object" && value !== null ? (value as { [FLOW]?: FlowTerms })[FLOW] : undefined;
}
