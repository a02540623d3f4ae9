// Finds what stands under a key, in whatever form a tool printed it.
import { undoEscapes } from "./escapes";
import { closeString, type KeyedValue, selectJson, skip } from "./keyed-values";
import { elementAt, valueAfter } from "./labelled-values";
import { listedColumnAt } from "./listed-rows";
import { stripTerminalCodes } from "./markup";
import { MAX_ESCAPE_LAYERS } from "./readings";
import { locate, type Rewritten, rewrite, type Span } from "./rewritten";
import { columnAt, lineEnd } from "./tables";

export interface KeyQuery {
  /** From `keyPattern`. */
  readonly pattern: RegExp;
  /** Whether the pattern is only the end of the keys that are sought. */
  readonly isEnding?: boolean;
  /** The keys and `*` that lead on from the key's value. */
  readonly rest: readonly string[];
}

export type KeyListener = (found: KeyedValue, key: string) => void;

// What can follow a key. Most uses of the word in prose fail here, inside the search.
const AFTER_KEY = String.raw`(?=["'*_\x60\\\x1b<>:：=,;|│┃\t\r\n\])]|$| [ :=|│┃(/\r\n]| (?:is |- )?(?:\+?\d|[\w.+-]{1,64}@)| ?\.{4}| (?<=--[\w-]{1,40} )|\s[\w:-]{1,40}=)`;

export function keyPattern(source: string): RegExp {
  return new RegExp(`(?:${source})${AFTER_KEY}`, "gi");
}

const SUFFIX = String.raw`(?: address| number| no\.?)?`;
// A shorter test that rules out the commonest case first: the next word is a plain one, and the key is no option.
const NOT_IN_PROSE = String.raw`(?! (?!address|number|no|is )[a-z]+\.?\s(?<!--[\w-]{1,40} \S+\s))`;
const KEY_END = new RegExp(SUFFIX + AFTER_KEY, "iy");

/** A pattern for each word of a name. */
function wordsOf(name: string): string[] {
  const words = name.split(/[-_ ./]+|(?<=[a-z\d])(?=[A-Z])/).filter(Boolean);
  return (words.length ? words : [name]).map((word) =>
    word.replace(/\W/g, (unit) => {
      const hex = unit.charCodeAt(0).toString(16).padStart(4, "0");
      return String.raw`(?:\u${hex}|\\{1,8}u${hex})`;
    }),
  );
}

const dotted = (name: string): string[] => (/^[a-z]{3}$/i.test(name) ? [`${name.replace(/./g, "$&\\.")}?`] : []);

/** A pattern for a name in any casing style, also as a label writes it: `E-mail address`, `D.O.B.` */
export function nameSource(name: string): string {
  const joined = wordsOf(name).join(String.raw`(?:[-_ .]{1,2}|\\*/)?`);
  return `(?:${[joined.replace(/^email/i, "e-?mail"), ...dotted(name)].join("|")})${SUFFIX}`;
}

/** Tells in one quick pass, by their last words, whether a text may hold any of `names` as a key. Most hold none. */
export function keyFilter(names: readonly string[]): (text: string) => boolean {
  const endings = names.flatMap((name) => [
    (wordsOf(name).at(-1) as string).replace(/^e(?=mail)/i, ""),
    ...dotted(name),
  ]);
  // Longest first, since one may begin another.
  const pattern = new RegExp(`(?:${endings.sort((a, b) => b.length - a.length).join("|")})${NOT_IN_PROSE}`, "gi");
  return (text) => {
    pattern.lastIndex = 0;
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
      KEY_END.lastIndex = pattern.lastIndex;
      if (KEY_END.test(text)) return true;
      pattern.lastIndex = hit.index + 1;
    }
    return false;
  };
}

// `file name` and `DB_NAME` are not a person's `name`.
const OTHER_THING =
  /(?:file|host|tool|db|base|table|column|field|package|function|class|app|service|model|branch|bucket|project|product|item|server|pod|container|job|step|test|ip|mac|listen|bind|smtp|from)[ _]$/i;
