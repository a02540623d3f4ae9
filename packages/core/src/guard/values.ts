import { refusal } from "../errors";
import { STATE_LIMITS, TRANSCRIPT_LIMITS } from "../limits";
import { fold } from "../text/fold";
import { JSON_START, selectJson } from "../text/keyed-values";
import { visibleText } from "../text/readings";
import { UNSPACED } from "../text/scripts";
import { fromBase64 } from "./encoded-secrets";
import { firstName, type PathRule } from "./rules";
import { namesForm } from "./secret-keys";
import { isHarmless } from "./secret-values";
import { dayOfParts, daysOf, isPersonsName, type Spelling, spellingsOf } from "./spellings";
import { isObject, isUnreadable, tagOf, walk } from "./walk";
import { isPublicName, type Setting } from "./word-passwords";

/** Why a value is guarded. */
export interface Source {
  /** Safe to print: a credential's kind, a path as the user wrote it, "pattern 2", a detector's name or "secret-named key". */
  rule: string;
  /** The rule of `sensitive`, as `ruleId` writes it. A pattern's may hold a value, so it is never printed. */
  id?: string;
  /** The key that held the value, when it was guarded for its name alone. It is input, so it is never printed. */
  secretKey?: string;
  /** Whether `secretKey` is a label in plain text, and not a key of some data. */
  isPrinted?: true;
}

/** One spelling of a value, with every reason to guard it. */
export interface Guarded extends Spelling {
  sources: readonly Source[];
}

export const REDACTED = "[redacted]";

export function union(known: readonly Source[] | undefined, more: readonly Source[]): readonly Source[] {
  if (!known || known === more) return more;
  // A handful of secret-named keys refuses a text as surely as thousands would. Each rule counts, for `mayContain`.
  const added = more.filter((source) => (source.id || known.length < 9) && !known.includes(source));
  return added.length ? [...known, ...added] : known;
}

/** The texts that stand for a value. A container has none. */
function textsOf(value: unknown, runsCode: boolean): string[] {
  // One character, so that a boolean is reported as too short and the word "true" stays free.
  if (typeof value === "boolean") return [String(+value)];
  if (typeof value === "string" || typeof value === "number" || typeof value === "bigint") return [String(value)];
  if (typeof value === "symbol") return [value.description ?? ""];
  if (!isObject(value) || Array.isArray(value)) return [];
  const tag = runsCode ? tagOf(value) : "";
  const view = tag === "ArrayBuffer" ? new Uint8Array(value as ArrayBuffer) : value;
  if (ArrayBuffer.isView(view)) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    // Bytes short enough to be a key are usually printed as hex or base64.
    const key = bytes.length > 4096 ? [] : [...bytes];
    const hex = key.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    return [new TextDecoder().decode(bytes), hex, btoa(String.fromCharCode(...key))];
  }
  if (tag === "String" || tag === "Number") return [String(value)];
  const json = runsCode && "toJSON" in value && typeof value.toJSON === "function" && value.toJSON();
  return typeof json === "string" ? [json] : [];
}

/** The secret in a header's value: a token less its scheme, and each cookie's value. */
function headerParts(text: string): string[] {
  const parts = text.match(/(?<=^(?:Bearer|Basic|Token) )\S+$|(?<=(?:^|; ?)[\w.-]+=)[^;\s=][^;\s]{7,}/g) ?? [];
  return parts.filter((part) => /\d/.test(part) && !part.includes("/", part.length - 1));
}

/** The keys under which databases and forms wrap a scalar: `{"salary":{"N":"85250"}}`. */
const WRAPPER = /^(?:[SN]|value|(?:string|integer|double)Value|\$(?:date|number\w+))$/;

/** Gathers the values to guard, within the limits. */
export class SensitiveValues {
  /** By their folded text. */
  readonly values = new Map<string, Guarded[]>();
  /** The dates among them, as numbers such as 19900405. */
  readonly days = new Map<number, readonly Source[]>();
  /** The passwords that are words, in lower case. They count only where a text gives them as passwords. */
  readonly words = new Map<string, readonly Source[]>();
  /** The paths and secret-named keys that pointed at something. Each list has one source, which its values share. */
  readonly matched = new Map<PathRule | string, readonly [Source]>();
  /** The sources of values that are too short, or that cannot be read. */
  readonly unguarded = new Set<Source>();
  /** Counts the additions, so that an index can tell that it is stale. */
  additions = 0;
  private readonly added = new Map<unknown, PathRule | string>();
  private readonly texts = new Map<string, readonly Source[]>();
  private readonly underSecrets = new Set<object>();
  private limits = STATE_LIMITS;
  private size = 0;
  private count = 0;

  /** `isStored` leaves out what the release that wrote an envelope may not have guarded. */
  constructor(
    private readonly notSecret: readonly string[] = [],
    readonly isStored = false,
  ) {}

  /** Whether a key that is named like a secret is to be taken for none. */
  ignores(key: string): boolean {
    return this.notSecret.includes(key) || (this.isStored && namesForm(key));
  }

  /** What is added from now on comes from the transcript, where one table can hold a great many values. */
  startTranscript(): void {
    this.limits = TRANSCRIPT_LIMITS;
  }

