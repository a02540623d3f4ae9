import { refusal } from "../errors";
import { copyFinder } from "../guard/copies";
import { locate, readings } from "../guard/decode";
import { SensitiveValues, type Source } from "../guard/values";
import { fold } from "../text/fold";
import { maskName, writeMask } from "../text/masks";
import type { Span } from "../text/rewritten";
import { UNSPACED } from "../text/scripts";
import { listItems } from "./list-items";
import { joinLabels } from "./place";

/** A labelled text, as a rule came upon it. */
export interface Sighting {
  readonly text: string;
  readonly labels: readonly string[];
  /** The key that it stood under, or nothing. */
  readonly key: string;
  /** Set where its copies are masked too. A copy has a mask of its own, so that each opens exactly as it was written. */
  readonly isSought?: boolean | undefined;
  /** Set where it was a number or a boolean. */
  readonly isLiteral?: boolean | undefined;
}

/** A flow's store holds these, so the members are a stored format. */
export interface Masked extends Sighting {
  readonly mask: string;
}

export interface LabelledSpan extends Span {
  readonly labels: readonly string[];
}

/** Eight letters for a value. They must not say anything of it, and `attempt` must change them. */
export type Letters = (identity: string, attempt: number) => string;

const MAX_VALUES = 100_000;
const MAX_CHARACTERS = 8 * 1024 * 1024;

// They say that a record has no value, or how it stands. Masking every copy would leave nothing readable.
const EVERYDAY = new Set(
  `none no nil null na nan yes true false unknown other others undefined empty missing redacted notgiven notapplicable
  unspecified tbd ok normal default active inactive pending returned failed primary replica cache stale host user agent
  the and for not an of to in on is it or as at by`.split(/\s+/),
);

// Most values, which need no folding to be told.
const LONG_OR_NUMBERED = /\d{4}|^(?:[^a-z]*[a-z]){14}/i;

/** Whether a text can be told from ordinary text wherever it stands. Any other is masked only under its key. */
function isTelling(text: string): boolean {
  if (LONG_OR_NUMBERED.test(text)) return true;
  const folded = fold(text);
  if (folded.length > 3) return !EVERYDAY.has(folded);
  // In capitals a short word is a code, such as `OR` or `AT`.
  return text.length > 1 && /\p{L}/u.test(text) && !(EVERYDAY.has(folded) && /[a-z]|^N\/?[AO]$/.test(text));
}

function identityOf({ text, key, isLiteral }: Sighting): string {
  return JSON.stringify([text, isTelling(text) ? "" : key, Boolean(isLiteral)]);
}

/** Whether a sighting says nothing new of a value. */
function covers(known: Masked, { labels, isSought }: Sighting): boolean {
  return joinLabels(known.labels, labels) === known.labels && Boolean(known.isSought || !isSought);
}

