// A label such as `email:` also begins sentences. Where its name says what form a value has, words are not that value.
import type { KeyedValue } from "../text/keyed-values";
import type { PathRule } from "./rules";
import { snakeCase } from "./secret-keys";

/** The names of values that always have an `@` or several digits. */
const HAS_FORM =
  /(?:^|_)(?:e_?mail(?:_?address)?|(?:(?:tele|cell|mobile)?phone|mobile|tel|fax|ssn|iban)(?:_?(?:number|no))?|(?:card|account|passport)_?(?:number|no)|dob|birth_?(?:date|day)|date_of_birth)$/;

const NUMBER =
  "zero|oh|one|two|three|four|five|six|seven|eight|nine|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty";
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?";
// A value that is spelt out, partly hidden or encoded, and the text of a letter.
const MAY_BE_VALUE = new RegExp(
  String.raw`[@＠\n]|[[(]at[\])]|\bat \S+ dot\b|\w[._*]\w|[\p{N}〇一二三四五六七八九](?:\P{L}{0,3}[\p{N}〇一二三四五六七八九]){2}|\b(?:(?:${NUMBER})[ ,-]+(?:${NUMBER})|${MONTH}|of may|may \d)\b|\d may\b|^(?:dear|hi|hello)\b`,
  "iu",
);
// Several words that are not a name, a status, or a sentence in a script without spaces.
const WORDS =
  /^\p{Ll}+,? \p{L}|\p{L},? \p{Ll}|^(?:[a-z]{3,}(?:ed|ing)|sent|same|(?:in)?valid|(?:un)?available|[\u3040-\u9fff，。！]{5,})[.!]?$/u;

/** Whether what follows a path's name in plain text is a remark: `email: please check your inbox`, `phone: pending`. */
export function isRemark({ value, quote }: KeyedValue, path: PathRule | string): boolean {
  if (quote || typeof value !== "string" || typeof path === "string" || value.length > 200) return false;
  const words = value.includes(" ") ? value : value.toLowerCase();
  return HAS_FORM.test(snakeCase(path.keys.at(-1) as string)) && !MAY_BE_VALUE.test(value) && WORDS.test(words);
}
