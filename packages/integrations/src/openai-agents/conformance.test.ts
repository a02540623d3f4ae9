import { conformanceSuite } from "@handoff-contract/testing";
import { MemorySession } from "@openai/agents";
import { describe, test } from "vitest";
import { contractHandoff, contractRunOptions } from "./index";
import { fixedTool, play, scriptedAgent } from "./test-support/agents";
import { restoredAndApproved } from "./test-support/resume";

describe.each([{ stream: false }, { stream: true }])("stream: $stream", ({ stream }) => {
  async function driver({ contract, options, instructions, state, tools, turns }) {
    let replies = [];
    const sender = scriptedAgent("support", () => replies.shift() ?? { text: "Done." }, {
      instructions,
      tools: tools.map(({ name, result, pauses }) => fixedTool(name, result, pauses)),
    });
    const receiver = scriptedAgent("billing");
    sender.handoffs.push(contractHandoff(contract, receiver, { ...options, from: sender }));
    const outcome = { sender: sender.requests, receiver: receiver.requests };
    const runOptions = { stream, context: state, session: new MemorySession(), ...contractRunOptions() };
    try {
      let result = { lastAgent: sender };
      for (const turn of turns) {
        replies = [...turn.replies];
        result = await play(result.lastAgent, turn.user, runOptions);
        if (!result.interruptions.length) continue;
        result = await play(sender, await restoredAndApproved(sender, result), runOptions);
        outcome.resumed = true;
      }
      return outcome;
    } catch (error) {
      return { ...outcome, error };
    }
  }

  for (const { name, skip, run } of conformanceSuite(driver)) test(name, { skip }, run);
});
