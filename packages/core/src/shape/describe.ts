import { type ConcreteShape, NUMBER_BOUNDS, optionsOf, type Shape, type StringShape } from "./shape";

/** A JSON Schema keyword, its value, and the same rule in words. */
export interface Constraint {
  readonly keyword: string;
  readonly value: string | number;
  /** Empty when another constraint's words already cover it. */
  readonly words: string;
}

const WORDS: Record<string, string> = {
  minLength: "at least % characters",
  maxLength: "at most % characters",
  minItems: "at least % items",
  maxItems: "at most % items",
  minimum: "at least %",
  maximum: "at most %",
  exclusiveMinimum: "greater than %",
  exclusiveMaximum: "less than %",
  multipleOf: "a multiple of %",
};

const FORMAT_WORDS: Record<string, string> = {
  date: "a date as YYYY-MM-DD",
  "date-time": "an ISO 8601 date-time",
  duration: "an ISO 8601 duration",
  email: "an email address",
  ipv4: "an IPv4 address",
  ipv6: "an IPv6 address",
};

function stringConstraints({ format, patterns }: StringShape): Constraint[] {
  const formatWords = format && FORMAT_WORDS[format];
  const constraints = patterns.map((value, index): Constraint => {
    // A validator spells these formats as expressions of a hundred characters or more, which help nobody in prose.
    if (!formatWords || index > 0 || value.length < 80)
      return { keyword: "pattern", value, words: `matching /${value}/` };
    const isUtcOnly = format === "date-time" && !value.includes("[+-]");
    return { keyword: "pattern", value, words: isUtcOnly ? "in UTC, ending in Z" : "" };
  });
  if (!format) return constraints;
  const words = formatWords ?? (patterns.length ? "" : `in ${format} format`);
  return [{ keyword: "format", value: format, words }, ...constraints];
}

function boundInWords(keyword: string, value: number): string {
  const words = (WORDS[keyword] as string).replace("%", `${value}`);
  return value === 1 ? words.replace(/s$/, "") : words;
}

export function constraintsOf(shape: ConcreteShape): Constraint[] {
  const bounds = ["minLength", "maxLength", "minItems", "maxItems", ...NUMBER_BOUNDS].flatMap((keyword) => {
    const value = (shape as unknown as Record<string, number | undefined>)[keyword];
    return value === undefined ? [] : { keyword, value, words: boundInWords(keyword, value) };
  });
  return shape.kind === "string" ? [...stringConstraints(shape), ...bounds] : bounds;
}

export function inWords(constraints: readonly Constraint[]): string {
  return constraints.flatMap(({ words }) => words || []).join(", ");
}

function describeOption(shape: ConcreteShape): string {
  if (shape.kind === "enum") {
    const listed = shape.values.slice(0, 50).map((value) => JSON.stringify(value));
    return `${listed.length > 1 ? "one of " : ""}${listed.join(", ")}${shape.values.length > 50 ? ", …" : ""}`;
  }
  if (shape.kind === "object") return `an object with ${[...shape.fields.keys()].join(", ") || "no fields"}`;
  if (shape.kind === "unchecked") return "plain JSON that its schema accepts";
  const noun = shape.kind === "array" ? "an array" : shape.kind === "number" && shape.integer ? "an integer" : "";
  const rules = inWords(constraintsOf(shape));
  return `${noun || `a ${shape.kind}`}${rules && ` (${rules})`}`;
}

/** What a shape accepts, in words taken from the schema alone. */
export function describeShape(shape: Shape): string {
  return [...new Set(optionsOf(shape).map(describeOption))].join(" or ");
}
