// Reads one column of a table that a tool printed: CSV, TSV, Markdown, psql, boxes or aligned text.
import { fromPythonDate, type KeyedValue, skip } from "./keyed-values";
import { skipLineNumber } from "./line-numbers";
import type { Span } from "./rewritten";

const NOTHING =
  /^(?:null|none|nil|nan|nat|n\/a|undefined|unknown|not (?:given|set|provided)|\W?(?:redacted|hidden|masked|missing)\W?|(?:invalid|required) (?:format|field|value)|(?:character varying|n?varchar|char|numeric|decimal)(?:\([\d,]+\))?|text|date(?:time)?|timestamp(?: with(?:out)? time zone)?|integer|bigint|<\w+>|\W*)$/i;
const RULE = /^[ |+:\u2500-\u257f]*[-=\u2500-\u257f][-= |+:\u2500-\u257f]*$/;
const COLUMN_NAME = /^(?!.*\d{3}\W?\d\d)(?:[^@{}()=;:!?]|\([^()]*\)){0,60}(?<![a-z]{3}\.)$/;
const BOLD = /^[| ]*(?:\*\*|__)/;
const LINE = /[^\r\n]*/y;

/** Whether a text only says that there is no value. */
export function standsForNothing(text: string): boolean {
  return NOTHING.test(text) && !/[\xc0-\u1fff\u3040-\ud7ff]/.test(text);
}

