import { createSupervisor } from "@langchain/langgraph-supervisor";
import { createHandoffTool } from "@langchain/langgraph-swarm";
import { type AgentSpec, readsLog, triage } from "../../shared/test-support/calls/harness";
import { calls, scripted } from "../../shared/test-support/calls/script";
import { USER_MESSAGE } from "../../shared/test-support/canaries";
import { agentOf, talkTo, toolsOf } from "./agents";
import { swarmOf } from "./graphs";
import { ScriptedModel } from "./scripted-model";

type Build = (sender: AgentSpec<unknown>, repair: never) => ReturnType<Parameters<typeof talkTo>[0]>;

/** The first request that the receiver's model gets through one of LangGraph's own handoffs. */
async function received(build: Build): Promise<unknown> {
  const sender = { ...triage(scripted(readsLog(), calls(["transfer_to_repair"])), undefined), handoffs: [] };
  const receiver = scripted();
  const repair = agentOf({ model: receiver }, String, { name: "repair" }).graph;
  await talkTo(() => build(sender, repair as never))(USER_MESSAGE);
  return receiver.requests[0];
}

export function throughStockSwarm(): Promise<unknown> {
  const tools = [createHandoffTool({ agentName: "repair" })];
  return received((sender, repair) => swarmOf(agentOf(sender, String, { name: "triage", tools }).graph, repair));
}

export function throughStockSupervisor(options: { addHandoffMessages?: boolean } = {}): Promise<unknown> {
  return received((sender, repair) => {
    const supervisor = {
      llm: new ScriptedModel(sender.model),
      prompt: sender.instructions,
      tools: toolsOf(sender, String),
    };
    return createSupervisor({ ...supervisor, agents: [repair], ...options }).compile();
  });
}
