import { type Source, union, type Values } from "./values";

/** The length of the shortest fragment. */
export const GRAM = 16;

/** What is known of the values that hold a gram: the length of the shortest, and why they are guarded. */
export interface Mark {
  length: number;
  sources: readonly Source[];
}

/** An open-addressing table of a text's grams. Equal grams share a slot, so repetitive text costs no more than any. */
class GramTable {
  /** One more than the first position of each slot's gram. */
  private readonly firsts: Int32Array;
  // A random base leaves no way to write a text whose grams all collide. It never changes the result.
  private readonly base = (Math.random() * 0x3fffffff) | 1;

  constructor(private readonly text: string) {
    this.firsts = new Int32Array(8 << (31 - Math.clz32(text.length)));
    this.roll(text);
  }

  /** Reports each gram of `source` that is in the table. With no listener, adds them instead. */
  roll(source: string, hear?: (slot: number, at: number) => void): void {
    const { text, firsts, base } = this;
    const shift = Math.clz32(firsts.length) + 1;
    let outgoing = 1;
    let hash = 0;
    for (let at = 0; at < GRAM - 1; at++) {
      hash = (Math.imul(hash, base) + source.charCodeAt(at)) | 0;
      outgoing = Math.imul(outgoing, base);
    }
    for (let at = 0; at + GRAM <= source.length; at++) {
      hash = (Math.imul(hash, base) + source.charCodeAt(at + GRAM - 1)) | 0;
      let slot = Math.imul(hash, 0x9e3779b1) >>> shift;
      hash = (hash - Math.imul(outgoing, source.charCodeAt(at))) | 0;
      while (firsts[slot] && !sameGram(text, (firsts[slot] as number) - 1, source, at)) {
        slot = (slot + 1) & (firsts.length - 1);
      }
      if (firsts[slot]) hear?.(slot, at);
      else if (!hear) firsts[slot] = at + 1;
    }
  }
}

function sameGram(a: string, aAt: number, b: string, bAt: number): boolean {
  for (let step = 0; step < GRAM; step++) if (a.charCodeAt(aAt + step) !== b.charCodeAt(bAt + step)) return false;
  return true;
}

/** For a few short values, searching beats indexing: any gram contains one of the 8-character pieces tried here. */
function mayShareGram(text: string, values: Values): boolean {
  let searches = 32;
  for (const value of values.keys()) {
    for (let at = 0; at + 8 <= value.length; at += 9)
      if (!searches-- || text.includes(value.slice(at, at + 8))) return true;
  }
  return false;
}

/**
 * For each position in `text`, the values that hold the gram starting there; undefined when none holds any.
 * The text is indexed and the values stream past it, so the index does not grow with the values.
 */
export function markGrams(text: string, values: Values): (Mark | undefined)[] | undefined {
  if (!values.size || text.length < GRAM || !mayShareGram(text, values)) return undefined;
  const table = new GramTable(text);
  const bySlot = new Map<number, Mark>();
  for (const [value, sources] of values) {
    const mark = { length: value.length, sources };
    table.roll(value, (slot) => {
      const known = bySlot.get(slot);
      if (!known) bySlot.set(slot, mark);
      else if (known !== mark) {
        bySlot.set(slot, { length: Math.min(known.length, mark.length), sources: union(known.sources, sources) });
      }
    });
  }
  if (!bySlot.size) return undefined;
  const marks = new Array<Mark | undefined>(text.length);
  table.roll(text, (slot, at) => {
    marks[at] = bySlot.get(slot);
  });
  return marks;
}
