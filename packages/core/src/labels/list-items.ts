import { JSON_START, selectJson } from "../text/keyed-values";
import { isCommonChoice } from "./common-words";
import { leavesOf } from "./map-leaves";
import { Place } from "./place";

const SEPARATOR = /[,;|] |[;|\n、，；]/;
const MAX_LIST_LENGTH = 10_000;

/** A few words that do not begin with a number, as the parts of a date or an address do. */
const ITEM = /^\p{L}\S*(?: \S+){0,4}$/u;

function printedItems(text: string, key: string): string[] {
  const value = selectJson(text, 0, [])[0]?.value;
  return leavesOf(value, new Place([], key, ["item"])).flatMap((leaf) => (leaf.place.labels.length ? leaf.text : []));
}

function separatedItems(text: string): string[] {
  const parts = text.length > MAX_LIST_LENGTH ? [] : text.split(SEPARATOR);
  const items = parts.map((part) => part.trim().replace(/^(?:[-*•]|and|or) /, "")).filter(Boolean);
  return items.length > 1 && items.every((item) => ITEM.test(item)) ? items : [];
}

/** The items of a list that is kept in one string, as `penicillin, latex` or as Python prints one. Each is copied alone. */
export function listItems(text: string, key: string): string[] {
  const items = JSON_START.test(text) ? printedItems(text, key) : separatedItems(text);
  return items.filter((item) => !isCommonChoice(item));
}
