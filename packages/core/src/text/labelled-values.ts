// Reads the value after a key in YAML, env files, labels, logs, XML, and what Python and console.log print.
import { closeString, fromPythonDate, type KeyedValue, PYTHON_DATE, skip, unquote } from "./keyed-values";
import { skipLineNumber } from "./line-numbers";
import type { Span } from "./rewritten";
import { lineEnd, nextLine, scalarAt } from "./tables";

/** An unclosed quote or bracket is not followed further. */
const MAX_VALUE = 100_000;
/** As long as an email address can be. */
const MAX_WORD = 320;
/** One line may hold any number of keys, so the end of a value in it is sought only this far. */
const MAX_INLINE = 1000;

// After a key: the description that a rendered prompt gives it, the second half of `name="dob" value="…"`, or the
// attributes in a browser's snapshot, as in `textbox "DOB" [ref=e12]: …`.
const SIGN =
  /(?: \([^\n]{1,300}?\)(?=\**:)|["',\s]{1,30}value|"(?: \[[\w=]{1,30}\]){1,4})?(?:["'*_`\]]{1,3}|<\/(?:b|strong)>)?[ \t]{0,40}(=>|[:：]|=(?!=)|\.{4,80}|(?=<\/dt>))(?!:)(?:\*\*|__|<\/\w+>(?:\s{0,40}<(?:dd|span)[^<>]{0,99}>)?)?[ \t\xa0]*(?:[&!]!?\w+(?: |$)|\s{0,40}string\(\d+\) (?="))?/imy;
// One of a list of pairs, as Python prints an OrderedDict: `('dob', '1990-04-05')`.
const PAIR =
  /["'](?<=[[,]\s{0,40}[([]["'][\w .-]{1,60}["']), ?(?=(?:"[^"]*[^a-z_"][^"]*"|'[^']*[^a-z_'][^']*'|[\w.]+(?:\([^()]*\))?)[)\]])/y;
// No sign is needed before a long number or an email address: `DOB 1990-04-05`, `my phone is +1 415 555 0134`.
const VALUE_IN_PROSE =
  / (?:is |- )?(?:(?:[+(]\d[\d ().-]{6,18}|\d[\d./-]{5,24})\d(?![\w:@])|[\w.+-]{1,64}@[\w.-]{1,200}\.[A-Za-z]{2,24})/y;
// After a command's option: a quoted value, or a word that is no placeholder and no part of a help text.
const OPTION_VALUE = / (?:"[^"\n$<]{1,300}"|'[^'\n$<]{1,300}'|(?=[\w.+-]{0,64}[\d@])[\w+][\w.@+/-]{0,300}(?!\S))/y;
const OPENING = /(?:(?:new )?[A-Za-z][\w.]{0,60}(?:\(\d+\))? ?)?[[{(]/y;
const WRAPPED = /(?:new )?[\w.]{1,60}\((?:(["'])[^"'\n]*[\d@][^"'\n]*\1|[\d.]{4,30})(?=[,)])/y;
const PYTHON = new RegExp(PYTHON_DATE, "y");
// The next key on the line ends a value, as do a comment and a tag.
const NEXT_KEY = String.raw`[\r\n]|$| #(?= )|<\/|<br|[,;|] ?\**[A-Za-z][\w .-]{0,30}(?:\**:\** |=)|[ &][A-Za-z][\w.-]{0,30}=`;
const END_OF_LINE_VALUE = new RegExp(NEXT_KEY, "gi");
const END_OF_INLINE_VALUE = new RegExp(
  String.raw`${NEXT_KEY}|[}\]"，。；]|(?<!\(\d{1,4})\)|; |(?<![A-Z][a-z]{0,3})\. | \| | [a-z]\w*: | [A-Za-z]\w{0,30}:[\w{[]`,
  "g",
);

const TYPE =
  /^(?:str(?:ing)?|text|number|int(?:eger)?\d*|float|double|decimal|bool(?:ean)?|true|false|any|object|required|optional|(?:local|naive)?date(?:time)?|timestamp|(?:var)?char|\w+Str)(?:$|[!?,;[(<]| [|=])|^[$%]?\{|^\$[a-z_(]|^[\w.]+[(<[]|^(?:await|new|this|self)\b[ .]\w|=>|[{(]$| (?:\|\||\?\?|&&) /i;

/** Whether an unquoted value is a type or an expression: `email: string;`, `token: data.token`. */
function isCode(value: string, key: string, isInCode: boolean): boolean {
  const name = /^[A-Za-z_][\w.?]*(?=[,;!]?$)/.exec(value)?.[0];
  const isVariable = name && (/^[a-z_]/.test(name) ? isInCode || name !== value : value.endsWith(";"));
  return Boolean(
    isVariable ||
      /^[a-z]+[A-Z]\w*$|^(?:value|data|input)$/.test(name ?? "") ||
      name?.toLowerCase().replaceAll("_", "").endsWith(key) ||
      TYPE.test(value),
  );
}

const MEMBER = /^\s*(?:[-*] )?(?:["'*]*([^\s:="'*][^:="'*]{0,60})["'*]*(?::(?: |$)|=>?))?(.*)/s;

/** One line or item of a container: a bare value, or a Map of its key and value. */
function memberOf(printed: string): unknown {
  const [, key, rest = ""] = MEMBER.exec(printed) as RegExpExecArray;
  const value = scalarAt(rest, 0, rest.length)[0]?.value;
  return key ? new Map([[key.trim(), value]]) : value;
}

const ITEM = new RegExp(String.raw`(?:${PYTHON_DATE.source}|"[^"\n]*"|(?<!\w)'[^'\n]*'|[^,\n[\]{}()]){1,9999}`, "g");

function bracketedAt(text: string, start: number): KeyedValue {
  const marks = /[[\]{}()]|"[^"\n]*"|(?<!\w)'[^'\n]*'|\n\s*\n/g;
  const rest = text.slice(start, start + MAX_VALUE);
  let end = rest.length;
  let depth = 0;
  marks.lastIndex = skip(OPENING, rest, 0) - 1;
  const inside = marks.lastIndex;
  for (let mark = marks.exec(rest); mark; mark = marks.exec(rest)) {
    depth += "[{(".includes(mark[0]) ? 1 : "]})".includes(mark[0]) ? -1 : 0;
    if (depth && mark[0][0] !== "\n") continue;
    end = depth ? mark.index : marks.lastIndex;
    break;
  }
  return { value: rest.slice(inside, end).match(ITEM)?.map(memberOf), start, end: start + end, quote: "" };
}

/** The lines after `end` that are indented deeper than `indent`, or are a list at that depth. */
function blockAfter(text: string, from: number, indent: number, isNumbered: boolean, lists: boolean): Span[] {
  const lines: Span[] = [];
  for (let end = from; end < text.length; ) {
    const line = nextLine(text, end, isNumbered);
    const start = skip(/[ \t]*/y, text, line);
    end = lineEnd(text, start);
    if (start >= end) continue;
    if (start - line < indent || (start - line === indent && !(lists && /^[-*] /.test(text.slice(start, start + 2)))))
      break;
    lines.push({ start, end });
  }
  return lines;
}

/**
 * The value after `key`, if a sign says that one follows. Where a value's end is in doubt, its shorter readings come
 * after it. `lead` is the text before the key on its line, if that is short.
 */
export function valueAfter(text: string, key: Span, lead: string): KeyedValue[] | undefined {
  SIGN.lastIndex = key.end;
  const [signed, sign] = SIGN.exec(text) ?? [];
  const start = signed ? SIGN.lastIndex : skip(PAIR, text, key.end);
  const gap = text.slice(key.end, start);
  if (!gap) {
    const optionEnd = lead.endsWith("--") ? skip(OPTION_VALUE, text, key.end) : key.end;
    if (optionEnd > key.end) return scalarAt(text, key.end, optionEnd);
    const end = skip(VALUE_IN_PROSE, text, key.end);
    return end > key.end ? scalarAt(text, skip(/ (?:is |- )?/y, text, key.end), end) : undefined;
  }
  const quoteAt = skip(/[bu](?=["'])/y, text, start);
  const mark = text[quoteAt] as string;
  if (mark === '"' || mark === "'" || mark === "`") {
    const rest = text.slice(quoteAt + 1, quoteAt + MAX_VALUE);
    let [end, after] = closeString(rest, 0, mark);
    // YAML and SQL double a quote to escape it.
    while (rest[after] === mark && after > end) [end, after] = closeString(rest, after + 1, mark);
    if (end === after) end = lineEnd(rest, 0);
    const value = unquote(rest.slice(0, end), mark);
    return !value || value.includes("${") ? [] : [{ value, start: quoteAt + 1, end: quoteAt + 1 + end, quote: "" }];
  }
  const dateEnd = skip(PYTHON, text, start);
  if (dateEnd > start) return [{ value: fromPythonDate(text.slice(start, dateEnd)), start, end: dateEnd, quote: "" }];
  const wrappedEnd = skip(WRAPPED, text, start);
  if (wrappedEnd > start) return scalarAt(text, text.indexOf("(", start) + 1, wrappedEnd);

  const isSpacedOut = sign === "=" && gap.includes(" =");
  const opening = text.slice(start, skip(OPENING, text, start));
  // Not a call in code, a phone's area code, a link, or a word before a remark in brackets.
  if (/^[[{]|^[A-Z]\S*(?:\(| ?\{)$/.test(opening) && !(isSpacedOut && opening[1])) {
    const bracketed = bracketedAt(text, start);
    return /^\[redacted\]/i.test(text.slice(start, start + 10)) ? [] : [bracketed];
  }

  if (gap === "=" && /[?&]$/.test(lead)) {
    const end = skip(/[^\s&#"'<>]*/y, text, start);
    const value = new URLSearchParams(`=${text.slice(start, end)}`).get("");
    return value && !/^[{$:]/.test(value) ? [{ value, start, end, quote: "" }] : [];
  }
  // After a key in JSON's style, bare words are prose.
  if (/^["']:/.test(gap) && /["']$/.test(lead)) return [];

  const numbered = skipLineNumber(lead, 0);
  const margin = /^[\s>+-]*(?:\* |\d+\. )?(?=(?:export |[\w.]+[ _.])?[*_"'`]*$)/.exec(lead.slice(numbered))?.[0];
  END_OF_LINE_VALUE.lastIndex = start;
  let end =
    margin === undefined
      ? start + text.slice(start, start + MAX_INLINE).search(END_OF_INLINE_VALUE)
      : (END_OF_LINE_VALUE.exec(text) as RegExpExecArray).index;
  const printed = text.slice(start, end).trim();
  const isBlock = /^(?:[|>][-+\d]{0,2})?$/.test(printed);
  const endsLine = !/[^\r\n]/.test(text[end] ?? "");
  const block = margin !== undefined && endsLine ? blockAfter(text, end, margin.length, numbered > 0, !printed) : [];
  const lines = block.map((line) => text.slice(line.start, line.end));
  const isProse = !lines.some((line) => /^(?:[-*] |[^:=]{1,60}(?::(?: |$)|=))/.test(line));
  if (isBlock && block[0]) {
    const value = printed || isProse ? [lines.join("\n"), lines] : lines.map(memberOf);
    return [{ value, start: block[0].start, end: (block.at(-1) as Span).end, quote: "" }];
  }
  if (isBlock) {
    // A form may put the value on the line below its label.
    const below = nextLine(text, end, numbered > 0);
    end = lineEnd(text, below);
    return endsLine && sign !== "=" && /^[^:=]*(?:\d\d|@)[^:=]*$|^[A-Z][a-z]+ [A-Z][a-z]+$/.test(text.slice(below, end))
      ? scalarAt(text, below, end)
      : [];
  }
  const name = text.slice(key.start, key.end).toLowerCase().replace(/[\W_]/g, "");
  if (isCode(printed, name || "\0", isSpacedOut || / = |return |\([^)]*$/.test(lead))) return [];

  // A date or a long number ends at a Chinese or Japanese comma, unless more numbers follow.
  const number = /^[\d+()./ -]{8,24}(?=[，。；、]\D{0,999}$)/.exec(printed)?.[0];
  if (number) return scalarAt(text, start, start + number.length);

  const first = /^\S+@\S+\w|^[^\s,;]{6,}(?<=\d\S*)/.exec(printed.slice(0, MAX_WORD))?.[0];
  const clause = /^.{4,}?(?=, | \(|[，。；]| [-–—] )/.exec(printed)?.[0];
  // An address ends by itself, and so does an id or a date that a sentence goes on after.
  const goesOn =
    first &&
    (first.includes("@") ? !/^\S+,? \S+@/.test(printed) : margin === undefined && /^\S+ [a-z]{2}/.test(printed));
  if (goesOn && (margin === undefined || !block.length) && !/^\S+(?: \S+){6}/.test(margin === undefined ? "" : printed))
    end = start + first.length;
  else if (block.length && isProse) end = (block.at(-1) as Span).end;
  else if (end === start + MAX_INLINE) end = skip(/[\w+/=.-]*/y, text, end);
  // A clause of a long text is no value of its own.
  const shorter = [printed, first, printed.length < 80 && clause].flatMap((part) =>
    part && part.length < end - start ? scalarAt(text, start, start + part.length) : [],
  );
  return [...scalarAt(text, start, end), ...shorter];
}

/** The content of the XML element that `key` names, as its tag or in an attribute. */
export function elementAt(text: string, key: Span, lead: string): KeyedValue[] | undefined {
  const tag = /<((?:[\w.-]+:)?)$|<([\w:.-]+) [^<>]*(?:name|key|id)=["']$/i.exec(lead);
  const start = skip(tag?.[2] ? /["'][^<>]{0,500}>/y : /(?:\s[^<>]{0,2000})?>/y, text, key.end);
  if (!tag || start === key.end) return undefined;
  // Up to the next tag of this name, which is the closing one unless the output was cut off.
  const name = tag[2] ?? tag[1] + text.slice(key.start, key.end);
  let end = text[start - 2] === "/" ? start : text.indexOf(name, start);
  while (end > start && !/^(?:.<|<\/)[\s>]$/s.test(text.slice(end - 2, end) + text[end + name.length]))
    end = text.indexOf(name, end + 1);
  const isClosed = end === start || text[end - 1] === "/";
  // As in `git config <email>`.
  if (!isClosed && end > 0) return [];
  const content = isClosed ? text.slice(start, Math.max(start, end - 2)) : text.slice(start).replace(/<\/?\w*$/, "");
  if (!isClosed && /^[^<]*\n\S|^ /.test(content)) return [];
  const plain = content.replace(/<!\[CDATA\[|\]\]>/g, "");
  const attributes = text.slice(key.end, start);
  const values = content ? [] : [/\svalue=["']([^"']*)/.exec(attributes)?.[1]];
  if (!content || plain.includes("<")) {
    const members = `${attributes}${plain}`.matchAll(/(\w+)(?:=["']([^"'<]*)|>([^<]+)(?=<\/|<?$))/g);
    const value = [...values, ...Array.from(members, ([, child, a, b]) => new Map([[child, (a ?? b)?.trim()]]))];
    const span = content ? { start, end: start + content.length } : { start: key.end + 1, end: start - 2 };
    return span.end > span.start ? [{ value, ...span, quote: "" }] : [];
  }
  return scalarAt(text, start, start + content.length).map((found) => ({ ...found, value: plain.trim() }));
}
