import { readTranscript, type ToolCall } from "@handoff-contract/core";
import { isObject, processWide } from "@handoff-contract/core/internal";
import { holdsFeedback, isRefused } from "@handoff-contract/tools/internal";
import { type Hops, turnHops } from "../shared/nested-hops";

// A2A has no run to keep a count in, so it is read from the sender's history, where handoffs are known by name.
// Another conversation may give the same name to another tool, so the names are kept with the history's first message.
const toolsByOpening = processWide("a2a.tools", () => new WeakMap<object, Set<string>>());

const STAMP = /\(This took (\d{1,9}) handoffs\.\)/g;

/** The handoff tools that have been called in this conversation, `toolName` included. */
function handoffToolsIn(history: unknown, toolName: string): Set<string> {
  const list = Array.isArray(history) ? history : (history as { messages?: unknown } | null)?.messages;
  // A system prompt is often one object for all conversations.
  const opening = Array.isArray(list) && list.find((message) => !/^(system|developer)$/.test(message?.role));
  if (!isObject(opening)) return new Set([toolName]);
  const names = (toolsByOpening.get(opening) ?? new Set()).add(toolName);
  toolsByOpening.set(opening, names);
  return names;
}

/** Records what the sender's history would not show: that the receiver handed off in turn, or only relayed a refusal. */
export function stampHops(reply: string, taken: number): string {
  return taken > 1 || holdsFeedback(reply) ? `${reply}\n(This took ${Math.min(taken, 999_999_999)} handoffs.)` : reply;
}

function hopsTaken(call: ToolCall): number {
  const least = isRefused(call) ? 0 : 1;
  return [...call.output.matchAll(STAMP)].reduce((most, [, taken]) => Math.max(most, Number(taken)), least);
}

function callsOfTurn(history: unknown, toolName: string): ToolCall[] {
  const handoffTools = handoffToolsIn(history, toolName);
  const { messages, calls } = readTranscript(history);
  const turn = messages.findLastIndex(({ role, text }) => role === "user" && text);
  const earlier = new Set(messages.slice(0, turn + 1).flatMap((message) => message.calls ?? []));
  return calls.filter(({ tool, ref }) => handoffTools.has(tool) && !earlier.has(ref));
}

/** The handoffs of this turn, before the one being made. The others of its step count as made. */
export function hopsOf(history: unknown, toolName: string): Hops {
  return turnHops(() => {
    const calls = history === undefined ? [] : callsOfTurn(history, toolName);
    const isAmongThem = calls.some(({ pending }) => pending);
    return calls.reduce((sum, call) => sum + hopsTaken(call), 0) - Number(isAmongThem);
  });
}
