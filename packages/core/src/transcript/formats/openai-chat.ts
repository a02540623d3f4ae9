import type { TranscriptBuilder } from "../transcript-builder";
import { contentText, type Item } from "../values";
import { statusFlag } from "./langchain";

/** The calls beside an assistant message's content: function and custom tools, and the older `function_call`. */
export function readChatCalls(message: Item, out: TranscriptBuilder): void {
  for (const call of message.tool_calls ?? (message.function_call ? [message.function_call] : [])) {
    const body = call.function ?? call.custom ?? call;
    out.call(call.id, body.name, body.arguments ?? body.args ?? body.input);
  }
}

/** A message whose role is `tool` or `function`. */
export function readChatResult(message: Item, out: TranscriptBuilder): void {
  const tool = message.name ?? message.tool_name;
  out.result(message.tool_call_id, tool, contentText(message.content), statusFlag(message.status));
}
