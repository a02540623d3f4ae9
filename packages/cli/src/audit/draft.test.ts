import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import base from "../../../../tsconfig.base.json" with { type: "json" };
import { cli, fixture, scratch } from "../fixtures/harness";
import { audit, call, jsonl, runOf } from "../fixtures/logs";

const DEMO = fixture("../../../../examples/demo/support-runs.jsonl");
const paths = {
  "handoff-contract": [fixture("../../../core/src/index.ts")],
  "handoff-contract/pii": [fixture("../../../core/src/pii/index.ts")],
  zod: [fixture("../../node_modules/zod")],
};
const folder = () => scratch({ "tsconfig.json": JSON.stringify({ compilerOptions: { paths } }) });

const CODE = [
  '"+(globalThis.ran=1)+"',
  "*/ globalThis.ran=1 /*",
  "a\nglobalThis.ran=1",
  "a\u2028globalThis.ran=1",
  "\x1b[2J",
];
const ODD = [
  "__proto__",
  "constructor",
  "default",
  "class",
  "z",
  "pii",
  "a-b",
  "a.b",
  "a..b",
  "$ref",
  "größe",
  "理由",
  "_",
  "",
];
const ODD_RUNS = [...CODE, ...ODD].flatMap((text) => [
  runOf({ id: 1, [`${text}_email`]: "a@example.com", [`${text}.dob`]: "1988-02-17" }, { [text]: text }),
  [...call("get", { [`${text}_id`]: "7" }), ...call(`handoff_${text}`, text), ...call(text, { text: "x" })],
]);
const TYPED_RUNS = [
  { text: "a", count: 1, urgent: true, tags: [], order: { id: "x", lines: [{ sku: "a", quantity: 1 }] }, due: null },
  { text: 7, count: 1.5, tags: ["a", 1], order: null, due: ["a"], data: {} },
].map((input) => runOf({}, input));

test("the draft compiles, loads and passes review, and no logged text runs as code", async () => {
  const path = folder();
  await cli(["audit", DEMO, "--draft", path("demo.ts")]);
  await audit(TYPED_RUNS, "--draft", path("typed.ts"));
  await audit(ODD_RUNS, "--draft", path("odd.ts"));
  await audit(
    ODD_RUNS,
    "--draft",
    path("tools.ts"),
    ...[...CODE, ...ODD].filter(Boolean).flatMap((tool) => ["--at", tool]),
  );
  const drafts = ["demo.ts", "typed.ts", "odd.ts", "tools.ts"].map(path);
  writeFileSync(path("control.ts"), readFileSync(path("demo.ts"), "utf8").replace("pii.email", "pii.mail"));

  const compilerOptions = { ...base.compilerOptions, paths, types: [], noUnusedLocals: true };
  const program = ts.createProgram(
    [...drafts, path("control.ts")],
    ts.convertCompilerOptionsFromJson(compilerOptions, "/").options,
  );
  const errorsIn = (name) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(name))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  expect(drafts.flatMap(errorsIn)).toEqual([]);
  expect(errorsIn(path("control.ts")).join()).toContain("'mail' does not exist");

  expect(await cli(["check", path("demo.ts")])).toMatchObject({ code: 0, stderr: "" });
  for (const draft of drafts) {
    expect((await cli(["check", draft])).stdout).toContain("reviewed");
    expect(readFileSync(draft, "utf8")).not.toContain("globalThis");
  }
  expect(globalThis.ran).toBeUndefined();
}, 300_000);

