import { separatingCommas } from "./commas";
import { LINE_MARK, layoutOf } from "./layout";
import { UNSPACED } from "./scripts";
import { joinsWords } from "./tokens";
import type { Words } from "./words";

/** A sign, operator or symbol between two words. Other punctuation means nothing to a quote. */
export interface Mark {
  readonly text: string;
  /** Whether leaving it out changes the meaning. */
  readonly isNeeded: boolean;
  /** The word beside it that means something else without it, as 5 does without its minus. */
  readonly binds?: "next" | "previous";
}

const OPERATOR = String.raw`<=>|[<>=!]={1,2}|=>|->(?!\d)|&&|\|\||(?:\+\+|--)(?!\d)|\*\*|<<|>>|\?\?|[-+*/%&|^~]=`;
// Lines and blocks draw tables and progress bars. A bar among them may be typed as `|`.
const SYMBOL = String.raw`(?![\u2500-\u259f])[-*/\\&%‰!?@_^()—•◦‣\p{Sm}\p{Sc}\p{So}]|[│┃]|\.$|\.\.?(?=[/\\])`;
const MARK = new RegExp(`${OPERATOR}|${SYMBOL}`, "gu");
const PLAIN_GAP = /^[\s"',:;[\]{}]*$/;
const ARITHMETIC = /^(?:[-+*/%!&|^~<>]|&&|\|\||[<>=!]=+|\*\*|<<|>>)$/;

const BULLETS = ["-", "*"];
/** Marks that a quote may leave out, and how it may write them. */
const SPARE = new Map(
  Object.entries({
    "(": ["("],
    ")": [")"],
    "\\": ["/"],
    "—": ["-", "--"],
    "│": ["|"],
    "┃": ["|"],
    "•": BULLETS,
    "◦": BULLETS,
    "‣": BULLETS,
  }),
);

const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const ENDS_OPERAND = new RegExp(String.raw`(?:[)\]%]|(?![${UNSPACED}])[\p{L}\p{M}\d])$`, "u");
// What may stand between a sign and its digits: a currency, emphasis, a decimal point.
const STARTS_AMOUNT = /^[*_]{0,3}(?:(?:(?:[A-Z]{1,2}(?=\$))?\p{Sc}|[A-Z]{3}|Rp)\s?)?[.,]?\d/u;

/** One gap. Those with the same surroundings are one object, so that repetitive text is read only once. */
export interface Gap {
  readonly text: string;
  /** Whether the words on both sides are one token: `1,859`, `non-refundable`, `can't`, `HAT170`. */
  readonly joins: boolean;
  readonly marks: readonly Mark[];
}

// No rule looks further from a gap than this, apart from those of layout and of commas.
const REACH = { before: 24, after: 16 };
const MAX_REMEMBERED = 10_000;
const MAY_BE_LAYOUT = /[-=*_~>/|+]/;

/** What lies between the words of a visible text, as far as it bears on their meaning. */
export class Punctuation {
  private known: (Gap | undefined)[] | undefined;
  private readonly bySurroundings = new Map<string, Gap>();
  private layout: Uint8Array | undefined;
  private separators: Set<number> | undefined;

  /** A quote shows too little to tell a bullet from a minus, so in one, marks that start a line are needed. */
  constructor(
    readonly words: Words,
    private readonly isQuote = false,
  ) {}

  at(gap: number): Gap {
    this.known ??= new Array(this.words.count + 1);
    this.known[gap] ??= this.readGap(gap);
    return this.known[gap];
  }

  private readGap(gap: number): Gap {
    const { words, bySurroundings } = this;
    const [start, end] = [words.gapStart(gap), words.gapEnd(gap)];
    const text = words.text.slice(start, end);
    const isInner = gap > 0 && gap < words.count;
    const separates = isInner && text === "," && this.separates(start);
    const isShared = isInner && start >= REACH.before && text.length <= REACH.after;
    const key = isShared ? this.surroundings(text, start, separates) : "";
    let read = bySurroundings.get(key);
    if (!read) {
      read = { text, joins: isInner && !separates && joinsWords(words.text, start, end), marks: this.readMarks(gap) };
      if (bySurroundings.size === MAX_REMEMBERED) bySurroundings.clear();
      if (isShared) bySurroundings.set(key, read);
    }
    return read;
  }

  /** All that bears on how a gap is read. */
  private surroundings(text: string, start: number, separates: boolean): string {
    const end = start + text.length;
    let key = `${text.length}${separates ? "," : ":"}`;
    if (MAY_BE_LAYOUT.test(text)) for (let at = start; at < end; at++) key += this.layoutAt(at);
    return `${key} ${this.words.text.slice(start - REACH.before, end + REACH.after)}`;
  }

  private layoutAt(at: number): number | undefined {
    this.layout ??= layoutOf(this.words.text);
    return this.layout[at];
  }

  private separates(comma: number): boolean {
    this.separators ??= separatingCommas(this.words.text);
    return this.separators.has(comma);
  }

  private readMarks(gap: number): Mark[] {
    const { words } = this;
    const start = words.gapStart(gap);
    const between = words.gap(gap);
    const isInner = gap > 0 && gap < words.count && between.length === 1;
    // In the name of a mark, 0 stands for a digit beside it: a decimal point is no full stop, nor a sign a dash.
    if (isInner && /^\d[.,:'·]\d$/.test(words.text.slice(start - 1, start + 2))) {
      return [{ text: `0${between}0`, isNeeded: between !== "," || !this.separates(start) }];
    }
    if (PLAIN_GAP.test(between)) return [];
    const marks = [...between.matchAll(MARK)].flatMap((match) => this.markAt(match[0], start + match.index, gap));
    // Brackets are punctuation in prose, and decide what an operator beside them applies to.
    if (!marks.some(({ text, isNeeded }) => isNeeded && ARITHMETIC.test(text))) return marks;
    return marks.map((mark) => (mark.text === "(" || mark.text === ")" ? { ...mark, isNeeded: true } : mark));
  }

  private markAt(mark: string, at: number, gap: number): Mark | Mark[] {
    const { text, count } = this.words;
    const end = at + mark.length;
    const place = { before: text.slice(Math.max(0, at - 2), at), after: text.slice(end, end + 12) };
    if (mark[0] === "." && startsRelativePath(place)) return { text: mark, isNeeded: true };
    if (mark[0] === ".") return isDecimalPoint(place) ? { text: "0.0", isNeeded: true, binds: "next" } : [];
    if (isSign(mark, place)) return { text: `${mark.replace("—", "-")}0`, isNeeded: true, binds: "next" };
    const spellings = SPARE.get(mark) ?? (endsSentence(mark, place) ? [mark] : this.layoutSpellings(mark, at));
    if (spellings) return spellings.map((spelling) => ({ text: spelling, isNeeded: false }));
    const toNextWord = gap < count ? text.slice(end, this.words.gapEnd(gap)) : " ";
    return { text: mark, isNeeded: true, binds: boundWord(mark, place, toNextWord) };
  }

  /** How a quote may write the mark, if it is only layout. */
  private layoutSpellings(mark: string, at: number): string[] | undefined {
    if (!MAY_BE_LAYOUT.test(mark[0] as string)) return undefined;
    const kind = this.layoutAt(at);
    if (kind !== LINE_MARK) return kind ? [mark] : undefined;
    if (this.isQuote) return undefined;
    return /[-*]/.test(mark) ? BULLETS : [mark];
  }
}

/** The few characters on each side of a mark. */
interface Place {
  readonly before: string;
  readonly after: string;
}

/** Without its dots, `./build` is another folder. */
function startsRelativePath({ before, after }: Place): boolean {
  return /^[/\\]/.test(after) && /(?:^|[\s"'`=(/\\])$/.test(before);
}

function isDecimalPoint({ before, after }: Place): boolean {
  return /^\d/.test(after) && !/[\p{L}\d.)\]]$/u.test(before);
}

function isSign(mark: string, { before, after }: Place): boolean {
  const canBe = /^[-+±▲△]$/.test(mark) || (mark === "—" && !/\S$/.test(before));
  return canBe && !ENDS_OPERAND.test(before) && STARTS_AMOUNT.test(after);
}

/** After a digit, `!` may be a factorial. */
function endsSentence(mark: string, { before, after }: Place): boolean {
  if (!/^(?:[!?]|\?\?)$/.test(mark) || !/[^\s\d(=&|]$/.test(before)) return false;
  return /^(?:$|[\s!?"'”»)*_])/.test(after) || IS_UNSPACED.test(before);
}

function boundWord(mark: string, { before, after }: Place, toNextWord: string): Mark["binds"] {
  const negates = /^[!¬]$/.test(mark) && !ENDS_OPERAND.test(before) && /^[_$(![]*$/.test(toNextWord);
  const limits = /^(?:[<>]=?|[~≈])$/.test(mark) && /(?:^|[\s:=("'])$/.test(before) && STARTS_AMOUNT.test(after);
  if (negates || limits || (mark === "_" && !toNextWord)) return "next";
  // Ledgers put the minus after the amount.
  return mark === "-" && /\d$/.test(before) && /^(?:$|\s)/.test(after) ? "previous" : undefined;
}
