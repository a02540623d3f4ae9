import type { Steps } from "../steps";
import { findMasks } from "../text/masks";
import type { Span } from "../text/rewritten";
import type { Finds } from "./label-rules";
import type { Lens } from "./lens";

/** A copy is recognised within 48 letters and digits of its start, and no mask is longer. */
const HELD_BACK = 64;
/** How much of what was sent is read again, at least, for the cue word before a value. */
const CONTEXT = 512;
const MIN_STEP = 24;
/** The steps grow with the text that is read again, so that no character is read more often than this. */
const MAX_READINGS = 64;
/** In JSON a later member can name an earlier value, and a mask must be written as a string. */
const JSON_START = /^\s*(?:\{\s*"|\[\s*[[{"])/;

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
    const { text, sent, lastRead } = this;
    return text.length - lastRead >= Math.max(MIN_STEP, (lastRead - sent) / 8, sent / MAX_READINGS);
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
    if (!sent && JSON_START.test(text)) return isLast ? yield* lens.view(text, false) : "";
    const undecided = isLast ? text.length : undecidedFrom(text, sent);
    if (undecided <= sent) return "";
    const [finds] = (yield* lens.rules.inTexts([{ text, key: "" }], true, lens.vault)) as [Finds];
    // A value that reaches into the undecided end may still be growing.
    for (const { sighting, end } of finds.values) if (end <= undecided) lens.vault.note(sighting);
    const spans = lens.spansIn({ text, place: lens.rules.root, isLiteral: false }, finds.spans);
    const cut = beforeAny([...spans, ...findMasks(text)], undecided);
    if (cut <= sent) return "";
    // A key can govern any amount of what follows it, as a table's header does, and its line says which column it is.
    const dropped = lens.rules.mayHoldKey(text) ? 0 : text.slice(0, Math.max(0, cut - CONTEXT)).lastIndexOf("\n") + 1;
    this.text = this.text.slice(dropped);
    this.lastRead -= dropped;
    this.sent = cut - dropped;
    return lens.conceal(lens.open(lens.concealPart(text, spans, { start: sent, end: cut })));
  }
}
