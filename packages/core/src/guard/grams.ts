import { type Source, union, type Values } from "./values";

/** The length of the shortest fragment. */
export const GRAM = 16;

/** What is known of the values that hold a gram: the length of the shortest, and why they are guarded. */
export interface Mark {
  length: number;
  sources: readonly Source[];
}

/**
 * Says, for each position in `text`, which values hold the gram that starts there; undefined when none does.
 * The text is indexed and the values stream past it, so memory does not grow with the values, and equal grams
 * share one slot, so repetitive text costs no more than any other.
 */
export function markGrams(text: string, values: Values): ((at: number) => Mark | undefined) | undefined {
  if (!values.size || text.length < GRAM) return undefined;
  const shift = Math.clz32(text.length) - 1;
  // Each slot holds one more than the first position of its gram.
  const table = new Int32Array(2 ** (32 - shift));
  const slots = new Int32Array(text.length).fill(-1);
  const marks = new Map<number, Mark>();
  // A random base leaves no way to write a text whose grams all collide. It never changes the result.
  const base = (Math.random() * 2 ** 30) | 1;
  let outgoing = 1;
  for (let power = 0; power < GRAM; power++) outgoing = Math.imul(outgoing, base);

  function roll(source: string, mark?: Mark): void {
    let hash = 0;
    for (let end = 0; end < source.length; end++) {
      const at = end + 1 - GRAM;
      hash = (Math.imul(hash, base) + source.charCodeAt(end)) | 0;
      if (at > 0) hash = (hash - Math.imul(outgoing, source.charCodeAt(at - 1))) | 0;
      if (at < 0) continue;
      let slot = Math.imul(hash, 0x9e3779b1) >>> shift;
      while (table[slot] && !sameGram(text, (table[slot] as number) - 1, source, at)) slot = (slot + 1) % table.length;
      if (!mark) {
        table[slot] ||= at + 1;
        slots[at] = slot;
      } else if (table[slot]) {
        const known = marks.get(slot) ?? mark;
        const length = Math.min(known.length, mark.length);
        marks.set(slot, known === mark ? mark : { length, sources: union(known.sources, mark.sources) });
      }
    }
  }

  roll(text);
  for (const [value, sources] of values) roll(value, { length: value.length, sources });
  return marks.size ? (at) => marks.get(slots[at] as number) : undefined;
}

function sameGram(a: string, aAt: number, b: string, bAt: number): boolean {
  for (let step = 0; step < GRAM; step++) if (a.charCodeAt(aAt + step) !== b.charCodeAt(bAt + step)) return false;
  return true;
}
