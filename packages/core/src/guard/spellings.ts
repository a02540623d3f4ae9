// The other everyday ways to write a value. Dates have too many, so those are parsed out of the text instead.
import { datesIn } from "../text/dates";

export interface Spelling {
  readonly text: string;
  /** An email is never matched in part. A phone may follow a country's code. */
  readonly kind?: "email" | "phone" | undefined;
}

/** For a pattern: any country's calling code. No code begins another. */
export const COUNTRY_CODE = "[17]|2[07]|3[0-469]|4[^2]|5[1-8]|6[0-6]|8[1246]|9[0-58]";
const INTERNATIONAL = new RegExp(String.raw`^(?:${COUNTRY_CODE}|\d{3})0?`);
const PHONE = /^(?:[a-z]{3,8}:)?(\(?\+?\d[\d\s().\-/]{6,24}?)(?: ?[,;]? ?(?:x|ext\.?|#)[ =]?\d{1,6})?$/i;
const PHONE_KEY = /phone|mobile|cell|fax|tel(?![a-df-z])|msisdn|whatsapp|电话|手机|電話|전화/i;

/** A phone's number less its country's code, and its last ten digits, in case that code was written without a plus. */
function nationalNumbers(text: string, key: string): string[] {
  const printed = PHONE.exec(text)?.[1];
  if (!printed) return [];
  const digits = printed.replace(/\D/g, "");
  const isInternational = /^\(?(?:\+|00[1-9])/.test(printed);
  const national = isInternational ? digits.replace(/^0+/, "").replace(INTERNATIONAL, "") : digits.replace(/^0+/, "");
  const isShaped = isInternational || /^(?:[0178]?\d{10}|0[1-9]\d{8})$/.test(digits);
  return national.length > 6 && (isShaped || PHONE_KEY.test(key)) ? [...new Set([national.slice(-10), national])] : [];
}

const AMOUNT =
  /^[-(]?(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3} )? ?-?(\d{1,3}(?:([,.' \xa0])\d{2,3}(?=\2))*[,.' \xa0]\d{3}(?<!^0.*)|\d+)(?:[.,](\d+))?(?: ?\p{Sc}| [A-Z]{3}|[円元원])?\)?(?:(?: ?\/ ?| per | an? )[a-z]{1,6})?$/u;

/** An amount as plain digits: with its cents, if it has any, in their shortest form and in two places. */
function amountSpellings(text: string): string[] {
  const [, grouped, , decimals = ""] = AMOUNT.exec(text) ?? [];
  if (!grouped) return [];
  const whole = grouped.replace(/\D/g, "");
  // Some programs print a float with all its noise: 48213.699999999997.
  const fraction = (decimals.length > 9 ? Number(`0.${decimals}`).toFixed(6).slice(2) : decimals).replace(/0+$/, "");
  // `1.250` may be a decimal too.
  const asDecimal = /^\d+\.\d\d0$/.test(text) ? [text.slice(0, -1)] : [];
  return fraction ? [`${whole}.${fraction}`, `${whole}.${fraction.padEnd(2, "0")}`] : [whole, ...asDecimal];
}

const NAME_WORD = String.raw`\p{Lu}[\p{L}\p{M}'’-]+`;
const NAME = new RegExp(
  String.raw`^(?:(?:Mrs?|Ms|Miss|Dr|Prof)\.? )?(${NAME_WORD})(,?)((?: \p{Lu}[\p{L}.-]*)??)((?: (?:v[ao]n|de[lnr]?|da|di|la|al|bin))* ${NAME_WORD})(?:,? (?:[JS]r|I{2,3}|IV|MD|PhD|DDS|DVM|\p{Lu})\.?)?$`,
  "u",
);

export function isPersonsName(text: string, key: string): boolean {
  return /name$/i.test(key) && NAME.test(text);
}

/** "Last, First" and "First Last", with and without the title and the middle name. */
function nameSpellings(text: string, key: string): string[] {
  // Airlines write `SMITHERS/JONATHAN`.
  const cased = /name$/i.test(key)
    ? text.replace(/[,/](?=\p{Lu})/u, ", ").replace(/(?<=^| )\p{Ll}(?=\p{L}{3})/gu, (first) => first.toUpperCase())
    : text;
  const [, first, comma, middle, last] = NAME.exec(cased) ?? [];
  if (!first) return [];
  if (comma) return [`${middle}${last} ${first}`, `${middle || last} ${first}`];
  const shortened = !middle || /name$/i.test(key) || middle.length < 4 ? [first + last, `${last} ${first}`] : [];
  return [first + middle + last, `${last} ${first}${middle}`, ...shortened];
}

const STREETS = (
  "street st|drive dr|avenue ave|road rd|boulevard blvd|lane ln|court ct|place pl|parkway pkwy|circle cir|" +
  "terrace ter|highway hwy|square sq|trail trl|straße str"
).split("|");
// In an address without commas, the street line ends at the kind of street.
const BEFORE_TOWN = new RegExp(
  String.raw`^\d[\w/-]{0,7}(?: [\w.'-]+){1,3}? (?:${STREETS.join("|").replaceAll(" ", "|")})(?=\.? [a-z][a-z ,.]+\d)`,
  "i",
);
const STREET_LINE =
  /^\d[\w/-]{0,7}(?: [\p{Lu}\d][\p{L}\d.'-]*){2,5}?(?=$| (?:Apt|Suite|Unit|#))|^\d+ (?:rue|av|bd)\S* .{4,40}$|^\p{Lu}[\p{L} .'-]{8,40} \d{1,4}[a-z]?$/u;

const DIRECTIONS = ["North", "South", "East", "West"];

/** `12 N Main St` for `12 North Main St`, and the other way round. */
function withOtherDirection(line: string): string {
  return line.replace(/(?<=^\S+ )(?:[NSEW]\.?|North|South|East|West)(?= \S+ )/i, (word) =>
    word.length > 2 ? word.charAt(0) : (DIRECTIONS["NSEW".indexOf(word.charAt(0).toUpperCase())] as string),
  );
}

/** The street line of an address, with its last word written out and abbreviated. */
function streetSpellings(text: string, key: string): string[] {
  const [first = "", second = ""] = text.split(/, ?|\r?\n/, 2);
  return [first, second, BEFORE_TOWN.exec(text)?.[0] ?? ""].flatMap((part, index) => {
    const isUncased = /^\d[\w/-]{0,7} [a-z\d .]+$/.test(part) && /addr|street/i.test(key);
    const line = STREET_LINE.exec(isUncased ? part.replace(/ [a-z]/g, (first) => first.toUpperCase()) : part)?.[0];
    if (!line || (index && !/^\d/.test(line))) return [];
    const forms = STREETS.flatMap((pair) => {
      const words = pair.split(" ");
      const ending = words.find((word) =>
        line
          .toLowerCase()
          .replace(/\.? ?\d*$/, "")
          .endsWith(word[0] === "s" && word.length !== 2 ? word : ` ${word}`),
      );
      const at = ending ? line.toLowerCase().lastIndexOf(ending) : -1;
      return ending ? words.map((word) => line.slice(0, at) + word + line.slice(at + ending.length)) : [];
    });
    return [line, ...forms].flatMap((form) => [form, withOtherDirection(form)]);
  });
}

// "And", "to", "with", "the" and their like are written onto the next word.
const ARABIC_PREFIXES = "و ف ب ل ك ول وب فل ال وال بال لل".split(" ");
const HEBREW_PREFIXES = "ו ה ב ל מ ש כ ול וב של".split(" ");

function languageSpellings(text: string): string[] {
  if (/^[\u0621-\u06d3]/.test(text))
    return [...ARABIC_PREFIXES.map((prefix) => prefix + text), text.replace(/^ال/, "لل")];
  if (/^[א-ת]/.test(text)) return HEBREW_PREFIXES.map((prefix) => prefix + text);
  return [text.replace(/[äöü]/gi, "$&e")];
}

// Four plain words in a row, and nothing that could be an email, a street line or a word with other spellings.
const SENTENCE = /^[A-Za-z](?=.*?(?: [a-z]{1,20}\b){4})(?:[ -+\--?A-~]|, [A-Za-z])*$/;

/** The value as it is, and then its other spellings. `key` is the name that it stood under. */
export function spellingsOf(text: string, key: string): Spelling[] {
  if (text.length > 200 || SENTENCE.test(text)) return [{ text }];
  const email = /(?:^|<|mailto:)(([^\s@<:]+)@[^\s@>]+\.\w+)>?$/.exec(text);
  if (email) {
    const [, address, local] = email as unknown as [string, string, string];
    const isTelling = /\d/.test(local) && local.replace(/\W|_/g, "").length > 15;
    return [text, address, isTelling ? local : address].map((part) => ({ text: part, kind: "email" }));
  }
  const others = /\d/.test(text)
    ? [...amountSpellings(text), ...(/\p{L}{2}/u.test(text) ? streetSpellings(text, key) : [])]
    : nameSpellings(text, key);
  if (/[^\0-\x7f]/.test(text)) others.push(...[text, ...others].flatMap((one) => languageSpellings(one.trim())));
  const spellings: Spelling[] = [text, ...others].map((one) => ({ text: one }));
  for (const phone of nationalNumbers(text, key)) spellings.push({ text: phone, kind: "phone" });
  return spellings;
}

/** The ISO date of `{ year, month, day }`, which is how payment and contact APIs keep a birth date. */
export function dayOfParts(value: object): string | undefined {
  const parts = ["year", "month", "day"].map((key) =>
    value instanceof Map ? value.get(key) : Reflect.get(value, key),
  );
  if (!parts.every((part) => typeof part === "number" || typeof part === "string")) return undefined;
  const day = parts.map((part) => String(part).padStart(2, "0")).join("-");
  return /^\d{4}-\d\d-\d\d$/.test(day) ? day : undefined;
}

/** The days that a value stands for, if it is a date. The day of a mere timestamp counts only if `isNamed`. */
export function daysOf(text: string, isNamed: boolean): readonly number[] {
  let days: readonly number[] = [];
  // Nearly every date is written so.
  if (/^(?:19|20)\d\d-[01]\d-[0-3]\d$/.test(text)) return [Number(text.replaceAll("-", ""))];
  if (text.length > 80 || !/\d\D+\d|\d{8}/.test(text)) return days;
  datesIn(text, (date) => {
    const time = text.slice(date.end);
    if (days.length || !/^(?:\p{L}{2,9},? )?$/u.test(text.slice(0, date.start))) return;
    if (!/^(?:$|,?[T ]\d\d?:| ?\(|\.$| ?[гr]\.|生)/.test(time)) return;
    const isMidnight = !/[1-9]/.test(time.slice(0, 9)) || !time.includes(":");
    if (isNamed || isMidnight) days = date.days;
    // A Date is printed in UTC, where a midnight here may fall on the day before.
    if (isMidnight || !text.endsWith("Z")) return;
    const local = new Date(text);
    if (isNamed || local.getHours() + local.getMinutes() + local.getSeconds() === 0)
      days = [...days, local.getFullYear() * 10_000 + (local.getMonth() + 1) * 100 + local.getDate()];
  });
  return days;
}