  /** Guards what a path or a secret-named key points at: a scalar, or everything under an object. */
  add(value: unknown, origin: PathRule | string, setting?: Setting): void {
    // Cyclic state offers the same value again and again.
    if (isObject(value)) {
      if (this.added.get(value) === origin) return;
      this.added.set(value, origin);
    }
    const byPath = typeof origin !== "string";
    if (!byPath && this.ignores(origin)) return;
    const sources = this.sourcesOf(origin);
    const name = byPath ? (firstName(origin.keys.toReversed()) ?? "") : origin;
    const addSecret = (text: string, key: string | undefined, isNamed: boolean): void => {
      const decoded = this.isStored ? undefined : fromBase64(text);
      for (const secret of decoded && !isHarmless(decoded, name, key) ? [text, decoded] : [text]) {
        if (isNamed && isPublicName(secret, name, setting, text)) this.addWord(secret, sources);
        else this.addText(secret, key ?? name, sources, isNamed);
      }
    };
    const addLeaf = (leaf: unknown, key: string | undefined, isNamed: boolean, isListed: boolean): void => {
      const texts = textsOf(leaf, byPath);
      if (byPath && !texts.length && isUnreadable(leaf)) this.unguarded.add(sources[0]);
      for (const text of texts) {
        if (byPath) this.addText(text, key ?? name, sources, isNamed);
        else if (!isHarmless(text, origin, key, isListed)) addSecret(text, key, isNamed);
      }
    };
    addLeaf(value, undefined, true, false);
    const root = typeof value === "string" && JSON_START.test(value) ? selectJson(value, 0, [])[0]?.value : value;
    // In a lock file or an API's description, such a key is a package or a route.
    if (!isObject(root) || (!byPath && /^[/.@]|node_modules\//.test(origin))) return;
    const day = byPath && dayOfParts(root);
    if (day) this.addText(day, name, sources, true);
    walk(
      root,
      byPath ? "all" : "none",
      (key, leaf, parent) => {
        if (key && key.length > 5 && /(?:\d\D*){4}/.test(key)) this.addText(key, "", sources, true);
        if (byPath && parent === value && WRAPPER.test(key ?? "")) addLeaf(leaf, undefined, true, false);
        else addLeaf(leaf, key, parent === value && key === undefined, key === undefined);
      },
      byPath ? undefined : this.underSecrets,
    );
  }

  addWord(password: string, sources: readonly Source[]): void {
    const word = password.toLowerCase();
    this.words.set(word, union(this.words.get(word), sources));
  }

  /** Whether a text is guarded already for being a secret, which no `mayContain` lifts. */
  hasSecret(text: string): boolean {
    return this.texts.get(text)?.some(({ id }) => !id) ?? false;
  }

  private sourcesOf(origin: PathRule | string): readonly [Source] {
    let sources = this.matched.get(origin);
    if (!sources) {
      sources = [
        typeof origin === "string"
          ? { rule: "secret-named key", secretKey: origin }
          : { rule: origin.rule, id: origin.id, ...(origin.lookalike && { secretKey: origin.lookalike }) },
      ];
      this.matched.set(origin, sources);
    }
    return sources;
  }

  addText(text: string, key: string, sources: readonly [Source], isNamed: boolean): void {
    if (!text || text === REDACTED) return;
    const known = this.texts.get(text);
    // Results repeat their values. A leaf is judged again, since it may now be named directly.
    if (known === sources) return;
    const folded = text.length > this.limits.characters ? "" : fold(text);
    if (!known) {
      // A ligature can fold to a whole phrase.
      this.size += Math.max(text.length, folded.length / 3);
      if (this.size > this.limits.characters) throw tooLarge(`${this.limits.characters} characters`);
    }
    const plain = /[^\n -%'-[\]-~]/.test(text) ? visibleText({ text }).text : text;
    // Under a named object, a word or two ("Austin", "gift card") is too common to count as a copy.
    if (isNamed ? folded.length < 4 : folded.length < 6 || !(isDistinctive(text, folded) || isPersonsName(text, key))) {
      this.unguarded.add(sources[0]);
      this.texts.set(text, known ?? []);
      return;
    }
    this.texts.set(text, isNamed ? sources : []);
    this.additions++;
    // A secret is copied as it is.
    const spellings: Spelling[] = sources[0].id ? spellingsOf(plain, key) : [{ text: plain }];
    if (plain !== text) spellings.push({ text, kind: spellings[0]?.kind });
    if (/cookie|authorization/i.test(key)) for (const part of headerParts(text)) spellings.push({ text: part });
    for (const spelling of spellings)
      this.addSpelling(spelling, spelling.text === text ? folded : fold(spelling.text), sources);
    if (sources[0].id) for (const day of daysOf(plain, isNamed)) this.days.set(day, union(this.days.get(day), sources));
    if (!known && ++this.count > this.limits.values) throw tooLarge(`${this.limits.values} values`);
  }

  private addSpelling({ text, kind }: Spelling, folded: string, sources: readonly Source[]): void {
    if (folded.length < 4) return;
    const alike = this.values.get(folded);
    // Only short values are matched with an eye to their punctuation.
    const same = alike?.find(
      (other, index) => other.kind === kind && (other.text === text || folded.length > 15 || index > 8),
    );
    if (same) same.sources = union(same.sources, sources);
    else if (!alike?.push({ text, kind, sources })) this.values.set(folded, [{ text, kind, sources }]);
  }
}

const WORD = new RegExp(String.raw`[${UNSPACED}]|[^\s\p{P}\p{S}${UNSPACED}]+`, "gu");

function isDistinctive(text: string, folded: string): boolean {
  return folded.length > 31 || /\d/.test(folded) || text.includes("@") || (text.match(WORD)?.length ?? 0) > 2;
}

function tooLarge(limit: string): Error {
  return refusal(
    "too_large",
    `The sensitive data is over the limit of ${limit}. Name narrower sensitive paths, or list harmless keys in notSecret.`,
  );
}
