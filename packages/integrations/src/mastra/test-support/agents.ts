import { Agent, type AgentConfig } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { RequestContext } from "@mastra/core/request-context";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { Memory } from "@mastra/memory";
import * as z from "zod";
import type { AgentSpec, CallingSpec, Harness } from "../../shared/test-support/calls/harness";
import { appealTool, contractHandoff, contractTool } from "../index";
import { scriptedModel } from "./scripted-model";

/** A receiver in the spec may be a spec, or an agent that is already built. */
export function agentOf(spec: AgentSpec<CallingSpec | Agent>, config: Partial<AgentConfig> = {}): Agent {
  const { model, instructions = "You help.", tools = [], handoffs = [], appeal } = spec;
  const all = [
    ...tools.map(({ name, result, pauses, parameters = z.object({}), execute = () => result }) =>
      createTool({
        id: name,
        description: name,
        inputSchema: parameters,
        requireApproval: pauses,
        execute: async (input) => execute(input),
      }),
    ),
    ...handoffs.map(({ contract, receiver, options }) =>
      receiver
        ? contractHandoff(contract, receiver instanceof Agent ? receiver : agentOf(receiver), options)
        : contractTool(contract, options as never),
    ),
    ...(appeal ? [appealTool(appeal)] : []),
  ];
  const agent = new Agent({
    id: "agent",
    name: "agent",
    instructions,
    model: scriptedModel(model),
    tools: Object.fromEntries(all.map((tool) => [tool.id, tool])),
    defaultOptions: { maxSteps: 20 },
    ...config,
  });
  // Registering it silences the log of the failures that tests cause.
  new Mastra({
    agents: { agent },
    logger: false,
    storage: config.memory instanceof Memory ? config.memory.storage : undefined,
  });
  return agent;
}

/** History is kept by Memory. A suspended run is resumed from its snapshot, by agents that are built anew. */
export const inMastra: Harness = async (sender) => {
  const storage = new InMemoryStore();
  const build = (): Agent => agentOf(sender, { memory: new Memory({ storage }) });
  const agent = build();

  return async (user, { thread = "thread", state = {}, stream } = {}) => {
    const options = { memory: { thread, resource: thread }, requestContext: new RequestContext(Object.entries(state)) };
    const result = await (stream ? (await agent.stream(user, options)).getFullOutput() : agent.generate(user, options));
    if (result.error) throw result.error;
    if (result.finishReason !== "suspended") return false;
    await build().approveToolCallGenerate({ ...options, runId: result.runId as string });
    return true;
  };
};
