import { expect, test } from "vitest";
import { cli, IMPORTS, scratch } from "../fixtures/harness";

const DEFINE = 'defineAllowlist({ name: "a", fields: { id: z.string() } })';
const REQUIRES = 'const { defineAllowlist } = require("handoff-contract");\nconst z = require("zod");\n';

test.each([
  ["named.ts", `${IMPORTS}enum Kind { A }\nexport const a: unknown = ${DEFINE};\nexport default a;`],
  ["awaits.mts", `${IMPORTS}export default await Promise.resolve(${DEFINE});`],
  ["plain.js", `${IMPORTS}export const all = [${DEFINE}];`],
  ["tool.mjs", `${IMPORTS}export default { tools: [{ contract: ${DEFINE} }] };`],
  ["named.cjs", `${REQUIRES}exports.a = ${DEFINE};`],
  ["whole.cjs", `${REQUIRES}module.exports = ${DEFINE};`],
  ["windows.ts", Buffer.from(`\ufeff${IMPORTS}export const a = ${DEFINE};`.replaceAll("\n", "\r\n"), "utf16le")],
])("finds the contract in %s", async (name, source) => {
  const { stdout, stderr } = await cli(["schema", scratch({ [name]: source })(name)]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).title).toBe("a");
});

test.each([
  ["const a = ;", /m\.ts:3: cannot be loaded: .*Unexpected token/],
  ['\nthrow new Error("no DATABASE_URL");', /m\.ts:4: cannot be loaded: no DATABASE_URL\n$/],
  ['export const a = defineAllowlist({ name: "a", fields: { b: z.any() } });', /m\.ts(:3)?: cannot be loaded: b: /],
  ['import "./absent";', /m\.ts(:3)?: cannot be loaded: Cannot find module '\.\/absent'\n$/],
  ["export const a = 1;", /m\.ts: exports no contract/],
])("explains %j", async (source, message) => {
  const { code, stderr } = await cli(["check", scratch({ "m.ts": IMPORTS + source })("m.ts")]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("two versions of one contract are told apart by export, and by an envelope's version", async () => {
  const v2 = 'defineAllowlist({ name: "a", version: 2, fields: { n: z.number() } })';
  const module = scratch({ "m.ts": `${IMPORTS}export const v1 = ${DEFINE}, v2 = ${v2};` })("m.ts");
  expect((await cli(["schema", module, "--contract", "a"])).stderr).toContain("--contract: v1, v2");
  const stdin = '{"contract":"a","version":1,"payload":{"id":"x"}} {"contract":"a","version":2,"payload":{"n":1}}';
  expect((await cli(["check", module, "-"], { stdin })).stdout).toBe("2 checked, all accepted\n");
  expect((await cli(["diff", module, module])).code).toBe(0);
});
