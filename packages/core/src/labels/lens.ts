import { redactText } from "../guard/guard";
import type { Steps } from "../steps";
import { findMasks, holdsMiscopied, type MaskSpan, mayHoldMask, without } from "../text/masks";
import type { Span } from "../text/rewritten";
import type { Transcript } from "../transcript/transcript";
import { inputText } from "../transcript/values";
import { isCommonChoice, isCommonWords } from "./common-words";
import type { Finds, Keyed, LabelRules } from "./label-rules";
import { type Leaf, leavesOf, mapLeaves } from "./map-leaves";
import { joinLabels } from "./place";
import { addShown, type Shown } from "./shown";
import type { LabelledSpan, Vault } from "./vault";

/** Tells the leaves that a schema wrote, which stay as they are although `spans` of them read like labelled values. */
export type Spares = (leaf: Leaf, spans: readonly Span[]) => boolean;

const idOf = ({ text, place }: Leaf): string => `${place.key}\0${text}`;

/** Joins the spans that overlap. One that lies inside another is masked again whenever the outer one is opened. */
function merged(spans: readonly LabelledSpan[]): LabelledSpan[] {
  const result: LabelledSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (!last || span.start >= last.end) result.push(span);
    else if (span.end > last.end || (span.end === last.end && span.start === last.start))
      result[result.length - 1] = { start: last.start, end: span.end, labels: joinLabels(last.labels, span.labels) };
  }
  return result;
}

/** A span less the spaces at its ends, or nothing if it holds only spaces and signs. */
function trimmed(text: string, { start, end }: Span, isWhole: boolean): Span[] {
  const part = text.slice(start, end);
  if (!(isWhole ? /\S/ : /[\p{L}\p{N}]/u).test(part)) return [];
  return [isWhole ? { start, end } : { start: start + part.search(/\S/), end: start + part.trimEnd().length }];
}

function isCut(span: Span, holes: readonly Span[]): boolean {
  const [part] = without(span, holes);
  return part?.start !== span.start || part.end !== span.end;
}

/** How one reader sees one conversation: the labels that it is cleared for, and masks for the rest. */
export class Lens {
  /** What the rules found in each leaf that has been surveyed. */
  private readonly found = new Map<string, readonly LabelledSpan[]>();

  constructor(
    readonly rules: LabelRules,
    readonly vault: Vault,
    private readonly cleared: readonly string[],
  ) {}

  /** Learns the labelled values of a sender's state and history. `seen` holds the texts that need no second reading. */
  *learn(state: unknown, transcript: Transcript | undefined, seen: Set<string>): Steps<void> {
    for (const sighting of state === undefined ? [] : this.rules.inState(state)) this.vault.note(sighting);
    const { messages = [], calls = [] } = transcript ?? {};
    const texts = [
      ...messages.map(({ text }) => text),
      ...calls.flatMap(({ input, output }) => [inputText(input), output]),
    ];
    const unseen = [...new Set(texts.filter((text) => text && !seen.has(text)))];
    const keyed = unseen.map((text) => ({ text, key: "" }));
    this.keep(yield* this.rules.inTexts(keyed, false, this.vault));
    for (const text of unseen) seen.add(text);
  }

  /** Learns the labelled values in `value`, which `conceal` can then mask. */
  *survey(value: unknown): Steps<void> {
    const leaves = leavesOf(value, this.rules.root);
    for (const leaf of leaves) {
      if (!leaf.place.labels.length) continue;
      const masks = findMasks(leaf.text).filter((mask) => this.isMask(mask));
      for (const sighting of this.rules.sightingsOf(leaf, masks)) this.vault.note(sighting);
    }
    const unread = [...new Map(leaves.map((leaf) => [idOf(leaf), leaf]))].filter(([id]) => !this.found.has(id));
    const texts = unread.map(([, { text, place }]): Keyed => ({ text, key: place.key }));
    const finds = yield* this.rules.inTexts(texts, true, this.vault);
    this.keep(finds);
    for (const [index, [id]] of unread.entries()) this.found.set(id, (finds[index] as Finds).spans);
  }

  /** A value with holes in it is no copy of the whole, so the parts around them are learnt as values too. */
  learnRest(text: string, span: LabelledSpan, holes: readonly Span[]): string[] {
    const parts = without(span, holes).flatMap((part) => trimmed(text, part, false));
    const texts = parts.map(({ start, end }) => text.slice(start, end)).filter((part) => !isCommonWords(part));
    for (const part of texts) this.vault.note({ text: part, labels: span.labels, key: "", isSought: true });
    return texts;
  }

  /**
   * Puts each value that the reader may see in the place of its mask. With `keepsTypes`, a mask that stands for a whole
   * member that was a number becomes that number. Without, a string stays a string, as the schema that it has passed demands.
   */
  open<Value>(value: Value, keepsTypes = false): Value {
    if (typeof value === "string" && !mayHoldMask(value)) return value;
    return mapLeaves(value, this.rules.root, ({ text }) => {
      const opened = findMasks(text).flatMap((mask) => {
        const masked = this.vault.named(mask.name);
        return masked && this.maySee(masked.labels) ? { ...mask, replacement: masked.text, masked } : [];
      });
      const [first] = opened;
      const isAlone = first?.start === 0 && first.end === text.length;
      if (keepsTypes && isAlone && text !== value && first.masked.isLiteral) return { literal: first.masked.text };
      return first ? redactText(text, opened) : text;
    });
  }

