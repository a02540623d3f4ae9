import { undoEscapes } from "./escapes";
import { type Gap, type Mark, Punctuation } from "./punctuation";
import { MAX_ESCAPE_LAYERS, type Reading, readingsOf, visibleText } from "./readings";
import { locate, type Rewritten, type Span } from "./rewritten";
import { cutsTaggedToken } from "./tagged-tokens";
import { Words } from "./words";

/** Text to look for, as it was typed and with each layer of its escapes undone. */
export type Excerpt = readonly Punctuation[];

export function excerptOf(text: string): Excerpt {
  const layers: Rewritten[] = [{ text }];
  for (const layer of layers) {
    const inner = layers.length <= MAX_ESCAPE_LAYERS ? undoEscapes(layer) : layer;
    if (inner !== layer) layers.push(inner);
  }
  return layers.map((layer) => new Punctuation(new Words(visibleText(layer).text), true));
}

/** A tool's output, prepared for searches. A reading is cut into words when a search first needs it. */
export class Searchable {
  private readonly prepared: (Reading & { punctuation: Punctuation })[] = [];
  private readonly unprepared: Iterator<Reading>;

  constructor(readonly text: string) {
    this.unprepared = readingsOf(text);
  }

  /**
   * Where the excerpt is an unbroken run of whole tokens, with the same signs and operators between them.
   * The span is in the original text, from the first word to the last.
   */
  find(excerpt: Excerpt): Span | undefined {
    for (const { visible, isGuess, punctuation } of this.readings()) {
      // With escapes guessed on both sides, `site\test` would equal `site\rest`.
      for (const sought of isGuess ? excerpt.slice(0, 1) : excerpt) {
        const first = sought.words.count ? firstWord(sought, punctuation) : undefined;
        if (first === undefined) continue;
        const { words } = punctuation;
        return locate(visible, words.gapEnd(first), words.gapStart(first + sought.words.count));
      }
    }
    return undefined;
  }

  private *readings(): Generator<Reading & { punctuation: Punctuation }> {
    yield* this.prepared;
    for (let next = this.unprepared.next(); !next.done; next = this.unprepared.next()) {
      const reading = { ...next.value, punctuation: new Punctuation(new Words(next.value.visible.text)) };
      this.prepared.push(reading);
      yield reading;
    }
  }
}

function firstWord(sought: Punctuation, text: Punctuation): number | undefined {
  const [last, { words }] = [sought.words.count, text];
  function compare(gap: number, found: Gap): boolean {
    const { marks, text: typed } = sought.at(gap);
    if (gap === 0) return !found.joins && endsAlike(marks.toReversed(), found.marks.toReversed(), "next");
    if (gap === last) return !found.joins && endsAlike(marks, found.marks, "previous");
    return typed === found.text || (hasNeeded(marks, found.marks) && hasNeeded(found.marks, marks));
  }
  const latest: ({ found: Gap; agrees: boolean } | undefined)[] = new Array(last + 1);
  function agrees(gap: number, first: number): boolean {
    const found = text.at(first + gap);
    if (latest[gap]?.found !== found) latest[gap] = { found, agrees: compare(gap, found) };
    return latest[gap].agrees;
  }

  // In repetitive text, a place mostly fails where the one before it did: at that gap of the excerpt, or of the text.
  let failed = { gap: 0, first: 0 };
  for (const first of words.find(sought.words)) {
    if (!agrees(failed.gap, first) || !agrees(Math.max(0, failed.first + failed.gap - first), first)) continue;
    let gap = 0;
    while (gap <= last && agrees(gap, first)) gap++;
    if (gap <= last) failed = { gap, first };
    else if (!cutsTaggedToken(words.text, words.gapEnd(first), words.gapStart(first + last))) return first;
  }
  return undefined;
}

/** Whether `marks` has, in order, every mark that `other` needs. */
function hasNeeded(marks: readonly Mark[], other: readonly Mark[]): boolean {
  let at = 0;
  return other.every(({ text, isNeeded }) => {
    while (isNeeded && at < marks.length && marks[at]?.text !== text) at++;
    return !isNeeded || at++ < marks.length;
  });
}

/** Compares marks from an excerpt's outermost word outwards. It may stop short, but not of a mark bound to the word. */
function endsAlike(sought: readonly Mark[], marks: readonly Mark[], side: Mark["binds"]): boolean {
  let at = 0;
  for (const { text, isNeeded } of sought) {
    let next = at;
    while (marks[next]?.isNeeded === false && marks[next]?.text !== text) next++;
    if (marks[next]?.text === text) at = next + 1;
    else if (isNeeded) return false;
  }
  return marks.every(({ binds }, index) => index < at || binds !== side);
}
