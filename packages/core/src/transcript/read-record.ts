import { readAiSdkPart } from "./formats/ai-sdk";
import { readAnthropicPart } from "./formats/anthropic";
import { readGeminiPart } from "./formats/gemini";
import { fromLangChain, readLangChainPart } from "./formats/langchain";
import { unwrap } from "./formats/logs";
import { invocationParts, readMastraPart } from "./formats/mastra";
import { readChatCalls, readChatResult } from "./formats/openai-chat";
import { readResponsesItem } from "./formats/openai-responses";
import type { Role, TranscriptBuilder } from "./transcript-builder";
import { type Item, isItem } from "./values";

const PART_READERS = [readAiSdkPart, readMastraPart, readAnthropicPart, readGeminiPart, readLangChainPart];

function roleOf(name: string): Role {
  if (name === "assistant" || name === "ai" || name === "model") return "assistant";
  return name === "system" || name === "developer" ? "system" : "user";
}

/** The text of a part, or undefined when it is something else. Reasoning is not text. */
function textOf(part: Item | string): string | undefined {
  if (typeof part === "string") return part;
  const text = part.text ?? part.refusal;
  if (typeof text !== "string") return undefined;
  return part.thought || /reasoning|thinking/.test(part.type) ? "" : text;
}

function readParts(role: Role, parts: Item[], out: TranscriptBuilder): void {
  let text = "";
  for (const part of parts) {
    const next = textOf(part);
    if (next !== undefined) {
      text += text && next ? `\n${next}` : next;
      continue;
    }
    out.say(role, text);
    text = "";
    if (PART_READERS.some((read) => read(part, out))) continue;
    // Attachments and new kinds of part are passed over, but not another format's text or tool traffic.
    if (part.type === "text" && part.text !== null) throw new TypeError();
    if (!part.type && Object.keys(part).some((key) => key.startsWith("tool") && part[key])) throw new TypeError();
  }
  out.say(role, text);
}

function readMessage(message: Item, out: TranscriptBuilder): void {
  const { content } = message;
  const role = message.tool_call_id ? "tool" : message.role?.trim().toLowerCase();
  const holder = content?.parts ? content : message;
  const parts = holder.parts || holder.toolInvocations ? invocationParts(holder) : content;
  // The AI SDK and Gemini put results in the parts of a tool message; elsewhere the content is the result.
  const holdsParts = holder.parts || (!message.tool_call_id && /^tool-/.test(content?.[0]?.type));
  if ((role === "tool" || role === "function") && !holdsParts) {
    if (content === undefined) throw new TypeError();
    readChatResult(message, out);
    return;
  }
  if (Array.isArray(parts)) readParts(roleOf(role), parts, out);
  else if (typeof parts === "string") out.say(roleOf(role), parts);
  else if (parts === null || message.tool_calls || message.function_call) out.say("assistant", textOf(message) ?? "");
  else throw new TypeError();
  readChatCalls(message, out);
}

/**
 * Reads one message, item or log record. Returns false for a record of an unknown type, which is passed over, and
 * throws for anything else that it cannot read; the caller says where.
 */
export function readRecord(record: unknown, out: TranscriptBuilder): boolean {
  // LangChain also takes a message as a [role, content] pair.
  const isPair = Array.isArray(record) && record.length === 2 && /^(human|user|ai|assistant|system)$/.test(record[0]);
  const given = isPair ? { role: record[0], content: record[1] } : record;
  if (!isItem(given)) throw new TypeError();
  const item = unwrap(given);
  const message = (item.role ? undefined : fromLangChain(item)) ?? item;
  if (typeof message.role === "string" || (message.parts && !message.type && !message.kind)) {
    readMessage(message, out);
    return true;
  }
  if (item.type === "agent_message" && item.content) {
    readMessage({ role: "user", content: item.content }, out);
    return true;
  }
  if (typeof (item.type ?? item.record_type) !== "string") throw new TypeError();
  return readResponsesItem(item, out);
}
