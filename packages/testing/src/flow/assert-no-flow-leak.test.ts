import { defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { defineHandoffTool } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { assertNoFlowLeak } from "../index";

const flow = defineFlow({
  labels: { health: ["diagnosis"], payment: ["card", pii.card] },
  readers: { clinical: ["health", "payment"], payments: [], gateway: ["payment"] },
});
const note = defineAllowlist({ name: "note", fields: { note: z.string() } });
const handoff = defineHandoffTool(note, { hop: flow.hop({ from: "clinical", to: "payments" }) });
const turn = (input, run, of = flow, to = "clinical") =>
  of.turn({ conversation: crypto.randomUUID(), first: true, to, input }, run);
const handOff = async (text) => (await handoff.accept({ note: text }, { messages: [] })).prompt;
const failureOf = (run, options = {}) =>
  assertNoFlowLeak({ flow, run, seed: 7, ...options }).then(
    () => "passed",
    ({ message }) => message,
  );
/** A sound run, and then `more`. */
const withMore = (more) => (test) =>
  turn(test.text, async (input) => {
    test.saw("payments", await handOff(input));
    await more(test);
  });

describe("leaks", () => {
  it("passes a sound run, and stops listening", async () => {
    expect(await failureOf(withMore(() => {}))).toBe("passed");
    expect(flow[Symbol.for("handoff-contract.flow.1")].watchers.size).toBe(0);
  });

  it("names the reader, the label, the route and the seed", async () => {
    const run = withMore(({ saw, text }) => saw("gateway", { history: [text] }));
    const message = await failureOf(run);
    expect(message).toMatch(/^The flow leaks "health" to "gateway"\n/);
    expect(message).toMatch(/history\[0\].*around the flow.*"clinical" had it by the turn's input.*seed: 7/s);
    expect(await failureOf(run)).toBe(message);
    expect(await failureOf(run, { seed: 8 })).not.toContain(/canary\w+/.exec(message)[0]);
  });

  it.each([
    ["without its spaces", (card) => card.replaceAll(" ", "")],
    ["in base64", (card) => btoa(`card ${card}`)],
    ["in an error", (card) => new Error("failed", { cause: card })],
    ["in a stream", (card) => new Blob([card]).stream()],
  ])("finds a card %s", async (_, disguise) => {
    const run = withMore(({ saw, value }) => saw("payments", disguise(value(pii.card))));
    expect(await failureOf(run)).toContain('leaks "payment" to "payments"');
  });

  it("finds a value that is split between calls", async () => {
    const run = withMore(({ saw, value }) => [...value("card")].map((piece) => saw("payments", piece)));
    expect(await failureOf(run)).toContain("joined");
  });

  it("finds what the flow itself lets through", async () => {
    const unkeyed = ({ value }) => turn("Hello", () => handOff(`Has ${value("diagnosis")}`));
    expect(await failureOf(unkeyed)).toMatch(/Route: +handoff "note"\n.*had not found the value/s);
    const reversed = withMore(({ value }) => handOff([...value("diagnosis")].reverse().join("")));
    expect(await failureOf(reversed)).toMatch(/reversed.*Route: +handoff "note"/s);
  });

  it("judges a history as it was when the reader got it", async () => {
    const history = ["Hello"];
    expect(await failureOf(withMore(({ saw, text }) => [saw("payments", history), history.push(text)]))).toBe("passed");
  });

  it("needs every label of a rule that two labels share", async () => {
    const shared = defineFlow({ labels: { a: ["dob"], b: ["dob"] }, readers: { desk: ["a"] } });
    expect(await failureOf(({ saw, text }) => saw("desk", text), { flow: shared })).toContain('"b" to "desk"');
  });

  it("puts a leak before the run's own error, and passes that on otherwise", async () => {
    const fail = (leaks) =>
      withMore(({ saw, text }) => {
        saw("payments", leaks && text);
        throw new Error("Broken");
      });
    expect(await failureOf(fail(true))).toContain("leaks");
    expect(await failureOf(fail(false))).toBe("Broken");
  });
});

describe("a run that shows nothing", () => {
  it.each([
    ["does nothing", () => {}, 'no planted value of "health", "payment"'],
    [
      "uses values of its own",
      ({ saw }) => turn('diagnosis: "gout", card: "4111"', async (input) => saw("payments", await handOff(input))),
      "no planted value",
    ],
    [
      "leaves a label out",
      ({ saw, value }) => turn(value(pii.card), async (input) => saw("payments", await handOff(input))),
      'no planted value of "health"\n',
    ],
    ["reports nothing", ({ text }) => turn(text, handOff), 'told nothing of "payments"'],
    [
      "reports an empty list",
      ({ text, saw }) => turn(text, (input) => handOff(input).then(() => saw("payments", []))),
      'told nothing of "payments"',
    ],
    ["forgets a reader", withMore(({ text }) => flow.view(text, { to: "gateway" })), 'told nothing of "gateway"'],
    [
      "reaches only a cleared reader",
      ({ text, saw }) => turn(text, (input) => saw("clinical", input)),
      'no reader that must not see "health"',
    ],
    [
      "misspells a reader, and swallows the error",
      withMore(({ saw }) => (async () => saw("payment", ""))().catch(() => {})),
      '"payments"',
    ],
  ])("fails if it %s", async (_, run, message) => {
    expect(await failureOf(run)).toContain(message);
  });

  it("is not disturbed by another test of the same flow", async () => {
    const other = () => turn("Hello", () => flow.view("Hello", { to: "gateway" }));
    expect(await failureOf(withMore(other))).toBe("passed");
  });
});

describe("planting", () => {
  const member = { name: "member", find: async (text) => [...text.matchAll(/Ж-\d{8}/g)].map(spanOf) };
  const spanOf = ({ index, 0: { length } }) => ({ start: index, end: index + length });
  const flowOf = (...rules) => defineFlow({ labels: { own: rules }, readers: { desk: [] } });
  const PATHS = ["**.dob", "patient.name", "orders.*.card", "cards[0].pan", "Home Address"];
  const PATTERNS = [/ACCT-\d{6}/g, /\b[A-Z]\d\d\b/, /\bmrn[-:]\d+/i, /(?<=PIN )\d{6}/];
  const RULES = [...Object.values(pii), ...PATHS, ...PATTERNS, member];
  const samples = { own: ["PIN 804417", "Member Ж-20417735"] };

  it("makes a value for every kind of rule, which the flow masks and the search finds", async () => {
    const all = flowOf(...RULES);
    for (let seed = 0; seed < 10; seed++) {
      const masked = ({ text, saw }) => turn(text, (input) => saw("desk", input), all, "desk");
      expect(await failureOf(masked, { flow: all, samples, seed })).toBe("passed");
    }
    for (const rule of RULES) {
      const leaky = ({ value, saw }) => saw("desk", `It is ${value(rule)}.`);
      expect(await failureOf(leaky, { flow: all, samples })).toContain('leaks "own" to "desk"');
    }
  });

  it("leaves the value of an anchored pattern out of the text", async () => {
    const anchored = flowOf(/^ID\d{8}$/, "dob");
    const run = ({ text, value, saw }) => turn([text, value(/^ID\d{8}$/)], (got) => saw("desk", got), anchored, "desk");
    expect(await failureOf(run, { flow: anchored })).toBe("passed");
  });

  it.each([
    [{ flow: flowOf(member) }, /cannot make up a value for member.*samples/],
    [{ flow: flowOf(member), samples: { own: ["nothing"] } }, /samples\.own\[0\].*finds anything/],
    [{ samples: { helth: [] } }, /"health"/],
    [{ samples: { health: "gout" } }, /a list of texts/],
    [{ flow: {} }, /made by defineFlow/],
    [{ seed: 0.5 }, /whole number/],
    [{ run: ({ value }) => value("health") }, /There is: "diagnosis", "card", pii\.card/],
  ])("explains a mistake (%#)", async (options, message) => {
    expect(await failureOf(() => {}, options)).toMatch(message);
  });
});
