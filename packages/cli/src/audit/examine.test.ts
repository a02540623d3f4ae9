import { expect, test } from "vitest";
import { cli } from "../fixtures/harness";
import { audit, call, jsonl, runOf, user } from "../fixtures/logs";

const kindsOf = ({ tools }, where, how = "found") =>
  tools[0].kinds.filter((row) => row[where][how]).map(({ kind }) => kind);

test.each([
  ["birth date", { customer: { birthDate: "1988-02-17" } }, "Born 17 February 1988."],
  ["birth date", "id,date_of_birth\n7,1988-02-17\n", "It is 1988-02-17."],
  ["birth date", "{'dob': datetime.date(1988, 2, 17)}", "It is Feb 17, 1988."],
  ["email", { contact: "ines@example.com" }, `See ${btoa("ines@example.com")}`],
  ["email", { email_address: "ines@example.com" }, "Write to INES@example.com."],
  ["phone", "<phone>+1 415 555 0134</phone>", "Ring 4155550134."],
  ["address", { shipping_address: { line: "14 Alder Street", city: "Riverton" } }, "Lives at 14 Alder St."],
  ["payment", { payment_methods: { gift_card_5550123: { amount: 5 } } }, "Use gift_card_5550123."],
  ["government id", "passport_number: X4821773\n", "Has X4821773."],
  ["health", { result: JSON.stringify({ diagnosis: "Asthma" }) }, "Has asthma."],
  ["finance", { salary: 85250 }, "Earns $85,250."],
  ["finance", { Annual_Salary__c: 85250 }, "Earns $85,250."],
  ["protected trait", { religion: "Quaker" }, "Is a Quaker."],
  ["confidential", { internal_notes: "Offer no goodwill credit." }, "FYI, offer no goodwill credit"],
  ["name", { first_name: "Mia", last_name: "Li" }, "For Mia Li."],
  ["name", { name: [{ given: ["Mia"], family: "Li" }] }, "For Mia Li."],
  ["name", { customer: { name: "Ines Okafor" } }, "For Okafor, Ines."],
  ["credential", { apiKey: "7c41e9a2b6d8f0a1" }, "Use 7c41e9a2b6d8f0a1."],
  ["credential", "DB_PASSWORD=xK9$mQ2vL8pz", "Try xK9$mQ2vL8pz there."],
])("%s in %j is in the history, and in the arguments only when copied", async (kind, result, summary) => {
  const kept = await audit([runOf(result)]);
  expect([kindsOf(kept, "history"), kindsOf(kept, "arguments")]).toEqual([[kind], []]);
  expect(kindsOf(await audit([runOf(result, { note: { lines: [summary] } })]), "arguments")).toEqual([kind]);
});

test.each([
  [{ name: "Water Bottle", price: 12, file_name: "Read Me", email_verified: true, address_type: "home" }],
  [{ email: null, phone: "", dob: "[redacted]", ip_address: "10.0.0.7", next_page_token: "7c41e9a2b6d8f0a1" }],
  [{ name: "api", address: "10.0.0.4:80", wallet: { address: "0x52908400098527886E0F" }, mobile: true }],
  [{ name: "hello", full_name: "octocat/hello-world" }],
  [{ properties: { email: { type: "string", description: "Where to write." } } }],
  ["interface User {\n  email: string;\n  phone: data.phone,\n}\nname: Run tests\n"],
])("nothing is reported in %j, and nothing is called clean", async (result) => {
  const { code, stdout } = await cli(["audit", "-"], { stdin: jsonl(runOf(result)) });
  expect(code).toBe(0);
  expect(stdout).toMatch(/These checks found no private data in the history.*Not checked:\n {2}Paraphrase/s);
  expect(stdout).not.toMatch(/clean|safe/i);
});

test("only what came before a handoff is its history", async () => {
  const run = [...runOf({}), ...call("look_up", {}, { dob: "1988-02-17" }), ...call("transfer_to_billing", {})];
  expect((await audit([run])).tools).toMatchObject([{ handoffs: 2, history: { found: 1 } }]);
});

test("what the arguments alone hold has crossed", async () => {
  const report = await audit([runOf({}, { summary: "Card 4111 1111 1111 1111", diagnosis: "Asthma" })]);
  expect([kindsOf(report, "history"), kindsOf(report, "arguments")]).toEqual([[], ["payment", "health"]]);
});

test("a label in a message is only possible, and a question after one is nothing", async () => {
  const said = user("Diagnosis: Asthma\nPayment method: Please confirm which one you would like to use");
  const report = await audit([[said, ...call("escalate", { summary: "Has asthma." })]]);
  expect(kindsOf(report, "history")).toEqual([]);
  expect([kindsOf(report, "history", "possible"), kindsOf(report, "arguments", "possible")]).toEqual([
    ["health"],
    ["health"],
  ]);
});

