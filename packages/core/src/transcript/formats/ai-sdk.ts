import { flag } from "../failure";
import type { Format, Reader } from "../format";
import { wholeText } from "../unknown-shapes";
import { contentText, type Item, valueText } from "../values";

const OUTPUT_TYPE = /^((error-)?(text|json)|content|execution-denied)$/;
// Mastra reports a sub-agent's progress and requests for approval in `data-tool-…` parts.
const BOOKKEEPING = /^(step-start|source(-url|-document)?|tool-approval-(request|response)|data-tool-.*)$/;

/** A call and its result in one object, as UI messages and Mastra keep them. */
export function readInvocation(invocation: Item, toolName: unknown, read: Reader): true {
  const { state, errorText, result } = invocation;
  read.call(invocation, invocation, toolName, invocation.input ?? invocation.args ?? invocation.rawInput);
  const output = errorText ?? invocation.output ?? result;
  const isAnswered =
    /^(result|output-)/.test(state) || (output != null && !/^(input-|approval-|(partial-)?call$)/.test(state));
  if (!isAnswered) return true;
  // Mastra answers invalid arguments with an ordinary result that has `error: true`.
  const failed = /error|denied/.test(state) || invocation.isError === true || result?.error === true;
  return read.result(invocation, invocation, toolName, valueText(output), failed);
}

/** A tool that streams has not ended while its output is preliminary. That output is kept as text, for the guard. */
function readUiPart(part: Item, toolName: unknown, read: Reader): true | string {
  if (part.preliminary !== true || part.state !== "output-available") return readInvocation(part, toolName, read);
  read.call(part, part, toolName, part.input);
  return valueText(part.output) ?? true;
}

function readResult(part: Item, read: Reader): true {
  const { toolCallId, toolName, output } = part;
  if (!OUTPUT_TYPE.test(output?.type) || !("value" in output || output.type === "execution-denied")) {
    return read.result(part, toolCallId, toolName, valueText(output ?? part.result), flag(part.isError));
  }
  const text = (output.type === "content" ? contentText : valueText)(output.reason ?? output.value);
  return read.result(part, toolCallId, toolName, text ?? "", /error|denied/.test(output.type));
}

/** The parts of the AI SDK's model messages and UI messages. */
export const aiSdk: Format = {
  part(part, type, read) {
    const { toolCallId, toolName } = part;
    if (toolCallId !== undefined && /^(tool-|dynamic-tool$)/.test(type)) {
      if (part.state)
        return readUiPart(part, toolName ?? (type.startsWith("tool-") && type.slice("tool-".length)), read);
      if (type === "tool-call") return read.call(part, toolCallId, toolName, part.input ?? part.args);
      if (type === "tool-result") return readResult(part, read);
      if (type === "tool-error")
        return read.result(part, toolCallId, toolName, valueText(part.error?.message ?? part.error), true);
    }
    // An application's own data, which is no tool traffic whatever it resembles.
    return BOOKKEEPING.test(type) || (type.startsWith("data-") && wholeText(part));
  },
};
