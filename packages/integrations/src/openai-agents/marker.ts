import type { AgentInputItem } from "@openai/agents";

/**
 * Where one agent's history starts. It is a system message, which neither a user nor a model can write, and which
 * every kind of session stores. The receiver's model reads it, so it holds nothing else of the sender's run.
 */
export interface Marker {
  /** The agent whose history follows. */
  readonly to: string;
  readonly from?: string | undefined;
  /** The handoffs made so far in the user's turn. */
  readonly hops?: number;
  /** How many user messages followed when it was written. More than that means a later turn. */
  readonly inputs?: number;
  /** Set by `restartAt`: what follows carries on from the agent's earlier history. */
  readonly continues?: true;
  /** Random. It ties the histories kept for `resume` to this conversation, and is absent where none are kept. */
  readonly id?: string | undefined;
  /** What an appeal needs of the payload. */
  readonly ref?: string | undefined;
  readonly cited?: readonly string[] | undefined;
}

// Stored histories hold this prefix, so later releases must keep recognising it.
const PREFIX = "[handoff-contract] ";

export function writeMarker(marker: Marker): AgentInputItem {
  return { type: "message", role: "system", content: PREFIX + JSON.stringify(marker) };
}

export function readMarker(item: AgentInputItem | undefined): Marker | undefined {
  if (!item || !("role" in item) || item.role !== "system") return undefined;
  // A session on a provider's server gives text back as a list of parts.
  const content: string | { text?: string }[] = item.content;
  const text = typeof content === "string" ? content : (content as { text?: string }[])[0]?.text;
  return text?.startsWith(PREFIX) ? JSON.parse(text.slice(PREFIX.length)) : undefined;
}

export function lastMarkerIndex(items: readonly AgentInputItem[]): number {
  return items.findLastIndex((item) => readMarker(item));
}

export function countInputs(items: readonly AgentInputItem[]): number {
  return items.filter((item) => "role" in item && item.role === "user").length;
}

/** The handoffs made since the user last spoke, by the history of the agent in control. */
export function hopsIn(items: readonly AgentInputItem[]): number {
  const marker = readMarker(items[0]);
  return marker?.inputs === countInputs(items) ? (marker.hops ?? 0) : 0;
}

/** Each agent's own latest history, without markers, from a session that holds them all. */
export function historiesIn(items: readonly AgentInputItem[]): Map<string, AgentInputItem[]> {
  const histories = new Map<string, AgentInputItem[]>();
  let current: AgentInputItem[] = [];
  for (const item of items) {
    const marker = readMarker(item);
    if (!marker) {
      current.push(item);
      continue;
    }
    // Only the first marker can say whose the opening items were.
    if (!histories.size && marker.from) histories.set(marker.from, current);
    current = (marker.continues && histories.get(marker.to)) || [];
    histories.set(marker.to, current);
  }
  return histories;
}
