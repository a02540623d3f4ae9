import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toRepair } from "../fixtures/contracts";
import { cli, envelope, fixture, IMPORTS, scratch } from "../fixtures/harness";

const CONTRACTS = fixture("contracts.ts");
const STATE = fixture("state.json");
const LOG = fixture("handoffs.jsonl");
const BILLING = ["--contract", "support-to-billing"];
const PAYLOAD = { question: "Why was Zoë charged twice?", customer_id: "c_1042", findings: ["Two charges on 3 March"] };
const TOKEN = `ghp_${"aB3dE6gH9".repeat(4)}`;

describe("project", () => {
  test("prints the payload alone on stdout, and the rest on stderr", async () => {
    const { code, stdout, stderr } = await cli(["project", CONTRACTS, STATE, ...BILLING]);
    expect([code, JSON.parse(stdout)]).toEqual([0, PAYLOAD]);
    expect(stderr).toBe("withheld: internal_notes, scratchpad\nsize: 209 bytes before, 103 after\n");
  });

  test("--json adds the receipt", async () => {
    const { stdout } = await cli(["project", CONTRACTS, STATE, "--contract", "toBilling", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, payload: PAYLOAD, stateBytes: 209, receipt: { bytes: 103 } });
  });

  test("a refusal is a finding, and shows no value", async () => {
    const stdin = JSON.stringify({ ...PAYLOAD, question: `Use ${TOKEN}` });
    const { code, stdout, stderr } = await cli(["project", CONTRACTS, "-", ...BILLING], { stdin });
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("question: holds a credential");
    expect(stderr).not.toContain(TOKEN);
  });
});

describe("check", () => {
  test("sends each envelope to its own contract", async () => {
    expect(await cli(["check", CONTRACTS, LOG])).toEqual({
      code: 0,
      stdout: "9 checked, all accepted\n",
      stderr: expect.stringMatching(/^copies .* were not sought.*\n$/),
    });
  });

  test("lists each refusal with its line", async () => {
    const stdin =
      [PAYLOAD, { ...PAYLOAD, notes: "x" }].map((one) => `${JSON.stringify(one)}\n\n`).join("") + envelope("");
    const { code, stdout } = await cli(["check", CONTRACTS, "-", ...BILLING, "--json"], { stdin });
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        checked: 3,
        refused: 2,
        refusals: [
          { file: "stdin", line: 3, issues: [{ code: "unlisted_field", path: ["notes"] }] },
          { line: 5, issues: [{ code: "wrong_contract" }] },
        ],
      },
    ]);
    expect((await cli(["check", CONTRACTS, "-", ...BILLING], { stdin })).stdout).toContain(
      "stdin:3: refused\n  notes: not in",
    );
  });

  test("with no file, warnings are findings and notes are not", async () => {
    const all = await cli(["check", CONTRACTS]);
    expect(all.code).toBe(1);
    expect(all.stdout).toContain("warning  reset_token: named like a secret");
    const { code, stdout } = await cli(["check", CONTRACTS, ...BILLING, "--json"]);
    const codes = JSON.parse(stdout).contracts[0].findings.map((finding) => finding.code);
    expect([code, codes]).toEqual([0, ["free_text", "free_text", "free_text", "no_transcript_ref"]]);
  });
});

describe("schema", () => {
  test.each(["draft-2020-12", "openai", "anthropic", "gemini"])("prints the %s schema", async (target) => {
    const { stdout } = await cli(["schema", CONTRACTS, "--contract", "toRepair", "--target", target]);
    expect(JSON.parse(stdout)).toEqual(toRepair.jsonSchema({ target }));
  });

  test("what a target cannot express is a finding", async () => {
    const result = await cli(["schema", CONTRACTS, "--contract", "toAccounts", "--target", "openai"]);
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("labels: ") });
  });
});

test("calls lists what can be cited, less its secrets", async () => {
  const use = (id, name) => ({ type: "tool_use", id, name, input: { job: id } });
  const results = [
    { type: "tool_result", tool_use_id: "a", content: `copied 0 rows\nwith ${TOKEN}` },
    { type: "tool_result", tool_use_id: "b", content: "timeout", is_error: true },
  ];
  const stdin = JSON.stringify([
    { role: "assistant", content: [use("a", "read_log"), use("b", "query"), use("c", "query")] },
    { role: "user", content: results },
  ]);
  expect((await cli(["calls", "-"], { stdin })).stdout.split("\n")).toEqual([
    'read_log#1 {"job":"a"}',
    "  copied 0 rows with [redacted]",
    'query#2 failed {"job":"b"}',
    "  timeout",
    "2 citable calls, and 1 with no result",
    "",
  ]);
  const json = JSON.parse((await cli(["calls", "-", "--json"], { stdin })).stdout);
  expect(json).toMatchObject({ calls: [{ ref: "read_log#1" }, { failed: true }], pending: 1 });
});

