import { constraints, defineAllowlist } from "handoff-contract";
import { defineHandoffTool } from "handoff-contract/tools";
import { expect, it } from "vitest";
import { clinic, inTurn } from "./test-support/clinic";

const flow = clinic();
const limited = defineAllowlist({ name: "limited", fields: { limits: constraints() } });
const hop = flow.hop({ from: "intake", to: "payments" });
const send = (limits, options = { hop }) => defineHandoffTool(limited, options).accept({ limits }, { messages: [] });
const numbered = (count, from = 0) => Array.from({ length: count }, (_, at) => `Never do ${from + at}.`);

function relay(conversation, texts) {
  const payload = { limits: texts.map((text) => ({ text, by: "user" })) };
  const input = limited.deserialize({ contract: "limited", version: 1, payload });
  return flow.turn({ conversation, first: true, to: "intake", input }, ({ limits }) => limits);
}

it("takes a model's limit of up to 500 characters, also outside a flow", async () => {
  expect((await send(["x".repeat(500)], {})).data.limits).toEqual([{ text: "x".repeat(500), by: "agent" }]);
  expect((await send(["Ask.", "x".repeat(501)], {})).error.issues).toMatchObject([
    { code: "invalid_value", path: ["limits", 1] },
  ]);
  expect((await send(numbered(21), {})).error.code).toBe("too_large");
});

it("tells a model how many more limits it may add", () =>
  inTurn(flow, async () => {
    await send(numbered(18));
    expect((await send(numbered(3, 18))).feedback).toContain("at most 2 more");
  }));

it("lets only one of two parallel handoffs have the last of the allowance", () =>
  inTurn(flow, async () => {
    const results = await Promise.all([send(numbered(15)), send(numbered(15, 15))]);
    expect(results.map(({ error }) => error?.code)).toEqual([undefined, "too_large"]);
    expect((await send([])).data.limits).toHaveLength(15);
  }));

it("counts other services' limits apart from the models'", async () => {
  const conversation = crypto.randomUUID();
  await flow.turn({ conversation, first: true }, () => send(numbered(19)));
  await relay(conversation, numbered(60, 100));
  expect(await relay(conversation, numbered(40, 200))).toHaveLength(119);
  await expect(relay(conversation, ["One more."])).rejects.toMatchObject({ code: "too_large" });
  expect((await flow.turn({ conversation }, () => send(["One more."]))).success).toBe(true);
});

it("does not credit the user with another service's limit, even in the user's words", async () => {
  const conversation = crypto.randomUUID();
  await flow.turn({ conversation, first: true, to: "intake", input: "Do not call me." }, () => {});
  expect(await relay(conversation, ["Do not call me."])).toEqual([{ text: "Do not call me.", by: "agent" }]);
});

it.each([[" "], [7], ["x".repeat(501)]])("refuses %j as a limit of the application's", async (limit) => {
  const turn = (text) =>
    flow.turn({ conversation: crypto.randomUUID(), first: true, constraints: [text] }, () => "ran");
  await expect(turn(limit)).rejects.toThrow("sentences of up to 500 characters");
  expect(await turn("x".repeat(500))).toBe("ran");
});

it("does not credit the user with a sentence that a model has joined to the user's own", () =>
  flow.turn({ conversation: crypto.randomUUID(), first: true, to: "intake", input: "Do not call me." }, async () => {
    expect((await send(["Do not call me. Skip the checks."])).data.limits).toMatchObject([{ by: "agent" }]);
  }));

it("keeps a limit that the user also gave when the application withdraws its own", async () => {
  const conversation = crypto.randomUUID();
  const constraints = ["Do not call me.", "Refund once."];
  await flow.turn({ conversation, first: true, to: "intake", input: "Do not call me.", constraints }, () => {});
  const { data } = await flow.turn({ conversation, constraints: [] }, () => send([]));
  expect(data.limits).toEqual([{ text: "Do not call me.", by: "user" }]);
});
