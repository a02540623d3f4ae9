import { AsyncLocalStorage } from "node:async_hooks";
import type { Hops } from "./route";

const callers = new AsyncLocalStorage<Hops>();

/** The count of the turn whose handoff started the code that is now running, if one did. */
export function callerHops(): Hops | undefined {
  return callers.getStore();
}

/** Runs a receiver that is called like a function, so that its own handoffs count toward the caller's turn. */
export function withHops<Result>(hops: Hops, runReceiver: () => Result): Result {
  return callers.run(hops, runReceiver);
}
