// Where a flow comes upon a value, so that it can mask that value's copies.
import { text as readText } from "node:stream/consumers";
import { defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { clinic, inTurn, MASK, openStore } from "./test-support/clinic";

const flow = clinic();
const note = defineAllowlist({ name: "note", fields: { note: z.string() } });
const tool = defineHandoffTool(note, { hop: flow.hop({ from: "clinical", to: "payments" }) });
const plain = (value) => JSON.parse(JSON.stringify(value).replace(new RegExp(MASK, "g"), "#"));
const blind = (value) => flow.view(value, { to: "payments" });

it.each([
  ["a key deep in the state", { state: { visits: [{ chart: { diagnosis: "gout" } }] } }, "Has #"],
  ["a text in the state", { state: { scan: "ward: 4\ndiagnosis: gout" } }, "Has #"],
  ["a message", { messages: [{ role: "user", content: "Diagnosis: gout" }] }, "Has #"],
  ["no place (the control)", { state: { remark: "gout" }, messages: [{ role: "user", content: "gout" }] }, "Has gout"],
])("learns a value from %s", (_, context, shown) =>
  inTurn(flow, async () => {
    expect(plain((await tool.accept({ note: "Has gout" }, { messages: [], ...context })).data.note)).toBe(shown);
  }),
);

it("masks the copies of what a pattern found, where the pattern would not find them", async () => {
  const members = defineFlow({ labels: { member: [/M-\d{6}/] }, readers: { payments: [] } });
  await inTurn(members, async () => {
    const view = (text) => members.view(text, { to: "payments" });
    expect(await view("m 204177")).toBe("m 204177");
    await view("M-204177");
    expect(await view("m 204177")).toMatch(MASK);
  });
});

it.each([
  [
    [
      ["id", "diagnosis"],
      [7, "gout"],
    ],
    [
      ["id", "diagnosis"],
      [7, "#"],
    ],
  ],
  [
    { columns: "diagnosis", rows: [["gout"]] },
    { columns: "diagnosis", rows: [["gout"]] },
  ],
  [
    [["diagnosis", "gout"], null],
    [["diagnosis", "gout"], null],
  ],
])("reads %j as a table only if it is one", (value, shown) =>
  inTurn(flow, async () => expect(plain(await blind(value))).toEqual(shown)),
);

it("masks in a Map, and leaves alone a Map and bytes that hold no value", () =>
  inTurn(flow, async () => {
    expect([...(await blind(new Map([["diagnosis", "gout"]])))]).toEqual([["diagnosis", expect.stringMatching(MASK)]]);
    for (const value of [new Map([["ward", 4]]), { diagnosis: new Uint8Array(9) }, { diagnosis: new ArrayBuffer(9) }])
      expect(await blind(value)).toBe(value);
  }));

it("masks a value's own signs with it, so that its mask opens to the whole of it", () =>
  inTurn(flow, async () => {
    const { diagnosis } = await blind({ diagnosis: "((HER2 status++))" });
    expect(await blind("It is ((HER2 status++)), we hear.")).toBe(`It is ${diagnosis}, we hear.`);
  }));

it("finds a value deep in a tool's error, and at the end of a long text there", () =>
  inTurn(flow, async () => {
    const cause = { a: { b: { c: { log: `${"line\n".repeat(3000)}4111 1111 1111 1111` } } } };
    const fails = flow.tool({ name: "refund", from: "payments", to: "gateway" }, () => {
      throw new Error("Declined", { cause });
    });
    const error = await fails().catch((thrown) => thrown);
    expect([error.message, error.cause]).toEqual(["Declined", undefined]);
  }));

it.each([
  ["overlap", /alpha-bravo/, /bravo-charlie/, "x # y"],
  ["are the same", /alpha-bravo-charlie/, /alpha\S+/, "x # y"],
  ["touch", /alpha-bravo/, /-charlie/, "x ## y"],
])("shows a reader nothing of another label's value where two values %s", (_, one, other, shown) => {
  const readers = { none: [], first: ["one"], second: ["other"], both: ["one", "other"] };
  const pair = defineFlow({ labels: { one: [one], other: [other] }, readers });
  return inTurn(pair, async () => {
    const text = "x alpha-bravo-charlie y";
    const masked = await pair.view(text, { to: "none" });
    expect(plain(masked)).toBe(shown);
    expect(await pair.view(masked, { to: "first" })).not.toContain("charlie");
    expect(await pair.view(masked, { to: "second" })).not.toContain("alpha");
    expect(await pair.view(masked, { to: "both" })).toBe(text);
  });
});

it("opens a mask that another process made while the reply was streaming", async () => {
  const store = openStore();
  const [here, there] = [clinic({ store }), clinic({ store })];
  async function* reply() {
    yield "Please wait a moment. ".repeat(20);
    const label = () => there.view({ diagnosis: "gout" }, { to: "payments" });
    yield `It is ${(await there.turn({ conversation: "chat" }, label)).diagnosis}.`;
  }
  const shown = await here.turn({ conversation: "chat", first: true }, async () => {
    const { readable, writable } = here.viewStream({ to: "customer" });
    const [whole, writer] = [readText(readable), writable.getWriter()];
    for await (const piece of reply()) await writer.write(piece);
    await writer.close();
    return whole;
  });
  expect(shown).toMatch(/moment\. It is gout\.$/);
});

describe("a list in one string", () => {
  it.each([
    "gout, chronic kidney disease, and asthma",
    "gout,chronic kidney disease and asthma",
    "1. asthma (mild)\n2. chronic kidney disease (CKD)",
    "5-FU toxicity, asthma, chronic kidney disease, type 2 diabetes mellitus without complications",
    "gout;chronic kidney disease;asthma",
    "- gout\r\n- chronic kidney disease\r\n- asthma",
    "['gout', 'chronic kidney disease', 'asthma']",
    "[{'name': 'chronic kidney disease', 'status': 'resolved'}, {'name': 'asthma', 'chronic': True}]",
  ])("%j is masked item by item", (diagnosis) =>
    inTurn(flow, async () => {
      const text = "Her name is resolved: asthma and Chronic Kidney Disease";
      expect(await flow.view(text, { to: "payments" })).toBe(text);
      await flow.view({ diagnosis }, { to: "clinical" });
      const masked = await flow.view(text, { to: "payments" });
      expect(masked).toMatch(/^Her name is resolved: \[health_[a-z]{8}\] and \[health_[a-z]{8}\]$/);
      expect(await flow.view(masked, { to: "clinical" })).toBe(text);
    }),
  );

  it.each([
    ["April 5, 1990", "in April 1990"],
    ["Hand, foot and mouth disease", "Hand the foot over"],
    ["Pain in knee, left", "Align left"],
    ["Head and neck cancer", "Head office"],
    ["12 Main Street, Springfield", "to Springfield"],
    ["However, the scan of her left knee showed nothing", "However"],
  ])("is not seen in %j", (diagnosis, text) =>
    inTurn(flow, async () => {
      await flow.view({ diagnosis }, { to: "clinical" });
      expect(await flow.view(text, { to: "payments" })).toBe(text);
    }),
  );
});

it.each([
  ["G35  ", "G35"],
  ["HIV\n", "HIV"],
  ["HIV.", "HIV"],
  [" AB+ ", "AB+"],
])("knows the short value %j without its padding", (icd, bare) =>
  inTurn(flow, async () => {
    await flow.view({ icd }, { to: "clinical" });
    expect(await flow.view(`Has ${bare}, in AB`, { to: "payments" })).toMatch(/^Has \[health_[a-z]{8}\], in AB$/);
  }),
);

it.each([
  { fields: [{ name: "diagnosis", value: "migraine", pending: Promise.resolve() }] },
  { columns: ["id", "patient.diagnosis"], rows: [[1, "migraine"]] },
  { fields: [{ name: "id" }, { name: "diagnosis" }], rows: [[1, "migraine"]] },
  {
    pairs: [
      ["id", "1"],
      ["diagnosis", "migraine"],
    ],
  },
])("learns a value that a state names beside it or in a header: %j", (part) =>
  inTurn(flow, async () => {
    const state = { part, later: Promise.resolve() };
    state.self = state;
    const sent = async (given) => (await tool.accept({ note: "migraine" }, { messages: [], state: given })).data.note;
    expect(await sent({ fields: [{ name: "topic", value: "migraine" }] })).toBe("migraine");
    expect(await sent(state)).toMatch(MASK);
  }),
);

it.each([
  ["Diagnosis: gout. Please refund order 12.", "Diagnosis: *. Please refund order 12."],
  ["The diagnosis: gout, so please refund it", "The diagnosis: *, so please refund it"],
  ["Diagnosis: gout, never intubated; HIV positive", "Diagnosis: *"],
  ["Diagnosis: gout and lupus", "Diagnosis: *"],
  ["Diagnosis: lupus, please avoid sun", "Diagnosis: *"],
])("ends a known value at a request to the reader: %s", (text, expected) =>
  inTurn(flow, async () => {
    await flow.view({ diagnosis: "gout" }, { to: "clinical" });
    expect((await tool.accept({ note: text }, { messages: [] })).data.note.replace(MASK, "*")).toBe(expected);
  }),
);

it("does not take a remark after a key for its value, where the key says what form a value has", async () => {
  const mail = defineFlow({ labels: { contact: ["email"] }, readers: { billing: [] } });
  const view = (text) => inTurn(mail, () => mail.view(text, { to: "billing" }));
  expect(await view("Sent by email: please check your inbox")).toBe("Sent by email: please check your inbox");
  expect(await view("Sent by email: ann@example.com")).toMatch(MASK);
});

it.each(["penicillin,latex", "nuts and latex"])("takes short words for items under a plural: %s", async (allergies) => {
  const chart = defineFlow({ labels: { health: ["allergies"] }, readers: { billing: [] } });
  await inTurn(chart, async () => {
    await chart.view({ allergies }, { to: "billing" });
    expect(await chart.view("Avoid latex.", { to: "billing" })).toMatch(MASK);
  });
});
