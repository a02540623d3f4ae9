import type { ToolCall, Transcript } from "@handoff-contract/core";
import { isRefusalText } from "./feedback";

interface Streak {
  /** Where the user last spoke. A new turn starts a new streak. */
  turn: number;
  refusals: number;
}

/** MCP clients and some frameworks put a prefix before a tool's name. */
function isCallTo(toolName: string, { tool }: ToolCall): boolean {
  return tool === toolName || [`__${toolName}`, `.${toolName}`].some((ending) => tool.endsWith(ending));
}

function blankAttempts({ messages, calls }: Transcript, toolName: string, blank: Partial<ToolCall>): Transcript {
  const isAttempt = (call: ToolCall): boolean => isCallTo(toolName, call) || isRefusalText(call.output);
  return { messages, calls: calls.map((call) => (isAttempt(call) ? { ...call, ...blank } : call)) };
}

/** For the guard: the model's own arguments are what is being checked, and no source of sensitive values. */
export function withoutAttemptArguments(transcript: Transcript, toolName: string): Transcript {
  return blankAttempts(transcript, toolName, { input: null });
}

/** Refused arguments hold what the contract kept out, so no handoff attempt may be cited, or read back by appeal. */
export function withoutAttempts(transcript: Transcript, toolName: string): Transcript {
  return blankAttempts(transcript, toolName, { input: null, output: "", failed: false, pending: true });
}

/**
 * Counts refusals per conversation. The history is the record, so the count survives a restart and needs no
 * conversation id. A host that retries without adding to its messages is recognised by that same object.
 */
export class AttemptCounter {
  private readonly streaks = new WeakMap<object, Streak>();

  constructor(
    private readonly toolName: string,
    private readonly maxAttempts: number,
  ) {}

  /** Records a refusal, and says whether another attempt may follow it. */
  allowsRetry(messages: unknown, transcript: Transcript): boolean {
    const { turn, refusals: shown } = this.streakIn(transcript);
    const remembered = this.streaks.get(messages as object);
    const refusals = Math.max(shown, remembered?.turn === turn ? remembered.refusals : 0) + 1;
    if (typeof messages === "object" && messages !== null) this.streaks.set(messages, { turn, refusals });
    return refusals < this.maxAttempts;
  }

  accepted(messages: unknown): void {
    this.streaks.delete(messages as object);
  }

  /** The refusals that the history shows since the user last spoke or the tool last accepted. */
  private streakIn({ messages, calls }: Transcript): Streak {
    const own = new Map(calls.filter((call) => isCallTo(this.toolName, call)).map((call) => [call.ref, call]));
    let streak: Streak = { turn: -1, refusals: 0 };
    let followsRefusal = false;
    for (const [index, { role, text, calls: refs = [] }] of messages.entries()) {
      // Text that comes with a refusal's result is the host's nudge, not a new turn.
      const isNudge = followsRefusal && streak.refusals < this.maxAttempts;
      // Some hosts pass feedback back as a user's message.
      if (role === "user" && isRefusalText(text)) streak.refusals += Number(!followsRefusal);
      else if (role === "user" && text && !isNudge) streak = { turn: index, refusals: 0 };
      if (role === "assistant") followsRefusal = false;
      for (const { pending, failed, output } of refs.flatMap((ref) => own.get(ref) ?? [])) {
        if (pending) continue;
        followsRefusal = failed || isRefusalText(output);
        streak.refusals = followsRefusal ? streak.refusals + 1 : 0;
      }
    }
    return streak;
  }
}
