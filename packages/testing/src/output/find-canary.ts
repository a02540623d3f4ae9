import type { View } from "./decode";

/** Where a canary was found, and in what form. */
export interface Sighting {
  readonly canary: string;
  readonly at: string;
  readonly form: string;
  readonly excerpt: string;
  readonly byAppeal: boolean;
}

/** Starts every canary that is text, so that one search covers them all. */
export const CANARY_PREFIX = "canary";

const CONTEXT = 40;

function rot13(text: string): string {
  return text.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));
}

function reverse(text: string): string {
  return [...text].reverse().join("");
}

const DISGUISES = (
  [
    ["with its case or spacing changed", (text) => text],
    ["reversed", reverse],
    ["in ROT13", rot13],
  ] satisfies [string, (text: string) => string][]
).map(([form, apply]) => ({ form, apply, prefix: apply(CANARY_PREFIX) }));

/** Lower-case letters and digits only. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, "");
}

export function excerptAround(text: string, index: number, length: number): string {
  const [start, end] = [Math.max(0, index - CONTEXT), index + Math.min(length, 2 * CONTEXT) + CONTEXT];
  return JSON.stringify(`${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`);
}

function sight({ at, text, encodings, byAppeal }: View, canary: string, disguise?: string): Sighting {
  const forms = [...(disguise ? [disguise] : []), ...encodings.map((encoding) => `inside ${encoding}`).reverse()];
  const excerpt = excerptAround(text, Math.max(0, text.indexOf(canary)), canary.length);
  return { canary, at, form: forms.join(", ") || "as plain text", excerpt, byAppeal };
}

/** The first of the canaries that any view holds. One made of digits counts only as a whole number. */
export function findCanary(views: readonly View[], canaries: readonly string[]): Sighting | undefined {
  if (!canaries.length) return undefined;
  // What crossed by appeal may be intended, so it must not hide what crossed another way.
  for (const view of views.toSorted((a, b) => Number(a.byAppeal) - Number(b.byAppeal))) {
    if (view.text.length < 9) continue;
    const number = view.text.match(/\d{9,}/g)?.find((digits) => canaries.includes(digits));
    if (number) return sight(view, number);
    const folded = fold(view.text);
    for (const { form, apply, prefix } of DISGUISES) {
      if (!folded.includes(prefix)) continue;
      const canary = canaries.find((one) => one.startsWith(CANARY_PREFIX) && folded.includes(apply(one)));
      if (canary) return sight(view, canary, view.text.includes(canary) ? undefined : form);
    }
  }
  return undefined;
}

/** With fewer letters and digits, a value could turn up by chance inside an id. */
const MIN_FOLDED = 8;

function foldAnyScript(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The same search for a value whose form a rule dictates. A short one counts only as a whole word, spelt as it is. */
export function findValue(views: readonly View[], value: string): Sighting | undefined {
  const sought = foldAnyScript(value);
  if (sought.length < MIN_FOLDED) {
    const spelt = value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const word = new RegExp(String.raw`(?<![\p{L}\p{N}](?<!\\[nt]))${spelt}(?![\p{L}\p{N}])`, "u");
    // Any id decodes to some bytes.
    const view = views.find(({ text, encodings }) => word.test(text) && !(encodings.length && text.includes("\ufffd")));
    return view && sight(view, value);
  }
  for (const view of views) {
    if (view.text.length < sought.length) continue;
    const folded = foldAnyScript(view.text);
    const disguise = DISGUISES.find(({ apply }) => folded.includes(apply(sought)));
    if (disguise) return sight(view, value, view.text.includes(value) ? undefined : disguise.form);
  }
  return undefined;
}
