import type { Hop } from "./hop";
import type { Policy } from "./policy";

/** The key under which a tool or adapter holds its set-up, for `diff` and `report`. Registered and numbered, as `MODEL` is. */
export const USES: unique symbol = Symbol.for("handoff-contract.uses.1");

/** How one tool or adapter uses one contract. */
export interface UseTerms {
  readonly kind: "tool" | "adapter";
  /** A tool's name. An adapter and an executor have none, and go by their contract's. */
  readonly name: string;
  /** The contract, which holds its model. */
  readonly contract: unknown;
  /** The contract's policy with the tool's or adapter's laid over it. */
  readonly policy: Policy;
  /** The fields that `fill` takes from the host. */
  readonly filled: readonly string[];
  /** Its two ends in a flow. An answer has those of its request. */
  readonly hop?: Hop | undefined;
  /** Whether this is the contract of the receiver's answer. */
  readonly isWayBack?: boolean;
  /** Whether it is a service's receiving half, which takes envelopes and no model's arguments. */
  readonly isExecutor?: boolean;
  /** The keys of the sender's request context that the receiver gets unchecked. */
  readonly sharedContext?: readonly string[] | undefined;
}

/** Empty for anything that is not a tool or an adapter. */
export function usesOf(value: unknown): readonly UseTerms[] {
  return (value as { [USES]?: readonly UseTerms[] } | null | undefined)?.[USES] ?? [];
}

/** Enumerable, so that a tool which is spread into another object is still recognised. */
export function withUses<Target extends object>(target: Target, uses: readonly UseTerms[]): Target {
  return Object.assign(target, { [USES]: uses });
}
