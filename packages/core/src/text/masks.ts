import type { Span } from "./rewritten";

/** What a label's name may be. It is part of each mask, so it must read as one word. */
export const LABEL_NAME = /^[A-Za-z][\w-]{0,31}$/;

/** A stretch of a text that reads as a mask. */
export interface MaskSpan extends Span {
  /** Without its brackets and in lower case, since models and schemas change both. */
  readonly name: string;
  readonly label: string;
  readonly isBracketed: boolean;
}

// Markdown escapes the brackets and the underscores, and a URL encodes the brackets.
const MASK = /(?:(\\?\[|%5B)|\b)([a-z](?:[\w-]|\\[_-]){0,31}?)\\?_([a-z]{8})\b(\\?\]|%5D)?/gi;
export const MAX_MASK_LENGTH = 48;
const MASK_END = /_[a-z]{8}\b/i;

export function writeMask(label: string, letters: string): string {
  return `[${label}_${letters}]`;
}

export function maskName(mask: string): string {
  return mask.slice(1, -1).toLowerCase();
}

export function mayHoldMask(text: string): boolean {
  return MASK_END.test(text);
}

/** Everything that has a mask's form, which a word such as `payment_provider` has too. */
export function findMasks(text: string): MaskSpan[] {
  if (!mayHoldMask(text)) return [];
  return Array.from(
    text.matchAll(MASK),
    ({ 0: whole, 1: opening = "", 2: name, 3: letters, 4: closing = "", index }) => {
      const isBracketed = Boolean(opening && closing);
      const label = (name as string).replaceAll("\\", "").toLowerCase();
      // In `CORP\[name_viqttish]` the backslash is the text's own, since nothing else is escaped.
      const kept = opening[0] === "\\" && whole.lastIndexOf("\\") === 0 ? 1 : 0;
      return {
        start: index + (isBracketed ? kept : opening.length),
        end: index + whole.length - (isBracketed ? 0 : closing.length),
        name: `${label}_${(letters as string).toLowerCase()}`,
        label,
        isBracketed,
      };
    },
  );
}

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** Whether a word is no mask of `label`, and would be one with a letter more, less or changed. */
export function holdsMiscopied(text: string, label: string, isKnown: (name: string) => boolean): boolean {
  const words = text.toLowerCase().matchAll(new RegExp(String.raw`\b${label}_([a-z\d]{7,9})\b`, "g"));
  for (const letters of new Set(Array.from(words, (word) => word[1] as string))) {
    if (isKnown(`${label}_${letters}`)) continue;
    for (let at = 0; at <= letters.length; at++) {
      const [before, after] = [letters.slice(0, at), letters.slice(letters.length === 7 ? at : at + 1)];
      const between = letters.length === 9 ? [""] : ALPHABET;
      if (between.some((letter) => isKnown(`${label}_${before}${letter}${after}`))) return true;
    }
  }
  return false;
}

function firstEndingAfter(spans: readonly Span[], at: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).end > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The parts of `span` that none of `holes` covers. `holes` are in order, and overlap only inside `span`. */
export function without(span: Span, holes: readonly Span[]): Span[] {
  const parts: Span[] = [];
  let { start } = span;
  for (let at = firstEndingAfter(holes, start); at < holes.length; at++) {
    const hole = holes[at] as Span;
    if (hole.start >= span.end) break;
    if (hole.start > start) parts.push({ start, end: hole.start });
    start = Math.max(start, hole.end);
  }
  return start < span.end ? [...parts, { start, end: span.end }] : parts;
}
