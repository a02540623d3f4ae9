import { Unreadable } from "./unreadable";
import { type Item, isItem, parseJson } from "./values";

function partsInText(record: unknown): Item[] {
  const content = isItem(record) ? record.content : undefined;
  const parts = typeof content === "string" && content[0] === "[" && /tool/i.test(content) && parseJson(content);
  return Array.isArray(parts) ? parts.filter(isItem) : [];
}

/**
 * Refuses messages whose parts a database kept as JSON text, where a result would pass for the user's words. They are
 * not parsed, since a user can type such text. A call and its result in separate messages tell them from a pasted log.
 * `called` gathers the ids of such calls from one record to the next.
 */
export function refuseStoredParts(record: unknown, called: Set<unknown>): void {
  for (const part of partsInText(record)) {
    const id = part.toolCallId ?? (part.toolUse ?? part.toolResult)?.toolUseId ?? part.tool_use_id;
    if ((record as Item).role === "assistant") called.add(id ?? part.id);
    else if (id && called.has(id))
      throw new Unreadable("has a tool's result in content that is JSON text. Parse each message's content first");
  }
}
