import { defineAllowlist, observations, unchecked } from "@handoff-contract/core";
import { modelOf, readShape } from "@handoff-contract/core/internal";
import { pii } from "handoff-contract/pii";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { isFailure } from "./change";
import { compareSides } from "./compare-contracts";
import { excessOf } from "./excess";
import { fingerprintOf } from "./facts";
import { snapshotOf } from "./side";

const define = (options) => defineAllowlist({ name: "c", fields: { x: z.string() }, ...options });
const side = (...all) => all.map((options) => snapshotOf(modelOf(define(options))));
const summarise = (changes) =>
  changes.filter(({ kind }) => kind !== "note").map(({ kind, path }) => `${kind} ${path}`.trim());
const compare = (before, after) => summarise(compareSides(side(before), side(after)));

const tagged = (type, fields = {}) => z.object({ type: z.literal(type), ...fields });
function tree(label) {
  const node = z.object({
    label,
    get children() {
      return z.array(node);
    },
  });
  return node;
}

describe("a wider field fails, and the way back breaks", () => {
  test.each([
    ["nested field", z.array(z.object({})), z.array(z.object({ dob: z.string().optional() })), "x[].dob"],
    ["enum value", z.enum(["a"]), z.enum(["a", "b"]), "x"],
    ["enum to string", z.enum(["a", "b"]), z.string(), "x"],
    ["null", z.string(), z.string().nullable(), "x"],
    ["length", z.string().max(5), z.string().max(6), "x"],
    ["pattern", z.string().regex(/^a$/), z.string(), "x"],
    ["the flag m", z.string().regex(/^a$/), z.string().regex(/^a$/m), "x"],
    ["format", z.email(), z.string(), "x"],
    ["open bound", z.number().lt(5), z.number().lte(5), "x"],
    ["integer", z.int(), z.number(), "x"],
    ["step", z.number().multipleOf(10), z.number().multipleOf(5), "x"],
    ["list length", z.array(z.string()).max(1), z.array(z.string()), "x"],
    ["tuple rest", z.tuple([z.string()]), z.tuple([z.string()], z.string()), "x"],
    ["branch", tagged("a"), z.union([tagged("a"), tagged("b")]), "x"],
    [
      "field that only another branch had",
      z.union([tagged("a"), tagged("b", { n: z.int().optional() })]),
      z.union([tagged("a", { n: z.int().optional() }), tagged("b", { n: z.int().optional() })]),
      "x.n",
    ],
    ["unchecked", z.object({}), unchecked(z.unknown(), "why"), "x"],
    ["inside unchecked", unchecked(z.record(z.string(), z.int()), "why"), unchecked(z.unknown(), "why"), "x"],
    ["recursion", tree(z.enum(["a"])), tree(z.string()), "x.label"],
  ])("%s", (_, narrow, wide, path) => {
    const [before, after] = [{ fields: { x: narrow } }, { fields: { x: wide } }];
    expect(compare(before, after)).toEqual([`wider ${path}`]);
    expect(compare(after, before)).toEqual([`breaking ${path}`]);
    const contract = define(after);
    const [saved, { shape }] = [readShape(contract.jsonSchema()), modelOf(contract)];
    expect([...excessOf(saved, shape, false), ...excessOf(shape, saved, false)]).toEqual([]);
  });
});

const step = (payload) => payload;
const narrower = { fields: { x: z.string().max(3) } };

test.each([
  ["a description", {}, { fields: { x: z.string().describe("words") } }, []],
  ["an equal bound", { fields: { x: z.int().gt(0) } }, { fields: { x: z.int().min(1) } }, []],
  ["now optional", {}, { fields: { x: z.string().optional() } }, []],
  ["now required", { fields: { x: z.string().optional() } }, {}, ["breaking x"]],
  ["a new required field", {}, { fields: { x: z.string(), y: z.int() } }, ["wider y", "breaking y"]],
  [
    "another pattern",
    { fields: { x: z.string().regex(/a/) } },
    { fields: { x: z.string().regex(/b/) } },
    ["wider x", "breaking x"],
  ],
  ["a bump and an upgrade", {}, { ...narrower, version: 2, upgrades: { 1: step } }, ["upgraded x"]],
  ["a wider field with an upgrade", narrower, { version: 2, upgrades: { 1: step } }, ["wider x"]],
  ["a bump alone", {}, { version: 2 }, ["breaking"]],
  ["an upgrade from a later version", {}, { version: 3, upgrades: { 2: step } }, ["breaking"]],
  ["a dropped upgrade", { version: 2, upgrades: { 1: step } }, { version: 2 }, ["breaking"]],
  ["a lower version", { version: 2 }, {}, ["breaking"]],
  ["a larger maxBytes", {}, { maxBytes: 40_000 }, ["wider"]],
  ["a smaller maxBytes", {}, { maxBytes: 100 }, ["breaking"]],
  ["dropped rules", { sensitive: ["a", /b/i, /c/] }, { sensitive: [/b/, /c/] }, ["wider", "wider"]],
  ["an added rule", {}, { sensitive: ["a"] }, []],
  ["a new exemption", { mayContain: { x: [/a/] } }, { mayContain: { x: [/a/, /b/] } }, ["wider x"]],
  ["a dropped exemption", { mayContain: { x: [/a/] } }, {}, []],
  ["a laxer guard", { fragments: "strict" }, { leaks: "redact" }, ["wider", "wider"]],
  ["a mode that only observes", {}, { mode: "observe" }, ["wider"]],
  ["an end to observing", { mode: "observe" }, {}, []],
  [
    "a dropped detector",
    { sensitive: [{ name: "a", find() {} }] },
    { sensitive: [{ name: "b", find() {} }] },
    ["wider"],
  ],
  ["a new name", {}, { name: "d" }, ["breaking", "wider"]],
  [
    "a slot made plain",
    { fields: { unmodeled_observations: observations() } },
    { fields: { unmodeled_observations: z.string() } },
    ["wider unmodeled_observations"],
  ],
])("%s", (_, before, after, expected) => expect(compare(before, after)).toEqual(expected));