// In a script that puts no space between words, a word may end at any letter.
const IN_WORD = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}])`;
const PLAIN_WORD = new RegExp(`^${IN_WORD}+$`, "u");

const EDGES = /^[^\p{L}\p{N}]+|(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/gu;

const PADDING = /^[\s.,;:!?("]+|(?<![\s.,;:!?)"])[\s.,;:!?)"]+$/g;

/** The labelled values of one conversation, with their masks. */
export class Vault {
  /** What was learnt here, and is in no store yet. */
  readonly unsaved: Masked[] = [];
  private readonly byIdentity = new Map<string, Masked>();
  private readonly byName = new Map<string, string>();
  private characters = 0;
  /** Indexing is most of the work, and is left until a text is searched. */
  private readonly unindexed: Masked[] = [];
  private readonly values = new SensitiveValues();
  private readonly findCopies = copyFinder(this.values, false);
  private readonly sources = new Map<string, [Source]>();
  /** Values of two or three characters, by the text that they are matched by. */
  private readonly short = new Map<string, readonly string[]>();
  private shortPattern: RegExp | undefined;
  /** Values that begin or end with a sign, by the rest of them. */
  private readonly edged = new Map<string, string[]>();

  constructor(private readonly letters: Letters) {
    this.values.startTranscript();
  }

  /** Takes in what a store holds. Two processes may have given one value two masks, and then both open. */
  restore(stored: Masked, identity = identityOf(stored)): Masked {
    const known = this.byIdentity.get(identity);
    const labels = joinLabels(known?.labels ?? [], stored.labels);
    const merged = { ...(known ?? stored), labels, isSought: known?.isSought || stored.isSought };
    if (!known) this.characters += stored.text.length;
    this.byIdentity.set(identity, merged);
    this.byName.set(maskName(stored.mask), identity);
    if (merged.isSought) this.unindexed.push(merged);
    return merged;
  }

  /** Gives a value its mask, or finds the one that it has. */
  note(sighting: Sighting): Masked {
    const identity = identityOf(sighting);
    const known = this.byIdentity.get(identity);
    if (known && covers(known, sighting)) return known;
    if (!known && (this.byIdentity.size >= MAX_VALUES || this.characters + sighting.text.length > MAX_CHARACTERS)) {
      const limit = `${MAX_VALUES} labelled values, of ${MAX_CHARACTERS} characters in all`;
      throw refusal(
        "too_large",
        `A conversation holds at most ${limit}. Let tools return less, or label narrower paths.`,
      );
    }
    let mask = known?.mask;
    for (let attempt = 0; !mask; attempt++) {
      const tried = writeMask(sighting.labels[0] as string, this.letters(identity, attempt));
      if (!this.byName.has(maskName(tried))) mask = tried;
    }
    const noted = this.restore({ ...sighting, mask }, identity);
    this.unsaved.push(noted);
    return noted;
  }

  /** Takes over another conversation's value, so that its mask opens here too. True if that mask is new here. */
  adopt(value: Masked): boolean {
    const known = this.named(maskName(value.mask));
    if (!known || !covers(known, value)) this.unsaved.push({ ...this.restore(value), mask: value.mask });
    return !known;
  }

  /** Whether the copies of exactly this text are masked. */
  seeks(text: string): boolean {
    return Boolean(this.byIdentity.get(identityOf({ text, labels: [], key: "" }))?.isSought);
  }

  /** What a mask stands for, by its `name`. */
  named(name: string): Masked | undefined {
    return this.byIdentity.get(this.byName.get(name) as string);
  }

  all(): Masked[] {
    return [...this.byIdentity.values()];
  }

  /** The same, with a value once for each mask that opens to it. */
  underEachMask(): Masked[] {
    return Array.from(this.byName.keys(), (name) => {
      const value = this.named(name) as Masked;
      return maskName(value.mask) === name ? value : { ...value, mask: `[${name}]` };
    });
  }

  /** The copies of known values in a text, also re-spaced, re-cased or encoded. They may overlap. */
  copiesIn(text: string): LabelledSpan[] {
    for (const value of this.unindexed.splice(0)) {
      this.index(value);
      for (const item of listItems(value.text, value.key)) this.index({ ...value, text: item });
    }
    const spans: LabelledSpan[] = [];
    if (!this.sources.size && !this.short.size) return spans;
    for (const reading of readings([text])) {
      this.findCopies(reading.text, ({ start, end }, sources) => {
        spans.push({ ...this.withEdges(text, locate(reading, start, end)), labels: sources.map(({ rule }) => rule) });
      });
      if (!this.short.size || reading.run) continue;
      for (const { 0: word, index } of reading.text.matchAll(this.findShort())) {
        // A sentence may begin with `flu`, though `MS` is still not `ms`.
        const labels = joinLabels(this.short.get(word) ?? [], this.short.get(word.toLowerCase()) ?? []);
        if (labels.length) spans.push({ ...locate(reading, index, index + word.length), labels });
      }
    }
    return spans;
  }

  private index({ text, key, labels }: Masked): void {
    if (!isTelling(text)) return;
    if (fold(text).length < 4) {
      // A column pads its values, and a full stop is no part of one. The plus of `AB+` is.
      const word = text.replace(PADDING, "");
      if (isTelling(word)) this.short.set(shortKey(word), joinLabels(this.short.get(shortKey(word)) ?? [], labels));
      this.shortPattern = undefined;
      return;
    }
    const bare = text.replace(EDGES, "");
    if (bare !== text) this.edged.set(bare, [...(this.edged.get(bare) ?? []), text]);
    for (const label of labels) {
      if (!this.sources.has(label)) this.sources.set(label, [{ rule: label, id: label }]);
      this.values.addText(text, key, this.sources.get(label) as [Source], true);
    }
  }

  private findShort(): RegExp {
    if (!this.shortPattern) {
      const spelt = [...this.short.keys()]
        .filter((key) => !PLAIN_WORD.test(key))
        .sort((a, b) => b.length - a.length)
        .map((key) => key.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
      const words = [...spelt, `${IN_WORD}{2,3}`].join("|");
      this.shortPattern = new RegExp(`(?<!${IN_WORD})(?:${words})(?!${IN_WORD})`, "giu");
    }
    return this.shortPattern;
  }

  /** A copy is found by its letters and digits. Where the value's own signs stand around it, they are part of it. */
  private withEdges(text: string, span: Span): Span {
    const copy = text.slice(span.start, span.end);
    for (const value of this.edged.get(copy.replace(EDGES, "")) ?? []) {
      const start = span.start - value.indexOf(copy);
      if (value.includes(copy) && start >= 0 && text.startsWith(value, start))
        return { start, end: start + value.length };
    }
    return span;
  }
}

/** `MS` is not `ms`, but `g35` can only be `G35`. */
function shortKey(text: string): string {
  return /\d/.test(text) ? text.toLowerCase() : text;
}
