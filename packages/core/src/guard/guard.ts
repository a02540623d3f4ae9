import { DefinitionError } from "../errors";
import type { Steps } from "../steps";
import type { Span } from "../text/rewritten";
import type { Transcript } from "../transcript/transcript";
import { collectSecrets, collectState } from "./collect";
import { type CopyListener, copyFinder, findWordPasswords } from "./copies";
import { findCredentials, mergeSpans } from "./credentials";
import { locate, type Reading, readings } from "./decode";
import { type Detector, isDetector, readsLabels } from "./detectors";
import { findStoredCredentials } from "./released-credentials";
import { isRemark } from "./remarks";
import { askDetector, type Labels, searchPattern } from "./rule-search";
import { type PathRule, pathRules, ruleId, type SensitiveRule } from "./rules";
import { pathSearch } from "./text-search";
import { collectTranscript, type Places, PrintedSecrets } from "./transcript-values";
import { REDACTED, SensitiveValues, type Source } from "./values";
import { textAround } from "./word-passwords";

export interface GuardOptions {
  /** Strings are paths, in the state and in the transcript. A RegExp or a detector reads the scanned text itself. */
  sensitive?: readonly SensitiveRule[] | undefined;
  notSecret?: readonly string[] | undefined;
  state?: unknown;
  /** More data whose secret-named keys count, as the state's do. */
  unchecked?: unknown;
  transcript?: Transcript | undefined;
  /** `"strict"` takes any 16 characters of a value as a copy. */
  fragments?: "default" | "strict" | undefined;
  /** Whether the texts come from an envelope, which an earlier release may have written. */
  isStored?: boolean | undefined;
}

/** Its offsets are in the original text. For a base64 or hex copy, they cover the whole encoded run. */
export interface Finding extends Span, Source {
  code: "credential" | "sensitive_value";
}

export interface Guard {
  /** The findings in each text, by position. Those of different rules may overlap. */
  inspect(texts: readonly string[], labels?: Labels): Steps<Finding[][]>;
  /** The same for the texts of the transcript itself, where what is found once is also sought everywhere else.
   * `inputs` are the calls' inputs as JSON, in which a credential still stands beside its label. */
  inspectTranscript(texts: readonly string[], labels: Labels, inputs: readonly string[]): Steps<Finding[][]>;
  /** `inspect`, less what the detectors find. */
  scan(texts: readonly string[]): Finding[][];
  readonly places: Places;
  /** Sensitive paths that matched nothing. */
  readonly unmatched: readonly string[];
  /** Sensitive paths that hold values too short or too common to guard, or that cannot be read. */
  readonly tooShort: readonly string[];
}

/** One scan of some texts. */
interface Scan {
  readonly all: readonly Reading[];
  readonly results: Finding[][];
}

function report({ results }: Scan, reading: Reading, { start, end }: Span, why: Omit<Finding, keyof Span>): void {
  results[reading.owner]?.push({ ...why, ...locate(reading, start, end) });
}

const NO_PLACES: Places = new Map();

class ValueGuard implements Guard {
  readonly places: Places;
  private readonly rules: readonly SensitiveRule[];
  private readonly paths: readonly PathRule[];
  private readonly found: SensitiveValues;
  private readonly printed: PrintedSecrets;
  private readonly findCopies: ReturnType<typeof copyFinder>;

  constructor(private readonly options: GuardOptions) {
    const { sensitive = [], notSecret = [], state, unchecked, transcript, fragments = "default" } = options;
    if (fragments !== "default" && fragments !== "strict") {
      throw new DefinitionError('fragments must be "default" or "strict".');
    }
    const paths = pathRules(sensitive);
    const found = new SensitiveValues(notSecret, options.isStored);
    const strings = collectState(paths, found, state);
    collectSecrets(unchecked, found);
    found.startTranscript();
    this.places = transcript ? collectTranscript(paths, found, transcript, notSecret) : NO_PLACES;
    if (strings.size) {
      const deep = paths.filter(({ anyDepth }) => anyDepth);
      const search = pathSearch(deep, (keyed, path) => found.add(isRemark(keyed, path) ? null : keyed.value, path));
      for (const text of strings) if (!this.places.has(text)) search(text);
    }
    this.rules = sensitive;
    this.paths = paths;
    this.found = found;
    this.printed = new PrintedSecrets(this.places.keys(), found, notSecret);
    this.findCopies = copyFinder(found, fragments === "strict");
  }

