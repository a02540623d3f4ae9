import type { AnyContract } from "@handoff-contract/core";
import type { ConformanceDriver, WalkDriver } from "@handoff-contract/testing";
import type { ModelMessage, UIMessage } from "ai";
import { contractHandoff, handedOff } from "../index";
import { fixedTool, play, type ScriptedAgent, SDKS, scriptedAgent } from "./agents";
import { openPage } from "./chat";
import type { Page } from "./page";

type WalkAgent = Parameters<WalkDriver>[0]["agents"][number];

type Spec = Omit<WalkAgent, "name" | "handoffs"> & {
  readonly handoffs: readonly { to: string; options: { name: string } }[];
  readonly state?: object;
};

function agentOf(version: 6 | 7, contract: AnyContract, { answer, tools, handoffs, ...settings }: Spec): ScriptedAgent {
  return scriptedAgent(version, (request) => answer(JSON.parse(request).prompt), {
    instructions: settings.instructions,
    state: settings.state,
    stopWhen: [SDKS[version].stepCountIs(40), ...handoffs.map(({ options }) => handedOff(options.name))],
    tools: Object.fromEntries([
      ...tools.map(({ name, result, pauses }) => [name, fixedTool(result, pauses)]),
      ...handoffs.map(({ to, options }) => [options.name, contractHandoff(contract, to, options)]),
    ]),
  });
}

/** Sends a message and approves whatever asks. Resolves to whether anything did. */
async function sayAndApprove(page: Page, text: string): Promise<boolean> {
  await page.say(text);
  let approvals = 0;
  while (await page.answer()) approvals++;
  return approvals > 0;
}

export function chatDriver(version: 6 | 7): ConformanceDriver {
  return async ({ contract, options, turns, ...sender }) => {
    const plain = { text: "Done.", calls: [] };
    let replies: (typeof turns)[number]["replies"][number][] = [];
    const handoffs = [{ to: "billing", options }];
    const triage = agentOf(version, contract, { ...sender, handoffs, answer: async () => replies.shift() ?? plain });
    const billing = scriptedAgent(version);
    const page = openPage(version, { agents: { triage, billing } });
    const outcome = { sender: triage.requests, receiver: billing.requests, resumed: false };
    try {
      for (const turn of turns) {
        replies = [...turn.replies];
        if (await sayAndApprove(page, turn.user)) outcome.resumed = true;
      }
      return outcome;
    } catch (error) {
      return { ...outcome, error };
    }
  };
}

/** `store` is what a database does to a history. */
export function chatWalker(version: 6 | 7, store = (messages: UIMessage[]): UIMessage[] => messages): WalkDriver {
  return async ({ contract, agents, turns }) => {
    const open = (messages: UIMessage[]): Page => {
      const team = Object.fromEntries(agents.map((agent) => [agent.name, agentOf(version, contract, agent)]));
      return openPage(version, { agents: team, start: agents[0]?.name }, messages);
    };
    let page = open([]);
    for (const { user, restored } of turns) {
      if (restored) page = open(store(page.messages));
      await sayAndApprove(page, user);
    }
  };
}

/** The control: the usual way to change hands, in which whoever is active reads the one shared history. */
export function sharedHistoryWalker(version: 6 | 7): WalkDriver {
  return async ({ agents, turns }) => {
    let active = agents[0] as WalkAgent;
    let messages: ModelMessage[] = [];
    for (const { user } of turns) {
      messages.push({ role: "user", content: user });
      for (let speaker: WalkAgent | undefined; speaker !== active; ) {
        speaker = active;
        const { answer, instructions, tools, handoffs } = speaker;
        const moveTo = (to: string) => () => {
          active = agents.find(({ name }) => name === to) as WalkAgent;
          return "Transferred.";
        };
        const agent = scriptedAgent(version, (request) => answer(JSON.parse(request).prompt), {
          instructions,
          stopWhen: () => speaker !== active,
          tools: Object.fromEntries([
            ...tools.map(({ name, result }) => [name, fixedTool(result)]),
            ...handoffs.map(({ to, options }) => [options.name, { ...fixedTool(""), execute: moveTo(to) }]),
          ]),
        });
        ({ messages } = await play(agent, messages));
      }
    }
  };
}
