import { HandoffError, refusal } from "../errors";
import type { Transcript } from "../transcript/transcript";
import { inputText, type JsonListener, jsonSearch } from "./json-text";
import { isSecretKey, type PathRule } from "./rules";
import { SensitiveValues, type Source } from "./values";
import { isObject, select, walk } from "./walk";

/** Finds the values that `paths` and secret-named keys point at, and says which paths found any. */
export function collect(
  paths: readonly PathRule[],
  state: unknown,
  transcript: Transcript | undefined,
): { found: SensitiveValues; matched: Map<PathRule | string, Source> } {
  const found = new SensitiveValues();
  const matched = new Map<PathRule | string, Source>();
  const searched = new Set<string>();

  function add(value: unknown, origin: PathRule | string): void {
    const source =
      matched.get(origin) ??
      (typeof origin === "string" ? { rule: "secret-named key", secretKey: origin } : { rule: origin.rule });
    matched.set(origin, source);
    found.add(value, source);
  }
  const hear: JsonListener = ({ value }, origin) => add(value, origin);

  if (transcript) {
    // A transcript has no root for a path to start from, so there every path matches at any depth.
    const search = jsonSearch(paths, true, hear);
    for (const { text } of transcript.messages) searched.add(text);
    for (const { input, output } of transcript.calls) searched.add(output).add(inputText(input));
    for (const text of searched) search(text);
  }

  for (const path of paths) {
    if (!path.anyDepth) reading([path], () => select(state, path.keys, (value) => add(value, path)));
  }

  const deep = paths.filter(({ anyDepth }) => anyDepth);
  if (deep.length) {
    const search = jsonSearch(deep, false, hear);
    const adders = deep.map((path) => [path.keys, (value: unknown) => add(value, path)] as const);
    const visit = (_: unknown, value: unknown): void => {
      if (isObject(value)) for (const [keys, adder] of adders) select(value, keys, adder);
      else if (typeof value === "string" && !searched.has(value)) search(value);
    };
    reading(deep, () => {
      visit(undefined, state);
      walk(state, "own", visit);
    });
  }

  const verdicts = new Map<string, boolean>();
  reading([], () =>
    walk(state, "none", (key, value, parent) => {
      if (key === undefined || key.length < 5) return;
      let secret = verdicts.get(key);
      if (secret === undefined) {
        secret = isSecretKey(key);
        if (verdicts.size < 1000) verdicts.set(key, secret);
      }
      // A model's log probabilities call every word a "token".
      if (secret && !("logprob" in parent)) add(value, key);
    }),
  );
  return { found, matched };
}

/** The message of a getter that throws may hold the very value, so it is dropped. */
function reading(paths: readonly PathRule[], read: () => void): void {
  try {
    read();
  } catch (error) {
    if (error instanceof HandoffError) throw error;
    const sought = paths.map(({ rule }) => `"${rule}"`).join(", ") || "secret-named keys";
    throw refusal("hook_failed", `A getter or proxy in the state threw while the guard looked for ${sought}.`);
  }
}
