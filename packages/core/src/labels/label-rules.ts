import { collectState, type ValueSink } from "../guard/collect";
import { locate, type Reading, readings } from "../guard/decode";
import { isDetector } from "../guard/detectors";
import { isRemark } from "../guard/remarks";
import { askDetector, searchPattern } from "../guard/rule-search";
import { type PathRule, pathRules, ruleId, type SensitiveRule } from "../guard/rules";
import { pathSearch } from "../guard/text-search";
import { holdsLibraryText } from "../slots/sources/user-words";
import type { Steps } from "../steps";
import { keyFilter } from "../text/key-search";
import type { KeyedValue } from "../text/keyed-values";
import { findMasks, MAX_MASK_LENGTH, type MaskSpan, without } from "../text/masks";
import type { Span } from "../text/rewritten";
import { isCommonChoice, isCommonWords, isDataKey, isFieldName } from "./common-words";
import { layoutsIn } from "./layouts";
import { type Leaf, leavesOf } from "./map-leaves";
import { joinLabels, looseKey, Place, soughtBy } from "./place";
import { printedKeys } from "./printed-keys";
import type { LabelledSpan, Sighting, Vault } from "./vault";

/** What the rules find in one text. `spans` are masked where they stand, and `values` wherever they turn up. */
export interface Finds {
  readonly spans: LabelledSpan[];
  /** Each with the end of the stretch that it was read from. */
  readonly values: { readonly sighting: Sighting; readonly end: number }[];
}

/** A text, and the key that it stood under. */
export interface Keyed {
  readonly text: string;
  readonly key: string;
}

/** A mask stands for a value that is known already, so no rule may take it for a new one. */
function touchesMask(text: string, { start, end }: Span = { start: 0, end: text.length }): boolean {
  const from = Math.max(0, start - MAX_MASK_LENGTH);
  return findMasks(text.slice(from, end + MAX_MASK_LENGTH)).some(
    (mask) => mask.isBracketed && from + mask.start < end && from + mask.end > start,
  );
}

/**
 * What a labelled text holds besides masks. Whoever writes the label's own mask cannot see the value, so the words
 * beside it are a remark, as in `card: "[payment_viqttish] (the old card)"`, unless they go on with a list.
 */
function aroundMasks(text: string, masks: readonly MaskSpan[], labels: readonly string[]): string[] {
  const isRemark = masks.some((mask) => labels.some((label) => label.toLowerCase() === mask.label));
  return without({ start: 0, end: text.length }, masks)
    .map(({ start, end }) => text.slice(start, end).trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part) && !isCommonWords(part) && (!isRemark || /^[,;]|[,;]$/.test(part)));
}

const REQUEST = /[.,;]? (?:so )?please /i;

/** In `diagnosis: gout. Please refund it`, a value that is known already ends where a request to the reader begins. */
function beforeRequest(text: string, { start, end }: Span, vault: Vault): number {
  const length = text.slice(start, end).search(REQUEST);
  return length > 0 && vault.seeks(text.slice(start, start + length)) ? start + length : end;
}

/** Where each of a printed value's parts stands, or else the whole of it. */
function placesOf(parts: readonly Sighting[], text: string, whole: Span): Span[] {
  const printed = text.slice(whole.start, whole.end);
  const spans: Span[] = [];
  for (const part of parts) {
    const at = printed.indexOf(part.text, (spans.at(-1)?.end ?? whole.start) - whole.start);
    // A short part could as well be found in a key.
    if (at < 0 || (part.text.length < 4 && printed.length > part.text.length + 4)) return [whole];
    spans.push({ start: whole.start + at, end: whole.start + at + part.text.length });
  }
  return spans;
}

const lastName = ({ keys }: PathRule): string => keys.findLast((key) => key !== "*") ?? "";

/** A flow's labels, as the searches that find their values. */
export class LabelRules {
  readonly root: Place;
  /** Whether a text may hold a key of some path. */
  readonly mayHoldKey: (text: string) => boolean;
  private readonly paths: readonly PathRule[];
  private readonly keys: ReadonlySet<string>;
  private readonly others: readonly Exclude<SensitiveRule, string>[];
  /** By a path's id, or by a pattern or detector itself: two detectors may share a name. */
  private readonly labels = new Map<unknown, readonly string[]>();

  constructor(labels: Readonly<Record<string, readonly SensitiveRule[]>>) {
    const all = Object.values(labels).flat();
    this.paths = pathRules(all);
    const names = this.paths.flatMap(({ keys }) => keys.filter((key) => key !== "*"));
    this.keys = new Set(names.map(looseKey));
    this.mayHoldKey = names.length ? keyFilter(names) : () => false;
    this.others = [...new Set(all)].filter((rule) => typeof rule !== "string");
    for (const [label, rules] of Object.entries(labels)) {
      for (const rule of rules) {
        const id = typeof rule === "string" ? ruleId(rule) : rule;
        this.labels.set(id, joinLabels(this.labelsOf(id), [label]));
      }
    }
    this.root = new Place(this.paths.flatMap((path) => soughtBy(path, this.labelsOf(path.id))));
  }

  /** Whether a key only names a field, even where some labelled value reads the same, as in `type: "card"`. */
  namesField(key: string): boolean {
    return this.keys.has(looseKey(key)) || isFieldName(key);
  }

