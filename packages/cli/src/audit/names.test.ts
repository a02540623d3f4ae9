import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, scratch } from "../fixtures/harness";
import { audit, call, jsonl, runOf, user } from "../fixtures/logs";

/** All that the command writes: text, JSON, errors, progress and the draft. */
async function everything(runs) {
  const path = scratch({ log: jsonl(runs.map((messages) => ({ messages }))) });
  const results = [
    await cli(["audit", path("log"), "--draft", path("draft.ts")], { isTTY: true }),
    await cli(["audit", path("log"), "--json"]),
    await cli(["audit", path("log"), "--at", "ask_zeld"]),
  ];
  const draft = existsSync(path("draft.ts")) ? readFileSync(path("draft.ts"), "utf8") : "";
  return (results.map(({ stdout, stderr }) => stdout + stderr).join() + draft).replaceAll(path(""), "");
}

const COPY = { summary: "See AC-99127." };
const KNOWN = runOf({ first_name: "Zelda", last_name: "Quimby" });
const inRecord = (key) => runOf({ id: 1, status: "open", [key]: "AC-99127" }, COPY);

test.each(
  Object.entries({
    values: [
      runOf(
        { name: "Zelda Quimby", email: "zelda@example.com", api_key: "zelda7c41e9a2b6" },
        { summary: "Zelda Quimby", token: "zelda7c41e9a2b6" },
      ),
    ],
    "the key of a map": [runOf({ balances: { zelda: "AC-99127", total: 3 } }, COPY)],
    "the key of a map of records": [runOf({ zelda: { quimby: ["AC-99127"] } }, COPY)],
    "the key of a map in the arguments": [runOf({}, { owed: { zelda: 3 } })],
    "an email address as a key": [inRecord("zelda@example.com")],
    "a sentence as a key": [inRecord("Zelda has asthma")],
    "an id as a key": [inRecord("zelda_4821")],
    "a name that a later run shows to be one": [inRecord("zelda_email"), KNOWN],
    "a name with no separator": [inRecord("forzeldaquimby"), KNOWN],
    "a login as a key": [inRecord("zelda77"), runOf({ user_id: "zelda77" })],
    "an argument's name": [runOf({}, { ZeldaQuimby: "x" }), KNOWN],
    "an id's name": [[...call("get", { zelda_id: "7" }), ...KNOWN]],
    "a printed key": [runOf("zelda_phone: +1 415 555 0134\n"), KNOWN],
    "a speaker in a printed chat": [runOf("id: 1\nstatus: open\nZelda: AC-99127\n", COPY)],
    "a cell of a printed table": [runOf("id,status\nzelda,open\nquimby,AC-99127\n", COPY)],
    "a handoff's name": [runOf({}, {}, "transfer_to_zelda"), KNOWN],
    "another tool's name": [runOf({}, {}, "ask_zelda"), KNOWN],
    "a tool named after someone in a message": [
      [user("Get me Zelda Quimby."), ...call("transfer_to_zelda_quimby", {})],
    ],
    "an unknown part's type": [[{ role: "user", content: [{ type: "zelda", name: "x", input: { a: 1 } }] }]],
  }),
)("%s is not shown", async (_, runs) => {
  expect(JSON.stringify(runs)).toMatch(/zelda/i);
  expect(await everything(runs)).not.toMatch(/zelda|quimby|99127/i);
});

test("the same places do show a name that nothing marks as private", async () => {
  for (const run of [inRecord("zelda_email"), runOf({}, { zelda: "x" }), runOf({}, {}, "ask_zelda")])
    expect(await everything([run])).toContain("zelda");
});

test("a Chinese name inside a key is not shown", async () => {
  const run = inRecord("王小明的账户");
  expect(await everything([run])).toContain("王小明");
  expect(await everything([run, runOf({ 姓名: "王小明" })])).not.toContain("王小明");
});

test("a field is not hidden by a customer's surname, or by a label that spells it out", async () => {
  const record = { last_name: "Price", price: "AC-99127", loyalty_level: "platinum" };
  const { tools } = await audit([runOf(record, { summary: "AC-99127. **Loyalty Level:** platinum" })]);
  expect(tools[0].otherKeys.map(({ key }) => key)).toEqual(["price", "loyalty_level"]);
});

test("hidden keys are counted, and their absence is stated", async () => {
  const { tools } = await audit([runOf({ "zelda 4821 email": "zelda@example.com" })]);
  expect(tools).toMatchObject([{ hasHiddenKeys: true, kinds: [{ kind: "email", history: { found: 1 }, keys: [] }] }]);
});
