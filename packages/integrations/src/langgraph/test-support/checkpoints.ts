import { MemorySaver } from "@langchain/langgraph";

export function saveCheckpoints({ storage, writes }: MemorySaver): string {
  return JSON.stringify({ storage, writes }, (_, value) =>
    value instanceof Uint8Array ? { utf8: new TextDecoder().decode(value) } : value,
  );
}

export function openCheckpoints(text = "{}"): MemorySaver {
  const tables = JSON.parse(text, (_, value) =>
    value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8),
  );
  return Object.assign(new MemorySaver(), tables);
}
