import { type Message, type Part, Role, type SendMessageRequest } from "@a2a-js/sdk";
import type { AnyContract, Payload } from "@handoff-contract/core";
import { isCount, readLabels, type Shown } from "@handoff-contract/core/internal";
import { turnHops } from "../shared/nested-hops";
import { addUsage, type ReceiverUsage } from "../shared/usage";

// Other releases and other languages read these keys: the first on a request's message, and both on its task.
const HOPS = "handoff-contract/hops";
const USAGE = "handoff-contract/usage";
// On an answer's text part. An envelope has `labels` of its own.
const LABELS = "handoff-contract/labels";

function hopsMetadata(count: number): Record<string, number> {
  return { [HOPS]: count };
}

export function taskMetadata(hops: number, usage: ReceiverUsage | undefined): Record<string, unknown> {
  return { ...hopsMetadata(hops), ...(usage && { [USAGE]: usage }) };
}

export function usageIn({ metadata }: Pick<Message, "metadata">): ReceiverUsage | undefined {
  return addUsage(undefined, metadata?.[USAGE]);
}

/** Anything but a count is ignored, so a peer cannot buy hops with a negative one. */
export function hopsIn({ metadata }: Pick<Message, "metadata">): number {
  return isCount(metadata?.[HOPS]) ? metadata[HOPS] : 1;
}

export function labelsIn({ metadata }: Part): Shown | undefined {
  return readLabels(metadata?.[LABELS]);
}

export function textPart(value: string, labels?: Shown): Part {
  const metadata = labels && { [LABELS]: labels };
  return { content: { $case: "text", value }, mediaType: "text/plain", filename: "", metadata };
}

export function dataPart(value: unknown): Part {
  return { content: { $case: "data", value }, mediaType: "application/json", filename: "", metadata: undefined };
}

export function envelopePart(contract: AnyContract, payload: unknown): Part {
  return dataPart(JSON.parse(contract.serialize(payload as never)));
}

export function newMessage(role: Role, parts: Part[], fields: Partial<Message> = {}): Message {
  const unlinked = { contextId: "", taskId: "", referenceTaskIds: [], extensions: [], metadata: undefined };
  return { messageId: crypto.randomUUID(), role, parts, ...unlinked, ...fields };
}

export function writeRequest(contract: AnyContract, payload: unknown, hops: number): SendMessageRequest {
  return {
    tenant: "",
    message: newMessage(Role.ROLE_USER, [envelopePart(contract, payload)], { metadata: hopsMetadata(hops) }),
    configuration: { acceptedOutputModes: [], taskPushNotificationConfig: undefined, returnImmediately: false },
    metadata: undefined,
  };
}

/**
 * The request that hands a payload to a remote agent, for a sender that calls no model. Its one part is the envelope,
 * and it starts a task of its own.
 *
 * @example
 * await client.sendMessage(contractRequest(toRepair, toRepair.project(state)));
 */
export function contractRequest<Of extends AnyContract>(contract: Of, payload: Payload<Of>): SendMessageRequest {
  return writeRequest(contract, payload, turnHops(() => 0).count + 1);
}
