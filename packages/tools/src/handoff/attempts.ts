import type { Transcript } from "@handoff-contract/core";
import { REFUSAL_MARK } from "./feedback";

interface Streak {
  /** Where the user last spoke. A new turn starts a new streak. */
  readonly turn: number;
  readonly refusals: number;
}

/** The refusals that the history shows since the user last spoke or the tool last accepted. */
function streakIn({ messages, calls }: Transcript, toolName: string): Streak {
  const turn = messages.findLastIndex(({ role, text }) => role === "user" && text && !text.includes(REFUSAL_MARK));
  const earlier = new Set(messages.slice(0, turn + 1).flatMap((message) => message.calls ?? []));
  const own = calls.filter(({ tool, ref, pending }) => tool === toolName && !pending && !earlier.has(ref));
  const accepted = own.findLastIndex(({ output, failed }) => !failed && !output.includes(REFUSAL_MARK));
  // Some hosts pass feedback back as a user's message.
  const relayed = messages.slice(turn + 1).filter(({ role, text }) => role === "user" && text.includes(REFUSAL_MARK));
  return { turn, refusals: Math.max(own.length - 1 - accepted, relayed.length) };
}

/**
 * Counts refusals per conversation. The history is the record, so the count survives a restart and needs no
 * conversation id. A host that retries without adding to its messages is recognised by that same object.
 */
export class AttemptCounter {
  private readonly streaks = new WeakMap<object, Streak>();

  constructor(private readonly toolName: string) {}

  /** Records a refusal, and returns how many that makes. */
  refused(messages: unknown, transcript: Transcript): number {
    const shown = streakIn(transcript, this.toolName);
    if (typeof messages !== "object" || messages === null) return shown.refusals + 1;
    const remembered = this.streaks.get(messages);
    const refusals = Math.max(shown.refusals, remembered?.turn === shown.turn ? remembered.refusals : 0) + 1;
    this.streaks.set(messages, { turn: shown.turn, refusals });
    return refusals;
  }

  accepted(messages: unknown): void {
    this.streaks.delete(messages as object);
  }
}
