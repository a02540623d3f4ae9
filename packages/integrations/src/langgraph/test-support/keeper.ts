import { Command } from "@langchain/langgraph";
import { asCalls, type Keeper, type Team } from "../../shared/test-support/keeper";
import { contractNode } from "../index";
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

export const inSwarmCheckpoints: Keeper<object> = inCheckpoints(true, (team) => {
  const routes = Object.values(team).flatMap(({ handoffs = [] }) => handoffs);
  const nodes = (["repair", "legal"] as const).map((name) => {
    const contracts = new Set(routes.flatMap(({ contract, receiver }) => (receiver === name ? [contract] : [])));
    return contractNode([...contracts], agentOf(team[name]), { name });
  });
  return swarmOf(agentOf(team.triage, String, { name: "triage" }).graph, ...nodes);
});
