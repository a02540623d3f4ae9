import type { ScriptedReply, WalkDriver } from "@handoff-contract/testing";
import { type AgentInputItem, MemorySession, type Session } from "@openai/agents";
import type { CallingSpec, Harness } from "../../shared/test-support/calls/harness";
import { appealTool, contractHandoff, contractRunOptions, contractTool } from "../index";
import type { AnyAgent } from "../roles";
import { play, scriptedAgent, toolOf } from "./agents";
import { restoredAndApproved } from "./resume";

type Walk = Parameters<WalkDriver>[0];

/** A model's request as a request body, which is a form that `readTranscript` reads. */
export function agentAnswering(
  name: string,
  answer: (request: unknown) => ScriptedReply | Promise<ScriptedReply>,
  { instructions, tools = [] }: Pick<CallingSpec, "instructions" | "tools">,
): AnyAgent {
  const script = (request: string): ReturnType<typeof answer> => {
    const { input, systemInstructions } = JSON.parse(request);
    return answer({ model: name, instructions: systemInstructions, input });
  };
  return scriptedAgent(name, script, { instructions, tools: tools.map(toolOf) });
}

export function agentOf(spec: CallingSpec, name = "sender"): AnyAgent {
  const from = agentAnswering(name, spec.model.answer, spec);
  if (spec.appeal) from.tools.push(appealTool(spec.appeal));
  for (const [index, { contract, receiver, options }] of (spec.handoffs ?? []).entries()) {
    if (receiver)
      from.handoffs.push(contractHandoff(contract, agentOf(receiver, `${name}_${index}`), { ...options, from }));
    else from.tools.push(contractTool(contract, { ...options, from } as never));
  }
  return from;
}

/** Each thread has a session, and its next turn starts at the agent that ended the last. */
export function withSession(alwaysStream: boolean): Harness {
  return async (spec) => {
    const sender = agentOf(spec);
    const threads = new Map<string, { session: Session; agent: AnyAgent }>();
    return async (user, { thread = "thread", state: context, stream = alwaysStream } = {}) => {
      const { session, agent } = threads.get(thread) ?? { session: new MemorySession(), agent: sender };
      const options = { stream, context, session, maxTurns: 30 };
      let result = await play(agent, user, { ...options, ...contractRunOptions() });
      const paused = result.interruptions.length > 0;
      if (paused) result = await play(agent, await restoredAndApproved(agent, result), options);
      threads.set(thread, { session, agent: result.lastAgent as AnyAgent });
      return paused;
    };
  };
}

/** What a store does to an item on its way through. */
export type Store = (item: AgentInputItem) => AgentInputItem;

/** A session that keeps JSON, and returns at most its last `window` items. */
export class JsonSession extends MemorySession {
  constructor(
    private readonly store: Store = (item) => item,
    private readonly window = Number.POSITIVE_INFINITY,
  ) {
    super();
  }

  override addItems(items: AgentInputItem[]): Promise<void> {
    return super.addItems(JSON.parse(JSON.stringify(items.map(this.store))));
  }

  override async getItems(): Promise<AgentInputItem[]> {
    return (await super.getItems()).slice(-this.window);
  }
}

type Connect = (walk: Walk, from: AnyAgent, to: AnyAgent, options: { name: string; resume: boolean }) => void;

const byContract: Connect = ({ contract }, from, to, options) => {
  from.handoffs.push(contractHandoff(contract, to, { ...options, from }));
};

function teamOf(walk: Walk, connect: Connect = byContract): Map<string, AnyAgent> {
  const team = new Map(walk.agents.map((agent) => [agent.name, agentAnswering(agent.name, agent.answer, agent)]));
  for (const { name, handoffs } of walk.agents) {
    for (const { to, options } of handoffs)
      connect(walk, team.get(name) as AnyAgent, team.get(to) as AnyAgent, options);
  }
  return team;
}

export function walker(settings: { stream?: boolean; store?: Store; connect?: Connect }): WalkDriver {
  const { stream, store, connect } = settings;
  return async (walk) => {
    const session = new JsonSession(store);
    const options = { stream, session, maxTurns: 50 };
    let team = teamOf(walk, connect);
    let holder = walk.agents[0]?.name as string;
    for (const { user, restored } of walk.turns) {
      if (restored) team = teamOf(walk, connect);
      const first = (): AnyAgent => team.get(holder) as AnyAgent;
      let result = await play(first(), user, { ...options, ...contractRunOptions() });
      while (result.interruptions.length) {
        team = teamOf(walk, connect);
        const state = await restoredAndApproved(first(), result);
        result = await play(first(), state, { ...options, ...contractRunOptions({ state, session }) });
      }
      holder = result.lastAgent?.name as string;
    }
  };
}
