import { isRounded } from "@handoff-contract/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, IMPORTS, scratch } from "../fixtures/harness";

const BIG = "1234567890123456789";
const ROUNDED = [
  BIG,
  `-${BIG}`,
  "9007199254740993",
  "1234567890123456768",
  "0.12345678901234567891",
  "1e400",
  "1e-400",
];
const MODULE = `${IMPORTS}import { unchecked } from "handoff-contract";
export default defineAllowlist({ name: "a", version: 2, upgrades: { 1: (old) => old }, sensitive: ["account"], fields: {
  n: z.number().optional(), text: z.string().optional(), any: unchecked(z.unknown(), "open").optional(),
  inner: z.object({ n: z.union([z.number(), z.string()]).optional() }).optional(),
} });`;
const run = (command, stdin) => cli([command, scratch({ "m.ts": MODULE })("m.ts"), "-", "--json"], { stdin });

test("a number is rounded only if it would be written back as another", () => {
  const kept = [
    "0",
    "-0.0",
    "1.50",
    "1E+2",
    "9007199254740992",
    "100000000000000000000000",
    "0.10000000000000001",
    "0e999",
  ];
  expect([...ROUNDED, ...kept].filter(isRounded)).toEqual(ROUNDED);
  const doubles = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { seed: 19, numRuns: 2000 });
  expect(doubles.map(String).filter(isRounded)).toEqual([]);
  const wholes = fc.sample(fc.bigInt(0n, 10n ** 20n), { seed: 19, numRuns: 2000 }).map(String);
  expect(wholes.filter(isRounded)).toEqual(wholes.filter((text) => String(Number(text)) !== text));
});

test.each([
  ...ROUNDED.map((text) => [`{"n":${text}}`, ["n"]]),
  [`{\n"text": ${BIG}\n}`, ["text"]],
  [`{"inner":{"n":${BIG}}}`, ["inner", "n"]],
  [`{"any":[{"id":${BIG}}]}`, ["any"]],
])("project and check refuse %j, and say why", async (json, path) => {
  const issues = [{ path, message: expect.stringContaining("would round") }];
  expect(JSON.parse((await run("project", json)).stdout)).toMatchObject({ ok: false, issues });
  expect(JSON.parse((await run("check", json)).stdout)).toMatchObject({ refusals: [{ issues }] });
});

test("check minds such a number in an envelope's payload, and not beside it", async () => {
  const envelope = (version, n) => `{"contract":"a","version":${version},"time":${BIG},"payload":{"n":${n}}}\n`;
  const { refusals } = JSON.parse((await run("check", envelope(1, 1) + envelope(1, BIG) + envelope(2, BIG))).stdout);
  const issues = [{ message: expect.stringContaining("would round") }];
  expect(refusals).toMatchObject([
    { line: 2, issues },
    { line: 3, issues },
  ]);
});

test("a withheld one is no obstacle, and is guarded by its own digits", async () => {
  const state = (text) => `{"account":${BIG},"text":"${text}"}`;
  const passed = JSON.parse((await run("project", state("hello"))).stdout);
  expect(passed).toMatchObject({ payload: { text: "hello" }, stateBytes: state("hello").length });
  const { code, stdout, stderr } = await run("project", state(`It is ${BIG}`));
  expect(code).toBe(1);
  expect(stdout + stderr).not.toContain(BIG);
});

test("calls keeps the digits of arguments that are JSON in a string, and leaves a result's text alone", async () => {
  const text = `{"id":${BIG},"rate":0.12345678901234567890123,"far":1e400,"n":1.5,"q":"\\" ${BIG}"}`;
  const stdin = JSON.stringify([
    { role: "assistant", tool_calls: [{ id: "1", type: "function", function: { name: "t", arguments: text } }] },
    { role: "tool", tool_call_id: "1", content: text },
  ]);
  expect(JSON.parse((await cli(["calls", "-", "--json"], { stdin })).stdout).calls).toMatchObject([
    { input: { id: BIG, rate: "0.12345678901234567890123", far: "1e400", n: 1.5, q: `" ${BIG}` }, output: text },
  ]);
});

test("calls keeps the digits", async () => {
  const stdin = `[{"role":"assistant","content":[{"type":"tool-call","toolCallId":"1","toolName":"t","input":{"id":${BIG},"q":"\\" ${BIG}","n":1.5}}]},
{"role":"tool","content":[{"type":"tool-result","toolCallId":"1","toolName":"t","output":{"type":"json","value":[${BIG}]}}]}]`;
  expect(JSON.parse((await cli(["calls", "-", "--json"], { stdin })).stdout).calls).toMatchObject([
    { input: { id: BIG, q: `" ${BIG}`, n: 1.5 }, output: `["${BIG}"]` },
  ]);
});
