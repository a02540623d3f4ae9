import type { StringShape } from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { Retrying } from "./retrying";

const ATTEMPTS = 30;
const AWKWARD_TEXTS = [
  "two\nlines",
  'a "quoted" word',
  "back\\slash",
  "naïve café",
  "日本語",
  "👩‍🔧",
  " padded ",
  "<b>&</b>",
];
const LOOKAROUND = /\(\?<?[=!](?:\\.|\[(?:\\.|[^\]\\])*\]|\((?:\\.|[^()\\])*\)|[^()\\[])*\)|(?<!\\)\\[bB]/g;

export function word(): fc.Arbitrary<string> {
  return fc.stringMatching(/^[a-z]{2,8}$/);
}

function instant(): fc.Arbitrary<string> {
  const [min, max] = [new Date("1990-01-01"), new Date("2050-01-01")];
  return fc.date({ min, max, noInvalidDate: true }).map((date) => date.toISOString());
}

// For formats that come without a pattern, or with one that is a poor guide to real values.
const FORMATS: Record<string, () => fc.Arbitrary<string>> = {
  date: () => instant().map((iso) => iso.slice(0, 10)),
  "date-time": instant,
  time: () => instant().chain((iso) => fc.constantFrom(iso.slice(11, 19), iso.slice(11))),
  duration: () => fc.stringMatching(/^P[1-9]D(T[1-9]H)?$/),
  email: () => fc.stringMatching(/^[a-z]{1,8}@[a-z]{1,8}\.example$/),
  hostname: () => fc.stringMatching(/^[a-z]{1,8}\.example$/),
  uri: () => fc.stringMatching(/^https:\/\/[a-z]{1,8}\.example(\/[a-z0-9]{1,6}){0,2}$/),
  uuid: () => fc.uuid({ version: 4 }),
  ipv4: () => fc.ipV4(),
  ipv6: () => fc.ipV6(),
  emoji: () => fc.constantFrom("🙂", "🚀", "✅"),
};

/** JSON Schema drops a pattern's flags, and `\p{…}` means nothing without `u`. */
function compile(pattern: string): RegExp {
  return new RegExp(pattern, /\\[pP]\{|\\u\{/.test(pattern) ? "u" : "");
}

/** fast-check cannot follow a lookaround, so it is left to chance and the result is tested. */
function matching(pattern: string): fc.Arbitrary<string>[] {
  try {
    return [fc.stringMatching(compile(pattern.replace(LOOKAROUND, "")))];
  } catch {
    return [];
  }
}

/** A piece for each pattern, in the order that `startsWith`, `includes` and `endsWith` need. */
function joined(patterns: readonly string[]): fc.Arbitrary<string> {
  const rank = (pattern: string): number => Number(pattern.endsWith("$")) - Number(pattern.startsWith("^"));
  const pieces = patterns.toSorted((a, b) => rank(a) - rank(b)).flatMap(matching);
  return fc.tuple(...pieces).map((texts) => texts.join(""));
}

/** Cuts or repeats in the middle, since patterns mostly fix the ends. */
function resize(text: string, { minLength = 0, maxLength = Number.POSITIVE_INFINITY }: StringShape): string {
  const length = Math.min(Math.max(text.length, minLength), maxLength);
  const middle = Math.min(text.length, length) >> 1;
  if (length <= text.length) return text.slice(0, middle) + text.slice(text.length - length + middle);
  return text.slice(0, middle) + (text[middle] ?? "a").repeat(length - text.length) + text.slice(middle);
}

function freeText({ minLength = 0, maxLength }: StringShape): fc.Arbitrary<string> {
  const plain = fc.string({ minLength, ...(maxLength !== undefined && { maxLength }) });
  const awkward = AWKWARD_TEXTS.filter(({ length }) => length >= minLength && length <= (maxLength ?? length));
  if (!awkward.length) return plain;
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: plain, weight: 5 },
    { arbitrary: fc.constantFrom(...awkward), weight: 1 },
  );
}

/** Strings that fit the shape as a rule. One that does not is left for the contract's own check to refuse. */
export function stringArbitrary(shape: StringShape): fc.Arbitrary<string> {
  const { format = "", patterns } = shape;
  const sources = [
    ...(Object.hasOwn(FORMATS, format) ? [(FORMATS[format] as () => fc.Arbitrary<string>)()] : []),
    ...patterns.flatMap(matching),
    ...(patterns.length > 1 ? [joined(patterns)] : []),
  ];
  if (!sources.length) return freeText(shape);
  const expressions = patterns.map(compile);
  const fits = (text: string): boolean => expressions.every((expression) => expression.test(text));
  const source = fc.oneof(...sources).map((text) => resize(text, shape));
  return new Retrying(source, fits, (draw) => {
    let drawn = draw();
    for (let attempt = 1; attempt < ATTEMPTS && !fits(drawn.value); attempt++) drawn = draw();
    return drawn;
  });
}
