import { type Part, type SendMessageResult, TaskState } from "@a2a-js/sdk";
import { HandoffError } from "@handoff-contract/core";
import { viewAnswer } from "../shared/flow-answers";
import { NO_ANSWER, openAnswer, type Request } from "../shared/way-back";
import { labelsIn } from "./wire";

/** The parts of a finished answer. Progress, errors and questions are no answer. */
export function answerParts(result: SendMessageResult): Part[] | undefined {
  if ("messageId" in result) return result.parts;
  if (result.status?.state !== TaskState.TASK_STATE_COMPLETED) return undefined;
  const produced = (result.artifacts ?? []).flatMap(({ parts }) => parts);
  return produced.length ? produced : (result.status.message?.parts ?? []);
}

/** What a rejected task comes to. Only a `contractExecutor` gives a contract's error as its reason. */
export function rejectionOf(result: SendMessageResult): HandoffError | undefined {
  if ("messageId" in result || result.status?.state !== TaskState.TASK_STATE_REJECTED) return undefined;
  const parts = result.status.message?.parts ?? [];
  // The sender's own check has passed, so the two sides disagree about the contract.
  if (parts.some(({ content }) => content?.$case === "data" && content.value?.name === "HandoffError")) {
    const message =
      "the receiver rejected the payload. Give both sides the same contract and version; error.revealCause() returns its answer";
    return new HandoffError([{ code: "rejected_by_receiver", path: [], message }], undefined, result.status);
  }
  const message = "the receiver declined the task; error.revealCause() returns its answer";
  return new HandoffError([{ code: "receiver_declined", path: [], message }], undefined, result);
}

/** The text for the sender's model. */
export async function readAnswer(
  parts: Part[],
  options: Parameters<typeof openAnswer>[2],
  request: Request,
): Promise<string> {
  const { returns, hop } = options;
  const contents = parts.map(({ content }) => content);
  if (returns)
    return openAnswer(returns, contents.find((content) => content?.$case === "data")?.value, options, request);
  const text = contents.flatMap((content) => (content?.$case === "text" ? content.value : [])).join("\n") || NO_ANSWER;
  return hop ? (await viewAnswer(hop, text, { labels: parts.map(labelsIn).find(Boolean) })).text : text;
}
