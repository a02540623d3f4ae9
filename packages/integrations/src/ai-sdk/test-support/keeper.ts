import type { ModelMessage } from "ai";
import { asCalls, type Keeper } from "../../shared/test-support/keeper";
import { approved, play } from "./agents";
import { agentOf } from "./harness";

export const inModelMessages: Keeper<{ messages: ModelMessage[] }> = {
  moves: false,
  async run(team, { messages } = { messages: [] }, user) {
    const input = user ? [...messages, { role: "user" as const, content: user }] : approved({ messages });
    return { messages: (await play(agentOf(7, asCalls(team)), input ?? [])).messages };
  },
};
