import { optionsOf, type Shape, type StringShape } from "@handoff-contract/core/internal";
import { type Reach, reachOf, UNLIMITED } from "./pattern-reach";

/** How much a field can carry, from least to most. */
export const OPENNESS = ["constrained", "unspaced", "free text", "unchecked"] as const;
export type Openness = (typeof OPENNESS)[number];

// Two short words, which is more than a postcode has.
const LETTERS_IN_A_PHRASE = 8;
// More than a code for a country or a currency has.
const DENSE_LETTERS_IN_A_PHRASE = 4;
// The longest of the usual generated ids.
const LETTERS_IN_AN_ID = 36;

// Some libraries check these formats in code, and give no pattern for them.
const FIXED_FORMAT = /^(date|time|date-time|duration|ipv4|ipv6|uuid)$/;
const UNSPACED_FORMAT = /^(email|hostname)$/;

export function mostOpen(all: readonly Openness[]): Openness {
  return OPENNESS.findLast((level) => all.includes(level)) ?? "constrained";
}

function opennessWithin({ letters, denseLetters, spaces }: Reach, maxLength = Infinity): Openness {
  if (Math.min(denseLetters, maxLength) >= DENSE_LETTERS_IN_A_PHRASE) return "free text";
  if (spaces && Math.min(letters, maxLength) >= LETTERS_IN_A_PHRASE) return "free text";
  return Math.min(letters, maxLength) > LETTERS_IN_AN_ID ? "unspaced" : "constrained";
}

/** A string must pass all its rules, so the strictest decides. */
export function opennessOfString({ format = "", patterns, multiline, maxLength }: StringShape): Openness {
  if (FIXED_FORMAT.test(format)) return "constrained";
  const reaches = patterns.filter((pattern) => !multiline?.includes(pattern)).map(reachOf);
  // Where such a format has a pattern, that is the whole check, and it may be the user's own.
  const isUnspaced = UNSPACED_FORMAT.test(format) && !patterns.length;
  reaches.push(isUnspaced ? { ...UNLIMITED, denseLetters: 0, spaces: 0 } : UNLIMITED);
  const levels = reaches.map((reach) => opennessWithin(reach, maxLength));
  return OPENNESS.find((level) => levels.includes(level)) as Openness;
}

/** That of the most open value at any depth. */
export function opennessOf(root: Shape): Openness {
  const shapes = new Set(optionsOf(root));
  const levels: Openness[] = [];
  for (const shape of shapes) {
    const inside: Shape[] = [];
    if (shape.kind === "string") levels.push(opennessOfString(shape));
    if (shape.kind === "unchecked") levels.push("unchecked");
    if (shape.kind === "object") inside.push(...[...shape.fields.values()].map((field) => field.shape));
    if (shape.kind === "array") inside.push(...shape.prefix, ...(shape.items ? [shape.items] : []));
    for (const option of inside.flatMap(optionsOf)) shapes.add(option);
  }
  return mostOpen(levels);
}