const JSON_COLON = /(\\{0,15}["'])\s{0,8}:/y;

const CLOSING_QUOTE = /\\{0,15}["']/y;
/** Longer lines are taken for minified data, not for a header. */
const MAX_HEADER = 10_000;

/** The JSON value of the quoted key that ends at `end`. */
export function quotedKeyValues(text: string, end: number, rest: readonly string[]): KeyedValue[] {
  JSON_COLON.lastIndex = end;
  const quote = JSON_COLON.exec(text)?.[1];
  return quote ? selectJson(text, JSON_COLON.lastIndex, rest, quote) : [];
}

const AFTER_CONDITION = /(?<=(?:\? ?|case )\\*["'])/y;

/** `hidden ? "password" : "text"` has no key. */
export function isInExpression(text: string, keyStart: number): boolean {
  AFTER_CONDITION.lastIndex = keyStart;
  return AFTER_CONDITION.test(text);
}

/** The string around `at`, if it opens after `floor` on the same line. */
function stringAround(text: string, at: number, floor: number): Span | undefined {
  const tried = new Set<string>();
  let outermost: Span | undefined;
  for (let index = at - 1; index >= floor && text[index] !== "\n" && !tried.has('"'); index--) {
    const mark = text[index] as string;
    if ((mark !== '"' && mark !== "'") || text[index - 1] === "\\" || tried.has(mark)) continue;
    tried.add(mark);
    const opens = /^$|[:,[(=\s]/.test(text[index - 1] ?? "") && !/[,:}\]\r\n]/.test(text[index + 1] as string);
    if (!opens) continue;
    const [end] = closeString(text, index + 1, mark);
    // A string of several lines is a quoted cell, or no string at all.
    if (!text.slice(index, end).includes("\n")) outermost = { start: index + 1, end };
  }
  return outermost;
}

/** The text without its colours, and with HTML's tables drawn as Markdown's. */
function tidied(text: string): Rewritten {
  const plain = stripTerminalCodes({ text });
  if (!text.includes("</tr>") && !text.includes("</TR>")) return plain;
  return rewrite(plain, /(?:\s{0,99}<\/?t(?:able|head|body|[rhd])\b[^<>]{0,500}>\s{0,99}){1,9}/gi, ([tags]) =>
    /<\/?t[^hd]|<thead/i.test(tags) ? "|\n|" : "|",
  );
}

function shifted(found: KeyedValue, offset: number): KeyedValue {
  return { ...found, start: found.start + offset, end: found.end + offset };
}

/** Searches a string of JSON or Python as a text of its own. */
function findInString(text: string, string: Span, query: KeyQuery, hear: KeyListener, depth: number): void {
  const inner = undoEscapes({ text: text.slice(string.start, string.end) });
  const report: KeyListener = ({ value, start, end, quote }, key) =>
    hear(shifted({ value, ...locate(inner, start, end), quote: quote.replace(/["\\]/g, "\\$&") }, string.start), key);
  findKeyed(inner.text, query, report, depth + 1);
}

/** Follows the rest of a path into a block or an element, at any depth of it. */
function findUnder(text: string, parent: KeyedValue, rest: readonly string[], hear: KeyListener): void {
  const next = rest.findIndex((step) => step !== "*" && !/^\d+$/.test(step));
  if (next < 0) hear(parent, "");
  else if (typeof parent.value === "object") {
    // From the start of its line, for the indentation.
    const offset = parent.start - lineBefore(text, parent.start).replace(/^.*[a-z].*/i, "").length;
    const query = { pattern: keyPattern(nameSource(rest[next] as string)), rest: rest.slice(next + 1) };
    findKeyed(text.slice(offset, parent.end), query, (found, key) => hear(shifted(found, offset), key));
  }
}

function lineBefore(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - 200), at);
  return before.slice(before.lastIndexOf("\n") + 1);
}

/** Whether a name is only the end of another. An environment variable may have a prefix, and grep puts `12-` first. */
function endsOtherName(text: string, key: Span, lead: string): boolean {
  if (OTHER_THING.test(lead) || (/\w $/.test(lead) && skip(JSON_COLON, text, key.end) > key.end)) return true;
  return /[A-Za-z\d][-_]?$/.test(lead) && !/^\d+-$/.test(lead) && !(/[A-Z]_$/.test(lead) && text[key.end] === "=");
}

/** Reports each value under a key. A value in doubt is reported once for each reading, the longest first. */
export function findKeyed(given: string, query: KeyQuery, hear: KeyListener, depth = 0): void {
  const { pattern, isEnding, rest } = query;
  pattern.lastIndex = 0;
  if (!pattern.test(given)) return;
  const source = tidied(given);
  const { text } = source;
  const report: KeyListener = (found, key) =>
    hear(source.source ? { ...found, ...locate(source, found.start, found.end) } : found, key);
  // What has been read is not read again, which keeps the search linear.
  let from = 0;
  let outsideStrings = 0;
  let rows = { start: 0, end: 0 };

  for (;;) {
    pattern.lastIndex = from;
    const hit = pattern.exec(text);
    if (!hit) return;
    const key = { start: hit.index, end: pattern.lastIndex };
    from = key.end;
    while (isEnding && key.start > hit.index - 64 && /[\w-]/.test(text[key.start - 1] ?? "")) key.start--;
    const name = text.slice(key.start, key.end);
    const isQuoted = /["']/.test(text[key.start - 1] ?? "") && skip(CLOSING_QUOTE, text, key.end) > key.end;
    if (isQuoted && isInExpression(text, key.start)) continue;
    const json = isQuoted ? quotedKeyValues(text, key.end, rest) : [];
    for (const found of json) report(found, name);
    if (json.length) continue;

    const mayBeInString = depth <= MAX_ESCAPE_LAYERS && (!isQuoted || text[key.end] !== '"');
    const string = mayBeInString ? stringAround(text, key.start - Number(isQuoted), outsideStrings) : undefined;
    outsideStrings = key.end + 1;
    if (string && string.end >= key.end) {
      findInString(text, string, query, report, depth);
      from = string.end;
      outsideStrings = string.end + 1;
      continue;
    }

    const lead = lineBefore(text, key.start);
    if (endsOtherName(text, key, lead)) continue;
    let values = elementAt(text, key, lead) ?? valueAfter(text, key, lead) ?? listedColumnAt(text, key);
    if (values) from = values.reduce((last, { end }) => Math.max(last, end), from);
    else if (key.start < rows.start || key.start >= rows.end) {
      const end = lineEnd(text, key.end);
      const lineStart = text.lastIndexOf("\n", key.start) + 1;
      values = end - lineStart < MAX_HEADER ? columnAt(text, key, lineStart) : undefined;
      rows = values ? { start: end, end: values.at(-1)?.end ?? 0 } : { start: 0, end };
    }
    for (const found of values ?? []) findUnder(text, found, rest, (under, inner) => report(under, inner || name));
  }
}
