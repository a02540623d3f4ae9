import { type DynamicStructuredTool, tool } from "@langchain/core/tools";
import { Command, INTERRUPT, interrupt, MemorySaver } from "@langchain/langgraph";
import { createAgent, type ReactAgent } from "langchain";
import * as z from "zod";
import type { AgentSpec, CallingSpec, Say } from "../../shared/test-support/calls/harness";
import { appealTool, contractHandoff, contractTool } from "../index";
import { ScriptedModel } from "./scripted-model";

export const USER_FIELDS = { tier: z.string().optional(), internal_note: z.string().optional() };

/** A spec's tools. `resolve` turns each of its receivers into an agent, or into a node's name. */
export function toolsOf<Receiver>(
  { tools = [], handoffs = [], appeal }: AgentSpec<Receiver>,
  resolve: (receiver: Receiver, index: number) => string | ReactAgent,
): DynamicStructuredTool[] {
  const plain = tools.map(({ name, result, pauses, parameters = z.object({}), execute = () => result }) =>
    tool(
      (input) => {
        if (pauses) interrupt("Go on?");
        return execute(input);
      },
      { name, description: name, schema: parameters },
    ),
  );
  const gates = handoffs.map(({ contract, receiver, options }, index) =>
    receiver ? contractHandoff(contract, resolve(receiver, index), options) : contractTool(contract, options as never),
  );
  return [...plain, ...gates, ...(appeal ? [appealTool(appeal)] : [])];
}

export function agentOf<Receiver>(
  spec: AgentSpec<Receiver>,
  resolve: Parameters<typeof toolsOf<Receiver>>[1] = String,
  more: { name?: string; tools?: unknown[]; middleware?: unknown[]; checkpointer?: unknown; version?: string } = {},
): ReactAgent {
  return createAgent({
    model: new ScriptedModel(spec.model),
    systemPrompt: spec.instructions,
    stateSchema: z.object(USER_FIELDS),
    ...more,
    tools: [...toolsOf(spec, resolve), ...(more.tools ?? [])],
  } as never) as ReactAgent;
}

/** An agent whose receivers are called from its tools. */
export function callingAgent(spec: CallingSpec): ReactAgent {
  return agentOf(spec, callingAgent);
}

export interface Graph {
  checkpointer?: unknown;
  invoke(input: never, config: object): Promise<unknown>;
  stream(input: never, config: object): Promise<AsyncIterable<unknown>>;
}

/** A new checkpointer with a copy of the stored bytes, as another process would find them. */
export function reopened({ storage, writes }: MemorySaver): MemorySaver {
  return Object.assign(new MemorySaver(), structuredClone({ storage, writes }));
}

/** Talks to a graph through a checkpointer. At an interrupt, it builds the graph anew and resumes. */
export function talkTo(build: () => Graph): Say {
  let graph = Object.assign(build(), { checkpointer: new MemorySaver() });

  return async (user, { thread = "thread", state, stream } = {}) => {
    const config = { configurable: { thread_id: thread }, recursionLimit: 100 };
    const input = { messages: [{ role: "user", content: user }], ...state } as never;
    if (stream) {
      const chunks = await graph.stream(input, { ...config, streamMode: ["messages", "updates"], subgraphs: true });
      for await (const _ of chunks);
      return false;
    }
    if (!(INTERRUPT in ((await graph.invoke(input, config)) as object))) return false;
    graph = Object.assign(build(), { checkpointer: reopened(graph.checkpointer) });
    await graph.invoke(new Command({ resume: true }) as never, config);
    return true;
  };
}
