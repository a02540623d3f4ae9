// Reads one column of what a database returns or dumps, where the names are listed apart from the rows.
import { closeString, type KeyedValue, PYTHON_DATE, skip } from "./keyed-values";
import type { Span } from "./rewritten";
import { lineEnd, scalarAt } from "./tables";

// Blank space, and a viewer's line numbers in it.
const GAP = String.raw`(?:\s|\d{1,7}[→\t:](?<=\n *\d+.)){0,200}`;
const BLANK = new RegExp(GAP, "y");
const NEXT_ITEM = new RegExp(String.raw`${GAP}(?:,|[\])]${GAP},${GAP}[[(])`, "y");
// It neither starts nor ends with a space, or a long list could be read in exponentially many ways.
const NAME = String.raw`${GAP}["'\x60]?[\w.-](?:[\w .-]{0,58}[\w.-])?["'\x60]?${GAP}`;
// A list of names, and then the first row: in the same list, or under a key or an SQL word that says so.
const NAMES_THEN_ROWS = new RegExp(
  String.raw`(?<=([[(]${GAP})?[[(]((?:${NAME},){0,99})${GAP}["'\x60]?[\w.-][\w .-]{0,59})["'\x60]?${GAP}((?:,${NAME}){0,99})[\])](${GAP},${GAP}|[^{}]{0,999}?(?:rows|data|values|results|records)["']?${GAP}(?::${GAP})?(?:\[${GAP})?)[[(]`,
  "iy",
);
const BARE_ITEM = new RegExp(String.raw`${PYTHON_DATE.source}|\w*\([^()]{0,99}\)|[^,\])\n]{0,999}`, "y");

const COLUMN = String.raw`\{[^{}]{0,499}\}\s{0,99}`;
// A driver describes each column, and then gives the rows as lists.
const COLUMNS_THEN_ROWS = new RegExp(
  String.raw`"(?<="(?:fields|columns)": ?\[\s{0,99}((?:${COLUMN},\s{0,99}){0,99})\{[^{}]{0,499}"name": ?"[\w .-]{1,60}")[^{}]{0,499}\}\s{0,99}((?:,\s{0,99}${COLUMN}){0,99})\][^[\]]{0,999}?"(?:rows|data|values)": ?\[\s{0,99}\[`,
  "y",
);
const DUMP_HEADER = /(?<=^COPY [^\n(]{1,200}\(([^\n()]{0,4999}))[^\n()]{0,4999}\) FROM stdin;\r?\n/my;
// redis-cli numbers a hash's names and values in one list, so each name has an odd number.
const NEXT_NUMBERED = /"(?<=^ {0,9}\d{0,5}[13579]\) "[^"\n]{1,60}")\r?\n {0,9}\d{1,6}\) (?=")/my;

/** One item of each row, from the first item of the first row on. */
function itemsFrom(text: string, from: number, column: number, width: number): KeyedValue[] {
  const values: KeyedValue[] = [];
  for (let at = from, index = 0; index < width; ) {
    const start = skip(BLANK, text, at);
    const mark = text[start] as string;
    const isQuoted = mark === '"' || mark === "'";
    const end = isQuoted ? closeString(text, start + 1, mark)[1] : skip(BARE_ITEM, text, start);
    // A number's place in JSON must be filled by a string.
    if (index === column)
      values.push(...scalarAt(text, start, end).map((one) => ({ ...one, quote: isQuoted ? "" : '"' })));
    at = skip(NEXT_ITEM, text, end);
    index = at === end ? width : text[at - 1] === "," ? index + 1 : 0;
  }
  return values;
}

/** `{"columns":["id","dob"],"rows":[[7,"…"]]}`, a list of lists, and SQL's `(id, dob) VALUES (7, '…')`. */
function namedAt(text: string, key: Span): KeyedValue[] | undefined {
  NAMES_THEN_ROWS.lastIndex = key.end;
  const [, outer, before = "", after = "", gap] = NAMES_THEN_ROWS.exec(text) ?? [];
  if (!gap || (!outer && !/[a-z]/i.test(gap))) return undefined;
  const column = before.split(",").length - 1;
  return itemsFrom(text, NAMES_THEN_ROWS.lastIndex, column, column + after.split(",").length);
}

/** `{"fields":[{"name":"id"},{"name":"dob"}],"rows":[[7,"…"]]}` */
function describedAt(text: string, key: Span): KeyedValue[] | undefined {
  COLUMNS_THEN_ROWS.lastIndex = key.end;
  const [found, before = "", after = ""] = COLUMNS_THEN_ROWS.exec(text) ?? [];
  const column = before.split("{").length - 1;
  return found ? itemsFrom(text, COLUMNS_THEN_ROWS.lastIndex, column, column + after.split("{").length) : undefined;
}

/** pg_dump's `COPY users (id, dob) FROM stdin;`, whose rows are lines with tabs in them. */
function dumpedAt(text: string, key: Span): KeyedValue[] | undefined {
  DUMP_HEADER.lastIndex = key.end;
  const before = DUMP_HEADER.exec(text)?.[1];
  if (before === undefined) return undefined;
  const column = before.split(",").length - 1;
  const values: KeyedValue[] = [];
  for (let at = DUMP_HEADER.lastIndex; at < text.length && !/^(?:\\\.|COPY )/.test(text.slice(at, at + 5)); ) {
    const end = lineEnd(text, at);
    const cells = text.slice(at, end).split("\t", column + 1);
    const start = at + cells.slice(0, column).reduce((sum, { length }) => sum + length + 1, 0);
    const cell = cells[column];
    if (cell && cell !== "\\N") values.push(...scalarAt(text, start, start + cell.length));
    at = end + (text[end] === "\r" ? 2 : 1);
  }
  return values;
}

function numberedAt(text: string, key: Span): KeyedValue[] | undefined {
  const start = skip(NEXT_NUMBERED, text, key.end);
  return start > key.end ? scalarAt(text, start, lineEnd(text, start)) : undefined;
}

export function listedColumnAt(text: string, key: Span): KeyedValue[] | undefined {
  return dumpedAt(text, key) ?? namedAt(text, key) ?? describedAt(text, key) ?? numberedAt(text, key);
}
