import type { Path } from "@handoff-contract/core/internal";
import { kindOf, toBytes } from "../kinds";

export const ABSENT: unique symbol = Symbol("absent");
export const UNCHANGED: unique symbol = Symbol("unchanged");

/** One of the two states that differ only in what is withheld. */
export type Side = 0 | 1;

export interface Canary {
  readonly text: string;
  readonly path: Path;
  /** True when it is the name of a key. */
  readonly isKey?: boolean;
}

/** One withheld place, and what stands there on each side: a value, ABSENT or UNCHANGED. */
export interface Edit {
  readonly path: Path;
  readonly values: readonly [unknown, unknown];
  readonly canaries: readonly Canary[];
}

type Key = Path[number];

interface Branch {
  value: unknown;
  readonly children: Map<Key, Branch>;
}

function mapKey(key: unknown, index: number): Key {
  return typeof key === "string" ? key : index;
}

/** What a state's container holds, or `undefined` for a value that is not taken apart. */
export function entriesOf(value: unknown): [Key, unknown][] | undefined {
  if (typeof value !== "object" || value === null || toBytes(value)) return undefined;
  const kind = kindOf(value);
  if (kind === "Array" || kind === "Set") return [...[...(value as unknown[])].entries()];
  if (kind === "Map") return [...(value as Map<unknown, unknown>)].map(([key, item], at) => [mapKey(key, at), item]);
  if (kind === "Error") return Object.getOwnPropertyNames(value).map((key) => [key, Reflect.get(value, key)]);
  const entries = Object.entries(value);
  // An instance with nothing to see keeps its data in private fields, which a copy would lose.
  return entries.length || isPlain(value) ? entries : undefined;
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

function refill(original: object, copy: object, entries: readonly [Key, unknown][]): void {
  const kind = kindOf(original);
  const mapKeys = kind === "Map" ? [...(original as Map<unknown, unknown>).keys()] : [];
  for (const [key, value] of entries) {
    if (kind === "Array") (copy as unknown[]).push(value);
    else if (kind === "Set") (copy as Set<unknown>).add(value);
    else if (kind === "Map") (copy as Map<unknown, unknown>).set(typeof key === "number" ? mapKeys[key] : key, value);
    else if (kind === "Object" && !(key in copy)) (copy as Record<Key, unknown>)[key] = value;
    else {
      // Assignment would run setters, and `__proto__` is one.
      const enumerable = Object.getOwnPropertyDescriptor(original, key)?.enumerable ?? true;
      Object.defineProperty(copy, key, { value, enumerable, writable: true, configurable: true });
    }
  }
}

function emptyLike(original: object): object {
  const kind = kindOf(original);
  if (kind === "Array") return [];
  if (kind === "Set" || kind === "Map") return kind === "Set" ? new Set() : new Map();
  const prototype = Object.getPrototypeOf(original);
  if (prototype === Object.prototype && Reflect.ownKeys(original).length === Object.keys(original).length) return {};
  if (kind === "Error") return Object.setPrototypeOf(new Error(), prototype);
  const hidden = Object.getOwnPropertyDescriptors(original);
  for (const key of Object.keys(original)) delete hidden[key];
  return Object.create(prototype, hidden);
}

function copyOf(given: unknown, branch: Branch | undefined, ancestors: Map<unknown, object>): unknown {
  const original = branch && branch.value !== UNCHANGED ? branch.value : given;
  if (ancestors.has(original)) return ancestors.get(original);
  const entries = entriesOf(original);
  if (!entries) return kindOf(original) === "Date" ? new Date(original as Date) : original;
  const copy = emptyLike(original as object);
  const children = new Map(entries);
  for (const key of branch?.children.keys() ?? []) if (!children.has(key)) children.set(key, ABSENT);
  ancestors.set(original, copy);
  const copied = [...children].map(([key, child]): [Key, unknown] => [
    key,
    copyOf(child, branch?.children.get(key), ancestors),
  ]);
  ancestors.delete(original);
  const kept = copied.filter(([, child]) => child !== ABSENT);
  refill(original as object, copy, kept);
  return copy;
}

/** A fresh, mutable copy of `base` with one side of the edits made. Classes, Maps, Sets and cycles survive. */
export function applyEdits(base: unknown, edits: readonly Edit[], side: Side): unknown {
  const root: Branch = { value: UNCHANGED, children: new Map() };
  for (const { path, values } of edits) {
    let branch = root;
    for (const key of path) {
      if (!branch.children.has(key)) branch.children.set(key, { value: UNCHANGED, children: new Map() });
      branch = branch.children.get(key) as Branch;
    }
    if (values[side] !== UNCHANGED && branch.value !== ABSENT) branch.value = values[side];
  }
  return copyOf(base, root, new Map());
}
