import type { RequestContext } from "@a2a-js/sdk/server";
import type { AnyContract, HandoffResult, Policy } from "@handoff-contract/core";
import { extendPolicy, modelOf, POLICY_KEYS, refusal, refuse } from "@handoff-contract/core/internal";

function problemWith({ userMessage: { parts, referenceTaskIds }, task }: RequestContext): string | undefined {
  if (task || referenceTaskIds?.length) {
    return "another task would bring its history along. Send a handoff with no taskId and no referenceTaskIds";
  }
  if (parts?.length !== 1 || parts[0]?.content?.$case !== "data") {
    return "expected one data part, holding the envelope, and no other part. Send it with contractHandoff or contractRequest";
  }
  return undefined;
}

/** The receiver's check. The SDK itself lets any payload through. */
export function openRequest(
  contracts: readonly AnyContract[],
  request: RequestContext,
  policy: Policy,
): { contract: AnyContract; opened: HandoffResult<never> } {
  const envelope = request.userMessage.parts?.[0]?.content?.value;
  const contract = contracts.find(({ name }) => name === envelope?.contract) ?? (contracts[0] as AnyContract);
  const problem = problemWith(request);
  if (!problem) return { contract, opened: contract.safeDeserialize(envelope, policy) as HandoffResult<never> };
  const model = modelOf(contract);
  const listeners = extendPolicy(model.policy, policy, POLICY_KEYS);
  const error = refuse(model, refusal("invalid_envelope", problem), listeners, "receive");
  return { contract, opened: { success: false, error } };
}
