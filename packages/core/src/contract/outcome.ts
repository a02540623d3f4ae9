import { callHook, DefinitionError, HandoffError, hookFailure } from "../errors";
import type { Accepted, Request } from "./check";
import type { ContractModel } from "./model";
import type { Policy } from "./policy";
import { type Receipt, writeReceipt } from "./receipt";

/** Tells `onReceipt`, and only then lets the payload count as checked. */
export function release(
  model: ContractModel,
  accepted: Accepted,
  request: Request,
  needsReceipt: boolean,
): Receipt | undefined {
  const { onReceipt } = request.policy;
  const receipt = needsReceipt || onReceipt ? writeReceipt(model, accepted, request) : undefined;
  if (onReceipt) callHook("onReceipt", () => onReceipt(receipt as Receipt));
  model.checked.set(accepted.payload, accepted.provenance);
  return receipt;
}

/** Turns whatever stopped a check into this contract's refusal, and tells `onRefusal`. */
export function refuse(
  model: ContractModel,
  thrown: unknown,
  policy: Policy,
  direction: Receipt["direction"],
): HandoffError {
  if (thrown instanceof DefinitionError) throw thrown;
  const inner = thrown instanceof HandoffError ? thrown : hookFailure("reading the input", thrown);
  const error = new HandoffError(inner.issues, model.name, inner.revealCause());
  try {
    const context = { contract: model.name, version: model.version, direction };
    Promise.resolve(policy.onRefusal?.(error, context)).catch(() => {});
  } catch {
    // The handoff is already refused, and its reason matters more than the listener's.
  }
  return error;
}
