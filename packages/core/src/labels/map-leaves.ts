// Rewrites the texts in any value, and keeps every part that does not change as it is.
import { refusal } from "../errors";
import { collectionKind, isObject, tagOf } from "../guard/walk";
import { MAX_DEPTH } from "../limits";
import { isRounded } from "../text/rounding";
import { type Places, placesInList, placesInObject } from "./layouts";
import type { Place } from "./place";

/** A string, a key, or a number or boolean as text. */
export interface Leaf {
  readonly text: string;
  readonly place: Place;
  readonly isLiteral: boolean;
  readonly isKey?: true;
}

/** Returns the leaf's own text to keep it. `{ literal }` is a number or a boolean, as JSON. */
export type Change = (leaf: Leaf) => string | { readonly literal: string };

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|true|false|[[\]{},:]/g;

// Narrow enough to leave out a mask, since a parse that throws is slow.
const JSON_OPENING = /^\s*(?:\{|\[\s*(?:[-\d"[{\]]|true|false|null))/;

function parsedJson(text: string): object | undefined {
  try {
    return JSON_OPENING.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** JSON has no `NaN`. */
function inJson(literal: string): string {
  return /^-?(?:NaN|Infinity)$/.test(literal) ? `"${literal}"` : literal;
}

/** A number that JavaScript would round stays text. */
function fromLiteral(literal: string): unknown {
  if (literal === "true" || literal === "false") return literal === "true";
  return isRounded(literal) ? literal : Number(literal);
}

function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH)
    throw refusal("too_deep", `A flow cannot read data that is cyclic, or deeper than ${MAX_DEPTH}.`);
}

function areFlags(members: readonly (readonly [unknown, unknown])[]): boolean {
  return members.every(([, member]) => typeof member === "boolean");
}

function mapKey(key: string, isFlag: boolean, place: Place, change: Change): string {
  const changed = change({ text: key, place: place.ofKey(key, isFlag), isLiteral: false, isKey: true });
  return typeof changed === "string" ? changed : changed.literal;
}

/** Token by token, since writing parsed JSON out again would round long numbers and move every byte. */
function mapJson(json: string, parsed: object, root: Place, change: Change, depth: number): string {
  const open: { parent: Place; node: unknown; places: Places; index: number | undefined; hasFlags?: boolean }[] = [];
  let place = root;
  // The parsed value at `place`, which shows what its later tokens will say of the earlier ones.
  let node: unknown = parsed;
  let isKey = false;
  const enter = (step: string | number): void => {
    const holder = open.at(-1) as (typeof open)[number];
    place = holder.places(step);
    node = Object(holder.node)[step];
  };
  return json.replace(JSON_TOKEN, (token) => {
    if (token === "{") {
      const members = isObject(node) ? Object.entries(node) : [];
      const places = placesInObject(members, place);
      open.push({ parent: place, node, places, index: undefined, hasFlags: areFlags(members) });
    } else if (token === "[")
      open.push({ parent: place, node, places: placesInList(Array.isArray(node) ? node : [], place), index: -1 });
    else if (token === "}" || token === "]") open.pop();
    const holder = open.at(-1);
    if (holder && "{[,".includes(token)) {
      checkDepth(depth + open.length);
      isKey = holder.index === undefined;
      if (holder.index !== undefined) enter(++holder.index);
    } else if (":}]".includes(token)) isKey = false;
    else if (token[0] === '"') {
      const text: string = JSON.parse(token);
      const parent = holder?.parent ?? root;
      if (isKey) enter(text);
      const changed = isKey
        ? mapKey(text, holder?.hasFlags ?? false, parent, change)
        : mapText(text, place, change, depth + open.length);
      return changed === text ? token : typeof changed === "string" ? JSON.stringify(changed) : inJson(changed.literal);
    } else {
      const changed = change({ text: token, place, isLiteral: true });
      return changed === token ? token : JSON.stringify(changed);
    }
    return token;
  });
}

function mapText(text: string, place: Place, change: Change, depth: number): ReturnType<Change> {
  const parsed = parsedJson(text);
  return parsed ? mapJson(text, parsed, place, change, depth) : change({ text, place, isLiteral: false });
}

/** What a class shows of itself: an error's message and its getters too, which a contract's pick would read. */
function membersOf(value: object, isPlain: boolean): [string, unknown][] {
  if (isPlain) return Object.entries(value);
  const keys = new Set(Object.getOwnPropertyNames(value));
  for (let type = Object.getPrototypeOf(value); Object.getPrototypeOf(type); type = Object.getPrototypeOf(type)) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type))) if (get) keys.add(key);
  }
  return [...keys].map((key) => [key, Reflect.get(value, key)]);
}

function mapEntries(
  entries: readonly (readonly [unknown, unknown])[],
  place: Place,
  change: Change,
  depth: number,
): [unknown, unknown][] | undefined {
  const places = placesInObject(entries, place);
  const hasFlags = areFlags(entries);
  const mapped = entries.map(([key, member]): [unknown, unknown] =>
    typeof key === "string"
      ? [mapKey(key, hasFlags, place, change), mapValue(member, places(key), change, depth)]
      : [
          mapValue(key, place.ofKey(`${key}`, hasFlags), change, depth),
          mapValue(member, place.into(`${key}`), change, depth),
        ],
  );
  const isSame = mapped.every(([key, member], at) => key === entries[at]?.[0] && Object.is(member, entries[at]?.[1]));
  return isSame ? undefined : mapped;
}

/** An error with other members. Those that JSON left out, such as the stack, stay out of it. */
function errorOf(original: Error, members: readonly [string, unknown][]): Error {
  const listed = Object.keys(original);
  const error = new Error();
  for (const [key, value] of [["name", original.name] as const, ...members])
    Object.defineProperty(error, key, { value, enumerable: listed.includes(key), writable: true, configurable: true });
  return error;
}

function isYetToCome(value: object): boolean {
  if ("then" in value) return typeof value.then === "function";
  const isIterator = Symbol.iterator in value && "next" in value && typeof value.next === "function";
  return isIterator || Symbol.asyncIterator in value || "bodyUsed" in value;
}

function mapObject(value: object, place: Place, change: Change, depth: number): unknown {
  checkDepth(depth);
  const kind = collectionKind(value);
  if (kind === "items") {
    const items = Array.from(value as unknown[]);
    const places = placesInList(items, place);
    const mapped = items.map((item, index) => mapValue(item, places(index), change, depth));
    if (mapped.every((item, index) => Object.is(item, items[index]))) return value;
    return Array.isArray(value) ? mapped : new Set(mapped);
  }
  if (kind) {
    const mapped = mapEntries([...(value as Map<unknown, unknown>)], place, change, depth);
    return mapped ? new Map(mapped) : value;
  }
  if (ArrayBuffer.isView(value) || tagOf(value) === "ArrayBuffer") return value;
  if (isYetToCome(value)) {
    const message = "A flow cannot read a promise, an iterator, a stream or a Response. Pass its content instead.";
    throw refusal("invalid_type", message);
  }
  const type = Object.getPrototypeOf(value);
  // LangChain's messages and commands must keep their class, and hold all that they show in their own members.
  const keepsClass = "lc_kwargs" in value || "lg_name" in value;
  if (!keepsClass && "toJSON" in value && typeof value.toJSON === "function") {
    const json = value.toJSON();
    const mapped = json === value ? undefined : mapValue(json, place, change, depth);
    if (json !== value) return mapped === json ? value : mapped;
  }
  const members = membersOf(value, keepsClass || !type || !Object.getPrototypeOf(type));
  const mapped = mapEntries(members, place, change, depth) as [string, unknown][] | undefined;
  if (!mapped) return value;
  if (value instanceof Error) return errorOf(value, mapped);
  return keepsClass ? Object.setPrototypeOf(Object.fromEntries(mapped), type) : Object.fromEntries(mapped);
}

function mapValue(value: unknown, place: Place, change: Change, depth: number): unknown {
  if (isObject(value)) return mapObject(value, place, change, depth + 1);
  if (typeof value === "string") {
    const changed = mapText(value, place, change, depth);
    return typeof changed === "string" ? changed : fromLiteral(changed.literal);
  }
  if (typeof value !== "number" && typeof value !== "bigint" && typeof value !== "boolean") return value;
  const text = `${value}`;
  const changed = change({ text, place, isLiteral: typeof value !== "bigint" });
  return changed === text ? value : changed;
}

/** `value` with each leaf passed through `change`. A string that holds JSON is read as that JSON. */
export function mapLeaves<Value>(value: Value, root: Place, change: Change): Value {
  return mapValue(value, root, change, 0) as Value;
}

export function leavesOf(value: unknown, root: Place): Leaf[] {
  const leaves: Leaf[] = [];
  mapLeaves(value, root, (leaf) => {
    leaves.push(leaf);
    return leaf.text;
  });
  return leaves;
}
