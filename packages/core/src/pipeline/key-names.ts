import type { HandoffIssue } from "../errors";
import type { Guard } from "../guard/guard";
import type { Lens } from "../labels/lens";
import { didYouMean } from "../shape/suggest";
import type { UnlistedKey } from "../shape/walk";
import type { Steps } from "../steps";
import { MAX_ISSUES } from "./findings";

const MAX_SHOWN = 40;
const HIDDEN = "(key not shown)";
// Maps are keyed by emails, ids and sentences. Only what looks like a field's name is shown.
const FIELD_NAME = /^[\p{L}_$][\p{L}\p{M}\p{N}_$-]{0,199}$/u;
const FOUR_DIGITS = /(\p{N}\P{N}*){4}/u;

/** Whether a key is spelt as a field's name is, and not as an address, an id or a sentence. */
export function isFieldName(key: string): boolean {
  return FIELD_NAME.test(key) && !FOUR_DIGITS.test(key);
}

/** Unlisted keys as they may appear in an error or a receipt. They are input, so they are guarded and clipped. */
export function* showableKeys(keys: readonly { key: string }[], guard: Guard, lens?: Lens): Steps<string[]> {
  const names = keys.map(({ key }) => (isFieldName(key) ? key : ""));
  const findings = yield* guard.inspect(names);
  return names.map((name, index) => {
    if (!name || findings[index]?.length || lens?.vault.copiesIn(name).length) return HIDDEN;
    return name.length > MAX_SHOWN ? `${name.slice(0, MAX_SHOWN)}…` : name;
  });
}

export function* unlistedIssues(unlisted: readonly UnlistedKey[], guard: Guard, lens?: Lens): Steps<HandoffIssue[]> {
  const listed = unlisted.slice(0, MAX_ISSUES + 1);
  const names = yield* showableKeys(listed, guard, lens);
  return listed.map(({ key, parent, shape }, index) => ({
    code: "unlisted_field",
    path: [...parent, names[index] as string],
    message: `not in the contract${didYouMean(key, shape.fields.keys()) || ". Leave it out"}`,
  }));
}
