import type { ToolCall, Transcript } from "@handoff-contract/core";
import { UsageError } from "../outcome";
import { type Examined, examineRun } from "./examine";
import { Names } from "./names";
import type { Overlap } from "./repeats";
import { problemOf, type Run } from "./runs";
import { ToolTally } from "./tally";
import { looksLikeHandoff, OtherTools } from "./tools";

const MAX_HANDOFF_TOOLS = 200;
const MAX_LISTED = 10;

/** The part of a record whose private values have not been learnt yet. A long conversation is logged many times over. */
function unknownPart({ messages, calls }: Transcript, { knownMessages, repeated }: Overlap): Transcript {
  const rest = messages.filter(({ role }, index) => index >= knownMessages || role === "system");
  const refs = new Set(rest.flatMap((message) => message.calls ?? []));
  const known = new Set(repeated);
  return { messages: rest, calls: calls.filter(({ ref }) => refs.has(ref) || !known.has(ref)) };
}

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
  chainedRequests = 0;
  unreadResponses = 0;
  /** What was passed over: the records that belong to an earlier run, and the handoffs that were met before. */
  readonly repeats = { records: 0, handoffs: 0 };
  /** The handoffs that were counted although they may be repeats, with a history that was trimmed or rewritten. */
  doubtfulHandoffs = 0;
  hasForgotten = false;

  /** @param chosen The tools that hand off. With none, they are told by their names. */
  constructor(private readonly chosen: readonly string[] = []) {}

  /** The handoffs that no earlier record had. */
  newHandoffsIn({ transcript, overlap }: Run): ToolCall[] {
    const repeated = new Set(overlap?.repeated);
    return transcript?.calls.filter((call) => !repeated.has(call.ref) && this.handsOff(call)) ?? [];
  }

  /** Returns whether the run has handoffs that were counted. */
  add(run: Run): boolean {
    const { place, transcript, problem = "", overlap } = run;
    if (!transcript) return this.leaveOut(place, problem);
    const handoffs = new Set(transcript.calls.filter((call) => this.handsOff(call)));
    const fresh = new Set(this.newHandoffsIn(run));
    let examined: Examined[];
    try {
      examined =
        overlap && !fresh.size
          ? examineRun(unknownPart(transcript, overlap), fresh, this.names)
          : examineRun(transcript, handoffs, this.names).filter(({ call }) => fresh.has(call));
    } catch (error) {
      this.unsearched.add(place);
      return this.leaveOut(place, problemOf(error));
    }
    this.count(run);
    this.repeats.handoffs += handoffs.size - fresh.size;
    this.doubtfulHandoffs += examined.filter(({ call }) => overlap?.doubtful.includes(call.ref)).length;
    if (examined.length && !run.isChained && !transcript.messages.some(({ role }) => role === "user"))
      this.partialRuns++;
    this.otherTools.add(transcript, handoffs, place, overlap);
    for (const handoff of examined) this.tallyOf(handoff.call.tool, place).add(handoff, place);
    return examined.length > 0;
  }

  private handsOff(call: ToolCall): boolean {
    return this.chosen.length ? this.chosen.includes(call.tool) : looksLikeHandoff(call);
  }

  private count({ isContinued, overlap, isChained, hasUnreadResponse }: Run): void {
    if (isContinued) this.continuedRuns++;
    else if (isChained || (overlap && overlap.kind !== "new")) this.repeats.records++;
    else this.runs++;
    if (isChained) this.chainedRequests++;
    if (hasUnreadResponse) this.unreadResponses++;
    if (overlap?.hasForgotten) this.hasForgotten = true;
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
