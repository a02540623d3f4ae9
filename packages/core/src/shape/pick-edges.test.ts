import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist, HandoffError, unchecked } from "../index";
import { MADE_UP_KEY, refusalOf, summarize } from "../test-support/triage";

const SECRET = "canary-7f3a";
const projecting = (schema, value, maxBytes = 1000) =>
  defineAllowlist({ name: "t", fields: { value: schema }, maxBytes }).safeProject({ value });
const open = unchecked(z.any(), "open");

describe("a pass that stops inside an unchecked subtree", () => {
  const cycle = {};
  cycle[SECRET] = cycle;
  const throwing = (error) =>
    Object.defineProperty({}, "inner", {
      enumerable: true,
      get() {
        throw error;
      },
    });
  const foreignRefusal = new HandoffError([{ code: "invalid_value", path: [], message: SECRET }]);

  it.each([
    ["too_large", "x".repeat(5000)],
    ["too_deep", cycle],
    ["hook_failed", throwing(new Error(SECRET))],
    ["hook_failed", throwing(foreignRefusal)],
    ["hook_failed", throwing(Object.assign(new Error(SECRET), { code: "too_large" }))],
  ])("names none of its keys (%s, case %#)", (code, inner) => {
    const { error } = projecting(open, { [SECRET]: inner }, 4000);
    expect(summarize(error)).toEqual([`${code} value`]);
    expect(inspect(error, { depth: 9 })).not.toContain(SECRET);
  });
});

describe("unchecked subtrees", () => {
  it("take an object with no prototype, and write -0 as 0", () => {
    expect(projecting(open, Object.assign(Object.create(null), { a: -0 })).data).toStrictEqual({ value: { a: 0 } });
  });

  it("refuse a hole in an array", () => {
    expect(summarize(projecting(open, [undefined]).error)).toEqual(["invalid_type value"]);
  });
});

it.each([
  ["bytes for an object", z.object({ id: z.string().optional() }), Uint8Array.of(1)],
  ["floats for an object", z.object({ id: z.string().optional() }), Float64Array.of(1)],
  ["a number for a time", z.iso.datetime(), 0],
  ["what fits no branch of a union", z.union([z.string(), z.null()]), { id: SECRET }],
])("refuses %s", (_, schema, value) => {
  expect(summarize(projecting(schema, value).error)).toEqual(["invalid_type value"]);
});

describe("unions", () => {
  const tagged = z.union([
    z.object({ kind: z.literal("card").optional(), last4: z.string() }),
    z.object({ kind: z.literal("bank"), iban: z.string() }),
  ]);

  it("take the branch whose tag is optional when none is given, and withhold the other's fields", () => {
    expect(projecting(tagged, { last4: "42", iban: SECRET }).data).toEqual({ value: { last4: "42" } });
  });

  it("tell a wrong tag from a missing one", () => {
    expect(summarize(projecting(tagged, { kind: "cash" }).error)).toEqual(["invalid_value value.kind"]);
  });

  it("keep the fields of the wider array, whichever is listed first", () => {
    const [narrow, wide] = [z.object({ id: z.string() }), z.object({ id: z.string(), n: z.number() })];
    const { error } = projecting(z.union([z.array(narrow), z.array(wide)]), [{ id: "a", n: 1 }]);
    expect(summarize(error)).toEqual(["ambiguous_value value"]);
  });

  it("count the fields of a nested union when they compare branches", () => {
    const inner = z.union([z.object({ a: z.string(), b: z.string() }), z.object({ a: z.string() })]);
    const outer = z.union([z.object({ inner }), z.object({ inner: z.object({ a: z.string() }) })]);
    const value = { inner: { a: "1", b: "2" } };
    expect(projecting(outer, value).data).toEqual({ value });
  });

  it("guard the text of an unchecked branch", () => {
    const { error } = projecting(z.union([z.null(), unchecked(z.record(z.string(), z.string()), "open")]), {
      a: MADE_UP_KEY,
    });
    expect(summarize(error)).toEqual(["credential value"]);
  });
});

it("does not take a listed value for a copy of a sensitive one", () => {
  const fields = { plan: z.enum(["premium"]), tier: z.union([z.string(), z.literal("premium")]), note: z.string() };
  const contract = defineAllowlist({ name: "t", fields, sensitive: ["held"] });
  const state = { held: "premium", plan: "premium", tier: "premium", note: "premium" };
  expect(summarize(refusalOf(() => contract.project(state)))).toEqual(["sensitive_value note"]);
});