  /** Masks what the reader may not see in a value that has been surveyed. `shown` is given the rest. */
  conceal<Value>(value: Value, shown?: Shown, spares?: Spares): Value {
    return mapLeaves(value, this.rules.root, (leaf) => {
      const { text, place, isLiteral } = leaf;
      const spans = this.spansIn(leaf);
      if (!spans.length || spares?.(leaf, spans)) return text;
      // Only a whole number can be given back as a number.
      const hidden = this.hiddenAmong(
        isLiteral ? spans.map((span) => ({ ...span, start: 0, end: text.length })) : spans,
      );
      const masks = hidden.map(({ start, end, labels }) => {
        const part = { text: text.slice(start, end), labels, key: place.key, isLiteral };
        return { start, end, replacement: this.vault.note(part).mask };
      });
      for (const span of spans.filter(({ labels }) => this.maySee(labels))) {
        const parts = isCut(span, hidden) ? this.learnRest(text, span, hidden) : [text.slice(span.start, span.end)];
        // Another service masks every copy of what is listed.
        const listed = shown ? parts.filter((part) => !isCommonChoice(part) || this.vault.seeks(part)) : [];
        for (const label of span.labels) for (const part of listed) addShown(shown as Shown, label, part);
      }
      return redactText(text, masks);
    });
  }

  /** Any value as the reader may see it. */
  *view<Value>(value: Value, keepsTypes: boolean, shown?: Shown, spares?: Spares): Steps<Value> {
    // Before the masks are opened, so that the words after one are not taken for more of its value.
    yield* this.survey(value);
    const concealed = this.conceal(value, shown, spares);
    const opened = this.open(concealed, keepsTypes);
    // An opened value may hold another, of another label.
    return opened === concealed ? opened : this.conceal(opened, shown, spares);
  }

  /** Masks the part of a growing text that lies between `from` and `to`, given the spans that were found in it. */
  concealPart(text: string, spans: readonly LabelledSpan[], { start: from, end: to }: Span): string {
    const hidden = this.hiddenAmong(spans);
    for (const span of spans)
      if (span.end <= to && this.maySee(span.labels) && isCut(span, hidden)) this.learnRest(text, span, hidden);
    const masks = hidden.flatMap(({ start, end, labels }) => {
      if (end <= from || start >= to) return [];
      const { mask } = this.vault.note({ text: text.slice(Math.max(start, from), end), labels, key: "" });
      return { start: Math.max(0, start - from), end: end - from, replacement: mask };
    });
    return redactText(text.slice(from, to), masks);
  }

  /** Whether the reader will be shown nothing of a stretch of a surveyed text but masks. */
  hides(text: string, key: string, span: Span): boolean {
    // Another service's mask is not known here. Its letters alone could be a secret that was dressed up as one.
    const isOwnOrWhole = (mask: MaskSpan): boolean =>
      Boolean(this.vault.named(mask.name)) ||
      (mask.isBracketed && span.start <= mask.start + 1 && span.end >= mask.end - 1);
    const hidden = this.hiddenAmong(this.spansIn({ text, place: this.rules.root.into(key), isLiteral: false }));
    return !without(span, findMasks(text).filter(isOwnOrWhole))
      .flatMap((part) => without(part, hidden))
      .some((part) => trimmed(text, part, false).length);
  }

  /** Whether a value holds a mask that this conversation never made, of a label that the reader would expect to open. */
  holdsStrangeMask(value: unknown): boolean {
    const expected = this.cleared.map((label) => label.toLowerCase());
    const isKnown = (name: string): boolean => Boolean(this.vault.named(name));
    const isStrange = ({ name, label, isBracketed }: MaskSpan): boolean =>
      isBracketed && expected.includes(label) && !isKnown(name);
    return leavesOf(value, this.rules.root).some(
      ({ text }) =>
        text.includes("_") &&
        (findMasks(text).some(isStrange) || expected.some((label) => holdsMiscopied(text, label, isKnown))),
    );
  }

  /** The labelled stretches of a leaf, outside its masks. They may overlap. */
  spansIn(leaf: Leaf, found = this.found.get(idOf(leaf)) ?? []): LabelledSpan[] {
    const { text, place } = leaf;
    const placed = place.labels.length ? [...found, { start: 0, end: text.length, labels: place.labels }] : found;
    const all = this.vault.copiesIn(text);
    const copies = all.length && leaf.isKey && this.rules.namesField(text) ? [] : all;
    if (!placed.length && !copies.length) return [];
    const masks = findMasks(text);
    const outside = (spans: readonly LabelledSpan[], holes: readonly Span[]): LabelledSpan[] =>
      spans.flatMap((span) =>
        without(span, holes).flatMap((part) =>
          trimmed(text, part, part.end - part.start === span.end - span.start).map((kept) => ({ ...span, ...kept })),
        ),
      );
    // A known value is masked even inside what only looks like a mask: `[health_diabetes]`.
    return [
      ...outside(
        placed,
        masks.filter((mask) => this.isMask(mask)),
      ),
      ...outside(
        copies,
        masks.filter(({ name }) => this.vault.named(name)),
      ),
    ];
  }

  private hiddenAmong(spans: readonly LabelledSpan[]): LabelledSpan[] {
    return merged(spans.filter(({ labels }) => !this.maySee(labels)));
  }

  private isMask({ name, isBracketed }: MaskSpan): boolean {
    return isBracketed || Boolean(this.vault.named(name));
  }

  private maySee(labels: readonly string[]): boolean {
    return labels.every((label) => this.cleared.includes(label));
  }

  private keep(finds: readonly Finds[]): void {
    for (const { values } of finds) for (const { sighting } of values) this.vault.note(sighting);
  }
}