describe("diff", () => {
  const module = (fields, rest = "") =>
    `${IMPORTS}export default defineAllowlist({ name: "a", fields: { ${fields} }, ${rest} });`;

  test("compares modules and saved schemas", async () => {
    const path = scratch({
      "old.ts": module("id: z.string(), note: z.string()"),
      "wider.ts": module("id: z.string(), note: z.string(), dob: z.string().optional()"),
      "upgraded.ts": module("id: z.string()", "version: 2, upgrades: { 1: ({ id }) => ({ id }) }"),
    });
    const stdin = (await cli(["schema", path("old.ts")])).stdout;
    for (const old of [path("old.ts"), "-"]) {
      expect((await cli(["diff", old, path("old.ts")], { stdin })).code).toBe(0);
      expect((await cli(["diff", old, path("upgraded.ts")], { stdin })).code).toBe(0);
      const { code, stdout } = await cli(["diff", old, path("wider.ts")], { stdin });
      expect([code, stdout]).toEqual([1, expect.stringContaining("wider     dob: new field: a string")]);
    }
    const saved = (await cli(["schema", path("upgraded.ts")])).stdout;
    const { code, stdout } = await cli(["diff", path("old.ts"), "-", "--json"], { stdin: saved });
    expect([code, JSON.parse(stdout).ok, stdout]).toEqual([1, false, expect.stringContaining("records no upgrades")]);
  });

  test("--contract leaves the module's other contracts out", async () => {
    const stdin = (await cli(["schema", CONTRACTS, "--contract", "toAccounts"])).stdout;
    expect((await cli(["diff", "-", CONTRACTS], { stdin })).stdout).toContain("new contract");
    expect((await cli(["diff", "-", CONTRACTS, "--contract", "toAccounts"], { stdin })).code).toBe(0);
  });
});

describe("misses", () => {
  test("a suggestion is a finding", async () => {
    const { code, stdout } = await cli(["misses", LOG]);
    expect(code).toBe(1);
    expect(stdout).toContain("4 misses in 8 handoffs (50.0%)\n  suggested field upstream_export: 3 observations");
    const higher = await cli(["misses", LOG, "--suggest-at", "4", "--contract", "triage-to-repair", "--json"]);
    expect([higher.code, JSON.parse(higher.stdout)]).toMatchObject([0, { ok: true, contracts: [{ rate: 0.5 }] }]);
  });

  test("says what it skipped, and prints no credential or control character", async () => {
    const stdin = `{"level":"info"}\n${envelope(`\x1b[2J\x9b\u202e Login used ${TOKEN}`)}`;
    for (const flags of [[], ["--json"]]) {
      const { stdout, stderr } = await cli(["misses", "-", ...flags], { stdin });
      expect(stderr).toContain("skipped 1 record with no envelope, the first at stdin:1");
      expect(stdout).toContain("\\u001b[2J\\u009b\\u202e Login used [redacted]");
    }
  });

  test("progress and colour are for terminals, and NO_COLOR turns colour off", async () => {
    const [piped, coloured, plain] = await Promise.all(
      [{}, { isTTY: true }, { isTTY: true, env: { NO_COLOR: "1" } }].map((host) => cli(["misses", LOG], host)),
    );
    expect(piped.stderr).toBe("");
    expect(coloured.stderr).toContain("9 records read");
    expect(coloured.stdout).toContain("\x1b[33msuggested field");
    expect(plain.stdout).toBe(piped.stdout);
  });
});

test("report writes nothing when a log is unreadable, and never over a log", async () => {
  const path = scratch({ "a.jsonl": "{", "b.jsonl": envelope("") });
  expect((await cli(["report", CONTRACTS, path("a.jsonl"), "--out", path("r.html")])).code).toBe(2);
  expect((await cli(["report", CONTRACTS, "--out", path("b.jsonl"), LOG])).code).toBe(2);
  expect([existsSync(path("r.html")), readFileSync(path("b.jsonl"), "utf8")]).toEqual([false, envelope("")]);
});

test.each([
  [[], "", "Usage:"],
  [["chek"], "", "Did you mean check?"],
  [["schema", CONTRACTS, "--target", "gpt"], "", "Allowed choices"],
  [["schema", CONTRACTS], "", "Choose with --contract: "],
  [["schema", CONTRACTS, "--contract", "support-to-biling"], "", 'Did you mean "support-to-billing"?'],
  [["project", STATE, CONTRACTS], "", "state.json: expected a .ts or .js module"],
  [["project", CONTRACTS, LOG, ...BILLING], "", "handoffs.jsonl:2: a second value"],
  [["check", "absent.ts"], "", "absent.ts: no such file"],
  [["check", CONTRACTS, fixture(".")], "", "is a folder"],
  [["check", CONTRACTS, "-"], "\n", "stdin: found nothing to check"],
  [["check", CONTRACTS, STATE], "", "state.json:1: this is a bare payload"],
  [["calls", "-"], '{"role":"user","content":"a"}\n{"role":\n', "stdin:2: "],
  [["diff", STATE, CONTRACTS], "", "state.json:1: not a saved contract"],
  [["diff", "-", CONTRACTS], '{"title":"a","$comment":"handoff-contract version 1"}', "stdin:1: this type is open"],
  [["misses", STATE], "", "state.json:1: found no envelope"],
  [["misses", LOG, "--contract", "other"], "", "found no envelope for other"],
  [["misses", LOG, "--suggest-at", "0"], "", "whole number"],
  [["report", CONTRACTS], "", "--out"],
])("wrong call %# exits with 2 and says why", async (args, stdin, message) => {
  const { code, stdout, stderr } = await cli(args, { stdin });
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--version is the package's, and every command's help has examples", async () => {
  const { version } = JSON.parse(readFileSync(fixture("../../../../package.json"), "utf8"));
  expect(await cli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  for (const name of ["project", "check", "schema", "calls", "diff", "misses", "report"]) {
    const { code, stdout } = await cli([name, "--help"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Examples:\n  handoff-contract ${name} `)]);
  }
});
