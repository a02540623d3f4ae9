import type { Promisable } from "type-fest";

/** Where a flow keeps what it knows of each conversation. Entries are opaque strings, and their order does not matter. */
export interface FlowStore {
  /** Every entry of the conversation, including each one whose `append` has resolved. */
  read(conversation: string): Promisable<readonly string[] | null | undefined>;
  /** Adds entries in one atomic step. Reading a list and writing it back would lose those of a parallel call. */
  append(conversation: string, entries: string[]): unknown;
}

const MAX_CONVERSATIONS = 10_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;

/** The default store. Beyond either limit, it forgets the conversation that has gone unused the longest. */
export function memoryStore(maxConversations = MAX_CONVERSATIONS, maxCharacters = MAX_CHARACTERS): FlowStore {
  const kept = new Map<string, { entries: string[]; size: number }>();
  let size = 0;
  const use = (id: string): { entries: string[]; size: number } => {
    const record = kept.get(id) ?? { entries: [], size: 0 };
    kept.delete(id);
    kept.set(id, record);
    return record;
  };
  return {
    read: (id) => (kept.has(id) ? use(id).entries : []),
    append(id, entries) {
      const record = use(id);
      for (const entry of entries) {
        record.entries.push(entry);
        record.size += entry.length;
        size += entry.length;
      }
      for (const [oldest, forgotten] of kept) {
        if (kept.size <= maxConversations && size <= maxCharacters) break;
        kept.delete(oldest);
        size -= forgotten.size;
      }
    },
  };
}
