import { type AnyContract, HandoffError, type Policy } from "@handoff-contract/core";
import { extendPolicy, modelOf, refuse } from "@handoff-contract/core/internal";

/** Tells `onRefusal` of a receiver's error, which the sender's model must not see, and returns what it was told. */
export function reportReceiverFailure(
  contract: AnyContract,
  { onRefusal }: Pick<Policy, "onRefusal">,
  cause: unknown,
): HandoffError {
  const model = modelOf(contract);
  const message = "the receiver failed; error.revealCause() returns why";
  const error = new HandoffError([{ code: "receiver_failed", path: [], message }], undefined, cause);
  return refuse(model, error, extendPolicy(model.policy, { onRefusal }, ["onRefusal"]), "receive");
}
