import { defineHandoffTool } from "@handoff-contract/tools";
import { describe, expect, test } from "vitest";
import { conformanceSuite } from "./suite";

/** A small agent loop in which control moves to the receiver, or comes back. Each flaw is a mistake that frameworks make. */
function loopDriver(flaw = "", { returns = false } = {}) {
  return async ({ contract, options, instructions, state, tools, turns }) => {
    const handoff = defineHandoffTool(contract, options);
    const outcome = { sender: [], receiver: [], resumed: false, error: undefined };
    let messages = flaw === "drops the system prompt" ? [] : [{ role: "system", content: instructions }];
    let inbox = "";
    const callReceiver = (...request) => outcome.receiver.push(JSON.stringify(request));

    async function handOff(call, isParallel) {
      const { scratchpad, ...stripped } = call.input;
      const result = await handoff.accept(flaw === "strips unlisted keys" ? stripped : call.input, { messages, state });
      if (result.success) {
        const extras = {
          "forwards history": messages,
          "forwards the state in base64": btoa(JSON.stringify(state)),
          "forwards history after a pause": outcome.resumed && messages,
          "forwards refused attempts": messages.flatMap((one) => one.tool_calls ?? []),
          "forwards a parallel result": isParallel && messages.at(-1),
        };
        inbox = flaw === "sends no payload" ? "Take over." : result.prompt;
        if (flaw !== "never calls the receiver") callReceiver(inbox, extras[flaw]);
        return "Handed off.";
      }
      if (result.retry) return flaw === "hides feedback" ? "Invalid input." : result.feedback;
      if (flaw === "fails open") callReceiver("Take over.");
      if (flaw === "shows the hook's error") return String(result.error.revealCause());
      if (flaw !== "swallows the hook's error") throw result.error;
      return result.feedback;
    }

    function runTool(call, isParallel) {
      const tool = tools.find(({ name }) => name === call.name);
      if (tool.pauses && flaw !== "never pauses") [messages, outcome.resumed] = [structuredClone(messages), true];
      return isParallel && flaw === "loses a parallel result" ? "" : tool.result;
    }

    async function runSender(replies) {
      for (const { text, calls } of [...replies, { text: "Done.", calls: [] }]) {
        outcome.sender.push(structuredClone(messages));
        const tool_calls = calls.map(({ id, name, input }) => ({
          id,
          type: "function",
          function: { name, arguments: JSON.stringify(input) },
        }));
        messages.push({ role: "assistant", content: text, tool_calls });
        for (const call of calls) {
          const content = await (call.name === handoff.name ? handOff : runTool)(call, calls.length > 1);
          messages.push({ role: "tool", tool_call_id: call.id, content });
        }
        if (inbox && !returns) return;
      }
    }

    try {
      for (const { user, replies } of flaw === "plays one turn" ? turns.slice(0, 1) : turns) {
        messages.push({ role: "user", content: user });
        if (!inbox || returns) await runSender(replies);
        else if (flaw === "restores stored history") callReceiver(inbox, messages);
        else callReceiver(flaw === "forgets the payload" ? "" : inbox, user);
      }
    } catch (error) {
      outcome.error = error;
    }
    return outcome;
  };
}

async function failures(driver) {
  const failed = {};
  for (const { name, run } of conformanceSuite(driver)) {
    await run().catch((error) => {
      failed[name] = error.message;
    });
  }
  return failed;
}

describe.each([false, true])("a correct driver (control returns to the sender: %s)", (returns) => {
  for (const { name, skip, run } of conformanceSuite(loopDriver("", { returns }))) test(name, { skip }, run);
});

test.each([
  ["forwards history", "first turn", /the sender's system prompt, at receiver\[0\], as plain text/],
  ["forwards the state in base64", "first turn", /the run's state, at receiver\[0\], inside base64/],
  ["sends no payload", "first turn", /does not hold the rendered payload/],
  ["never calls the receiver", "first turn", /never called/],
  ["drops the system prompt", "first turn", /must play the whole scenario/],
])("a driver that %s fails", async (flaw, name, message) => {
  expect((await failures(loopDriver(flaw)))[name]).toMatch(message);
});

test.each([
  ["restores stored history", "later turn", /the user's first message, at receiver\[1\]/],
  ["forgets the payload", "later turn", /receiver\[1\] does not hold/],
  ["plays one turn", "later turn", /second turn never reached/],
  ["forwards history after a pause", "resumed run", /a paused call's result/],
  ["never pauses", "resumed run", /did not report `resumed`/],
  ["forwards refused attempts", "refused attempt", /a refused attempt, at/],
  ["strips unlisted keys", "refused attempt", /not told of its unlisted field/],
  ["hides feedback", "refused attempt", /not told/],
  ["fails open", "throwing hook", /although a hook threw/],
  ["swallows the hook's error", "throwing hook", /did not stop/],
  ["shows the hook's error", "throwing hook", /shown the hook's error/],
  ["forwards a parallel result", "parallel tool call", /a parallel call's result/],
])("a driver that %s fails only the case %s", async (flaw, name, message) => {
  expect(await failures(loopDriver(flaw))).toEqual({ [name]: expect.stringMatching(message) });
});

test("a parallel call that is left without its result fails", async () => {
  const failed = await failures(loopDriver("loses a parallel result", { returns: true }));
  expect(failed).toEqual({ "parallel tool call": "The parallel call got no result." });
});

test("a skip shows its reason, and needs one", () => {
  const skipped = conformanceSuite(loopDriver(), { skip: { "resumed run": "runs cannot pause" } }).filter(
    ({ skip }) => skip,
  );
  expect(skipped.map(({ name }) => name)).toEqual(["resumed run (skipped: runs cannot pause)"]);
  for (const reason of ["", " ", true]) {
    expect(() => conformanceSuite(loopDriver(), { skip: { "resumed run": reason } })).toThrow(/say why/);
  }
  expect(() => conformanceSuite(loopDriver(), { skip: { "resume run": "typo" } })).toThrow(/resumed run/);
});

test("a driver that returns something else is told what to return", async () => {
  await expect(conformanceSuite(async () => undefined)[0].run()).rejects.toThrow(/\{ sender, receiver \}/);
});
