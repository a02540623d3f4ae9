import type { RequestContext } from "@a2a-js/sdk/server";
import type { AnyContract, HandoffResult, Policy } from "@handoff-contract/core";
import {
  extendPolicy,
  type Hop,
  modelOf,
  namingContract,
  POLICY_KEYS,
  refusal,
  report,
} from "@handoff-contract/core/internal";
import { receiveEnvelope } from "../shared/envelopes";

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
export async function openRequest(
  contracts: readonly AnyContract[],
  request: RequestContext,
  policy: Policy,
  hop: Hop | undefined,
): Promise<{ contract: AnyContract; opened: HandoffResult<never> }> {
  const envelope = request.userMessage.parts?.[0]?.content?.value;
  const contract = contracts.find(({ name }) => name === envelope?.contract) ?? (contracts[0] as AnyContract);
  const problem = problemWith(request);
  const model = modelOf(contract);
  if (!problem) {
    const whole = namingContract(model.name, () => extendPolicy(model.policy, policy, POLICY_KEYS, model.shape));
    const opened = await receiveEnvelope(contract, envelope, { policy: whole, hop, needsReceipt: true });
    return { contract, opened: opened as HandoffResult<never> };
  }
  const listeners = extendPolicy(model.policy, policy, POLICY_KEYS);
  const error = report(model, refusal("invalid_envelope", problem), { policy: listeners, direction: "receive" });
  return { contract, opened: { success: false, error } };
}
