// JavaScript rounds a number such as 1234567890123456789 as it reads it. Where that matters, such a number is read as a
// symbol that holds its digits: no field accepts one, and the guard still knows a copy of it.
import type { HandoffIssue } from "@handoff-contract/core";
import { isRounded, valueAt } from "@handoff-contract/core/internal";
import { partsOf } from "./json-value";

/** A JSON number, or the symbol that stands for it. */
export function readNumber(text: string): number | symbol {
  return isRounded(text) ? Symbol(text) : Number(text);
}

/** A JSON number, or the digits of a whole one that would be rounded. Logs hold ids and card numbers that long. */
export function readLoggedNumber(text: string): number | string {
  return /^-?\d+$/.test(text) && isRounded(text) ? text : Number(text);
}

function quoteOutsideStrings(text: string): string {
  let isInString = false;
  return text.replace(/\\.|["\n]|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g, (token) => {
    if (token === '"' || token === "\n") isInString = token === '"' && !isInString;
    return !isInString && isRounded(token) ? `"${token}"` : token;
  });
}

/** `rest` starts with a JSON string that holds JSON. One that is malformed is left for the transcript's reader to refuse. */
function quoteInLeadingString(rest: string): string {
  let end = 1;
  while (end < rest.length && rest[end] !== '"') end += rest[end] === "\\" ? 2 : 1;
  try {
    return JSON.stringify(quoteOutsideStrings(JSON.parse(rest.slice(0, end + 1)))) + rest.slice(end + 1);
  } catch {
    return rest;
  }
}

/** Some formats give a call's arguments as JSON inside a string. */
const ARGUMENTS_AS_TEXT = /("(?:arguments|args|input)"\s*:\s*)(?=" *\{)/;

/** A transcript's JSON text, in which each number that would be rounded has become a string. */
export function quoteRounded(text: string): string {
  const pieces = quoteOutsideStrings(text).split(ARGUMENTS_AS_TEXT);
  return pieces.map((piece, at) => (at > 0 && at % 2 === 0 ? quoteInLeadingString(piece) : piece)).join("");
}

function holdsRounded(value: unknown): boolean {
  for (const part of partsOf(value)) if (typeof part === "symbol") return true;
  return false;
}

const ROUNDED = "holds a number that JavaScript would round. Write it as a string, and declare it as one";

/** Says so where a field was refused for a number that would be rounded. */
export function explainRounded(issues: readonly HandoffIssue[], input: unknown): HandoffIssue[] {
  return issues.map((issue) => {
    const value = valueAt(input, issue.path);
    const isCause =
      issue.code === "invalid_type" ? holdsRounded(value) : issue.code === "invalid_value" && typeof value === "symbol";
    return isCause ? { ...issue, message: ROUNDED } : issue;
  });
}

/** The same for a whole payload, which an upgrade may have failed on or rearranged. */
export function explainRoundedPayload(
  issues: readonly HandoffIssue[] | undefined,
  payload: unknown,
): readonly HandoffIssue[] | undefined {
  if (!issues?.some(({ code }) => code === "hook_failed")) return issues && explainRounded(issues, payload);
  return holdsRounded(payload) ? [{ code: "invalid_type", path: [], message: ROUNDED }] : issues;
}
