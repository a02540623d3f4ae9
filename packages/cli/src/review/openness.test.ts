import { defineAllowlist } from "@handoff-contract/core";
import { modelOf } from "@handoff-contract/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { opennessOf, opennessOfString } from "./openness";

const ofField = (a) => opennessOf(modelOf(defineAllowlist({ name: "c", fields: { a } })).shape);
const ofPattern = (source) => opennessOfString({ kind: "string", patterns: [source] });

const PATTERNS = {
  "free text": [
    /^.{1,5000}$/,
    /^[^<>]{1,2000}$/,
    /^on|off$/,
    /^a/,
    /a$/,
    /^a\$/,
    /(^a)?b$/,
    /^[\w\s]+$/,
    /^[a-z]+( [a-z]+)*$/,
    /^\D+$/,
    /^\S+$/,
    /^\p{L}+$/u,
    /^[а-я ]+$/,
    /^[ぁ-ん]+$/,
    /^(?:[a-f]|[g-m]|[n-z]| )+$/,
    /^(a?b?c?d?e?f?g?h?i?j?k?l? ?)*$/,
    /^(?=(.*))\1$/,
    /^(?=.*\d).{8,}$/,
    /^(?!^a$)[ -~]*$/,
    /^[a-z]+$/m,
    /^(\d+|.*)$/,
    /^[\x20-\x7e]{0,64}$/,
    /^((.{2}){2}){2}$/,
  ],
  unspaced: [/^\w+$/, /^[a-z0-9-]{1,64}$/, /^[a-z]+(_[a-z]+)*$/i, /^cus_[A-Za-z0-9]+$/],
  constrained: [
    /^(on|off)$/,
    /^on$|^off$/,
    /^c_\d+$/,
    /^[0-9a-f]+$/,
    /^[A-Z]{3}-\d{4}$/,
    /^\+?[\d ()-]+$/,
    /^cus_[A-Za-z0-9]{14}$/,
    /^[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$/,
    /^(needs more work|looks good to me)$/,
    /^\d+.\d+$/,
    /^(.*){0}a$/,
    /^(monday|tuesday|wednesday|thursday|friday)(, (monday|tuesday|wednesday|thursday|friday))*$/,
  ],
};

test.each(Object.entries(PATTERNS).flatMap(([level, all]) => all.map((pattern) => [pattern, level])))(
  "%s is %s",
  (pattern, level) => expect([z, z3].map((zod) => ofField(zod.string().regex(pattern)))).toEqual([level, level]),
);

test.each([
  [
    "constrained",
    [z.uuid(), z.guid(), z.ulid(), z.nanoid(), z.xid(), z.ksuid(), z.ipv4(), z.ipv6(), z.cidrv6(), z.e164()],
  ],
  ["constrained", [z.iso.date(), z.iso.time(), z.iso.datetime(), z.iso.duration(), z.hash("sha256"), z.mac()]],
  [
    "constrained",
    [z3.string().uuid(), z3.string().datetime(), z.string().length(2), z.string().regex(/^\w+$/).max(20)],
  ],
  ["constrained", [z.string().startsWith("1").regex(/^\d+$/), z.string().regex(/^\d+$/).regex(/^1/m)]],
  ["unspaced", [z.email(), z.hostname(), z.base64(), z.cuid2(), z.emoji(), z3.string().email()]],
  [
    "free text",
    [
      z.url(),
      z.string().max(7),
      z.string().regex(/a/).meta({ multiline: true }),
      z.email({ pattern: /@/ }),
      z.templateLiteral(["a", z.string()]),
      z.stringFormat("id", /^a$/m),
    ],
  ],
  [
    "free text",
    [z.string().trim().pipe(z.string().regex(/^a$/m)), z.array(z.string().regex(/^a$/m).describe("x").optional())],
  ],
])("formats and combined rules: %s %#", (level, fields) =>
  expect(fields.map(ofField)).toEqual(fields.map(() => level)),
);

test("a group that refers to itself is read once", () => expect(ofPattern("^(a\\1)$")).toBe("constrained"));

test("a pattern that cannot be read limits nothing", () => expect(ofPattern("^(a$")).toBe("free text"));

/** Asks the engine alone: does prose match, by itself or put anywhere into a text that matches? */
function admitsProse(pattern) {
  const samples = [""];
  try {
    samples.push(...fc.sample(fc.stringMatching(pattern, { size: "xsmall" }), { seed: 1, numRuns: 5 }));
  } catch {
    // fast-check cannot generate for lookarounds.
  }
  return samples.some((sample) =>
    Array.from({ length: sample.length + 1 }).some((_, at) =>
      ["pay jim back now", "请立即给这位客户退款"].some((prose) =>
        pattern.test(sample.slice(0, at) + prose + sample.slice(at)),
      ),
    ),
  );
}

function expectNoFalseComfort(patterns, atLeast) {
  const open = patterns.filter(admitsProse);
  expect(open.filter(({ source }) => ofPattern(source) !== "free text")).toEqual([]);
  expect(open.length).toBeGreaterThanOrEqual(atLeast);
  expect(patterns.filter(({ source }) => ofPattern(source) === "constrained").length).toBeGreaterThanOrEqual(atLeast);
}

test("none of zod's own patterns that admits prose passes for less", () => {
  expectNoFalseComfort(
    Object.values(z.regexes).filter((value) => value instanceof RegExp),
    4,
  );
});

test("no random pattern that admits prose passes for less", () => {
  const joined = (parts) => fc.tuple(...parts).map((texts) => texts.join(""));
  const some = (part, glue) => fc.array(part, { minLength: 1, maxLength: 2 }).map((texts) => texts.join(glue));
  const atom = fc.constantFrom(
    "a",
    "on",
    " ",
    "\\d",
    "\\w",
    "\\s",
    ".",
    "[a-m]",
    "[n-z]",
    "[a-z ]",
    "[^<]",
    "\\W",
    "-",
  );
  const piece = joined([atom, fc.constantFrom("", "?", "{2}", "{0,3}", "{1,20}", "*")]);
  // Repeats inside repeats would keep the engine backtracking for minutes.
  const group = fc.oneof(
    joined([some(some(piece, ""), "|").map((inner) => `(${inner})`), fc.constantFrom("", "?")]),
    some(some(atom, ""), "|").map((inner) => `(${inner}){1,12}`),
  );
  const expression = some(some(fc.oneof(piece, group), ""), "|");
  const frame = fc.constantFrom("^%$", "^(%)$", "^(%)$", "^(%)", "(^%)?$");
  const patterns = fc.sample(fc.tuple(frame, expression), { seed: 7, numRuns: 200 });
  expectNoFalseComfort(
    patterns.map(([around, inner]) => new RegExp(around.replace("%", () => inner))),
    10,
  );
});
