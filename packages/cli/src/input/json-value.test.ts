import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, IMPORTS, scratch } from "../fixtures/harness";
import { compactBytes } from "./json-value";

test("the size is that of JSON.stringify", () => {
  const values = fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed: 19, numRuns: 300 });
  expect(values.map(compactBytes)).toEqual(values.map((value) => Buffer.byteLength(JSON.stringify(value))));
});

test.each([
  ["objects", `${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}`],
  ["lists", `${"[".repeat(10_000)}12345678901234567891${"]".repeat(10_000)}`],
])("%s 10,000 levels deep are withheld, or clearly refused where they are guarded", async (_, deep) => {
  const source = `${IMPORTS}export default defineAllowlist({ name: "a", sensitive: ["notes"], fields: { q: z.string() } });`;
  const args = ["project", scratch({ "m.ts": source })("m.ts"), "-", "--json"];
  const project = async (stdin) => JSON.parse((await cli(args, { stdin })).stdout);
  const state = `{"q":"hello","scratch":${deep}}`;
  expect(await project(state)).toMatchObject({ payload: { q: "hello" }, stateBytes: state.length });
  expect(await project(`{"q":"hello",\n"notes":${deep}}`)).toMatchObject({ issues: [{ code: "too_deep" }] });
  expect(await project(`{"q":${deep}}`)).toMatchObject({ issues: [{ code: "invalid_type" }] });
});
