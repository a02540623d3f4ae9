import {
  DefinitionError,
  defineAllowlist,
  defineContract,
  evidence,
  ruledOut,
  unchecked,
} from "@handoff-contract/core";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { toRefund } from "../test-support/refund";
import { payloadArbitrary } from "./payload-arbitrary";

const allow = (fields, options = {}) => defineAllowlist({ name: "test", fields, ...options });
const sample = async (contract, options = {}) =>
  fc.sample(payloadArbitrary(contract, options), { seed: 1, numRuns: 60 });
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree);
  },
});
const expression = z.union([z.number(), z.object({ left: z.lazy(() => expression), right: z.lazy(() => expression) })]);

const FORMATS =
  "email url httpUrl uuid uuidv7 guid emoji nanoid cuid cuid2 ulid xid ksuid ipv4 ipv6 cidrv4 cidrv6 base64 base64url e164 hostname hex mac";

const SCHEMAS = {
  ...Object.fromEntries(FORMATS.split(" ").map((name) => [name, Reflect.get(z, name)()])),
  ...Object.fromEntries(["date", "time", "datetime", "duration"].map((name) => [name, z.iso[name]()])),
  "datetime in seconds": z.iso.datetime({ precision: 0 }),
  "long text": z.string().min(300).max(310),
  "trimmed text": z.string().trim().min(3),
  pattern: z.string().regex(/^[A-Z]{2}-\d{4}$/),
  "pattern and length": z
    .string()
    .regex(/^ord_[a-z]+$/)
    .length(40),
  "pattern with lookaheads": z.string().regex(/^(?=.*\d)(?!.*__)\w{8,}\b$/),
  "Unicode pattern": z.string().regex(/^\p{Lu}\p{Ll}+$/u),
  "start, middle and end": z.string().endsWith(".csv").startsWith("s3://").includes("/2026/"),
  "template literal": z.templateLiteral(["v", z.int(), "-", z.enum(["a", "b"])]),
  "narrow range": z.number().gt(0).lt(0.001),
  "far range": z.int().min(2 ** 50),
  "negative number": z.number().negative(),
  cents: z.number().min(0).max(5).multipleOf(0.01),
  "stepped integer": z.int().gt(0).lt(28).multipleOf(7),
  "nullable literal": z.literal([1, "one"]).nullable(),
  default: z.enum(["a", "b"]).default("a"),
  "bounded list": z.array(z.boolean()).min(6).max(7),
  "tuple with a rest": z.tuple([z.string(), z.int()], z.boolean()),
  "tagged union": z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("a"), n: z.int() }),
    z.object({ kind: z.literal("b") }),
  ]),
  intersection: z.intersection(z.object({ a: z.int() }), z.object({ b: z.string().optional() })),
  "record of listed keys": z.record(z.enum(["a", "b"]), z.int()),
  tree,
  expression,
  "unchecked record": unchecked(z.record(z.string().min(2), z.int().min(0)), "test"),
  "unchecked loose object": unchecked(z.looseObject({ id: z.uuid() }), "test"),
  "unchecked anything": unchecked(z.array(z.unknown()).min(1), "test"),
  refinement: z.int().refine((value) => value % 7 === 0),
  "refinement across fields": z.object({ from: z.iso.date(), to: z.iso.date() }).refine(({ from, to }) => from < to),
};

test.each(Object.entries(SCHEMAS))("makes varied, valid values: %s", async (_, schema) => {
  const values = (await sample(allow({ value: schema }))).map(({ value }) => value);
  expect(values.filter((value) => !schema.safeParse(value).success)).toEqual([]);
  expect(distinct(values)).toBeGreaterThan(1);
});

test.each([
  [
    "zod 3",
    z3.object({ a: z3.string().email(), b: z3.string().datetime(), c: z3.string().url(), d: z3.string().uuid() }),
  ],
  ["ArkType", type({ a: "string.email", b: "1 <= number.integer < 9", c: "string.uuid.v4", "d?": "string[]" })],
  ["Valibot", toStandardJsonSchema(v.object({ a: v.pipe(v.string(), v.email()), b: v.pipe(v.string(), v.isoDate()) }))],
])("reads %s", async (_, fields) => {
  const contract = allow(fields);
  const payloads = await sample(contract);
  expect(payloads.map((payload) => contract.parse(payload))).toEqual(payloads);
  expect(distinct(payloads)).toBeGreaterThan(50);
});

