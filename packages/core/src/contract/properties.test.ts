import * as fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist } from "../index";

// Each generated type comes with a generator of [what should cross, the same with undeclared data planted in it].
const CANARY = "canary";
const same = (values) => values.map((value) => [value, value]);
const leaves = fc.constantFrom(
  { schema: z.string(), pairs: same(fc.stringMatching(/^[xyz "\\é]{0,8}$/)) },
  { schema: z.int(), pairs: same(fc.integer()) },
  { schema: z.boolean().nullable(), pairs: same(fc.constantFrom(true, false, null)) },
  { schema: z.enum(["low", "high"]), pairs: same(fc.constantFrom("low", "high")) },
);
const extras = fc.dictionary(
  fc.constantFrom("extra", "toJSON", "__proto__", "constructor", "0", ""),
  fc.constantFrom(CANARY, [{ a: CANARY }]),
);
const unzip = (pairs) => [pairs.map(([clean]) => clean), pairs.map(([, dirty]) => dirty)];

function objectOf(fields) {
  const entries = Object.entries(fields);
  const schema = z.object(
    Object.fromEntries(
      entries.map(([name, [type, optional]]) => [name, optional ? type.schema.optional() : type.schema]),
    ),
  );
  const values = fc.record(Object.fromEntries(entries.map(([name, [type]]) => [name, type.pairs])), {
    requiredKeys: entries.filter(([, [, optional]]) => !optional).map(([name]) => name),
  });
  const side = (pairs, index) => Object.fromEntries(Object.entries(pairs).map(([name, pair]) => [name, pair[index]]));
  return {
    schema,
    pairs: fc.tuple(values, extras).map(([pairs, extra]) => [side(pairs, 0), { ...extra, ...side(pairs, 1) }]),
  };
}

function taggedUnionOf(branches) {
  const tagged = branches.map((fields, tag) =>
    objectOf({ ...fields, kind: [{ schema: z.literal(tag), pairs: same(fc.constant(tag)) }, false] }),
  );
  return {
    schema: z.discriminatedUnion(
      "kind",
      tagged.map(({ schema }) => schema),
    ),
    pairs: fc.oneof(...tagged.map(({ pairs }) => pairs)),
  };
}

const { fields } = fc.letrec((tie) => ({
  fields: fc.dictionary(fc.constantFrom("a", "b", "c"), fc.tuple(tie("type"), fc.boolean()), { maxKeys: 3 }),
  type: fc.oneof(
    { maxDepth: 3 },
    leaves,
    tie("fields").map(objectOf),
    fc.tuple(tie("fields"), tie("fields")).map(taggedUnionOf),
    tie("type").map(({ schema, pairs }) => ({
      schema: z.array(schema),
      pairs: fc.array(pairs, { maxLength: 3 }).map(unzip),
    })),
    fc
      .tuple(tie("type"), tie("type"))
      .map(([a, b]) => ({ schema: z.tuple([a.schema, b.schema]), pairs: fc.tuple(a.pairs, b.pairs).map(unzip) })),
  ),
}));
const cases = fields
  .map(objectOf)
  .chain(({ schema, pairs }) => pairs.map(([clean, state]) => ({ schema, clean, state })));

function forAll(assertion) {
  const property = fc.property(cases, ({ schema, clean, state }) => {
    assertion(defineAllowlist({ name: "generated", fields: schema }), state, clean);
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
}

it("lets only declared paths out, and the receiver refuses any other", () => {
  let planted = 0;
  forAll((contract, state, clean) => {
    const isPlanted = JSON.stringify(state).includes(CANARY);
    planted += Number(isPlanted);
    expect(contract.project(state)).toEqual(clean);
    expect(contract.serialize(contract.project(state))).not.toContain(CANARY);
    expect(contract.safeParse(state).success).toBe(!isPlanted);
  });
  expect(planted).toBeGreaterThan(100);
});

it("parses a projection, and its envelope, to the same payload", () => {
  forAll((contract, state) => {
    const payload = contract.project(state);
    expect(contract.parse(payload)).toStrictEqual(payload);
    expect(contract.deserialize(contract.serialize(payload))).toStrictEqual(payload);
  });
});

it("never changes the state", () => {
  forAll((contract, state) => {
    const before = JSON.stringify(state);
    contract.project(state);
    expect(JSON.stringify(state)).toBe(before);
    expect(Object.isFrozen(state)).toBe(false);
  });
});

it("answers any value with a result", () => {
  const anything = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
    key: fc.constantFrom("a", "b", "kind"),
  });
  fc.assert(
    fc.property(fields.map(objectOf), anything, ({ schema }, value) => {
      const result = defineAllowlist({ name: "generated", fields: schema }).safeProject(value);
      expect(result.success ? schema.safeParse(result.data).success : result.error.code !== "hook_failed").toBe(true);
    }),
    { seed: 7, numRuns: 200 },
  );
});
