import { Command } from "@langchain/langgraph";
import { asCalls, type Keeper, type Team } from "../../shared/test-support/keeper";
import { type ContractNode, contractNode } from "../contract-node";
import { agentOf, callingAgent, type Graph } from "./agents";
import { openCheckpoints, saveCheckpoints } from "./checkpoints";
import { swarmOf } from "./graphs";

function inCheckpoints(moves: boolean, build: (team: Team) => Graph): Keeper<object> {
  return {
    moves,
    async run(team, stored, user) {
      const checkpointer = openCheckpoints(JSON.stringify(stored));
      const input = user ? { messages: [{ role: "user", content: user }] } : new Command({ resume: true });
      const config = { configurable: { thread_id: "thread" }, recursionLimit: 100, durability: "exit" };
      await Object.assign(build(team), { checkpointer }).invoke(input as never, config);
      return JSON.parse(saveCheckpoints(checkpointer));
    },
  };
}

export const inAgentCheckpoints: Keeper<object> = inCheckpoints(false, (team) => callingAgent(asCalls(team)));

function nodeOf(team: Team, name: keyof Team): ContractNode {
  const routes = Object.values(team).flatMap(({ handoffs = [] }) => handoffs);
  const contracts = new Set(routes.flatMap(({ contract, receiver }) => (receiver === name ? [contract] : [])));
  // An agent that nothing hands off to needs `start` to be a node at all.
  return contractNode([...contracts], agentOf(team[name]), { name, start: name === "triage" || !contracts.size });
}

export const inSwarmCheckpoints: Keeper<object> = inCheckpoints(true, (team) =>
  swarmOf(agentOf(team.triage, String, { name: "triage" }).graph, nodeOf(team, "repair"), nodeOf(team, "legal")),
);

/** The same, with a first agent that is a contract node too. */
export const inNodeCheckpoints: Keeper<object> = inCheckpoints(true, (team) =>
  swarmOf(nodeOf(team, "triage"), nodeOf(team, "repair"), nodeOf(team, "legal")),
);
