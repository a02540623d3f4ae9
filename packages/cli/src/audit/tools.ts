// Tells which tools hand off: by their names, or else by how they are used.
import type { ToolCall, Transcript } from "@handoff-contract/core";
import { scalarsIn } from "./finds";
import { plainName } from "./kinds";
import { MAX_NAME, type Names } from "./names";
import type { Overlap } from "./repeats";

const HANDOFF_NAME =
  /(?:^|_)(?:transfer_(?:back_)?to_|hand_?(?:off|over)(?:_|$)|delegate(?:_|$)|escalate(?:_|$)|(?:spawn|call|ask|run)_(?:sub_?)?agent$)/;
const MOVES_MONEY = /_to_(?:.*_)?(?:account|bank|card|wallet|savings|checking|iban)$/;
const SUGGESTIVE =
  /(?:^|_)(?:transfer|agents?|subagent|human|route|assign|forward|dispatch|consult|expert|specialist)(?:_|$)/;
const MAX_TOOLS = 2000;

/** Whether a call is a handoff by its tool's name. Coding agents call theirs `Task` or `Agent`, with a prompt. */
export function looksLikeHandoff({ tool, input }: ToolCall): boolean {
  if (/^(?:task|agent)$/i.test(tool)) return typeof (input as { prompt?: unknown } | null)?.prompt === "string";
  const name = plainName(tool.slice(0, 200));
  return HANDOFF_NAME.test(name) && !MOVES_MONEY.test(name);
}

/** A tool that was not audited, with the signs that it may hand off. */
export interface OtherTool {
  /** Null when the name may be private. */
  readonly tool: string | null;
  readonly firstCall: string;
  readonly calls: number;
  /** How many runs ended with it. */
  readonly endsRun: number;
  /** How many of its calls have a sentence among their arguments. */
  readonly withProse: number;
  readonly isLikely: boolean;
}

/** Counts the calls of the tools that are not audited. */
export class OtherTools {
  private readonly counts = new Map<string, { firstCall: string; calls: number; endsRun: number; withProse: number }>();

  add({ calls, messages }: Transcript, handoffs: ReadonlySet<ToolCall>, place: string, overlap?: Overlap): void {
    const last = messages.findLast(({ role }) => role !== "system");
    const end = overlap?.kind === "repeats" ? undefined : last?.calls?.at(-1);
    const repeated = new Set(overlap?.repeated);
    for (const call of calls) {
      const tool = call.tool.slice(0, MAX_NAME + 1);
      if (handoffs.has(call) || (this.counts.size >= MAX_TOOLS && !this.counts.has(tool))) continue;
      const count = this.counts.get(tool) ?? { firstCall: place, calls: 0, endsRun: 0, withProse: 0 };
      this.counts.set(tool, count);
      // A gateway's request ends with a tool's result, and the next one shows that the run did not.
      count.endsRun = Math.max(0, count.endsRun + Number(call.ref === end) - Number(call.ref === overlap?.formerEnd));
      if (repeated.has(call.ref) && count.calls) continue;
      count.calls++;
      count.withProse += Number(
        scalarsIn(call.input).some((text) => /(?: \p{L}+[,.]?){5}|\p{Lo}{16}/u.test(text.slice(0, 500))),
      );
    }
  }

  /** The likeliest first. */
  list(names: Names): OtherTool[] {
    return Array.from(this.counts, ([tool, count]) => {
      const byName = looksLikeHandoff({ tool } as ToolCall) ? 2 : Number(SUGGESTIVE.test(plainName(tool)));
      const score = byName + (count.endsRun + count.withProse) / count.calls;
      return { score, entry: { tool: names.canShow(tool) ? tool : null, ...count, isLikely: score > 1 } };
    })
      .sort((a, b) => b.score - a.score || b.entry.calls - a.entry.calls)
      .map(({ entry }) => entry);
  }
}