/** The value in a stretch of text, less its padding, quotes and emphasis. Null, and a dash in its place, are none. */
export function scalarAt(text: string, from: number, to: number): KeyedValue[] {
  const padded = text.slice(from, to);
  const printed = padded.trim();
  const mark = /^(\*\*|["'`]).+\1$/s.exec(printed)?.[1] ?? "";
  const start = from + padded.indexOf(printed) + mark.length;
  const bare = printed.slice(mark.length, printed.length - mark.length);
  if (standsForNothing(bare)) return [];
  return [{ value: fromPythonDate(bare), start, end: start + bare.length, quote: "" }];
}

export function lineEnd(text: string, from: number): number {
  return skip(LINE, text, from);
}

/** The start of the line after the one that ends at `end`, past its number if the lines are numbered. */
export function nextLine(text: string, end: number, isNumbered: boolean): number {
  const start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  return isNumbered ? skipLineNumber(text, start) : start;
}

const cellPatterns = new Map<string, RegExp>();

/** The cells of the row that starts at `start`. A quoted cell may hold the delimiter, and line breaks. */
function cellsAt(text: string, start: number, delimiter: string): Span[] {
  if (delimiter === " ") {
    const words = text.slice(start, lineEnd(text, start)).matchAll(/\S+(?: \S+){0,99}/g);
    return Array.from(words, ({ 0: cell, index }) => ({ start: start + index, end: start + index + cell.length }));
  }
  let cell = cellPatterns.get(delimiter);
  if (!cell) {
    const ends = String.raw`${delimiter}\r\n`;
    const quoted = String.raw` ?(?:(?:"[^"]{0,99999}"){1,999}|(?:'[^'\n]*'){1,99}) ?(?![^${ends}])`;
    cell = new RegExp(String.raw`${quoted}|[^${ends}]*(?:(?<=\\)\|[^${ends}]*){0,99}`, "y");
    cellPatterns.set(delimiter, cell);
  }
  const cells: Span[] = [];
  for (let at = start; ; at++) {
    const end = skip(cell, text, at);
    cells.push({ start: at, end });
    at = end;
    if (text[at] !== delimiter) return cells;
  }
}

function delimiterBeside(before: string, after: string): string {
  const mark = /^(?: \([^()]*\))?["'*_` ]*([|│┃\t,;])/.exec(after) ?? /([|│┃\t,;])[\w"'*`. ]*$/.exec(before);
  return mark?.[1] ?? (/^ {2,}\S/.test(after) || /\S {2}/.test(before) ? " " : "\n");
}

/** The values under the header `key`, or the one beside it where each row is a name and a value. */
export function columnAt(text: string, key: Span, lineStart: number): KeyedValue[] {
  const end = lineEnd(text, key.end);
  const start = Math.min(key.start, skipLineNumber(text, lineStart));
  const isNumbered = start > lineStart;
  const delimiter = delimiterBeside(text.slice(Math.max(start, key.start - 99), key.start), text.slice(key.end, end));
  const isSingle = delimiter === "\n";
  const cut = (span: Span): string => text.slice(span.start, span.end).trim();
  const header = isSingle ? [{ start, end }] : cellsAt(text, start, delimiter);
  const column = header.findIndex((cell) => cell.end >= key.end);
  const own = header[column] as Span;
  const label = text.slice(own.start, key.start).replace(column ? "" : /^.*: /, "") + text.slice(key.end, own.end);
  if (delimiter !== " " && !/^[\s"'*_`#]*(?:\w+[ ._])?[\s"'*_`]*(?:\([^()]*\)\W*)?$/.test(label)) return [];

  const below = nextLine(text, end, isNumbered);
  const isRuled = RULE.test(text.slice(below, lineEnd(text, below)));
  const named = header.filter(cut);
  const hasNames = named.every((cell, index) => (!index && cell.start === start) || COLUMN_NAME.test(cut(cell)));
  const beside = named.length === 2 && named[0] === own ? (named[1] as Span) : undefined;
  const asPair = beside && !text.startsWith(", ", own.end) ? scalarAt(text, beside.start, beside.end) : [];
  const lineAbove = (below: number): number => text.lastIndexOf("\n", below - 2) + 1;
  const isUnderRule = /^[ |+:]*-[- |+:]*\s*$/.test(text.slice(lineAbove(lineStart), lineStart));
  const aboveStart = lineAbove(isUnderRule ? lineAbove(lineStart) : lineStart);
  const above = text.slice(aboveStart, lineStart);
  const isLikeAbove =
    lineStart > 1 &&
    !isSingle &&
    !/, |:\s*$/.test(above) &&
    cellsAt(text, isNumbered ? skipLineNumber(text, aboveStart) : aboveStart, delimiter).length === header.length;
  const followsRow =
    above.includes("-[ RECORD") || (isLikeAbove && !RULE.test(text.slice(aboveStart, lineEnd(text, aboveStart))));
  if (beside) {
    const isRecased = /^\W*[a-z]/.test(cut(own)) && /^\W*[A-Z][a-z]/.test(cut(beside));
    // Bold names, one under the other and beside plain text, are rows even where Markdown puts its rule between them.
    const nextRow = isRuled ? nextLine(text, lineEnd(text, below), isNumbered) : below;
    const isLabel = BOLD.test(cut(own)) && !BOLD.test(cut(beside)) && BOLD.test(text.slice(nextRow, nextRow + 9));
    if (!hasNames || isLabel || (!isRuled && (followsRow || isRecased || /^\W*\d/.test(cut(beside))))) return asPair;
  }
  // A list in code ends its lines with a comma.
  if (!isRuled && (!hasNames || followsRow || (delimiter === "," && named.length < 2))) return [];
  // Prose and code have such lines too, so there only what cannot be a mere word is believed.
  const isDoubtful = !isRuled && (isSingle || /[,;] /.test(text.slice(own.start - 1, own.end + 2)));

  const values: KeyedValue[] = [];
  let followsGap = false;
  for (let at = below; at < text.length; ) {
    let rowEnd = lineEnd(text, at);
    const line = text.slice(at, rowEnd);
    if (!line.trim()) {
      if (!",;\t".includes(delimiter)) break;
      followsGap = true;
    } else if (!RULE.test(line) && !/^\W*(?:\.{3}|…)/.test(line)) {
      const cells = isSingle ? [{ start: at, end: rowEnd }] : cellsAt(text, at, delimiter);
      rowEnd = Math.max(rowEnd, (cells.at(-1) as Span).end);
      const isShort = cells.length < 2 && !isSingle && (column || rowEnd < text.length || line.includes("```"));
      if (isShort || (followsGap && (cells.length !== header.length || !/[\d@]/.test(line)))) break;
      followsGap = false;
      const isUnder = (cell: Span): boolean => cell.end - at > key.start - start && cell.start - at < key.end - start;
      const cell = delimiter === " " && cells.length !== header.length ? cells.find(isUnder) : cells[column];
      const printed = cell ? cut(cell) : "";
      const isValue = !isDoubtful || /^[^(){}=;]*(?:\d\W?\d|\w@\w)[^(){}=;]*$|^[A-Z][a-z]+ [A-Z][a-z]+$/.test(printed);
      if (isSingle && (!isValue || /^\(\d+ rows?\)|^```|(?:\S+ ){6}/.test(printed))) break;
      if (cell && isValue) values.push(...scalarAt(text, cell.start, cell.end));
    }
    at = nextLine(text, rowEnd, isNumbered);
  }
  // A framed table has a rule under its header, so without one this may as well be a row.
  if (!isRuled && text[start] === "|") return [...asPair, ...values];
  return values.length || isRuled ? values : asPair;
}
