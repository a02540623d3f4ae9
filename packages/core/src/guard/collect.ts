import { HandoffError, refusal } from "../errors";
import type { Transcript } from "../transcript/transcript";
import { inputText, jsonSearch } from "./json-text";
import { isSecretKey, type PathRule, plainKey } from "./rules";
import type { SensitiveValues } from "./values";
import { isObject, select, walk } from "./walk";

/** Tracking objects costs more than visiting them, so the search for secret-named keys tracks only after this many. */
const UNTRACKED_ENTRIES = 20_000;

/** Adds to `found` the values that `paths` and secret-named keys point at. */
export function collect(
  paths: readonly PathRule[],
  found: SensitiveValues,
  state: unknown,
  transcript?: Transcript,
): SensitiveValues {
  const searched = new Set<string>();
  if (transcript) {
    for (const { text } of transcript.messages) searched.add(text);
    for (const { input, output } of transcript.calls) searched.add(output).add(inputText(input));
    // A transcript has no root for a path to start from, so there every path matches at any depth.
    searched.forEach(jsonSearch(paths, true, ({ value }, origin) => found.add(value, origin)));
  }

  let sought: readonly PathRule[] = [];
  try {
    collectSecrets(state, found);
    for (const path of paths) {
      sought = [path];
      if (!path.anyDepth) select(state, path.keys, (value) => found.add(value, path));
    }
    sought = paths.filter(({ anyDepth }) => anyDepth);
    if (sought.length) collectAnyDepth(state, sought, searched, found);
    sought = paths.filter((path) => path.keys.length === 1 && !found.matched.has(path));
    if (sought.length) collectLookalikes(state, sought, found);
  } catch (error) {
    if (error instanceof HandoffError) throw error;
    // The error may hold the very value, so it is dropped.
    const rules = sought.map(({ rule }) => `"${rule}"`).join(", ") || "secret-named keys";
    throw refusal("hook_failed", `A getter or proxy in the state threw while the guard looked for ${rules}.`);
  }
  return found;
}

/** `"ssn"` for a state that has `customer.SSN` is a slip that would otherwise guard nothing. */
function collectLookalikes(state: unknown, paths: readonly PathRule[], found: SensitiveValues): void {
  const byName = new Map(paths.map((path) => [plainKey(path.keys[0] as string), path]));
  const standIns = new Map<string, PathRule>();
  walk([state], "none", (key, value) => {
    const path = key && byName.get(plainKey(key));
    if (!path) return;
    if (!standIns.has(key)) standIns.set(key, { ...path, lookalike: key });
    found.add(value, standIns.get(key) as PathRule);
  });
}

function collectAnyDepth(
  state: unknown,
  paths: readonly PathRule[],
  searched: Set<string>,
  found: SensitiveValues,
): void {
  const search = jsonSearch(paths, false, ({ value }, origin) => found.add(value, origin));
  walk([state], "own", (_, value) => {
    if (isObject(value)) {
      for (const path of paths) select(value, path.keys, (selected) => found.add(selected, path));
    } else if (typeof value === "string" && !searched.has(value)) search(value);
  });
}

/** Every projection pays for this walk of its whole state, hence a loop of its own: no getters, strings or limits. */
function collectSecrets(state: unknown, found: SensitiveValues): void {
  const pending = isObject(state) ? [state] : [];
  let seen: Set<object> | undefined;
  let entries = 0;
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    if (entries > UNTRACKED_ENTRIES) {
      seen ??= new Set();
      if (seen.has(parent)) continue;
      seen.add(parent);
    }
    if (Array.isArray(parent) || parent instanceof Set) {
      for (const item of parent) {
        entries++;
        if (isObject(item)) pending.push(item);
      }
    } else if (parent instanceof Map) {
      entries += parent.size;
      for (const [key, value] of parent) {
        if (typeof key === "string" && isSecretKey(key)) found.add(value, key);
        if (isObject(value)) pending.push(value);
      }
    } else if (!ArrayBuffer.isView(parent)) {
      for (const key in parent) {
        entries++;
        const value = Object.getOwnPropertyDescriptor(parent, key)?.value;
        // A model's log probabilities call every word a "token".
        if (isSecretKey(key) && !("logprob" in parent)) found.add(value, key);
        if (isObject(value)) pending.push(value);
      }
    }
  }
}
