import { DefinitionError } from "@handoff-contract/core";
import { type Agent, type AgentInputItem, Handoff, type RunContext } from "@openai/agents";
import { callerHops, type Hops } from "../shared/nested-hops";
import { refuseForeignHistory, refuseUncutHistory } from "./history-guard";
import { hopsIn } from "./marker";
import { claimForRun } from "./parked";

// biome-ignore lint/suspicious/noExplicitAny: an agent is invariant in both, and the SDK writes it the same way
export type AnyAgent<Context = any> = Agent<Context, any>;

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

type Role = "sender" | "receiver" | "resumable";

const runs = new WeakMap<RunContext, RunRecord>();
const overlapped = new WeakSet<Log[]>();
const roles = new WeakMap<AnyAgent, Set<Role>>();

function recordOf(context: RunContext): RunRecord {
  const record = runs.get(context) ?? { open: new Map() };
  runs.set(context, record);
  return record;
}

export function isResumable(agent: AnyAgent): boolean {
  return Boolean(roles.get(agent)?.has("resumable"));
}

export function newLog(items: readonly AgentInputItem[]): Log {
  return { items: [...items], hops: callerHops() ?? { count: hopsIn(items) } };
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
  const role = roles.get(agent);
  refuseUncutHistory(agent, input, arriving !== agent && Boolean(role?.has("receiver")));
  if (arriving !== agent && role?.size) refuseForeignHistory(agent, input);
  claimForRun(context, input);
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
export function watch(agent: AnyAgent, role?: Role): void {
  const known = roles.get(agent);
  const own = known ?? new Set();
  roles.set(agent, role ? own.add(role) : own);
  if (known) return;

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
  for (const next of agent.handoffs) watch(next instanceof Handoff ? next.agent : next);
}
