// Tells which JSON numbers JavaScript would change as it reads them.

/** Finds every number that could be rounded: one with 16 digits, or with an exponent of three. */
export const MAY_BE_ROUNDED = /[\d.]{16}|\d[eE][+-]?\d{3,}\s*(?:[,\]}]|$)/;

/** A double has at most this many digits that mean something. */
const DOUBLE_DIGITS = 17;

/** The significant digits, and the power of ten after the first. */
function decimalOf(text: string): [digits: string, power: number] {
  const [, whole = "", fraction = "", exponent = "0"] = /(\d+)(?:\.(\d+))?(?:e(.+))?/i.exec(text) ?? [];
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return first < 0 ? ["", 0] : [all.slice(first, end), whole.length - first + Number(exponent)];
}

/** Whether a JSON number would be written back as another. */
export function isRounded(text: string): boolean {
  if (!MAY_BE_ROUNDED.test(text)) return false;
  const value = Number(text);
  if (!Number.isFinite(value)) return true;
  const given = decimalOf(text);
  const equals = (written: string): boolean => `${decimalOf(written)}` === `${given}`;
  if (equals(String(value))) return false;
  // Other languages print the double 0.1 as 0.10000000000000001.
  return Number.isInteger(value) || given[0].length > DOUBLE_DIGITS || !equals(value.toPrecision(given[0].length));
}
