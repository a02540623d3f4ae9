import { datesIn } from "../text/dates";
import { chunk, foldInChunks } from "../text/fold";
import type { Span } from "../text/rewritten";
import { copyFilter } from "./copy-filter";
import { shortCopy } from "./short-copies";
import { BASE, GRAM, POWERS, slotOf, TAIL, ValueIndex } from "./value-index";
import { type SensitiveValues, type Source, union } from "./values";
import { wordsGivenAsPasswords } from "./word-passwords";

/** Hears of a copy: where it is, and why its value is guarded. */
export type CopyListener = (span: Span, sources: readonly Source[]) => void;

const { codes, starts, ends, cuts } = chunk;
/** The hash of each prefix of the chunk, from which that of any stretch follows. */
const prefixes = new Int32Array(codes.length + 1);

function hashBefore(end: number, length: number): number {
  return ((prefixes[end] as number) - Math.imul(prefixes[end - length] as number, POWERS[length] as number)) | 0;
}

const spanOf = (from: number, to: number): Span => ({ start: starts[from] as number, end: ends[to - 1] as number });

function findWhole(text: string, size: number, index: ValueIndex, hear: CopyListener): void {
  const { tails, lengths, hashes, values } = index;
  // An email is a copy even when it is joined to other letters.
  const hasLong = lengths.some((length) => length >= GRAM);
  for (let end = TAIL; end <= size; end++) {
    if (!hasLong && !cuts[end]) continue;
    const bits = tails[slotOf(hashBefore(end, TAIL), tails)] as number;
    for (let bit = 0; bits && bit < lengths.length; bit++) {
      const length = lengths[bit] as number;
      const isCandidate = bits & (1 << bit) && length <= end && (cuts[end] || length >= GRAM);
      if (!isCandidate || !hashes.has(hashBefore(end, length) >> 2)) continue;
      const from = end - length;
      const folded = String.fromCharCode.apply(null, codes.subarray(from, end) as unknown as number[]);
      for (const value of values.get(folded) ?? []) {
        const span = length < GRAM ? shortCopy(value, text, spanOf(from, end), cuts[from] === 1) : spanOf(from, end);
        if (span) hear(span, value.sources);
      }
    }
  }
}

function findFragments(size: number, index: ValueIndex, strict: boolean, hear: CopyListener): void {
  let from = 0;
  let shortest = 0;
  let sources: readonly Source[] | undefined;
  for (let end = GRAM; end <= size + 1; end++) {
    const mark = end <= size ? index.markOf(hashBefore(end, GRAM), codes, end - GRAM) : undefined;
    if (mark) {
      if (!sources) from = end - GRAM;
      shortest = sources ? Math.min(shortest, mark.length) : mark.length;
      sources = union(sources, mark.sources);
    } else if (sources) {
      const span = fragmentSpan(from, end - 1, size, shortest, strict);
      if (span) hear(span, sources);
      sources = undefined;
    }
  }
}

/** The place of a stretch that a value of `length` characters also holds, if it is long enough to be a copy. */
function fragmentSpan(from: number, to: number, size: number, length: number, strict: boolean): Span | undefined {
  let [first, last] = [from, to];
  while (first < to && !cuts[first]) first++;
  while (last > from && !cuts[last]) last--;
  const needed = strict ? GRAM : Math.max(GRAM, Math.min(32, length / 2));
  // A whole value, or a very long piece of one, is a copy even when glued to other letters.
  if (last - first < needed && to - from < Math.min(length, 48)) return undefined;
  // A neighbouring word that merely begins or ends alike is left alone.
  if (first - from > 3) for (first = from; first && !cuts[first]; ) first--;
  if (to - last > 3) for (last = to; last < size && !cuts[last]; ) last++;
  return spanOf(first, last);
}

function findIndexed(text: string, index: ValueIndex, strict: boolean, hear: CopyListener): void {
  foldInChunks(text, (size) => {
    for (let at = 0, hash = 0; at < size; at++) {
      hash = (Math.imul(hash, BASE) + (codes[at] as number)) | 0;
      prefixes[at + 1] = hash;
    }
    if (index.lengths.length) findWhole(text, size, index, hear);
    if (index.grams.length > 2) findFragments(size, index, strict, hear);
  });
}

/** Finds whole copies of short values, fragments of long ones, and dates, in time linear in the text. */
export function copyFinder(found: SensitiveValues, strict: boolean): (text: string, hear: CopyListener) => void {
  let search: { additions: number; mayHoldCopy: (text: string) => boolean; index?: ValueIndex } | undefined;
  return (text, hear) => {
    const { additions, values, days } = found;
    if (!additions || text.length < 2) return;
    if (search?.additions !== additions) search = { additions, mayHoldCopy: copyFilter(values.keys()) };
    if (search.mayHoldCopy(text)) {
      search.index ??= new ValueIndex(values);
      findIndexed(text, search.index, strict, hear);
    }
    if (!days.size) return;
    datesIn(text, (date) => {
      for (const day of date.days) {
        const sources = days.get(day);
        if (sources) hear(date, sources);
      }
    });
  };
}

/** Finds the passwords that are words, where the text or the `key` that it stands under gives them as passwords. */
export function findWordPasswords(
  text: string,
  key: string | undefined,
  words: SensitiveValues["words"],
  hear: CopyListener,
): void {
  const label = key ? `${key}: ` : "";
  for (const { start, end, word } of wordsGivenAsPasswords(label + text)) {
    const sources = words.get(word);
    if (sources && start >= label.length) hear({ start: start - label.length, end: end - label.length }, sources);
  }
}
