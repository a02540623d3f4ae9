import type { Steps } from "../steps";
import type { Span } from "../text/rewritten";
import type { Finds } from "./label-rules";
import type { Lens } from "./lens";
import { findMasks } from "./masks";

/** A copy is recognised within 48 letters and digits of its start, and no mask is longer. */
const HELD_BACK = 64;
/** How much of what was sent is read again, for the key or cue word before a value. */
const CONTEXT = 512;
const MIN_STEP = 24;

/** Where the end of a text begins that may yet turn out to be part of something. It keeps words whole if it can. */
function undecidedFrom(text: string, sent: number): number {
  let letters = 0;
  let at = text.length;
  while (at > sent && letters < HELD_BACK) if (/[\p{L}\p{N}\p{Cs}]/u.test(text[--at] as string)) letters++;
  if (letters < HELD_BACK) return sent;
  const word = /[!-~\xa1-\u052f]{0,300}$/.exec(text.slice(Math.max(sent, at - 300), at)) as RegExpExecArray;
  const cut = word[0].length < 300 ? at - word[0].length : at;
  return /[\udc00-\udfff]/.test(text[cut] ?? "") ? cut - 1 : cut;
}

function beforeAny(spans: readonly Span[], cut: number): number {
  const crossing = spans.find(({ start, end }) => start < cut && end > cut);
  return crossing ? beforeAny(spans, crossing.start) : cut;
}

/** A reader's view of a text that arrives in pieces, which may split a mask or a value anywhere. */
export class TextView {
  private text = "";
  /** How much of `text` has been given out. */
  private sent = 0;
  private lastRead = 0;

  constructor(private readonly lens: Lens) {}

  add(piece: string): void {
    this.text += piece;
  }

  /** Whether enough has come for `take` to be worth its cost. The steps grow while a long value is held back. */
  get isDue(): boolean {
    return this.text.length - this.lastRead >= Math.max(MIN_STEP, (this.lastRead - this.sent) / 8);
  }

  get holdsStrangeMask(): boolean {
    return findMasks(this.text.slice(this.sent)).some(
      ({ name, isBracketed }) => isBracketed && !this.lens.vault.named(name),
    );
  }

  /** What can be shown so far, or with `isLast` all that is left. */
  *take(isLast: boolean): Steps<string> {
    const { lens, text, sent } = this;
    this.lastRead = text.length;
    const undecided = isLast ? text.length : undecidedFrom(text, sent);
    if (undecided <= sent) return "";
    const [finds] = (yield* lens.rules.inTexts([{ text, key: "" }], true)) as [Finds];
    // A value that reaches into the undecided end may still be growing.
    for (const value of finds.values) {
      if (isLast || text.indexOf(value.text) + value.text.length <= undecided) lens.vault.note(value);
    }
    const spans = lens.spansIn({ text, place: lens.rules.root, isLiteral: false }, finds.spans);
    const cut = beforeAny([...spans, ...findMasks(text)], undecided);
    if (cut <= sent) return "";
    const dropped = Math.max(0, cut - CONTEXT);
    this.text = this.text.slice(dropped);
    this.lastRead -= dropped;
    this.sent = cut - dropped;
    return lens.conceal(lens.open(lens.concealPart(text, spans, { start: sent, end: cut })));
  }
}
