import type { Span } from "../text/rewritten";

/** A key without quotes, and whether `true` or `false` follows it. */
export interface PrintedKey extends Span {
  readonly isFlag: boolean;
}

const KEY = /(\p{L}[\p{L}\p{N}_ -]{0,59}):(?=\s|$)[ \t]*((?:true|false)\b)?/iuy;
const INLINE_TOKEN = /"[^"\n]*"|'[^'\n]*'|[{,]\s*|[[\]}]/g;

function inlineStarts(printed: string): number[] {
  let depth = 0;
  return Array.from(printed.matchAll(INLINE_TOKEN)).flatMap(({ 0: token, index }) => {
    const sign = token[0] as string;
    depth += "{[".includes(sign) ? 1 : "}]".includes(sign) ? -1 : 0;
    return depth === 1 && "{,".includes(sign) ? index + token.length : [];
  });
}

function blockStarts(printed: string, margin: string): number[] {
  const lines = Array.from(printed.matchAll(/\n([ \t]*)/g)).filter((line) => line[1] === margin);
  return [0, ...lines.map(({ 0: lead, index }) => index + lead.length)];
}

/** The outermost keys of a mapping that is printed as a YAML block, or in braces as JavaScript prints it. */
export function printedKeys(text: string, { start, end }: Span): PrintedKey[] {
  const printed = text.slice(start, end);
  const margin = /\n([ \t]+)$/.exec(text.slice(Math.max(0, start - 100), start))?.[1];
  const starts = printed[0] === "{" ? inlineStarts(printed) : margin ? blockStarts(printed, margin) : [];
  return starts.flatMap((at) => {
    KEY.lastIndex = at;
    const [, key, flag] = KEY.exec(printed) ?? [];
    return key ? { start: start + at, end: start + at + key.length, isFlag: Boolean(flag) } : [];
  });
}
