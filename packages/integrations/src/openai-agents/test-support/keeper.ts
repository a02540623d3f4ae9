import type { AgentInputItem } from "@openai/agents";
import type { Keeper, Team } from "../../shared/test-support/keeper";
import { appealTool, contractHandoff, contractRunOptions } from "../index";
import type { AnyAgent } from "../roles";
import { play } from "./agents";
import { agentAnswering, JsonSession } from "./harness";
import { restoredAndApproved } from "./resume";

type Name = keyof Team;

function agentsOf(team: Team): Record<Name, AnyAgent> {
  const specs = Object.entries(team);
  const built = specs.map(([name, spec]) => [name, agentAnswering(name, spec.model.answer, spec)]);
  const agents: Record<Name, AnyAgent> = Object.fromEntries(built);
  for (const [name, { handoffs = [], appeal }] of specs) {
    const from = agents[name as Name];
    if (appeal) from.tools.push(appealTool(appeal));
    for (const { contract, receiver, options } of handoffs)
      from.handoffs.push(contractHandoff(contract, agents[receiver as Name], { ...options, from }));
  }
  return agents;
}

/** A session, and the RunState of a run that paused. `agent` is where that run began, or where the next begins. */
export const inSession: Keeper<{ items: AgentInputItem[]; agent: Name; state?: object }> = {
  moves: true,
  async run(team, { items, agent, state: paused } = { items: [], agent: "triage" }, user) {
    const first = agentsOf(team)[agent];
    const session = new JsonSession();
    await session.addItems(items);
    const state = paused && (await restoredAndApproved(first, { state: JSON.stringify(paused) }));
    const options = { session, maxTurns: 30, ...contractRunOptions(state && { state, session }) };
    const result = await play(first, state ?? (user as string), options);
    const next = result.interruptions.length
      ? { agent, state: JSON.parse(result.state.toString()) }
      : { agent: result.lastAgent?.name as Name };
    return { items: await session.getItems(), ...next };
  },
};