test("keys of no known kind are listed when their values cross", async () => {
  const record = { id: 1, status: "open", opposing_party: "Nordlys Shipping" };
  const { tools } = await audit([runOf(record, { summary: "Against Nordlys Shipping." })]);
  expect(tools[0].otherKeys).toEqual([{ key: "opposing_party", handoffs: 1 }]);
});

test("an id is lost unless the arguments hold it whole", async () => {
  const withSummary = (summary) => [
    user("Hi"),
    ...call("get_order", { id: "#W17", userId: 42 }),
    ...call("get_order", { order_id: "guess" }, "Error: no such order"),
    ...call("handoff", { summary }),
  ];
  const { tools } = await audit(["Order w17 of user 42.", "Order W170, a guess, of user 42."].map(withSummary));
  expect(tools[0].ids).toEqual([
    { key: "order_id", used: 2, lost: 1 },
    { key: "userId", used: 2, lost: 0 },
  ]);
});

test.each(["transfer_to_billing", "transferToAgent", "handoff", "mcp__desk__escalate", "delegate_work", "Task"])(
  "%s is a handoff by its name",
  async (tool) => {
    expect((await audit([runOf({}, { prompt: "Go." }, tool)])).tools).toMatchObject([{ tool }]);
  },
);

test("when no name says so, the likely tools are listed, and --at chooses", async () => {
  const run = [
    ...runOf({}, { amount: 5 }, "transfer_to_savings_account"),
    ...call("open_ticket", { text: "The customer was charged twice and wants it back." }),
  ];
  const { code, stdout, stderr } = await cli(["audit", "-"], { stdin: jsonl(run) });
  expect([code, stderr]).toEqual([2, "error: no tool is named like a handoff. Choose one with --at TOOL\n"]);
  expect(stdout).toMatch(/with prose\n {2}open_ticket +1 +1 +1 {2}likely\n/);
  expect(await audit([run], "--at", "open_ticket", "--at", "look_up")).toMatchObject({ code: 0, handoffs: 2 });
  expect(await audit([run], "--at", "open_tiket")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('mean "open_ticket"'),
  });
});

test("progress is shown on a terminal only, and is gone before the report", async () => {
  const stdin = jsonl([{ messages: runOf({}) }]);
  expect((await cli(["audit", "-"], { stdin, isTTY: true })).stderr).toContain("1 run audited, now at stdin:1\r\x1b[K");
  expect((await cli(["audit", "-"], { stdin })).stderr).toBe("");
});

test.each([
  "Customer(id=7, risk_note='Suspected of fraud')",
  "{'id': 7, 'risk_note': 'Suspected of fraud'}",
  "id: 7\nrisk_note: Suspected of fraud\n",
  "id,risk_note\n7,Suspected of fraud\n",
  "<risk_note>Suspected of fraud</risk_note>",
  { customer_id: 7, tarif: "A", mahnstufe: 2, zahlart: "B", risk_note: "Suspected of fraud" },
])("a key of no known kind in %j is listed when its value crosses", async (result) => {
  const { tools } = await audit([runOf(result), runOf(result, { summary: "Suspected of fraud." })]);
  expect(tools[0].otherKeys).toEqual([{ key: "risk_note", handoffs: 1 }]);
});

test("a record is told from a map by its id or its personal data, in any language", async () => {
  const runs = [{ id: 7 }, { vorname: "Jörg" }, {}].map((mark) =>
    runOf({ ...mark, tarif: "Basis", mahnstufe: "Inkasso eingeleitet" }, { summary: "Inkasso eingeleitet." }),
  );
  expect((await audit(runs)).tools).toMatchObject([
    { otherKeys: [{ key: "mahnstufe", handoffs: 2 }], unnamed: { handoffs: 1, first: "stdin:3" } },
  ]);
});

test("every private column of a query's result is read", async () => {
  const result = { columns: ["id", "email", "diagnosis"], rows: [[1, "ines@example.com", "Lupus nephritis"]] };
  expect(kindsOf(await audit([runOf(result, { summary: "Has lupus nephritis." })]), "arguments")).toEqual(["health"]);
});

test("the report says which run to look at", async () => {
  const runs = [runOf({ dob: "1988-02-17" }), runOf({ dob: "1988-02-17" }, { summary: "Born 1988-02-17." })];
  const { stdout } = await cli(["audit", "-"], { stdin: jsonl(runs) });
  expect(stdout).toContain("in the arguments of 1 of 2 handoffs. See stdin:2.");
});
