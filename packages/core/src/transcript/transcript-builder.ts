import type { ToolCall, Transcript, TranscriptMessage } from "./transcript";
import { parseJson } from "./values";

export type Role = TranscriptMessage["role"];
type OpenCall = { -readonly [Key in keyof ToolCall]: ToolCall[Key] };

/**
 * What every format's reader writes to. A call without an id pairs with its result by tool name; an object
 * that holds both a call and its result is its own id.
 */
export interface TranscriptBuilder {
  say(role: Role, text: string): void;
  call(id: unknown, tool: unknown, input: unknown): void;
  /** `failed` is the format's own flag, or undefined when it has none. */
  result(id: unknown, tool: unknown, output: string, failed?: boolean): void;
  finish(): Transcript;
}

// The second form is how the OpenAI Agents SDK reports a tool that threw; it sets no flag.
const ERROR_TEXT = /^(Error\b|An error occurred while running the tool)/;

export function transcriptBuilder(): TranscriptBuilder {
  const messages: TranscriptMessage[] = [];
  const calls: OpenCall[] = [];
  const waiting = new Map<unknown, { queue: OpenCall[]; next: number; userTurn: number }>();
  const answered = new Set<OpenCall>();
  let userTurn = 0;
  // The assistant message that new calls join: logs and item lists spread one turn over several records.
  let turn: { role: Role; text: string; calls?: string[] } | undefined;

  function addCall(name: unknown, input: unknown): OpenCall {
    const tool = typeof name === "string" && name ? name : "unknown";
    const call = { ref: `${tool}#${calls.length + 1}`, tool, input, output: "", failed: false };
    if (!turn) {
      turn = { role: "assistant", text: "" };
      messages.push(turn);
    }
    turn.calls ??= [];
    turn.calls.push(call.ref);
    calls.push(call);
    return call;
  }

  return {
    say(role, text) {
      if (!text) return;
      const message = { role, text };
      messages.push(message);
      turn = role === "assistant" ? message : undefined;
      if (role === "user") userTurn++;
    },
    call(id, tool, input) {
      const call = addCall(tool, (typeof input === "string" ? parseJson(input) : undefined) ?? input ?? null);
      const sameId = waiting.get(id || tool);
      // A call left unanswered in an earlier turn must not take the result of one that reuses its id.
      if (sameId?.userTurn === userTurn) sameId.queue.push(call);
      else waiting.set(id || tool, { queue: [call], next: 0, userTurn });
    },
    result(id, tool, output, failed) {
      const sameId = waiting.get(id || tool);
      // A result whose call was trimmed away becomes a call of its own: the guard must still see it.
      const call = (sameId?.queue[sameId.next] && sameId.queue[sameId.next++]) || addCall(tool, null);
      call.output = output;
      call.failed = failed ?? ERROR_TEXT.test(output);
      answered.add(call);
      // A UI message keeps each result beside its call, so there the turn goes on.
      if (typeof id !== "object" || !id) turn = undefined;
    },
    finish() {
      for (const call of calls) if (!answered.has(call)) call.pending = true;
      return { messages, calls };
    },
  };
}
