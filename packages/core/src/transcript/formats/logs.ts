import { type Item, isItem } from "../values";

/**
 * The message or item inside a wrapper: a Claude Code log line, a Codex log line or an OpenAI Agents `RunItem`.
 * Claude Code's `toolUseResult` and Codex's events repeat what the items say, and are not read.
 */
export function unwrap(record: Item): Item {
  // An approval item wraps a call that is already in the list.
  if (record.type === "tool_approval_item") return { type: record.type };
  const inner = record.type === "response_item" ? record.payload : (record.rawItem ?? record.message);
  return isItem(inner) && (inner.role || inner.type) && !record.role ? inner : record;
}