test("the replay uses the history, from a file or from a pipe", async () => {
  const path = folder();
  const before = readdirSync(tmpdir()).filter((name) => /^handoff-audit-.{36}$/.test(name));
  const fromFile = JSON.parse((await cli(["audit", DEMO, "--json", "--draft", path("new/a.ts")])).stdout);
  const fromPipe = await audit(
    readFileSync(DEMO, "utf8").replaceAll("A refund", "A\u2028refund"),
    "--draft",
    path("b.mjs"),
  );
  for (const { tools } of [fromFile, fromPipe]) {
    expect(tools[0].draft).toMatchObject({
      fields: ["summary", "customer_id", "order_id"],
      sensitive: expect.arrayContaining(["**.dob", "pii.email"]),
      undecided: ["**.name"],
      replayed: 3,
      refused: 1,
      reasons: { sensitive_value: 1 },
      firstRefused: [expect.stringMatching(/:2$/)],
      undecidedWouldRefuse: 1,
    });
  }
  expect(readFileSync(path("b.mjs"), "utf8")).toBe(readFileSync(path("new/a.ts"), "utf8"));
  expect(readdirSync(tmpdir()).filter((name) => /^handoff-audit-.{36}$/.test(name))).toEqual(before);
});

test("a draft accepts the harmless arguments that it was drafted from", async () => {
  const path = folder();
  const objectOf = (value) => fc.dictionary(fc.constantFrom("text", "items", "status", "count"), value, { maxKeys: 3 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", 1, 2.5, true, null),
      fc.array(tie("value"), { maxLength: 2 }),
      objectOf(tie("value")),
    ),
  }));
  let count = 0;
  const property = fc.asyncProperty(fc.array(objectOf(value), { minLength: 1, maxLength: 4 }), async (inputs) => {
    const { tools, stderr } = await audit(
      inputs.map((input) => runOf({}, input)),
      "--draft",
      path(`${count++}.ts`),
    );
    expect(stderr).toBe("");
    expect(tools[0].draft).toMatchObject({ replayed: inputs.length, refused: 0 });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
}, 60_000);

test("the other keys are suggested in comments, which guard once they are uncommented", async () => {
  const path = folder();
  const runs = [runOf({ id: 1, plan: "platinum-legacy", region: "north" }, { summary: "Is on platinum-legacy." })];
  const { tools } = await audit(runs, "--draft", path("a.ts"));
  expect(tools[0]).toMatchObject({ otherKeys: [{ key: "plan" }], draft: { sensitive: [], refused: 0 } });
  const draft = readFileSync(path("a.ts"), "utf8");
  expect(draft.match(/\/\/ "\*.*/g)).toEqual(['// "**.plan", // in 1 handoff']);
  writeFileSync(path("b.ts"), draft.replace('// "**', '"**'));
  const stdin = JSON.stringify({ summary: "Is on platinum-legacy.", account: { plan: "platinum-legacy" } });
  expect((await cli(["project", path("a.ts"), "-"], { stdin })).code).toBe(0);
  expect((await cli(["project", path("b.ts"), "-"], { stdin })).code).toBe(1);
});

test("an argument named like a secret is not declared, so its handoffs are refused", async () => {
  const { tools } = await audit([runOf({}, { task: "a", api_key: "7c41e9a2b6d8f0a1" })], "--draft", folder()("a.ts"));
  expect(tools[0].draft).toMatchObject({ fields: ["task"], reasons: { unlisted_field: 1 } });
});

test("no file is ever written over", async () => {
  const path = scratch({ "mine.ts": "mine" });
  symlinkSync(path("target.ts"), path("link.ts"));
  for (const name of ["mine.ts", "link.ts"])
    expect(await audit([runOf({})], "--draft", path(name))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("already exists"),
    });
  expect((await audit([runOf({})], "--draft", path("log.jsonl"))).stderr).toContain("must end in .ts or .js");

  // This one appears while the log is being read.
  const stdin = Object.assign([], {
    *[Symbol.iterator]() {
      writeFileSync(path("late.ts"), "mine");
      yield Buffer.from(jsonl(runOf({})));
    },
  });
  expect((await cli(["audit", "-", "--draft", path("late.ts")], { stdin })).stderr).toContain("already exists");
  expect(["mine.ts", "late.ts"].map((name) => readFileSync(path(name), "utf8"))).toEqual(["mine", "mine"]);
  expect(existsSync(path("target.ts"))).toBe(false);
});

test("nothing is drafted from no handoff", async () => {
  const path = folder();
  expect(await audit([runOf({}, {}, "search")], "--draft", path("a.ts"))).toMatchObject({ code: 2, draft: null });
  expect(existsSync(path("a.ts"))).toBe(false);
});
