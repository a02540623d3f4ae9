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

/** Whether an error must stop every run around it. It goes by name, since Mastra rebuilds one that stopped a run. */
export function isHostError(error: unknown): error is Error {
  const { name } = (error ?? {}) as Partial<Error>;
  return name === "HandoffError" || name === "DefinitionError";
}
