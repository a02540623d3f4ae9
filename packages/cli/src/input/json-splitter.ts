import { jsonFaultCause, MAY_BE_ROUNDED } from "@handoff-contract/core/internal";
import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { UsageError } from "../outcome";
import { MAX_CHARACTERS, tooLarge } from "./text";

/** One JSON value and where it starts. */
export interface JsonRecord {
  readonly value: unknown;
  readonly file: string;
  readonly line: number;
  /** Which of the file's top-level arrays it is an item of, from 1, or 0 when it stands alone. */
  readonly list: number;
}

/** How values are read. */
export interface Reading {
  /** Reads each number's text, where it matters that JavaScript would round some. */
  readonly readNumber?: (text: string) => unknown;
}

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
// A byte order mark turns up mid-file where files were joined, and Ctrl-Z at the end of one that `copy` joined.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z is one
const JOINED_FILE_MARK = /(?<=^|[\]}])[ \t]*\ufeff(?=\s*(?:[[{]|$))|\x1a(?=[\r\n]*$)/g;

/**
 * Cuts text into JSON values as it arrives: one document, JSONL, or documents one after another. The items of a
 * top-level array count as values, so that a long one is never held whole. The parser is fed a line at a time, which is
 * how a value or a fault gets its line.
 */
export class JsonSplitter {
  private readonly tokenizer = new Tokenizer();
  /** Reads the open document. */
  private parser: TokenParser | undefined;
  private found: JsonRecord[] = [];
  private line = 1;
  private lists = 0;
  /** The line on which the open value starts, or 0 between values. */
  private startLine = 0;
  private heldCharacters = 0;
  /** The end of what has been read, which shows the cause of a fault. */
  private recent = "\n";
  /** Set when the open value looks like a JSONL line that was cut short, and has swallowed the line after it. */
  private isCutLine = false;

  constructor(
    private readonly file: string,
    private readonly reading: Reading = {},
  ) {
    // The library's decoder drops U+FEFF from strings, and it has no option for that. Its version is pinned.
    Reflect.get(this.tokenizer, "bufferedString").decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    if (reading.readNumber) Reflect.set(this.tokenizer, "parseNumber", reading.readNumber);
    this.tokenizer.onToken = (token) => this.take(token);
  }

  *push(text: string): Generator<JsonRecord> {
    for (const [piece] of text.matchAll(LINE)) {
      const isRestOfBreak = piece === "\n" && this.recent.endsWith("\r");
      if (!isRestOfBreak) this.read(piece);
      this.recent = piece.length > 200 ? piece.slice(-200) : this.recent.slice(-200) + piece;
      if (!isRestOfBreak && /[\r\n]/.test(piece.slice(-1))) this.line++;
      yield* this.found.splice(0);
    }
  }

  *end(): Generator<JsonRecord> {
    const lastLine = this.line - Number(/[\r\n]$/.test(this.recent));
    // A number or a word has no closing mark of its own.
    this.read("\n");
    yield* this.found;
    if (this.parser) throw this.invalid(lastLine, "");
  }

  private read(piece: string): void {
    const startsLine = /[\r\n]/.test(this.recent.slice(-1));
    if (startsLine && !this.parser && piece[0] === "{" && this.readWholeLine(piece)) return;
    if (startsLine && this.startLine && this.line === this.startLine + 1) {
      this.isCutLine ||= piece.startsWith('{"') && !/(^|\n)\s*[[{]\s*$/.test(this.recent);
    }
    this.heldCharacters += piece.length;
    try {
      this.tokenizer.write(piece.replace(JOINED_FILE_MARK, ""));
    } catch {
      // The parser's message quotes the text.
      throw this.invalid(this.line, piece);
    }
    if (this.heldCharacters > MAX_CHARACTERS) throw tooLarge(`${this.file}:${this.startLine || this.line}`);
  }

  /** Most input is JSONL, which the engine's own parser reads several times faster. */
  private readWholeLine(piece: string): boolean {
    if (this.reading.readNumber && MAY_BE_ROUNDED.test(piece)) return false;
    try {
      this.found.push({ value: JSON.parse(piece), file: this.file, line: this.line, list: 0 });
      return true;
    } catch {
      return false;
    }
  }

  private take(token: ParsedTokenInfo): void {
    const opensList = !this.parser && token.token === TokenType.LEFT_BRACKET;
    this.parser ??= this.newParser(opensList ? ++this.lists : 0);
    if (!opensList && token.token !== TokenType.COMMA) this.startLine ||= this.line;
    this.parser.write(token);
  }

  private newParser(list: number): TokenParser {
    const parser = new TokenParser({ paths: [list ? "$.*" : "$"], keepStack: false });
    parser.onValue = ({ value }) => {
      this.found.push({ value, file: this.file, line: this.startLine, list });
      this.closeValue();
    };
    parser.onEnd = () => {
      this.parser = undefined;
      this.closeValue();
    };
    return parser;
  }

  private closeValue(): void {
    this.startLine = 0;
    this.heldCharacters = 0;
    this.isCutLine = false;
  }

  private invalid(line: number, piece: string): UsageError {
    const cause = this.isCutLine ? " (the line is cut short)" : jsonFaultCause(this.recent + piece);
    return new UsageError(`${this.file}:${this.isCutLine ? this.startLine : line}: not valid JSON${cause}`);
  }
}
