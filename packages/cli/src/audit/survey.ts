import type { ToolCall, Transcript } from "@handoff-contract/core";
import { UsageError } from "../outcome";
import { examineRun } from "./examine";
import { Names } from "./names";
import { problemOf, type Run } from "./runs";
import { ToolTally } from "./tally";
import { looksLikeHandoff, OtherTools } from "./tools";

const MAX_HANDOFF_TOOLS = 200;
const MAX_LISTED = 10;

/** Everything that is kept of the runs, once each has been examined. */
export class Survey {
  readonly names = new Names();
  readonly tallies = new Map<string, ToolTally>();
  readonly otherTools = new OtherTools();
  /** The runs that were left out, and the first few reasons. */
  readonly unread = { count: 0, first: [] as { place: string; problem: string }[] };
  /** The places of the runs that were read, but are beyond the guard's limits. */
  readonly unsearched = new Set<string>();
  runs = 0;
  continuedRuns = 0;
  /** The runs with handoffs in which no user speaks, which suggests that the log has only their end. */
  partialRuns = 0;

  /** @param chosen The tools that hand off. With none, they are told by their names. */
  constructor(private readonly chosen: readonly string[] = []) {}

  handoffsIn({ calls }: Transcript): ToolCall[] {
    return calls.filter((call) => (this.chosen.length ? this.chosen.includes(call.tool) : looksLikeHandoff(call)));
  }

  /** Returns whether the run has handoffs that were counted. */
  add({ place, transcript, problem = "", isContinued }: Run): boolean {
    if (!transcript) return this.leaveOut(place, problem);
    const handoffs = new Set(this.handoffsIn(transcript));
    let examined: ReturnType<typeof examineRun>;
    try {
      examined = examineRun(transcript, handoffs, this.names);
    } catch (error) {
      this.unsearched.add(place);
      return this.leaveOut(place, problemOf(error));
    }
    if (isContinued) this.continuedRuns++;
    else this.runs++;
    if (examined.length && !transcript.messages.some(({ role }) => role === "user")) this.partialRuns++;
    this.otherTools.add(transcript, handoffs, place);
    for (const handoff of examined) this.tallyOf(handoff.call.tool, place).add(handoff, place);
    return examined.length > 0;
  }

  private tallyOf(tool: string, place: string): ToolTally {
    const tally = this.tallies.get(tool) ?? new ToolTally(tool, place);
    if (this.tallies.set(tool, tally).size <= MAX_HANDOFF_TOOLS) return tally;
    throw new UsageError(`${place}: over the limit of ${MAX_HANDOFF_TOOLS} handoff tools. Choose some with --at`);
  }

  private leaveOut(place: string, problem: string): false {
    if (this.unread.count++ < MAX_LISTED) this.unread.first.push({ place, problem });
    return false;
  }
}
