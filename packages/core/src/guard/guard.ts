import { DefinitionError } from "../errors";
import type { Transcript } from "../transcript/transcript";
import { collect } from "./collect";
import { findCopies } from "./copies";
import { findCredentials, mergeSpans } from "./credentials";
import { type Reading, readings } from "./decode";
import { checkSensitiveRules, type PathRule, parsePath } from "./rules";
import { REDACTED, type Source } from "./values";

export { checkSensitiveRules };

export interface GuardOptions {
  /** Strings are paths, in the state and in the transcript's JSON. A RegExp matches the scanned text itself. */
  sensitive?: readonly (string | RegExp)[];
  state?: unknown;
  transcript?: Transcript | undefined;
  /** `"strict"` takes any 16 characters of a value as a copy. */
  fragments?: "default" | "strict";
}

export interface Finding {
  code: "credential" | "sensitive_value";
  /** Safe to print: a credential's kind, a path as the user wrote it, "pattern 2" or "secret-named key". */
  rule: string;
  /** The secret-named key that held the value. It is input, so it is never printed. */
  secretKey?: string;
  /** Offsets in the original text. For a base64 or hex copy, they cover the whole encoded run. */
  start: number;
  end: number;
}

export interface Guard {
  /** The findings in each text, by position. Those of different rules may overlap. */
  scan(texts: readonly string[]): Finding[][];
  /** Sensitive paths that matched nothing. */
  readonly unmatched: readonly string[];
  /** Sensitive paths that hold values too short or too common to guard. */
  readonly tooShort: readonly string[];
}

/** The string rules, parsed, each once. */
export function pathRules(rules: readonly (string | RegExp)[]): PathRule[] {
  return [...new Set(rules)].filter((rule) => typeof rule === "string").map(parsePath);
}

/** Gathers the sensitive values once. Beyond a limit it throws a HandoffError, and never guards only a part. */
export function createGuard({ sensitive = [], state, transcript, fragments = "default" }: GuardOptions): Guard {
  checkSensitiveRules(sensitive);
  if (fragments !== "default" && fragments !== "strict") {
    throw new DefinitionError('fragments must be "default" or "strict".');
  }
  const paths = pathRules(sensitive);
  const patterns = sensitive
    .filter((rule) => rule instanceof RegExp)
    .map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, "")}g`));
  const { found, matched } = collect(paths, state, transcript);

  function scan(texts: readonly string[]): Finding[][] {
    const results = texts.map((): Finding[] => []);
    const all: Reading[] = [];
    const lists: Finding[][] = [];
    texts.forEach((text, index) => {
      for (const reading of readings(text)) {
        all.push(reading);
        lists.push(results[index] as Finding[]);
      }
    });
    const report = (index: number, code: Finding["code"], source: Source, start: number, end: number): void => {
      lists[index]?.push({ code, ...source, ...(all[index] as Reading).locate(start, end) });
    };

    all.forEach(({ text }, index) => {
      for (const { rule, start, end } of findCredentials(text)) report(index, "credential", { rule }, start, end);
      patterns.forEach((pattern, position) => {
        for (const { 0: match, index: start } of text.matchAll(pattern)) {
          if (match) report(index, "sensitive_value", { rule: `pattern ${position + 1}` }, start, start + match.length);
        }
      });
    });
    if (found.values.size) {
      const plain = all.map(({ text }) => text);
      findCopies(plain, found, fragments === "strict", (index, start, end, sources) => {
        for (const source of sources) report(index, "sensitive_value", source, start, end);
      });
    }
    return results.map(tidy);
  }

  return {
    scan,
    unmatched: paths.filter((path) => !matched.has(path)).map(({ rule }) => rule),
    tooShort: paths.filter((path) => found.tooShort.has(matched.get(path) as Source)).map(({ rule }) => rule),
  };
}

/** Several readings can show the same copy. Overlaps are joined within a rule, never across rules. */
function tidy(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  const byRule = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.code}\0${finding.rule}\0${finding.secretKey}`;
    if (!byRule.get(key)?.push(finding)) byRule.set(key, [finding]);
  }
  return [...byRule.values()].flatMap(mergeSpans).sort((a, b) => a.start - b.start);
}

/** Puts `[redacted]`, or a span's own `replacement`, in place of each span. */
export function redactText(
  text: string,
  findings: readonly { start: number; end: number; replacement?: string }[],
): string {
  let redacted = "";
  let at = 0;
  for (const { start, end, replacement = REDACTED } of mergeSpans(findings)) {
    redacted += text.slice(at, start) + replacement;
    at = end;
  }
  return redacted + text.slice(at);
}
