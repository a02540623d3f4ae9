import { HandoffError, refusal } from "../errors";
import { type PathRule, plainKey } from "./rules";
import { isSecretKey } from "./secret-keys";
import type { SensitiveValues } from "./values";
import { collectionKind, isObject, select, walk } from "./walk";

/** Tracking objects costs more than visiting them, so the search for secret-named keys tracks only after this many. */
const UNTRACKED_ENTRIES = 20_000;

/** Takes what a path or a secret-named key points at. */
export type ValueSink = Pick<SensitiveValues, "add">;

/** Adds the values that `paths` and secret-named keys point at, and returns the strings that `**` has passed. */
export function collectState(paths: readonly PathRule[], found: ValueSink, state: unknown): Set<string> {
  const strings = new Set<string>();
  // A path that leads only to null has found nothing to guard.
  const reached = new Set<PathRule>();
  const follow = (root: unknown, path: PathRule): void =>
    select(root, path.keys, (value) => {
      if (value !== null && value !== "") reached.add(path);
      found.add(value, path);
    });

  let sought: readonly PathRule[] = [];
  try {
    for (const path of paths) {
      sought = [path];
      if (!path.anyDepth) follow(state, path);
    }
    const deep = paths.filter(({ anyDepth }) => anyDepth);
    const single = paths.filter((path) => path.keys.length === 1 && !reached.has(path));
    sought = [...new Set([...deep, ...single])];
    if (!sought.length || state === undefined) {
      collectSecrets(state, found);
      return strings;
    }

    // `"ssn"` for a state that has `customer.SSN` is a slip that would otherwise guard nothing.
    const lookalikes: [PathRule, string, unknown][] = [];
    const pathsByKey = new Map<string, PathRule[]>();
    walk([state], deep.length ? "own" : "none", (key, value, parent) => {
      if (isObject(value)) {
        if (Array.isArray(value)) addHeaderPair(value, found);
        // Only a collection can hold a key that `in` does not see.
        const isIterable = Symbol.iterator in value;
        for (const path of deep)
          if (isIterable || path.keys[0] === "*" || (path.keys[0] as string) in value) follow(value, path);
      } else if (typeof value === "string" && deep.length && value.length > 5) strings.add(value);
      if (!key) return;
      if (isSecretMember(key, parent)) found.add(value, key, parent);
      let alike = pathsByKey.get(key);
      if (!alike) {
        const plain = plainKey(key);
        alike = single.filter(({ keys }) => plainKey(keys[0] as string) === plain);
        pathsByKey.set(key, alike);
      }
      for (const path of alike) lookalikes.push([path, key, value]);
    });
    const standIns = new Map<string, PathRule>();
    for (const [path, key, value] of lookalikes) {
      if (reached.has(path) && (!path.anyDepth || key === path.keys[0])) continue;
      const name = path.id + key;
      if (!standIns.has(name)) standIns.set(name, { ...path, lookalike: key });
      found.add(value, standIns.get(name) as PathRule);
    }
  } catch (error) {
    if (error instanceof HandoffError) throw error;
    // The error may hold the very value, so it is dropped.
    const rules = sought.map(({ rule }) => `"${rule}"`).join(", ") || "secret-named keys";
    throw refusal("hook_failed", `A getter or proxy in the state threw while the guard looked for ${rules}.`);
  }
  return strings;
}

/** Headers may be a list of pairs. Any other secret's name may just be one in a list of names. */
function addHeaderPair(items: readonly unknown[], found: ValueSink): void {
  const name = items.length === 2 ? items[0] : undefined;
  if (typeof name !== "string" || !/^(?:[\w-]*authorization|(?:set-)?cookie|x-.*)$/i.test(name)) return;
  if (isSecretKey(name)) found.add(items[1], name);
}

/** A model's log probabilities call every word a "token". */
function isSecretMember(key: string, parent: object): boolean {
  return isSecretKey(key) && !("logprob" in parent);
}

/** Adds an object's secret-named members, puts the objects among its members in `pending`, and counts its members. */
function readMembers(parent: object, found: ValueSink, pending: object[]): number {
  let count = 0;
  for (const key in parent) {
    count++;
    const value = Reflect.getOwnPropertyDescriptor(parent, key)?.value;
    if (isSecretMember(key, parent)) found.add(value, key, parent);
    if (isObject(value)) pending.push(value);
  }
  return count;
}

/** The same for anything that can be iterated. */
function readCollection(parent: object, found: ValueSink, pending: object[]): number {
  const kind = collectionKind(parent);
  if (!kind) return ArrayBuffer.isView(parent) ? 0 : readMembers(parent, found, pending);
  const items: unknown[] = Array.isArray(parent) ? parent : [...(parent as Set<unknown>)];
  if (kind === "entries") {
    for (const [key, value] of items as [unknown, unknown][]) {
      if (typeof key === "string" && isSecretKey(key)) found.add(value, key);
      if (isObject(value)) pending.push(value);
    }
  } else {
    addHeaderPair(items, found);
    for (const item of items) if (isObject(item)) pending.push(item);
  }
  return items.length;
}

/** Every projection that needs no other walk pays for this one, hence a loop of its own: no getters, strings or limits. */
export function collectSecrets(state: unknown, found: ValueSink): void {
  if (!isObject(state)) return;
  const pending = [state];
  let seen: Set<object> | undefined;
  let entries = 0;
  for (let next = 0; next < pending.length; next++) {
    const parent = pending[next] as object;
    if (entries > UNTRACKED_ENTRIES) {
      seen ??= new Set();
      if (seen.has(parent)) continue;
      seen.add(parent);
    }
    entries += Symbol.iterator in parent ? readCollection(parent, found, pending) : readMembers(parent, found, pending);
  }
}
