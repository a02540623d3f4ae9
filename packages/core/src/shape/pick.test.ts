import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist, unchecked } from "../index";
import { refusalOf, summarize } from "../test-support/triage";

const SECRET = "canary-7f3a";
const of = (value, options = {}) => defineAllowlist({ name: "t", fields: { value }, ...options });
const item = z.object({ id: z.string() });
const tree = z.object({
  id: z.string(),
  get children() {
    return z.array(tree);
  },
});

describe("the allowlist holds at every depth", () => {
  const dirty = { id: "a", hidden: SECRET };
  it.each([
    ["object", item, dirty, { id: "a" }],
    ["array", z.array(z.array(item)), [[dirty]], [[{ id: "a" }]]],
    ["tuple", z.tuple([item, z.number()], item), [dirty, 1, dirty], [{ id: "a" }, 1, { id: "a" }]],
    ["nullable", item.nullable(), dirty, { id: "a" }],
    ["strict object", z.strictObject({ id: z.string() }), dirty, { id: "a" }],
    ["intersection", item.and(z.object({ n: z.number() })), { ...dirty, n: 1 }, { id: "a", n: 1 }],
    ["enum-keyed record", z.record(z.enum(["x"]), item), { x: dirty, y: dirty }, { x: { id: "a" } }],
    [
      "recursion",
      tree,
      { ...dirty, children: [{ ...dirty, children: [] }] },
      { id: "a", children: [{ id: "a", children: [] }] },
    ],
  ])("%s", (_, schema, given, expected) => {
    expect(JSON.stringify(given)).toContain(SECRET);
    expect(of(schema).project({ value: given })).toEqual({ value: expected });
    expect(refusalOf(() => of(schema).parse({ value: given })).code).toBe("unlisted_field");
  });

  it("reads a class's declared getters once, and no others", () => {
    const reads = [];
    class Account {
      #id = "a";
      get id() {
        reads.push("id");
        return this.#id;
      }
      get hidden() {
        reads.push("hidden");
        return SECRET;
      }
    }
    expect(of(item).project({ value: new Account() })).toEqual({ value: { id: "a" } });
    expect(reads).toEqual(["id"]);
  });

  it("never calls or copies toJSON, nor an array's extra properties", () => {
    const toJSON = () => SECRET;
    const contract = of(z.array(item));
    const text = contract.serialize(
      contract.project({ toJSON, value: Object.assign([{ id: "a", toJSON }], { toJSON }) }),
    );
    expect(JSON.parse(text).payload).toEqual({ value: [{ id: "a" }] });
  });

  it("withholds __proto__ when sending and refuses it when receiving", () => {
    const given = JSON.parse(`{"value":{"id":"a","__proto__":{"hidden":"${SECRET}"}}}`);
    expect(of(item).project(given).value.hidden).toBeUndefined();
    expect(summarize(refusalOf(() => of(item).parse(given)))).toEqual(["unlisted_field value.__proto__"]);
  });

  it("ignores a cycle in what is withheld, and refuses one in what is declared", () => {
    const node = { id: "a", children: [] };
    node.children.push(node, node);
    expect(of(item).project({ value: node })).toEqual({ value: { id: "a" } });
    expect(refusalOf(() => of(tree).project({ value: node })).message).toMatch(/cyclic.*64/);
  });

  it("picks again after a refinement or a default has added fields", () => {
    const mutating = item.refine((value) => Object.assign(value, { hidden: SECRET }));
    expect(of(mutating).project({ value: { id: "a" } })).toEqual({ value: { id: "a" } });
    expect(of(item.default(dirty)).project({})).toEqual({ value: { id: "a" } });
    expect(summarize(of(z.string().overwrite(() => dirty)).safeProject({ value: "a" }).error)).toEqual([
      "invalid_type value",
    ]);
  });

  it("returns a fresh, deeply frozen payload", () => {
    const state = { value: [{ id: "a" }] };
    const payload = of(z.array(item)).project(state);
    expect([payload, payload.value, payload.value[0]].every(Object.isFrozen)).toBe(true);
    expect(Object.isFrozen(state.value[0])).toBe(false);
  });
});

describe("unions", () => {
  const wide = item.extend({ amount: z.number().positive(), currency: z.string() });
  const paid = { id: "a", amount: 5, currency: "EUR" };

  it("keeps the wider branch's fields", () => {
    const contract = of(z.union([wide, item]));
    expect(contract.project({ value: { ...paid, hidden: SECRET } })).toEqual({ value: paid });
    expect(contract.project({ value: { id: "a", hidden: SECRET } })).toEqual({ value: { id: "a" } });
    expect(of(z.union([z.array(wide), z.array(item)])).project({ value: [paid] })).toEqual({ value: [paid] });
  });

  it.each([
    ["a field of the wrong type", [wide, item], { ...paid, amount: "5" }, "invalid_type value.amount"],
    ["a missing field", [wide, item], { id: "a", amount: 5 }, "missing_field value.currency"],
    ["a broken constraint", [wide, item], { ...paid, amount: -5 }, "ambiguous_value value"],
    ["a narrow branch listed first", [item, wide], paid, "ambiguous_value value"],
    ["fields of two branches", [item, z.object({ n: z.number() })], { id: "a", n: 1 }, "ambiguous_value value"],
    ["a wrong tag", [item.extend({ kind: z.literal("x") }), item], { id: "a", kind: "y" }, "invalid_value value.kind"],
  ])("never falls to a narrower branch on %s", (_, branches, value, issue) => {
    expect(summarize(of(z.union(branches)).safeProject({ value }).error)).toEqual([issue]);
  });

  it("withholds another branch's fields in a discriminated union", () => {
    const contract = of(
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("card"), last4: z.string() }),
        z.object({ kind: z.literal("bank"), iban: z.string() }),
      ]),
    );
    expect(contract.project({ value: { kind: "card", last4: "42", iban: SECRET } }).value).toEqual({
      kind: "card",
      last4: "42",
    });
    expect(refusalOf(() => contract.project({ value: { kind: "cash" } })).message).toContain(
      'value.kind: expected "card" or "bank"',
    );
    expect(summarize(contract.safeProject({ value: {} }).error)).toEqual(["missing_field value.kind"]);
  });

  it("bounds the work that nested, overlapping branches cause", () => {
    const node = z.union([
      z.object({ next: z.lazy(() => node).optional(), a: z.string().optional() }),
      z.object({ next: z.lazy(() => node).optional() }),
    ]);
    const value = Array.from({ length: 50 }).reduce((next) => ({ next }), {});
    expect(of(node, { maxBytes: 2000 }).safeProject({ value }).error.code).toBe("too_large");
  });
});