  get unmatched(): string[] {
    return this.paths.filter((path) => !this.found.matched.has(path)).map(({ rule }) => rule);
  }

  get tooShort(): string[] {
    const ids = [...this.found.unguarded].map(({ id }) => id);
    return this.paths.filter(({ id }) => ids.includes(id)).map(({ rule }) => rule);
  }

  scan(texts: readonly string[]): Finding[][] {
    return this.finish(this.start(texts, false));
  }

  *inspect(texts: readonly string[], labels?: Labels): Steps<Finding[][]> {
    const scan = this.start(texts, false);
    for (const rule of this.rules) if (isDetector(rule)) yield* this.ask(rule, scan, labels, false);
    return this.finish(scan, labels);
  }

  *inspectTranscript(texts: readonly string[], labels: Labels, inputs: readonly string[]): Steps<Finding[][]> {
    for (const input of inputs) this.printed.read(input);
    const scan = this.start(texts, true);
    for (const rule of this.rules) if (isDetector(rule)) yield* this.ask(rule, scan, labels, true);
    return this.finish(scan, labels);
  }

  /** Looks for credentials and patterns. */
  private start(texts: readonly string[], echoes: boolean): Scan {
    const { isStored, notSecret } = this.options;
    const scan = { all: readings(texts, isStored), results: texts.map((): Finding[] => []) };
    if (echoes) this.printed.readAllTables();
    else this.printed.readFor(scan.all);
    for (const reading of scan.all) {
      const { text } = reading;
      for (const span of isStored ? findStoredCredentials(text) : findCredentials(text)) {
        if (span.key && notSecret?.includes(span.key)) continue;
        report(scan, reading, span, { code: "credential", rule: span.rule });
        if (echoes) this.printed.add(text.slice(span.start, span.end), span.key, textAround(text, span));
      }
    }
    let number = 0;
    for (const rule of this.rules) {
      if (!(rule instanceof RegExp)) continue;
      const why = { code: "sensitive_value", rule: `pattern ${++number}`, id: ruleId(rule) } as const;
      searchPattern(rule, scan.all, (reading, span) => report(scan, reading, span, why));
    }
    return scan;
  }

  private *ask(detector: Detector, scan: Scan, labels: Labels | undefined, echoes: boolean): Steps<void> {
    const sources: [Source] = [{ rule: detector.name, id: ruleId(detector) }];
    yield* askDetector(detector, scan.all, labels, (reading, span) => {
      report(scan, reading, span, { code: "sensitive_value", ...sources[0] });
      if (!echoes || !readsLabels(detector)) return;
      // A number that one message gave away by its cue may stand bare in the next.
      const value = reading.text.slice(span.start, span.end);
      if (/^[^@:]*$/.test(value)) this.found.addText(value, detector.name, sources, true);
    });
  }

  /** Looks for copies of the known values. */
  private finish(scan: Scan, labels?: Labels): Finding[][] {
    for (const reading of scan.all) {
      const hear: CopyListener = (span, sources) => {
        for (const source of sources) report(scan, reading, span, { code: "sensitive_value", ...source });
      };
      this.findCopies(reading.text, hear);
      if (this.found.words.size) findWordPasswords(reading.text, labels?.(reading.owner), this.found.words, hear);
    }
    return scan.results.map(tidy);
  }
}

/** Gathers the sensitive values once. Beyond a limit it throws a HandoffError, and never guards only a part. */
export function createGuard(options: GuardOptions): Guard {
  return new ValueGuard(options);
}

/** Several readings can show the same copy. Overlaps are joined within a rule, never across rules. */
function tidy(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  const byRule = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.code}\0${finding.id ?? finding.rule}\0${finding.secretKey}`;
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
