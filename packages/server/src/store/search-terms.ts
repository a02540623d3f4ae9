import { fromStored } from "./stored-text";

// The index holds a hash of every run of three characters. It only narrows the search, and each hit is then read,
// so both databases give the same answers in any script, and PostgreSQL needs no extension and no particular locale.
// Changing `fold` or the hash needs a migration that resets `notes.indexed`.

const TERM_BITS = 18;
// From here on are the scripts of China, Japan and Korea, where two characters make a word.
const FIRST_DENSE_CHARACTER = 0x2e80;
const seen = new Uint8Array(2 ** TERM_BITS);

/** Removes differences of case, width and accent encoding. Both directions, as neither alone unites ς, σ, ß and ẞ. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().toUpperCase();
}

export function searchableText(row: { title: string; summary: string; conversation: string }): string[] {
  return [row.title, row.summary, row.conversation].map((stored) => fold(fromStored(stored)));
}

function hash(first: number, second: number, third: number): number {
  const pair = Math.imul((first << 16) | second, 0x9e3779b1);
  return Math.imul((pair ^ (pair >>> 15)) + third, 0x85ebca6b) >>> (32 - TERM_BITS);
}

/** The distinct terms of folded text. A text has all the terms of each of its substrings. */
export function termsOf(folded: string): number[] {
  const terms: number[] = [];
  function add(term: number): void {
    if (!seen[term]) terms.push(term);
    seen[term] = 1;
  }
  for (let end = 1; end < folded.length; end++) {
    const previous = folded.charCodeAt(end - 1);
    const last = folded.charCodeAt(end);
    if (last >= FIRST_DENSE_CHARACTER) add(hash(previous, last, -1));
    if (end > 1) add(hash(folded.charCodeAt(end - 2), previous, last));
  }
  for (const term of terms) seen[term] = 0;
  return terms;
}
