import { readTranscript, type ToolCall } from "@handoff-contract/core";
import { REFUSAL_MARK } from "@handoff-contract/tools/internal";
import { callerHops, type Hops } from "../shared/nested-hops";

// A2A has no run to keep a count in, so it is read from the sender's history, where handoffs are known by name.
const handoffTools = new Set<string>();

const STAMP = /\(This took (\d{1,9}) handoffs\.\)/g;

export function countAsHandoff(toolName: string): void {
  handoffTools.add(toolName);
}

/** Records what the sender's history would not show: that the receiver handed off in turn, or only relayed a refusal. */
export function stampHops(reply: string, taken: number): string {
  return taken > 1 || reply.startsWith(REFUSAL_MARK)
    ? `${reply}\n(This took ${Math.min(taken, 999_999_999)} handoffs.)`
    : reply;
}

function hopsTaken({ output }: ToolCall): number {
  const least = output.startsWith(REFUSAL_MARK) ? 0 : 1;
  return [...output.matchAll(STAMP)].reduce((most, [, taken]) => Math.max(most, Number(taken)), least);
}

function callsOfTurn(history: unknown): ToolCall[] {
  const { messages, calls } = readTranscript(history);
  const turn = messages.findLastIndex(({ role, text }) => role === "user" && text);
  const earlier = new Set(messages.slice(0, turn + 1).flatMap((message) => message.calls ?? []));
  return calls.filter(({ tool, ref }) => handoffTools.has(tool) && !earlier.has(ref));
}

/** The handoffs of this turn, before the one being made. The others of its step count as made. */
export function hopsOf(history: unknown): Hops {
  const inherited = callerHops();
  if (inherited || history === undefined) return inherited ?? { count: 0 };
  const calls = callsOfTurn(history);
  const isAmongThem = calls.some(({ pending }) => pending);
  return { count: calls.reduce((sum, call) => sum + hopsTaken(call), 0) - Number(isAmongThem) };
}
