import { defineAllowlist } from "handoff-contract";
import { defineHandoffTool } from "handoff-contract/tools";
import { expect, it } from "vitest";
import * as z from "zod";
import { clinic, DIAGNOSIS, MASK } from "./test-support/clinic";

const flow = clinic();
const readAs = (from) => flow.tool({ name: "read", from, to: "clinical" }, () => ({ diagnosis: DIAGNOSIS }));
const atIntake = (run) => flow.turn({ conversation: crypto.randomUUID(), first: true, to: "intake", input: "Hi" }, run);

it("runs a tool that was wrapped for a reader of no more labels, and refuses any other", () =>
  atIntake(async () => {
    expect((await readAs("payments")({})).diagnosis).toMatch(MASK);
    await expect(readAs("clinical")({})).rejects.toThrow('Wrap it again for this agent, with from: "intake"');
  }));

it.each([
  ["a view", () => flow.view("Go on.", { to: "clinical" })],
  [
    "a hop",
    () =>
      defineHandoffTool(defineAllowlist({ name: "note", fields: { note: z.string() } }), {
        hop: flow.hop({ from: "intake", to: "clinical" }),
      }).accept({ note: "Go on." }, { messages: [] }),
  ],
])("expects the calls of an agent that got its input through %s", (_, give) =>
  atIntake(async () => {
    await give();
    expect(await readAs("clinical")({})).toEqual({ diagnosis: DIAGNOSIS });
  }),
);

it("lets a tool call another, whose result reaches the agent only masked", () =>
  atIntake(async () => {
    const ends = { name: "outer", from: "intake", to: "clinical" };
    const yielding = flow.tool(ends, async function* () {
      yield await readAs("clinical")({});
    });
    expect((await flow.tool(ends, readAs("clinical"))({})).diagnosis).toMatch(MASK);
    const results = [];
    for await (const result of yielding({})) results.push(result);
    expect(results).toEqual([{ diagnosis: expect.stringMatching(MASK) }]);
    await expect(readAs("clinical")({})).rejects.toThrow("Wrap it again");
  }));

it("does not carry a turn's reader into a turn that it starts", () =>
  atIntake(async () => {
    const inner = flow.turn({ conversation: crypto.randomUUID(), first: true }, () => readAs("clinical")({}));
    expect(await inner).toEqual({ diagnosis: DIAGNOSIS });
  }));

it("lets any agent go on in a turn that has no input, as after an approval", async () => {
  const options = { conversation: crypto.randomUUID(), first: true, to: "intake" };
  expect(await flow.turn(options, () => readAs("clinical")({}))).toEqual({ diagnosis: DIAGNOSIS });
});

it("checks a turn whose callback is a generator", async () => {
  const steps = await atIntake(async function* () {
    yield await readAs("clinical")({});
  });
  await expect(steps.next()).rejects.toThrow("Wrap it again");
});