test("keeps the slots' rules", async () => {
  const contract = defineContract({
    name: "test",
    decides: ["a"],
    fields: {
      cause: z.enum(["x", "y"]),
      ruled_out: ruledOut({ of: "cause" }),
      evidence: evidence({ min: 2, freshness: ["live"] }),
    },
  });
  const payloads = await sample(contract);
  for (const { cause, ruled_out, evidence, raw_transcript_ref } of payloads) {
    expect(ruled_out).not.toContain(cause);
    expect(evidence[1]).toMatchObject({ freshness: "live", source_call: expect.stringMatching(/^\w+#\d+$/) });
    expect(raw_transcript_ref).toMatch(/^trace:/);
  }
  expect(payloads.some(({ ruled_out }) => ruled_out.length)).toBe(true);
});

test("keeps to maxBytes and sensitive patterns, and tells no listener", async () => {
  const listener = vi.fn();
  const policy = { maxBytes: 24, sensitive: [/\d/], leaks: "redact", onReceipt: listener, onRefusal: listener };
  for (const payload of await sample(allow({ a: z.array(z.string()) }, policy))) {
    expect(JSON.stringify(payload)).toMatch(/^\D{1,24}$/);
  }
  expect(listener).not.toHaveBeenCalled();
});

test("meets many refinements at once, which chance alone would not", async () => {
  const rare = z
    .int()
    .min(1000)
    .refine((value) => value % 10 === 3);
  const payloads = await sample(allow(Object.fromEntries([..."abcdef"].map((name) => [name, rare]))));
  expect(new Set(payloads.flatMap(Object.values).map((value) => value % 10))).toEqual(new Set([3]));
});

test("shrinks, and only to valid payloads", async () => {
  const contract = allow({
    even: z
      .int()
      .min(0)
      .refine((value) => value % 2 === 0),
    text: z.string(),
  });
  const seen = [];
  const property = fc.asyncProperty(payloadArbitrary(contract), async ({ even }) => seen.push(even) > 0 && even < 100);
  const { counterexample } = await fc.check(property, { seed: 1 });
  expect(counterexample[0].text).toBe("");
  expect(counterexample[0].even).toBeLessThan(seen.find((even) => even >= 100));
  expect(seen.filter((even) => even % 2)).toEqual([]);
});

test("the same seed gives the same payloads", async () => {
  const payloads = payloadArbitrary(toRefund);
  expect(await fc.sample(payloads, { seed: 3 })).toEqual(await fc.sample(payloads, { seed: 3 }));
});

describe("a refinement that chance cannot meet", () => {
  const iban = z.string().refine((text) => text === "DE89370400440532013000");

  test.each([
    ["iban", { iban }],
    ["iban", { iban: iban.optional() }],
    ["accounts.*.iban", { note: z.string(), accounts: z.array(z.object({ iban })) }],
    ["iban", { note: z.string(), iban: z.string().refine((text) => JSON.parse(text.slice(2)) > 1e19) }],
  ])("names %s, and its override mends it", async (path, fields) => {
    const error = await sample(allow(fields)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DefinitionError);
    expect(error.message).toContain(`overrides: { "${path}":`);
    const overrides = { [path]: fc.constant("DE89370400440532013000") };
    expect(JSON.stringify(await sample(allow(fields), { overrides }))).toContain("DE89370400440532013000");
  });

  test("on the whole payload says so", async () => {
    const contract = allow(z.object({ a: z.string() }).refine(() => false));
    await expect(sample(contract)).rejects.toThrow(/rule of the whole payload/);
  });
});

test("an override is checked: its path, its kind and its values", async () => {
  expect(() => payloadArbitrary(toRefund, { overrides: { "items.*.skus": fc.string() } })).toThrow(/items\.\*\.sku"/);
  expect(() => payloadArbitrary(toRefund, { overrides: { question: "Why?" } })).toThrow(/expected a fast-check/);
  expect(() => payloadArbitrary(toRefund, { override: {} })).toThrow(/overrides/);
  await expect(sample(toRefund, { overrides: { reason: fc.constant("lost") } })).rejects.toThrow(/^reason: no valid/);
});
