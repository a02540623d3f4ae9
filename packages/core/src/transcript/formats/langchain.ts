import type { TranscriptBuilder } from "../transcript-builder";
import { contentText, type Item } from "../values";

const MESSAGE_TYPE = /^(human|ai|system|developer|tool|function|generic|chat)(Message(Chunk)?)?$/i;
const MIRRORED_CALL = /^(tool_use|(invalid_)?tool_call|functionCall)$/;

/** A LangChain message (live, serialized, stored or dumped from Python) as an OpenAI chat message. */
export function fromLangChain(item: Item): Item | undefined {
  const fields = item.kwargs ?? item.data ?? item;
  const type = MESSAGE_TYPE.exec(item.kwargs ? item.id?.at(-1) : (item.type ?? item._getType?.()))?.[1];
  if (!type || fields.content === undefined) return undefined;
  const parsed = [...(fields.tool_calls ?? []), ...(fields.invalid_tool_calls ?? [])];
  const calls = parsed.length ? parsed : fields.additional_kwargs?.tool_calls;
  // Providers' own blocks repeat the calls that `tool_calls` lists.
  const content =
    calls?.length && Array.isArray(fields.content)
      ? fields.content.filter((part: Item) => !MIRRORED_CALL.test(part.type) && !part.functionCall)
      : fields.content;
  const { tool_call_id, name, status } = fields;
  return { role: fields.role ?? type.toLowerCase(), content, tool_calls: calls, tool_call_id, name, status };
}

/** LangChain's standard content blocks for calls, with those that the provider ran. */
export function readLangChainPart(part: Item, out: TranscriptBuilder): boolean {
  if (part.type?.endsWith("tool_call")) out.call(part.id, part.name, part.args ?? part.arguments);
  else if (/tool.*_(result|response)$/.test(part.type) && !part.type.includes("approval")) {
    const output = contentText(part.output ?? part.result ?? part.response ?? part.content);
    out.result(part.toolCallId ?? part.tool_call_id ?? part.id, part.name, output, statusFlag(part.status));
  } else return false;
  return true;
}

/** LangChain's `status` as a failure flag. */
export function statusFlag(status: unknown): boolean | undefined {
  return status ? status === "error" : undefined;
}
