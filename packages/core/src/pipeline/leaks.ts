import type { Path } from "../errors";
import { type Finding, type Guard, redactText } from "../guard/guard";
import { plainKey } from "../guard/rules";
import { isSecretKey } from "../guard/secret-keys";
import { valueAt } from "../shape/shape";
import type { FreeText } from "../shape/walk";
import type { SlotIssue } from "../slots/slot";
import type { Steps } from "../steps";
import { exemptRules, type MayContain } from "./may-contain";

/** A place in a payload that holds something it must not. */
export interface Leak {
  readonly place: FreeText;
  readonly findings: readonly Finding[];
}

export function declaredPath({ path, declared }: FreeText): Path {
  return path.slice(0, declared);
}

export const keyOf = ({ path }: FreeText): string | undefined => path.findLast((key) => typeof key === "string");

export function* findLeaks(texts: readonly FreeText[], guard: Guard, mayContain?: MayContain): Steps<Leak[]> {
  const labelOf = (index: number): string | undefined => {
    const place = texts[index] as FreeText;
    return place.kind === "key" ? undefined : keyOf(place);
  };
  const scanned = yield* guard.inspect(
    texts.map(({ text }) => text),
    labelOf,
  );
  const leaks: Leak[] = [];
  scanned.forEach((all, index) => {
    if (!all.length) return;
    const place = texts[index] as FreeText;
    const exempt = mayContain ? exemptRules(mayContain, declaredPath(place)) : [];
    const field = place.declared === place.path.length ? keyOf(place) : undefined;
    const findings = all.filter((finding) => !isDeclared(finding, field) && !exempt.includes(finding.id as string));
    if (findings.length) leaks.push({ place, findings });
  });
  return leaks;
}

/** Declaring a field named `reset_token` is a decision to send what is kept under that name, there alone. */
function isDeclared({ secretKey, isPrinted }: Finding, field: string | undefined): boolean {
  if (secretKey === undefined || field === undefined) return false;
  // A link or an env file has its own name for it: `?token=…`, `RESET_TOKEN=…`.
  return isPrinted ? plainKey(field).endsWith(plainKey(secretKey)) : secretKey === field;
}

/** The secret-named members of a payload's `unchecked` parts, which a model can write as well as a state can hold. */
export function undeclaredSecrets(data: object, texts: readonly FreeText[]): object[] {
  return texts
    .filter(({ kind, text }) => kind === "key" && isSecretKey(text))
    .map(({ path }) => valueAt(data, path.slice(0, -1)) as object);
}

const MAX_POSITIONS = 5;

/** Where the findings begin, for a sender that may not be shown them: " (word 3 of 43)". */
function positionsIn(text: string, findings: readonly Finding[]): string {
  const ends = Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => index + word.length);
  if (ends.length < 2) return "";
  const wordAt = ({ start }: Finding): number => ends.findIndex((end) => end > start) + 1 || ends.length;
  const words = [...new Set(findings.slice(0, MAX_POSITIONS).map(wordAt))];
  const more = findings.length > MAX_POSITIONS ? ", and later" : "";
  return ` (word${words.length > 1 ? "s" : ""} ${words.join(", ")} of ${ends.length}${more})`;
}

export function leakIssues(leaks: readonly Leak[]): SlotIssue[] {
  return leaks.flatMap(({ place, findings }) =>
    [...new Map(findings.map((one) => [`${one.code} ${one.rule}`, one])).values()].map(({ code, rule }) => {
      const own = findings.filter((other) => other.code === code && other.rule === rule);
      const what = code === "credential" ? "a credential" : "a sensitive value";
      const message = `holds ${what} (${rule}). Leave that out${positionsIn(place.text, own)}`;
      return { code, path: declaredPath(place), message, waivable: true };
    }),
  );
}

/** Redacts in place. Numbers are left as they are, for the next check to refuse, unless `mayBecomeText`. */
export function redactLeaks(data: object, leaks: readonly Leak[], mayBecomeText: (leak: Leak) => boolean): void {
  // Backwards, so that a key is renamed only after everything under it is done.
  for (const leak of [...leaks].reverse()) {
    const { place, findings } = leak;
    const holder = valueAt(data, place.path.slice(0, -1)) as Record<string | number, unknown>;
    const key = place.path.at(-1) as string | number;
    let redacted = redactText(place.text, findings);
    if (place.kind === "string" || (place.kind === "number" && mayBecomeText(leak))) holder[key] = redacted;
    if (place.kind !== "key") continue;
    while (redacted in holder) redacted += "_";
    holder[redacted] = holder[key];
    delete holder[key];
  }
}
