import {
  findKeyed,
  isInExpression,
  type KeyQuery,
  keyFilter,
  keyPattern,
  nameSource,
  quotedKeyValues,
} from "../text/key-search";
import { type KeyedValue, unquote } from "../text/keyed-values";
import { encodedValueAt } from "./encoded-secrets";
import { firstName, type PathRule } from "./rules";
import { isSecretKey, mayEndSecretKey } from "./secret-keys";

/** Hears of a value, and of its path or its secret-named key. */
export type ValueListener = (found: KeyedValue, origin: PathRule | string) => void;

const queries = new WeakMap<PathRule, KeyQuery[]>();

function queriesOf(path: PathRule): KeyQuery[] {
  let known = queries.get(path);
  if (!known) {
    const name = firstName(path.keys);
    const rest = path.keys.slice(path.keys.indexOf(name as string) + 1);
    known = name ? [{ pattern: keyPattern(nameSource(name)), rest }] : [];
    // A table or an env file flattens `customer.dob` into one name.
    const names = path.keys.filter((key) => key !== "*");
    if (names.length > 1) known.push({ pattern: keyPattern(nameSource(names.join("."))), rest: [] });
    queries.set(path, known);
  }
  return known;
}

// Every handoff of a contract needs the same filter.
const filters = new Map<string, ReturnType<typeof keyFilter>>();

function filterOf(paths: readonly PathRule[]): ReturnType<typeof keyFilter> {
  const id = paths.map((path) => path.id).join();
  if (filters.size > 100) filters.clear();
  if (!filters.has(id)) filters.set(id, keyFilter(paths.flatMap(({ keys }) => keys.filter((key) => key !== "*"))));
  return filters.get(id) as ReturnType<typeof keyFilter>;
}

/** A search for `paths` at any depth of a text, in JSON and every other printed form. */
export function pathSearch(paths: readonly PathRule[], hear: ValueListener): (text: string) => void {
  if (!paths.length) return () => {};
  const searches = paths.flatMap((path) =>
    queriesOf(path).map((query) => ({ query, listener: (found: KeyedValue) => hear(found, path) })),
  );
  const mayHoldKey = filterOf(paths);
  return (text) => {
    if (!mayHoldKey(text)) return;
    for (const { query, listener } of searches) findKeyed(text, query, listener);
  };
}

/** Hears of base64 under a secret-named key that has no quotes, as YAML and Go print it. */
function findEncoded(text: string, colon: number, hear: ValueListener): void {
  const found = encodedValueAt(text, colon);
  const key =
    found &&
    (text
      .slice(Math.max(0, colon - 64), colon)
      .split(/\\n|[^\w.-]/)
      .at(-1) as string);
  if (key && isSecretKey(key)) hear(found, key);
}

/** Searches a text for secret-named keys with JSON or base64 under them. Going from colon to colon is faster than any pattern. */
export function findSecretKeys(text: string, hear: ValueListener): void {
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    let after = colon;
    while (text.charCodeAt(after - 1) <= 32 && colon - after < 8) after--;
    const mark = text[after - 1];
    if (mark !== '"' && mark !== "'") {
      if (mayEndSecretKey(text, colon)) findEncoded(text, colon, hear);
      continue;
    }
    let end = after - 1;
    while (text[end - 1] === "\\") end--;
    if (!mayEndSecretKey(text, end)) continue;
    const start = text.lastIndexOf(mark, end - 1) + 1;
    const key = unquote(text.slice(start, end), text.slice(end, after));
    if (!isSecretKey(key) || isInExpression(text, start)) continue;
    for (const found of quotedKeyValues(text, end, [])) hear(found, key);
  }
}
