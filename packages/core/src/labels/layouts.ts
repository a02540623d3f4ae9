// Data does not always name a value by its key. It may name it in a header, or in the member beside it.
import { isObject, walk } from "../guard/walk";
import type { Place } from "./place";

/** The place of each member of one list or object. */
export type Places = (step: string | number) => Place;

const NAME_KEY = /^(?:key|name|field|label|column|attribute|id)(?:_?name)?$/i;
const VALUE_KEY = /^(?:val|answer|[a-z]*_?values?|value_?[a-z]+)$/i;
const HEADER_KEY = /^(?:col(?:umn)?s|fields|headers?|(?:column|field)_?(?:names|headers))$/i;
const ROWS_KEY = /^(?:rows?|data|values|results?|records)$/i;

const isName = (value: unknown): value is string => typeof value === "string" && /^[\p{L}_][^@]{0,59}$/u.test(value);
const isIdentifier = (value: unknown): boolean => typeof value === "string" && /^[a-z_][a-z_-]*$/i.test(value);

/** The names in a header. A database driver describes each column by an object. */
function namesIn(header: unknown): string[] | undefined {
  if (!Array.isArray(header) || !header.length) return undefined;
  return header.map((column) => {
    const name = isObject(column) ? Reflect.get(column, "name") : column;
    return isName(name) ? name : "";
  });
}

/** The parts of a state that give one of the `sought` names in such a way. The rest of it may be anything. */
export function layoutsIn(state: unknown, sought: (name: string) => boolean): unknown[] {
  const isSought = (name: unknown): boolean => isName(name) && sought(name);
  const tables: unknown[] = [];
  const holders = new Set<object>();
  walk([state], "none", (key = "", value, parent) => {
    if (typeof value === "string" && NAME_KEY.test(key) && isSought(value)) holders.add(parent);
    if (!Array.isArray(value)) return;
    if (HEADER_KEY.test(key) && namesIn(value)?.some(isSought)) holders.add(parent);
    if (Array.isArray(value[0]) && (value[0].some(isSought) || value.some((row) => isSought(row?.[0]))))
      tables.push(value);
  });
  return [...tables, ...Array.from(holders, namedPartOf)];
}

function namedPartOf(holder: object): object {
  const members = Object.entries(holder).flatMap(([key, value]) => {
    if (HEADER_KEY.test(key)) return [[key, namesIn(value)]];
    return [NAME_KEY, VALUE_KEY, ROWS_KEY].some((keys) => keys.test(key)) ? [[key, value]] : [];
  });
  return Object.fromEntries(members);
}

/** Unrelated values as one list, after a first item that keeps it from being read as a table. */
export function apart(values: readonly unknown[]): unknown[] {
  return [null, ...values];
}

export function placesInList(items: readonly unknown[], place: Place): Places {
  const { table } = place;
  if (table && !table.isRow && Array.isArray(items[0])) return (at) => place.into(at).asTable(table.columns, true);
  if (table) return (at) => place.into(at).alsoNamed(table.columns[at as number] ?? [], place);
  if (!Array.isArray(items[0]) || !items.every(Array.isArray)) return (at) => place.into(at);
  // Two columns of single words can be read either way, and are then read both ways.
  const arePairs = items.every((row) => row.length === 2 && isIdentifier(row[0]));
  const header = items[0].every((name) => typeof name === "string") ? namesIn(items[0]) : undefined;
  const columns = header?.map((name) => [name]) ?? [];
  return (at) => {
    const named = at ? columns : [];
    const row = arePairs ? [named[0] ?? [], [...(named[1] ?? []), items[at as number]?.[0]]] : named;
    return row.length ? place.into(at).asTable(row, true) : place.into(at);
  };
}

export function placesInObject(members: readonly (readonly [unknown, unknown])[], place: Place): Places {
  const under = (keys: RegExp): unknown[] =>
    members.flatMap(([key, value]) => (typeof key === "string" && keys.test(key) ? [value] : []));
  let names: string[] | undefined;
  return (step) => {
    const own = place.into(step);
    const header = ROWS_KEY.test(`${step}`) && under(HEADER_KEY).map(namesIn).find(Boolean);
    if (header)
      return own.asTable(
        header.map((name) => [name]),
        false,
      );
    if (!VALUE_KEY.test(`${step}`)) return own;
    names ??= under(NAME_KEY).filter(isName);
    return own.alsoNamed(names, place);
  };
}