test("a second contract under an old name is compared too", () => {
  expect(compareSides(side({}), side({}, { fields: { x: z.string(), y: z.int() } })).some(isFailure)).toBe(true);
});

test("mutual recursion is compared once for each pair", () => {
  const language = (leaf) => {
    const node = z.lazy(() =>
      z.union([leaf, ...[..."abcdefghijklmnop"].map((type) => tagged(type, { left: node, right: node }))]),
    );
    return { fields: { x: node } };
  };
  expect(compare(language(z.int()), language(z.number()))).toEqual(["wider x"]);
});

test("whenever the contracts themselves disagree on a value, an excess is found", () => {
  const leaves = [
    ...[z.string(), z.string().min(2), z.string().max(1), z.string().regex(/^a/), z.iso.date(), z.enum(["a", "bb"])],
    ...[
      z.number(),
      z.int(),
      z.int().gt(0),
      z.number().gt(0),
      z.number().min(0),
      z.number().max(2),
      z.number().multipleOf(2),
    ],
    ...[z.literal([0, 2]), z.literal(0.5), z.boolean(), z.literal(true), z.null(), unchecked(z.unknown(), "why")],
  ];
  const wrappers = [
    (one) => one,
    (one) => z.union([one, z.literal("a")]),
    (one) => z.array(one).max(1),
    (one) => z.tuple([one, one]),
    (one) => z.object({ k: one.optional() }),
    (one) => z.union([z.object({ k: one }), z.array(one)]),
  ];
  const scalars = ["", "a", "bb", "abc", "2024-03-02", -1, 0, 0.5, 1, 2, 3, true, false, null];
  const values = [[], {}, ...scalars.flatMap((one) => [one, [one], [one, one], { k: one }])];
  const all = leaves.flatMap((leaf) =>
    wrappers.map((wrap) => {
      const contract = define({ fields: { x: wrap(leaf) } });
      return { shape: modelOf(contract).shape, takes: values.map((x) => contract.safeParse({ x }).success) };
    }),
  );
  const pairs = all.flatMap((a) =>
    all.map((b) => ({ a, b, differs: a.takes.some((takes, at) => takes && !b.takes[at]) })),
  );
  expect(pairs.filter(({ differs }) => differs).length).toBeGreaterThan(10_000);
  expect(pairs.filter(({ a, b, differs }) => differs && !excessOf(a.shape, b.shape).length)).toEqual([]);
  expect(all.flatMap(({ shape }) => excessOf(shape, shape))).toEqual([]);
});

test("the flag m is part of an approval, and is not held against a saved schema, which has no flags", () => {
  const [plain, flagged] = [/^a$/, /^a$/m].map((pattern) => side({ fields: { x: z.string().regex(pattern) } }));
  const printsOf = (after) =>
    compareSides(side({ fields: {} }), after)
      .filter(isFailure)
      .map(fingerprintOf);
  expect(printsOf(flagged)).not.toEqual(printsOf(plain));
  const saved = [{ ...plain[0], model: undefined }];
  expect([compareSides(saved, flagged), compareSides(flagged, saved)].flatMap(summarise)).toEqual([]);
});

test("a copy of a library's detector with another find is a change of code", () => {
  const lax = { ...pii.email, find: (text) => pii.email.find(text).slice(1) };
  expect(compare({ sensitive: [pii.email] }, { sensitive: [lax] })).toEqual(["wider"]);
  expect(compare({ sensitive: [lax] }, { sensitive: [{ ...lax }] })).toEqual([]);
});
