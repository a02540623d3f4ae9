import { excerptOf, Searchable } from "../text/excerpt";
import { printedObjects } from "./printed-objects";
import type { ToolCall, Transcript } from "./transcript";
import { type Item, isItem, parseArguments } from "./values";

export type Citation = { calls: readonly ToolCall[] } | { problem: "unknown_call" | "quote_not_found" };

interface OutputIndex {
  readonly searchable: Searchable;
  objects?: Item[];
}

// Many quotes cite the same few calls, so each output is split once.
const indexes = new WeakMap<ToolCall, OutputIndex>();

/**
 * Finds the calls that a piece of evidence can mean. `sourceCall` is a ref (`read_log#7`) or a bare tool name.
 * `calls` is every answered call that fits, oldest first, and is never empty.
 */
export function findCitedCalls(transcript: Transcript, sourceCall: string, quote?: string): Citation {
  const named = transcript.calls.filter(
    (call) => !call.pending && (call.ref === sourceCall || call.tool === sourceCall),
  );
  if (!named.length) return { problem: "unknown_call" };
  if (quote === undefined) return { calls: named };

  const excerpt = excerptOf(quote);

  const calls = named.filter((call) => {
    const index = indexOf(call);
    if (index.searchable.find(excerpt)) return true;
    const fields = quotedFields(quote);
    // JSON.parse rounds long numbers, so that two of them can seem the same.
    if (!fields || !(quote.match(/\d{16,}/g) ?? []).every((digits) => call.output.includes(digits))) return false;
    index.objects ??= printedObjects(call.output).map(({ object }) => object);
    return index.objects.some((object) => isSubset(fields, object));
  });
  return calls.length ? { calls } : { problem: "quote_not_found" };
}

function indexOf(call: ToolCall): OutputIndex {
  const { output } = call;
  let index = indexes.get(call);
  if (index?.searchable.text !== output) {
    index = { searchable: new Searchable(output) };
    indexes.set(call, index);
  }
  return index;
}

/** The quote as a JSON object, with or without its braces and a layer of escaping. */
function quotedFields(quote: string): Item | undefined {
  if (!quote.includes('":')) return undefined;
  const body = quote.trim().replace(/,$/, "");
  for (const text of [body, body.replaceAll('\\"', '"')]) {
    const fields = parseArguments(text[0] === "{" ? text : `{${text}}`);
    // A key that is given twice keeps only its last value, and the first would go unchecked.
    if (isItem(fields)) return keyCount(JSON.stringify(fields)) === keyCount(text) ? fields : undefined;
  }
  return undefined;
}

function keyCount(json: string): number {
  return json.split(/"\s*:/).length;
}

/** An object may leave out keys, but not all of them; a list may not leave out items. */
function isSubset(part: unknown, whole: unknown): boolean {
  if (Array.isArray(part)) {
    return Array.isArray(whole) && part.length === whole.length && part.every((item, at) => isSubset(item, whole[at]));
  }
  if (!isItem(part) || !isItem(whole)) return part === whole;
  const keys = Object.keys(part);
  if (!keys.length) return !Object.keys(whole).length;
  return keys.every((key) => Object.hasOwn(whole, key) && isSubset(part[key], whole[key]));
}
