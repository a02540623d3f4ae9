import { JSON_START, selectJson } from "../text/keyed-values";
import { isCommonChoice, namesMany } from "./common-words";
import { leavesOf } from "./map-leaves";
import { Place } from "./place";

const MAX_LIST_LENGTH = 10_000;
const MAX_ITEM_WORDS = 8;
const SEPARATOR = /,(?!\d)|[;|\n、，；]| (?:and|or) /;
const BULLET = /^(?:[-*•]|\d{1,2}[.)]) /;
const REMARK = /\([^()]*\)/g;
const SHORT_WORD = /^[A-Za-z][a-z]{0,4}$/;
const PROSE = /(?:^| )(?:the|is|are|was|were|has|have|had|she|he|they|it|we|but|so|please)(?: |$)/;

function printedItems(text: string, key: string): string[] {
  const value = selectJson(text, 0, [])[0]?.value;
  return leavesOf(value, new Place([], key, ["item"])).flatMap((leaf) => (leaf.place.labels.length ? leaf.text : []));
}

function separatedItems(text: string, key: string): string[] {
  if (text.length > MAX_LIST_LENGTH || !(SEPARATOR.test(text) || text.includes("("))) return [];
  const bare = text.replace(REMARK, "");
  const parts = bare.split(SEPARATOR).map((part) => part.trim().replace(BULLET, ""));
  const items = parts.filter(Boolean);
  const isProse = (item: string): boolean => PROSE.test(item) || item.split(" ").length > MAX_ITEM_WORDS;
  // A date has a number for a part, and an address begins with one.
  const isOneThing = /^\d+ /.test(items[0] ?? "") || items.some((item) => !/\p{L}/u.test(item));
  if (isOneThing || items.some(isProse)) return [];
  // One diagnosis can read like a list: `Pain in knee, left`.
  const mayBeOne = !namesMany(key) && !/[;|\n]/.test(bare.trim());
  return items.filter((item) => item !== text && !(mayBeOne && SHORT_WORD.test(item)));
}

/** The items of a list that is kept in one string, as `penicillin, latex` or as Python prints one. Each is copied alone. */
export function listItems(text: string, key: string): string[] {
  const items = JSON_START.test(text) ? printedItems(text, key) : separatedItems(text, key);
  return items.filter((item) => !isCommonChoice(item));
}
