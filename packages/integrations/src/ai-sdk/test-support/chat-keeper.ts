import * as ai from "ai";
import type { Keeper, Team } from "../../shared/test-support/keeper";
import { appealTool, contractHandoff, createTeamUIStream, handedOff } from "../index";
import { type ScriptedAgent, scriptedAgent, toolOf } from "./agents";
import { pageOf, viaJson } from "./page";

function agentOf({ model, instructions, tools = [], handoffs = [], appeal }: Team["triage"]): ScriptedAgent {
  const gates = handoffs.map(({ contract, receiver, options }) => ({
    name: `handoff_${contract.name}`,
    gate: contractHandoff(contract, receiver as string, options),
  }));
  return scriptedAgent(7, (request) => model.answer(JSON.parse(request).prompt), {
    instructions,
    stopWhen: [ai.stepCountIs(20), ...gates.map(({ name }) => handedOff(name))],
    tools: Object.fromEntries([
      ...tools.map((tool) => [tool.name, toolOf(tool)]),
      ...gates.map(({ name, gate }) => [name, gate]),
      ...(appeal ? [["read_sender_record", appealTool(appeal)]] : []),
    ]),
  });
}

export const inChat: Keeper<ai.UIMessage[]> = {
  moves: true,
  async run(team, messages, user) {
    const agents = Object.fromEntries(Object.entries(team).map(([name, spec]) => [name, agentOf(spec)]));
    const page = pageOf(ai, createTeamUIStream, { agents, claimApproval: () => true }, messages);
    await (user ? page.say(user) : page.answer());
    return viaJson(page.messages);
  },
};
