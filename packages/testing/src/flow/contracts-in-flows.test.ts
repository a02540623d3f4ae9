import * as fc from "fast-check";
import { actionsTaken, constraints, defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { assertNoLeak, payloadArbitrary, scriptSender, stateArbitrary } from "../index";

const QUICK = { seed: 1, numRuns: 15 };
const fields = { note: z.string(), limits: constraints() };
const contract = defineAllowlist({ name: "limited", fields });
const flow = defineFlow({ labels: { health: ["diagnosis"] }, readers: { clinical: ["health"], payments: [] } });
const hop = flow.hop({ from: "clinical", to: "payments" });
const inTurn = (run) => flow.turn({ conversation: crypto.randomUUID(), first: true }, run);
const sendBy = (handoff) => async (state) => {
  const { args, messages } = scriptSender(handoff, state);
  const result = await handoff.accept(args, { messages, state });
  if (!result.success) throw result.error;
  return result.prompt;
};

describe("a constraints() field", () => {
  it("gets payloads that the contract and a scripted sender leave as they are", async () => {
    const handoff = defineHandoffTool(contract, { hop });
    const payloads = fc.sample(payloadArbitrary(contract), { seed: 1, numRuns: 300 });
    expect(payloads.filter(({ limits }) => limits.length).length).toBeGreaterThan(50);
    for (const payload of payloads) {
      expect(contract.parse(payload)).toEqual(payload);
      const { args, messages } = scriptSender(handoff, payload);
      expect((await inTurn(() => handoff.accept(args, { messages }))).data).toEqual(payload);
    }
    for (const state of fc.sample(stateArbitrary(contract), QUICK))
      expect(contract.safeProject(state).success).toBe(true);
  });

  it("passes assertNoLeak, which still finds what a limit holds besides", async () => {
    const send = (state) => contract.render(contract.project(state));
    const state = { note: "Hi", limits: [{ text: "No calls.", by: "host", reason: "a dispute" }] };
    await assertNoLeak({ contract, send, ...QUICK });
    await assertNoLeak({ contract, send, state, ...QUICK });
    await assertNoLeak({ contract, send: sendBy(defineHandoffTool(contract)), state, ...QUICK });
    const leaky = (given) => send(given) + given.limits[0].reason;
    await expect(assertNoLeak({ contract, send: leaky, state, ...QUICK })).rejects.toThrow("limits[0].reason");
  });
});

describe("a handoff with a hop", () => {
  const send = sendBy(defineHandoffTool(contract, { hop }));

  it("is tested in a turn of its own for each call, whose fresh masks are no leak", async () => {
    const state = { note: 'diagnosis: "gout"', limits: [], tier: "gold" };
    await assertNoLeak({ contract, send: (given) => inTurn(() => send(given)), ...QUICK });
    await assertNoLeak({ contract, state, send: (given) => inTurn(() => send(given)), ...QUICK });
    const leaky = (given) => inTurn(async () => (await send(given)) + given.tier);
    await expect(assertNoLeak({ contract, state, send: leaky, ...QUICK })).rejects.toThrow("leaks state.tier");
  });

  it("says that it needs a turn", async () => {
    await expect(assertNoLeak({ contract, send, ...QUICK })).rejects.toThrow(/not tested.*inside flow\.turn/s);
  });

  it("lists the actions of a scripted sender once its calls are made through the flow", async () => {
    const done = actionsTaken({ tools: ["refund"], input: { amount: z.number() } });
    const acted = defineAllowlist({ name: "acted", fields: { note: z.string(), done } });
    const handoff = defineHandoffTool(acted, { hop });
    const state = { note: "Hi", done: [{ tool: "refund", status: "returned", input: { amount: 40, pin: "8812" } }] };
    const options = { contract: acted, state, ...QUICK };
    const unwrapped = (given) => inTurn(() => sendBy(handoff)(given));
    await expect(assertNoLeak({ ...options, send: unwrapped })).rejects.toThrow("Wrap it in flow.tool");
    const refund = flow.tool({ name: "refund", from: "clinical", to: "payments" }, () => "Done.");
    const wrapped = (given) =>
      inTurn(async () => {
        for (const { input } of given.done) await refund(input);
        return sendBy(handoff)(given);
      });
    expect(await wrapped(state)).toContain("40");
    await assertNoLeak({ ...options, send: wrapped });
  });
});
