import { stripLineNumbers } from "../text/line-numbers";
import { stripTerminalCodes } from "../text/markup";
import { type Item, isItem, parseArguments } from "./values";

/** An object in a tool's result. */
export interface Printed {
  readonly object: Item;
  /** The list that it is an item of. */
  readonly list: unknown[] | undefined;
  /** The nearest object around it. */
  readonly parent: Printed | undefined;
  /** The name that it has there, unless a list stands between them. */
  readonly name: string | undefined;
  /** Whether it was saved from a larger object that was cut, so that what it belonged to is not known. */
  readonly isFragment: boolean;
}

/** A stretch whose braces balance. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly inner: readonly Span[];
}

const OPENS_OBJECT = /^\{\s*"/;
// Each level of a damaged object is parsed again, so this bounds the work.
const MAX_DAMAGED_LEVELS = 8;

/** The outermost spans, and the part of the text that lies in no object whose start or end was cut off. */
function bracedParts(text: string): { spans: Span[]; from: number; to: number } {
  const opened: number[] = [];
  const spans: Span[] = [];
  let isInString = false;
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(/\\.|[{}"\n]/g)) {
    if (mark === "\n" || mark === '"') isInString = mark === '"' && !isInString && opened.length > 0;
    else if (mark === "{" && !isInString) opened.push(index);
    else if (mark === "}" && !isInString) {
      const start = opened.pop();
      if (start === undefined) from = index;
      else {
        const inner = spans.splice(spans.findLastIndex((span) => span.start < start) + 1);
        spans.push({ start, end: index + 1, inner });
      }
    }
  }
  return { spans, from, to: opened.find((start) => OPENS_OBJECT.test(text.slice(start))) ?? text.length };
}

/** A whole number that a double cannot hold is read as a string, so it is never rounded. */
function jsonIn(printed: string): { whole?: unknown; fragments?: unknown } {
  if (!printed.includes("{") || !printed.includes('"')) return {};
  const parsed = parseArguments(printed);
  if (parsed !== undefined) return { whole: parsed };
  const { text } = stripLineNumbers(stripTerminalCodes({ text: printed }));
  const { spans, from, to } = bracedParts(text);
  const [whole, fragments]: [unknown[], unknown[]] = [[], []];
  const read = ({ start, end, inner }: Span, level: number): void => {
    const part = text.slice(start, end);
    if (!OPENS_OBJECT.test(part)) return;
    const object = parseArguments(part);
    if (object) (level || start < from || start > to ? fragments : whole).push(object);
    else if (level < MAX_DAMAGED_LEVELS) for (const span of inner) read(span, level + 1);
  };
  for (const span of spans) read(span, 0);
  return { whole, fragments };
}

/** Every JSON object in a result, at any depth: also in JSON Lines, amid prose, inside strings, and around a cut. */
export function printedObjects(output: string): Printed[] {
  const objects: Printed[] = [];
  const top = { list: undefined, parent: undefined, name: undefined, isFragment: false };
  const queue: [value: unknown, place: Omit<Printed, "object">][] = [[output, top]];
  for (const [value, place] of queue) {
    if (typeof value === "string") {
      const { whole, fragments } = jsonIn(value);
      if (whole) queue.push([whole, { ...place, list: undefined }]);
      if (fragments) queue.push([fragments, { ...place, isFragment: true }]);
    } else if (Array.isArray(value)) {
      const inList = { ...place, list: value, name: undefined };
      for (const item of value) queue.push([item, inList]);
    } else if (isItem(value)) {
      const parent = { ...place, object: value };
      objects.push(parent);
      for (const [name, member] of Object.entries(value))
        queue.push([member, { list: undefined, parent, name, isFragment: place.isFragment }]);
    }
  }
  return objects;
}
