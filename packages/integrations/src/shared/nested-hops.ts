import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "@handoff-contract/core/internal";

/** The handoffs made so far in one user turn of one conversation. A route's `cross` raises it. */
export interface Hops {
  count: number;
}

const callers = processWide("caller-hops", () => new AsyncLocalStorage<{ hops?: Hops }>());

const steps = processWide("step-hops", () => new WeakMap<object, Hops>());

/**
 * The count for a handoff. Under a handoff that is waiting for the code now running, it is that one's. Otherwise it
 * starts at what the history has `recorded`, and the parallel calls of one `step` share it.
 */
export function turnHops(recorded: () => number, step?: object): Hops {
  const inherited = callers.getStore()?.hops;
  if (!step) return inherited ?? { count: recorded() };
  const hops = inherited ?? steps.get(step) ?? { count: 0 };
  steps.set(step, hops);
  hops.count = Math.max(hops.count, recorded());
  return hops;
}

/** Runs a receiver or a hook, so that its own handoffs count toward the caller's turn. */
export async function withHops<Result>(hops: Hops, run: () => Result): Promise<Awaited<Result>> {
  const caller: { hops?: Hops } = { hops };
  try {
    return await callers.run(caller, run);
  } finally {
    // A worker or a timer that was started here keeps this store, and may go on to serve other conversations.
    caller.hops = undefined;
  }
}