describe("everyday schemas", () => {
  it.each([
    ["optional", z.string().optional(), undefined, {}],
    ["nullable", z.string().nullable(), null, { value: null }],
    ["default", z.string().default("x"), undefined, { value: "x" }],
    ["prefault", z.string().trim().prefault(" x "), undefined, { value: "x" }],
    ["trim", z.string().trim(), " a ", { value: "a" }],
    ["refine", z.number().refine((n) => n % 2 === 0), 4, { value: 4 }],
    ["pipe", z.string().trim().pipe(z.email()), " a@b.co ", { value: "a@b.co" }],
    ["mixed literals", z.literal(["a", 1, null]), 1, { value: 1 }],
    ["a named schema", z.string().meta({ id: "Named" }).max(3), "abc", { value: "abc" }],
    ["a Date", z.iso.datetime().nullable(), new Date(0), { value: "1970-01-01T00:00:00.000Z" }],
    ["negative zero", z.number(), -0, { value: 0 }],
  ])("%s", (_, schema, value, expected) => {
    expect(of(schema).project({ value })).toStrictEqual(expected);
  });

  it.each([
    ["an invalid Date", z.iso.datetime(), new Date(Number.NaN)],
    ["a Date for a day, which depends on a time zone", z.iso.date(), new Date(0)],
    ["NaN", z.number(), Number.NaN],
    ["text for a boolean", z.boolean(), "false"],
    ["a Map for an object", item.partial(), new Map([["id", "a"]])],
    ["an array for a string", z.string(), [SECRET]],
    ["null for an optional", z.string().optional(), null],
  ])("refuses %s", (_, schema, value) => {
    expect(summarize(of(schema).safeProject({ value }).error)).toEqual(["invalid_type value"]);
  });

  it("refuses a tuple that is too long", () => {
    expect(of(z.tuple([z.string()])).safeProject({ value: ["a", "b"] }).error.message).toContain("at most 1 item");
  });
});

describe("unchecked", () => {
  const contract = of(unchecked(z.record(z.string(), z.json()), "free labels").optional());

  it("copies plain JSON", () => {
    const value = { a: [1, { b: null, c: true }], d: "text" };
    const payload = contract.project({ value: { ...value, absent: undefined } });
    expect(payload.value).toStrictEqual(value);
    expect(payload.value.a).not.toBe(value.a);
  });

  it.each([
    ["toJSON", { [SECRET]: { toJSON: () => SECRET } }],
    ["a class instance", { [SECRET]: new URL("https://example.com") }],
    ["__proto__", JSON.parse('{"__proto__":1}')],
    ["Infinity", { a: Number.POSITIVE_INFINITY }],
  ])("refuses %s without naming its keys", (_, value) => {
    const error = refusalOf(() => contract.project({ value }));
    expect(summarize(error)).toEqual(["invalid_type value"]);
    expect(inspect(error, { depth: 9 })).not.toContain(SECRET);
  });

  it("still applies its schema, and survives describe()", () => {
    const labels = of(unchecked(z.record(z.string(), z.string()), "free labels").describe("Labels"));
    expect(summarize(labels.safeProject({ value: { [SECRET]: 1 } }).error)).toEqual(["invalid_value value"]);
  });
});

describe("limits", () => {
  it("counts UTF-8 bytes of the JSON exactly", () => {
    const contract = of(z.string(), { maxBytes: 18 });
    expect(contract.safeProject({ value: "日本" }).receipt.bytes).toBe(18);
    expect(contract.safeProject({ value: "日本a" }).error.message).toContain("18 bytes");
  });

  it("stops reading at the size limit", () => {
    let reads = 0;
    const endless = new Proxy([], { get: (_, key) => (key === "length" ? 1e9 : ++reads && "item") });
    expect(refusalOf(() => of(z.array(z.string())).parse({ value: endless })).code).toBe("too_large");
    expect(reads).toBeLessThan(40_000);
  });

  it("allows 64 levels and no more", () => {
    const list = z.lazy(() => z.array(list));
    const nest = (levels) => Array.from({ length: levels - 1 }).reduce((inner) => [inner], []);
    expect(of(list).safeProject({ value: nest(64) }).success).toBe(true);
    expect(of(list).safeProject({ value: nest(65) }).error.code).toBe("too_deep");
    expect(of(unchecked(z.any(), "open")).safeProject({ value: nest(20_000) }).error.code).toBe("too_deep");
  });
});
