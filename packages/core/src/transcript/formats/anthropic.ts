import type { TranscriptBuilder } from "../transcript-builder";
import { contentText, flag, type Item } from "../values";

/** Anthropic content blocks, with server and MCP tools (`server_tool_use`, `web_search_tool_result`…). */
export function readAnthropicPart(part: Item, out: TranscriptBuilder): boolean {
  if (part.type?.endsWith("tool_use")) out.call(part.id, part.name, part.input);
  else if (part.tool_use_id !== undefined) {
    const failed = part.content?.error_code ? true : flag(part.is_error);
    out.result(part.tool_use_id, undefined, contentText(part.content), failed);
  } else return false;
  return true;
}
