import { brokenLine } from "@handoff-contract/core/internal";
import { UsageError } from "../outcome";
import { MAX_CHARACTERS, tooLarge } from "./text";

/** One JSON value and where it starts. */
export interface JsonRecord {
  readonly value: unknown;
  readonly file: string;
  readonly line: number;
}

// A byte order mark turns up mid-file where files were joined, and Ctrl-Z at the end of one that `copy` joined.
const BLANK = " \t\r\n\ufeff\x1a";

const CAUSES: [sign: RegExp, cause: string][] = [
  [/^```/, "remove the Markdown fence"],
  [/(^|\s)(\/[/*]|#)/, "JSON has no comments"],
  [/,\s*[}\]]|^\]$/, "a trailing comma or a stray bracket"],
  [/\b(NaN|Infinity)\b/, "JSON has no NaN or Infinity"],
];

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the text.
    return undefined;
  }
}

/**
 * Cuts text into JSON values as it arrives: one document, JSONL, or documents one after another. The items of a
 * top-level array count as values, so that a long one is never held whole.
 */
export class JsonSplitter {
  private line = 1;
  private previous = "\n";
  private list: "outside" | "opened" | "after item" | "after comma" = "outside";
  /** The line on which the open value starts, or 0 between values. */
  private startLine = 0;
  private held = "";
  private depth = 0;
  private isInString = false;
  private isEscaped = false;

  constructor(private readonly file: string) {}

  *push(text: string): Generator<JsonRecord> {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at] as string;
      const { previous } = this;
      this.previous = character;
      // A number or a word has no closing mark of its own.
      if (this.startLine && !this.depth && !this.isInString && `${BLANK},]`.includes(character)) {
        yield this.close(text.slice(start, at));
      }
      if (character === "\r" || (character === "\n" && previous !== "\r")) {
        if (this.isInString) throw this.broken(this.held + text.slice(start, at));
        this.line++;
      }
      if (!this.startLine) {
        if (BLANK.includes(character) || this.takeListMark(character)) continue;
        // Most input is JSONL, which the native parser reads several times faster than this loop.
        const end = character === "{" && previous === "\n" && this.list === "outside" ? text.indexOf("\n", at) : -1;
        const line = end < 0 ? "" : text.slice(at, end).trimEnd();
        const value = line.endsWith("}") && !line.includes("\r") ? parse(line) : undefined;
        if (value) {
          yield { value, file: this.file, line: this.line };
          at += line.length - 1;
          continue;
        }
        this.startLine = this.line;
        start = at;
      }
      if (this.endsValue(character)) yield this.close(text.slice(start, at + 1));
    }
    if (this.startLine) this.held += text.slice(start);
    if (this.held.length > MAX_CHARACTERS) {
      throw this.isCutLine(this.held) ? this.broken(this.held) : tooLarge(`${this.file}:${this.startLine}`);
    }
  }

  *end(): Generator<JsonRecord> {
    if (this.startLine) yield this.close("");
    if (this.list !== "outside") throw this.invalid(this.line);
  }

  private takeListMark(character: string): boolean {
    const { list } = this;
    if (list === "outside" && character === "[") this.list = "opened";
    else if ((list === "opened" || list === "after item") && character === "]") this.list = "outside";
    else if (list === "after item" && character === ",") this.list = "after comma";
    else if (list === "after item") throw this.invalid(this.line);
    return this.list !== list;
  }

  private endsValue(character: string): boolean {
    if (this.isInString) {
      this.isInString = this.isEscaped || character !== '"';
      this.isEscaped = !this.isEscaped && character === "\\";
      return !this.isInString && !this.depth;
    }
    if (character === '"') this.isInString = true;
    else if (character === "{" || character === "[") this.depth++;
    else if (character === "}" || character === "]") return --this.depth <= 0;
    return false;
  }

  private close(rest: string): JsonRecord {
    const text = this.held + rest;
    const value = parse(text);
    if (value === undefined) throw this.broken(text);
    const record = { value, file: this.file, line: this.startLine };
    this.held = "";
    this.startLine = 0;
    if (this.list !== "outside") this.list = "after item";
    return record;
  }

  /** Whether the value is a JSONL line that was cut short, and has swallowed the lines after it. */
  private isCutLine(text: string): boolean {
    return /^.{2,}[\r\n]+\{"/.test(text);
  }

  private broken(text: string): UsageError {
    if (this.isCutLine(text)) return this.invalid(this.startLine, "the line is cut short");
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const count = brokenLine(lines);
    // The fault is on that line, though a trailing comma may be on the one before.
    const around = lines.slice(Math.max(0, count - 2), count).join("\n");
    const bare = around.replace(/"(?:[^"\\]|\\.){0,10000}"/g, '""');
    return this.invalid(this.startLine + count - 1, CAUSES.find(([sign]) => sign.test(bare))?.[1]);
  }

  private invalid(line: number, cause?: string): UsageError {
    return new UsageError(`${this.file}:${line}: not valid JSON${cause ? ` (${cause})` : ""}`);
  }
}
