import { conformanceSuite } from "@handoff-contract/testing";
import { describe, test } from "vitest";
import { contractHandoff } from "./index";
import { approved, fixedTool, MODES, play, scriptedAgent } from "./test-support/agents";

describe.each(MODES)("ai $version, stream: $stream", ({ version, stream }) => {
  async function driver({ contract, options, instructions, state, tools, turns }) {
    let replies = [];
    const receiver = scriptedAgent(version);
    const sender = scriptedAgent(version, () => replies.shift() ?? { text: "Done." }, {
      instructions,
      state,
      tools: {
        ...Object.fromEntries(tools.map(({ name, result, pauses }) => [name, fixedTool(result, pauses)])),
        [options.name]: contractHandoff(contract, receiver, options),
      },
    });
    const outcome = { sender: sender.requests, receiver: receiver.requests };
    try {
      let result = { messages: [] };
      for (const turn of turns) {
        replies = [...turn.replies];
        result = await play(sender, [...result.messages, { role: "user", content: turn.user }], stream);
        if (!approved(result)) continue;
        result = await play(sender, approved(result), stream);
        outcome.resumed = true;
      }
      return outcome;
    } catch (error) {
      return { ...outcome, error };
    }
  }

  for (const { name, skip, run } of conformanceSuite(driver)) test(name, { skip }, run);
});
