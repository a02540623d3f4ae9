// Finds values by key in text that holds JSON. JSON.parse would not do: tool results come cut off, fenced, inside
// prose, escaped inside other JSON or printed by Python, long numbers must keep their digits, and redaction needs spans.
import { refusal } from "../errors";
import { MAX_DEPTH } from "../limits";
import { firstName, isSecretKey, type PathRule, SECRET_ENDING } from "./rules";

/** A value and its place. Numbers stay text, and objects are Maps. */
export interface JsonMatch {
  value: unknown;
  start: number;
  end: number;
  /** The quote that a string would have in this place: `"`, or `\"` inside other JSON. */
  quote: string;
}

const TOKEN = /\\{0,15}["']|[[\]{}]|-?\d[\d.e+-]*|\b(?:true|false|null|none)\b/gi;
const COLON = /\s*:/y;
const BLANK = /(?:\s|\\{1,8}[nrt]){0,200}/y;
export const JSON_START = /^\s*[[{]/;

/** Undoes as many layers of escapes as the string's quote shows: `"` has one, `\"` two, `\\\"` three. */
function unquote(text: string, quote: string): string {
  let plain = text;
  for (let width = quote.length; width >= 1 && plain.includes("\\"); width /= 2) {
    plain = plain.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex, letter) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "nrtbf".includes(letter) ? "\n" : letter,
    );
  }
  return plain;
}

/** Where the content of a string ends, and where its closing quote does. */
function closeString(text: string, from: number, quote: string): [number, number] {
  const mark = quote.slice(-1);
  for (let at = text.indexOf(mark, from); at >= 0; at = text.indexOf(mark, at + 1)) {
    let width = 1;
    while (text[at - width] === "\\") width++;
    if (width % (2 * quote.length) === quote.length) return [at + 1 - quote.length, at + 1];
    // A less escaped quote ends the string around this one, which was cut off.
    if (width < quote.length) return [at + 1 - width, at + 1 - width];
  }
  return [text.length, text.length];
}

function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

/** Reads the value at `from`, and returns what `keys` selects in it. */
export function selectJson(text: string, from: number, keys: readonly string[], outerQuote = '"'): JsonMatch[] {
  const matches: JsonMatch[] = [];
  let at = skip(BLANK, text, from);
  let quote = outerQuote;

  function next(): RegExpExecArray | null {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text);
    at = token ? TOKEN.lastIndex : text.length;
    return token;
  }

  function readMembers(rest: readonly string[] | undefined, depth: number): Map<string, unknown> {
    if (depth > MAX_DEPTH) throw refusal("too_deep", `Sensitive JSON is nested deeper than ${MAX_DEPTH} levels.`);
    const members = new Map<string, unknown>();
    let key: string | undefined;
    for (let token = next(); token && !"]}".includes(token[0]); token = next()) {
      if (key === undefined && /["']/.test(token[0])) {
        const [end, after] = closeString(text, at, token[0]);
        if (skip(COLON, text, after) > after) {
          key = unquote(text.slice(at, end), token[0]);
          quote = token[0];
          at = after;
          continue;
        }
      }
      key ??= String(members.size);
      const selected = rest?.[0] === "*" || rest?.[0] === key;
      members.set(key, read(token, selected ? rest?.slice(1) : undefined, depth + 1));
      key = undefined;
    }
    return members;
  }

  function read({ 0: token, index: start }: RegExpExecArray, rest: readonly string[] | undefined, depth: number) {
    const around = quote;
    let value: unknown = /\d/.test(token) ? token : /^n/i.test(token) ? null : true;
    if (token === "{") value = readMembers(rest, depth);
    else if (token === "[") value = [...readMembers(rest, depth).values()];
    else if (/["']/.test(token)) {
      const [end, after] = closeString(text, at, token);
      value = unquote(text.slice(at, end), token);
      if (rest?.length && JSON_START.test(value as string)) {
        quote = "\\".repeat(token.length) + token;
        read(next() as RegExpExecArray, rest, depth);
      }
      at = after;
    }
    quote = around;
    if (rest?.length === 0) matches.push({ value, start, end: at, quote });
    return value;
  }

  // Anything else after a key is code or prose, not a value.
  if (/^(?:\\*["'[{]|-?\d|(?:true|false|null|none)\b)/i.test(text.slice(at, at + 16))) {
    read(next() as RegExpExecArray, keys, 1);
  }
  return matches;
}

/** Hears of a match, and of its path or its secret-named key. */
export type JsonListener = (match: JsonMatch, origin: PathRule | string) => void;

/** A search for `paths`, and for secret-named keys if asked, at any depth of any JSON in a text. */
export function jsonSearch(paths: readonly PathRule[], secrets: boolean, hear: JsonListener): (text: string) => void {
  // Only a key's plain ending is searched for, since the rest of it may be escaped.
  const endings = paths.flatMap(({ keys }) => firstName(keys)?.match(/\w*$/) ?? []);
  if (secrets) endings.push(SECRET_ENDING);
  const keyEnd = new RegExp(`(?:${endings.join("|")})(\\\\{0,15}["'])\\s{0,8}:`, "gi");
  return (text) => {
    if (!text.includes(":")) return;
    keyEnd.lastIndex = 0;
    for (let hit = keyEnd.exec(text); hit; hit = keyEnd.exec(text)) {
      const quote = hit[1] as string;
      const end = hit.index + hit[0].indexOf(quote);
      const key = unquote(text.slice(text.lastIndexOf(quote.slice(-1), end - 1) + 1, end), quote);
      for (const path of paths) {
        const name = firstName(path.keys);
        if (name?.toLowerCase() !== key.toLowerCase()) continue;
        const rest = path.keys.slice(path.keys.indexOf(name) + 1);
        for (const match of selectJson(text, keyEnd.lastIndex, rest, quote)) hear(match, path);
      }
      if (secrets && isSecretKey(key))
        for (const match of selectJson(text, keyEnd.lastIndex, [], quote)) hear(match, key);
    }
  };
}

/** A call's input as text, so that it is searched as outputs are. */
export function inputText(input: unknown): string {
  try {
    return JSON.stringify(input, (_, value) => (typeof value === "bigint" ? String(value) : value)) ?? "null";
  } catch {
    throw refusal("invalid_transcript", "A tool call's input is not JSON data: it is cyclic, too deep or unreadable.");
  }
}