  /** A leaf under a label. The `type: "card"` of a labelled object is masked there, and "card" stays a word elsewhere. */
  sightingsOf({ text: whole, place: { key, labels }, isLiteral }: Leaf, masks: readonly MaskSpan[]): Sighting[] {
    const texts = masks.length ? aroundMasks(whole, masks, labels) : whole.trim() ? [whole] : [];
    const isSought = (text: string): boolean => !isCommonChoice(text) || this.keys.has(looseKey(key));
    return texts.map((text) => ({ text, labels, key, isSought: isSought(text), isLiteral }));
  }

  /** The values that paths point at in a sender's state, which may hold anything. Its strings are searched too. */
  inState(state: unknown): Sighting[] {
    const values: Sighting[] = [];
    const add: ValueSink["add"] = (value, path) => {
      if (typeof path !== "string") for (const part of this.partsOf(value, path)) values.push(part);
    };
    const search = pathSearch(this.paths, ({ value }, path) => add(value, path));
    const anywhere = this.paths.map((path) => ({ ...path, anyDepth: true }));
    for (const text of collectState(anywhere, { add }, state)) if (!holdsLibraryText(text)) search(text);
    const layouts = layoutsIn(state, (name) => this.keys.has(looseKey(name.slice(name.lastIndexOf(".") + 1))));
    return [...values, ...layouts.flatMap((layout) => this.valuesIn(layout, this.root))];
  }

  /** `decodes` also reads what is encoded in the texts, which is worth its cost only for those that are to be shown. */
  *inTexts(texts: readonly Keyed[], decodes: boolean, vault: Vault): Steps<Finds[]> {
    const finds = texts.map((): Finds => ({ spans: [], values: [] }));
    if (this.others.length) {
      const plain = texts.map(({ text }) => text);
      const all = decodes ? readings(plain) : plain.map((text, owner) => ({ text, owner }));
      for (const rule of this.others) {
        const labels = this.labelsOf(rule);
        const hear = (reading: Reading, { start, end }: Span): void => {
          const text = reading.text.slice(start, end);
          const { spans, values } = finds[reading.owner] as Finds;
          const span = locate(reading, start, end);
          spans.push({ ...span, labels });
          if (touchesMask(reading.text, { start, end })) return;
          const sighting = { text, labels, key: isDetector(rule) ? rule.name : "", isSought: true };
          values.push({ sighting, end: span.end });
        };
        if (isDetector(rule)) yield* askDetector(rule, all, (index) => texts[index]?.key, hear);
        else searchPattern(rule, all, hear);
      }
    }
    let printed: [KeyedValue, PathRule][] = [];
    const search = pathSearch(this.paths, (found, path) => printed.push([found, path as PathRule]));
    texts.forEach(({ text }, index) => {
      search(text);
      if (printed.length) this.addPrinted(text, printed, finds[index] as Finds, vault);
      printed = [];
    });
    return finds;
  }

  private labelsOf(id: unknown): readonly string[] {
    return this.labels.get(id) ?? [];
  }

  /** The strings and numbers in what a path points at. */
  private partsOf(value: unknown, path: PathRule): Sighting[] {
    const root = new Place([], lastName(path), this.labelsOf(path.id));
    return this.valuesIn(value, root);
  }

  private valuesIn(value: unknown, root: Place): Sighting[] {
    return leavesOf(value, root)
      .filter(({ place }) => place.labels.length)
      .flatMap((leaf) =>
        this.sightingsOf(
          leaf,
          findMasks(leaf.text).filter(({ isBracketed }) => isBracketed),
        ),
      );
  }

  /** Adds the values that a tool, a person or a model printed after their keys. */
  private addPrinted(
    text: string,
    printed: readonly [KeyedValue, PathRule][],
    { spans, values }: Finds,
    vault: Vault,
  ): void {
    // A detector knows where a number ends, and a key does not: `card: 4111 1111 1111 1111 was charged`.
    const numberEnds = new Map(
      spans.flatMap(({ start, end }) => (/\d/.test(text[end - 1] ?? "") ? [[start, end]] : [])),
    );
    const isFromLibrary = holdsLibraryText(text);
    for (const [found, path] of printed) {
      const { value, start, end } = found;
      const isString = typeof value === "string";
      const isQuoted = isString && /["']/.test(text.slice(Math.max(0, start - 1), start + 1));
      // A prompt or a refusal names fields in its own words, and quotes every value.
      if (!isQuoted && (isFromLibrary || isRemark(found, path))) continue;
      // What follows a mask is the rest of a sentence.
      if (!isQuoted && touchesMask(text, { start, end: start + 1 })) continue;
      const knownEnd =
        isString && !isQuoted ? (numberEnds.get(start) ?? beforeRequest(text, { start, end }, vault)) : end;
      const whole = { start, end: Math.min(end, knownEnd) };
      const parts = this.partsOf(whole.end < end ? text.slice(start, whole.end) : value, path);
      const labels = this.labelsOf(path.id);
      for (const sighting of parts) values.push({ sighting, end: whole.end });
      for (const span of placesOf(parts, text, whole)) spans.push({ ...span, labels });
      // The readers of these forms give the members without their keys.
      const keys = Array.isArray(value) ? printedKeys(text, whole) : [];
      const areFlags = keys.every(({ isFlag }) => isFlag);
      for (const { isFlag: _, ...span } of keys) {
        const key = text.slice(span.start, span.end);
        if (!isDataKey(key, areFlags, lastName(path))) continue;
        values.push({ sighting: { text: key, labels, key: "", isSought: true }, end: whole.end });
        spans.push({ ...span, labels });
      }
    }
  }
}
