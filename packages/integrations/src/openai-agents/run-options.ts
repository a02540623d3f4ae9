import { checkOptionNames } from "@handoff-contract/core/internal";
import type { AgentInputItem, RunState, SessionInputCallback } from "@openai/agents";
import { historiesIn, lastMarkerIndex, type Marker, readMarker, writeMarker } from "./marker";
import { leaveForRun } from "./parked";
import { type AnyAgent, restoreLog } from "./run-log";
import { checkAgent } from "./sender-options";
import { noteUnowned } from "./unowned-history";

interface ContractRunOptions {
  /**
   * The agent that this turn starts at, when that may not be the one that the last turn ended at. It gets its own
   * earlier history from the session, and none of the others'.
   */
  restartAt?: AnyAgent | undefined;
  /** The restored state that is being resumed. `contractTool` and `appealTool` read their agent's history from it. */
  // biome-ignore lint/suspicious/noExplicitAny: only its history is read
  state?: RunState<any, AnyAgent> | undefined;
}

/**
 * Spread it into `run()` whenever history is stored. A session keeps every agent's items in one list; with this,
 * an agent gets only its own. The session itself loses nothing.
 *
 * @example
 * await run(previous.lastAgent, message, { session, ...contractRunOptions() });
 */
export function contractRunOptions(options: ContractRunOptions = {}): { sessionInputCallback: SessionInputCallback } {
  checkOptionNames(options, ["restartAt", "state"]);
  const { restartAt, state } = options;
  if (restartAt !== undefined) checkAgent(restartAt, "restartAt");
  if (state) restoreLog(state._context, state.currentAgent, state.history);

  function sessionInputCallback(stored: AgentInputItem[], newItems: AgentInputItem[]): AgentInputItem[] {
    let marker = stored[lastMarkerIndex(stored)];
    if (!marker) {
      if (stored.length) noteUnowned(stored);
      const opening = restartAt && !stored.length ? [writeMarker({ to: restartAt.name })] : [];
      return [...opening, ...stored, ...newItems];
    }
    const histories = historiesIn(stored);
    const { to, id } = readMarker(marker) as Marker;
    const owner = restartAt?.name ?? to;
    // The SDK stores an added item only if no stored one equals it, which the new id sees to.
    const runId = owner === to ? id : crypto.randomUUID();
    if (owner !== to) marker = writeMarker({ to: owner, continues: true, id: runId });
    if (runId) leaveForRun(runId, histories);
    return [marker, ...(histories.get(owner) ?? []), ...newItems];
  }
  return { sessionInputCallback };
}
