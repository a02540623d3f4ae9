import { DefinitionError } from "@handoff-contract/core";
import { processWide } from "@handoff-contract/core/internal";
import type { AgentInputItem, RunContext } from "@openai/agents";
import { type Hops, turnHops } from "../shared/nested-hops";
import { refuseForeignHistory, refuseLedger } from "./history-guard";
import { handoffOfTurn } from "./marker";
import { type AnyAgent, targetsOf } from "./roles";
import { claimForRun } from "./session-link";

/** The SDK shows a tool or a handoff no history, so it is followed through the agent's events. */
export interface Log {
  /** The agent's input, then its tool calls and their results. */
  readonly items: AgentInputItem[];
  readonly hops: Hops;
}

interface RunRecord {
  /** For each agent, one log for each time that it has started and not yet ended. */
  readonly open: Map<AnyAgent, Log[]>;
  /** The agent that control was last passed to within this run. */
  arriving?: AnyAgent;
}

const { runs, overlapped, watched } = processWide("openai-agents.runs", () => ({
  runs: new WeakMap<RunContext, RunRecord>(),
  overlapped: new WeakSet<Log[]>(),
  watched: new WeakSet<AnyAgent>(),
}));

function recordOf(context: RunContext): RunRecord {
  const record = runs.get(context) ?? { open: new Map() };
  runs.set(context, record);
  return record;
}

export function newLog(items: readonly AgentInputItem[]): Log {
  return { items: [...items], hops: turnHops(() => handoffOfTurn(items)?.hops ?? 0) };
}

/** Starts the log of a run that was restored in the middle, and so has no start to hear. */
export function restoreLog(context: RunContext, agent: AnyAgent, items: readonly AgentInputItem[]): void {
  recordOf(context).open.set(agent, [newLog(items)]);
}

/** Undefined when the agent's start was not heard, or when runs that overlap share the context. */
export function logOf(context: RunContext, agent: AnyAgent): Log | undefined {
  const logs = runs.get(context)?.open.get(agent);
  return logs?.length === 1 && !overlapped.has(logs) ? logs[0] : undefined;
}

export function requireLog(context: RunContext, agent: AnyAgent | undefined, toolName: string): Log {
  const log = agent && logOf(context, agent);
  if (log) return log;
  throw new DefinitionError(
    `${toolName} cannot see its agent's history. Resume a serialized run with contractRunOptions({ state }), give runs that overlap a RunContext each, and use the tool on the agent that it was made for, not on a clone`,
  );
}

function start(context: RunContext, agent: AnyAgent, input: readonly AgentInputItem[]): void {
  const { open, arriving } = recordOf(context);
  const finding = claimForRun(context, input);
  if (arriving === agent) refuseLedger(agent, input);
  else refuseForeignHistory(agent, input, finding);
  const logs = open.get(agent) ?? [];
  if (logs.push(newLog(input)) > 1) overlapped.add(logs);
  open.set(agent, logs);
}

function end(context: RunContext, agent: AnyAgent, next?: AnyAgent): void {
  const record = recordOf(context);
  const logs = record.open.get(agent);
  logs?.pop();
  if (!logs?.length) record.open.delete(agent);
  record.arriving = next;
}

/** Follows an agent, and every agent that it can hand off to, since stored history may reach any of them. */
export function watch(agent: AnyAgent): void {
  if (watched.has(agent)) return;
  watched.add(agent);

  agent.on("agent_start", (context, _agent, input = []) => start(context, agent, input));
  agent.on("agent_tool_start", (context, _tool, { toolCall }) => logOf(context, agent)?.items.push(toolCall));
  agent.on("agent_tool_end", (context, { name }, output, { toolCall }) => {
    if (!("callId" in toolCall)) return;
    const { callId } = toolCall;
    logOf(context, agent)?.items.push({ type: "function_call_result", callId, name, status: "completed", output });
  });
  agent.on("agent_end", (context) => end(context, agent));
  agent.on("agent_handoff", (context, next) => {
    end(context, agent, next);
    watch(next);
  });
  for (const next of targetsOf(agent)) watch(next);
}
