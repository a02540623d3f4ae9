import { asCalls, type Keeper } from "../../shared/test-support/keeper";
import { loopOf, servers } from "./agents";

/** A2A keeps nothing for a sender, whose own tool loop has the history. */
export const inSenderMessages: Keeper<object[]> = {
  moves: false,
  async run(team, stored = [], content) {
    const conversation = { messages: [...stored, ...(content ? [{ role: "user", content }] : [])], endsAtPause: true };
    try {
      await (await loopOf(asCalls(team)))(conversation);
    } finally {
      for (const { close } of servers.splice(0)) close();
    }
    return conversation.messages;
  },
};
