// A key or a tool's name can itself be private: `{ "maria_lopez": … }`, `transfer_to_maria_lopez`.
import { findCredentials, fold, isFieldName } from "@handoff-contract/core/internal";
import { detect, type Find, scalarsIn } from "./finds";
import { isCommonWord, wordsOf } from "./vocabulary";

/** The longest name that is printed. */
export const MAX_NAME = 64;
const BITS = 2 ** 27;
const SEEDS = [0x811c9dc5, 0x9e3779b1, 0x85ebca6b, 0xc2b2ae35];
// A label or a heading is no person, and often spells out a key: "**Performance Rating:**".
const CAPITALISED_PAIR = /(?<!\p{L}|# )(\p{Lu}\p{Ll}{1,30}) (?=(\p{Lu}\p{Ll}{1,30})(?!\p{L}|\*{0,2}:))/gu;

function bitOf(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) % BITS;
}

/**
 * Decides which names may be printed, once every run has been read. The private values are kept in a Bloom filter, so
 * that memory stays flat. Its rare mistake hides a harmless name, and never shows a private one.
 */
export class Names {
  private readonly bits = new Uint8Array(BITS / 8);

  /** Remembers a private value or an id, and each word of a person's name or email address. */
  learn({ kind, key, value }: Find): void {
    if (!kind && !/(?:id|user_?name|login|handle)s?$/i.test(key ?? "")) return;
    for (const text of scalarsIn(value)) {
      if (text.length > 256) continue;
      this.add(text);
      if (kind !== "name" && kind !== "email") continue;
      for (const word of text.split("@")[0]?.match(/[\p{L}\p{M}]{2,}/gu) ?? []) this.add(word);
    }
  }

  /** Remembers what may be people's names in a message. */
  learnProse(text: string): void {
    for (const [, first = "", last = ""] of text.matchAll(CAPITALISED_PAIR))
      if (!isCommonWord(first.toLowerCase()) && !isCommonWord(last.toLowerCase())) this.add(first + last);
  }

  /** Whether a key or a tool's name can be printed, and written into code. */
  canShow(name: string): boolean {
    if (name.length > MAX_NAME || !isFieldName(name.replaceAll(".", "_"))) return false;
    if (name in Object.prototype || name === "prototype") return false;
    if (findCredentials(name).length || detect(name).length) return false;
    const words = wordsOf(name);
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= words.length; to++) {
        const run = words.slice(from, to);
        if (!run.every(isCommonWord) && this.has(fold(run.join("")))) return false;
      }
    }
    return !words.some((word) => !isCommonWord(word) && this.holdsJoined(word));
  }

  /** Whether a value is joined to other letters or to digits in a word, as it always is in Chinese. */
  private holdsJoined(word: string): boolean {
    if (word.split(/\d+/).some((part) => !isCommonWord(part) && this.has(fold(part)))) return true;
    const shortest = /\p{Lo}/u.test(word) ? 2 : 8;
    for (let from = 0; from + shortest <= word.length; from++)
      for (let to = from + shortest; to <= word.length; to++) if (this.has(fold(word.slice(from, to)))) return true;
    return false;
  }

  private add(text: string): void {
    const folded = fold(text);
    if (folded.length < 2) return;
    for (const seed of SEEDS) {
      const bit = bitOf(folded, seed);
      this.bits[bit >> 3] = (this.bits[bit >> 3] as number) | (1 << (bit & 7));
    }
  }

  private has(folded: string): boolean {
    return SEEDS.every((seed) => {
      const bit = bitOf(folded, seed);
      return (this.bits[bit >> 3] as number) & (1 << (bit & 7));
    });
  }
}
