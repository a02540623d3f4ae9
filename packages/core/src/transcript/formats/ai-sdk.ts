import type { TranscriptBuilder } from "../transcript-builder";
import { contentText, flag, type Item, valueText } from "../values";

const OUTPUT_TYPE = /^((error-)?(text|json)|content|execution-denied)$/;

/** The AI SDK's model messages, and the tool parts of its UI messages. */
export function readAiSdkPart(part: Item, out: TranscriptBuilder): boolean {
  const { type, toolCallId, toolName, output } = part;
  if (toolCallId === undefined || !/^(tool-|dynamic-tool$)/.test(type)) return false;
  if (part.state) readInvocation({ ...part, toolName: toolName ?? type.slice("tool-".length) }, out);
  else if (type === "tool-call") out.call(toolCallId, toolName, part.input ?? part.args);
  else if (type === "tool-error") out.result(toolCallId, toolName, valueText(part.error?.message ?? part.error), true);
  else if (type !== "tool-result") return false;
  else if (OUTPUT_TYPE.test(output?.type) && ("value" in output || output.type === "execution-denied")) {
    const text = (output.type === "content" ? contentText : valueText)(output.reason ?? output.value);
    out.result(toolCallId, toolName, text, /error|denied/.test(output.type));
  } else out.result(toolCallId, toolName, valueText(output ?? part.result), flag(part.isError));
  return true;
}

/** A call and its result in one object, as UI messages and Mastra keep them. */
export function readInvocation(invocation: Item, out: TranscriptBuilder): void {
  const { toolName, state, errorText, result } = invocation;
  const input = invocation.input ?? invocation.args ?? invocation.rawInput;
  // The object is its own id, so its result cannot go to another call.
  out.call(invocation, toolName, input);
  if (!/^(result|output-)/.test(state)) return;
  // Mastra answers invalid arguments with an ordinary result that has `error: true`.
  const failed = /error|denied/.test(state) || invocation.isError === true || result?.error === true;
  out.result(invocation, toolName, valueText(errorText ?? invocation.output ?? result), failed);
}
