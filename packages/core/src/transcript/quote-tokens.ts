const ESCAPE = /\\+(?:u([\da-fA-F]{4})|[nrt])?/g;
// In `[100,200]` the comma separates; elsewhere it may group thousands.
const NUMBER_LIST = /\[[-\d.,\s]+(?=\]|$)/g;
// These scripts put no space between words (Korean none before a particle), so each character is a token.
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/gu;

// Repeats are bounded to keep the engine's stack small on megabytes of unbroken text.
const LETTERS = String.raw`[\p{L}\p{M}\p{N}_]{1,999}`;
const SIGN = String.raw`(?:(?<![\p{L}\p{N}.])[-+]?\.?(?=\d))?`;
// What holds a token together: non-refundable, can't, 18.59, 10:30, 1/2, 1,859.
const JOINER = String.raw`(?:[-']|(?<=\d)(?:[.:/](?=\d)|,(?=\d{3}(?!\d))))`;
// Symbols that change a meaning. Other punctuation is ignored.
const SYMBOL = String.raw`[<>!]=|-?\p{Sc}|[\p{So}%<>≤≥≠]`;
const TOKEN = new RegExp(`${SIGN}${LETTERS}(?:${JOINER}${LETTERS}){0,99}|${SYMBOL}`, "gu");

/** Splits text into the units that a quote must match whole, whatever its case, spacing and JSON escaping. */
export function quoteTokens(text: string): string[] {
  return (
    text
      .replace(ESCAPE, (_escape, hex) => (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : " "))
      .normalize()
      .toLowerCase()
      .replaceAll("’", "'")
      .replaceAll("−", "-")
      .replace(/(-\d\d)t(?=\d\d:)/g, "$1 ")
      .replace(NUMBER_LIST, (list) => list.replaceAll(",", " "))
      .replace(UNSPACED, " $& ")
      .match(TOKEN) ?? []
  );
}
