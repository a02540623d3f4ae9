import { refusal } from "../errors";
import { MAX_TRANSCRIPT_CHARACTERS } from "../limits";
import { findKeyed, keyPattern } from "../text/key-search";
import type { KeyedValue } from "../text/keyed-values";
import { standsForNothing } from "../text/tables";
import type { Transcript } from "../transcript/transcript";
import { inputText } from "../transcript/values";
import { findCredentials } from "./credentials";
import { plainReading } from "./decode";
import { collectKubernetesSecrets } from "./kubernetes";
import { isRemark } from "./remarks";
import type { PathRule } from "./rules";
import { FORM_SUFFIX, isSecretKey, PASSWORD } from "./secret-keys";
import { hasLetterAndDigit, isGenerated, isOrdinary } from "./secret-shapes";
import { isAllHarmless, isFormError } from "./secret-values";
import { findSecretKeys, pathSearch, type ValueListener } from "./text-search";
import type { SensitiveValues, Source } from "./values";
import { isPlainWord, isPublicName, textAround, wordsGivenAsPasswords } from "./word-passwords";

export function checkTranscriptSize({ messages, calls }: Transcript, inputCharacters = 0): void {
  let size = inputCharacters;
  for (const { text } of messages) size += text.length;
  for (const { output } of calls) size += output.length;
  if (size <= MAX_TRANSCRIPT_CHARACTERS) return;
  throw refusal(
    "too_large",
    `The transcript is over the limit of ${MAX_TRANSCRIPT_CHARACTERS} characters. Shorten its largest tool results.`,
  );
}

/** Each distinct text of a transcript, with the places in it that a path or a secret-named key points at. */
export type Places = ReadonlyMap<string, readonly Place[]>;
type Place = Omit<KeyedValue, "value">;
const NOWHERE: Place[] = [];

const SCHEMA_KEY = /^(?:type|format|title|description|nullable|m(?:in|ax)Length)$/;

/** Whether a key has only "unknown" or the like under it, or the JSON Schema of a field with that name. */
function holdsNoValue(value: unknown): boolean {
  if (typeof value === "string") return /^[a-z ]{4,12}$/i.test(value) && standsForNothing(value);
  if (!(value instanceof Map) || !/^(?:string|number|integer)$/.test(value.get("type"))) return false;
  return [...value.keys()].every((key) => SCHEMA_KEY.test(key));
}

/** Adds what keys point at. A transcript has no root for a path to start from, so every path matches at any depth. */
export function collectTranscript(
  paths: readonly PathRule[],
  found: SensitiveValues,
  transcript: Transcript,
  notSecret: readonly string[],
): Places {
  const inputs = transcript.calls.map(({ input }) => inputText(input));
  checkTranscriptSize(
    transcript,
    inputs.reduce((sum, { length }) => sum + length, 0),
  );
  const places = new Map<string, Place[]>();
  let here = NOWHERE;
  let current = "";
  const hear: ValueListener = (keyed, origin) => {
    const { value, start, end, quote } = keyed;
    if (typeof origin === "string" && (notSecret.includes(origin) || isAllHarmless(value, origin))) return;
    if (isFormError(value, current, start)) return;
    if (typeof origin !== "string") found.add(holdsNoValue(value) || isRemark(keyed, origin) ? null : value, origin);
    else if (quote || !found.isStored) found.add(value, origin, textAround(current, keyed));
    if (here === NOWHERE) here = [];
    here.push({ start, end, quote });
  };
  const search = pathSearch(paths, hear);
  const read = (text: string): void => {
    if (!text || places.has(text)) return;
    here = NOWHERE;
    current = text;
    search(text);
    findSecretKeys(text, hear);
    if (!found.isStored) collectKubernetesSecrets(text, found);
    places.set(text, here);
  };
  for (const { text } of transcript.messages) read(text);
  for (const { output } of transcript.calls) read(output);
  inputs.forEach(read);
  return places;
}

// From the first character of a word that an ordinary word would not have. Every secret that is echoed has one.
const ODD_PIECE = /(?:[\d!@#$%^&*](?<=\S\S|(?=\S\S).)|[A-Z](?<=[a-z].))[A-Za-z\d]{0,12}|[a-z][a-z-]{15}/g;
const MAX_PIECES = 24;
const SECRET_COLUMN = {
  pattern: keyPattern(`(?:${PASSWORD}|secret|key|token)(?:${FORM_SUFFIX})?`),
  isEnding: true,
  rest: [],
};
const PRINTED = "a credential in the transcript";

/** The secrets that tools printed or users typed outside JSON, which a sender may repeat without their labels. */
export class PrintedSecrets {
  private readonly unread: Set<string>;
  private readonly sources = new Map<string | undefined, [Source]>();

  constructor(
    texts: Iterable<string>,
    private readonly found: SensitiveValues,
    private readonly notSecret: readonly string[],
  ) {
    this.unread = new Set(texts);
  }

  /** Scanning a whole transcript is slow, so only the texts are read that share an odd piece or a password with `payload`. */
  readFor(payload: readonly { text: string }[]): void {
    if (!this.unread.size) return;
    const all = payload.map(({ text }) => text).join("\n");
    const words = (this.found.isStored ? [] : wordsGivenAsPasswords(all)).map(({ start, end }) =>
      all.slice(start, end),
    );
    const pieces = [...new Set([...(all.match(ODD_PIECE) ?? []), ...words])];
    if (!pieces.length) return;
    for (const text of this.unread) {
      if (pieces.length > MAX_PIECES || pieces.some((piece) => text.includes(piece))) this.read(text);
    }
  }

  read(text: string): void {
    if (!this.unread.delete(text)) return;
    for (const reading of new Set([text, plainReading(text).text])) {
      for (const span of findCredentials(reading)) {
        const secret = reading.slice(span.start, span.end);
        if (secret.length > 5 && secret.search(ODD_PIECE) >= 0) this.add(secret, span.key, textAround(reading, span));
        else if (isPlainWord(secret) && !this.found.isStored && !this.ignores(span.key))
          this.found.addWord(secret, this.sourcesOf(span.key));
      }
    }
    this.readTables(text);
  }

  /** For a caller that scans every text for credentials itself, and adds them. */
  readAllTables(): void {
    for (const text of this.unread) this.readTables(text);
    this.unread.clear();
  }

  add(secret: string, key: string | undefined, setting?: string): void {
    if (this.ignores(key) || this.found.hasSecret(secret)) return;
    if (isPublicName(secret, key ?? "", setting)) this.found.addWord(secret, this.sourcesOf(key));
    else this.found.addText(secret, "", this.sourcesOf(key), true);
  }

  private ignores(key: string | undefined): boolean {
    return key !== undefined && (this.notSecret.includes(key) || this.found.ignores(key));
  }

  private sourcesOf(key: string | undefined): [Source] {
    if (!this.sources.has(key))
      this.sources.set(key, [{ rule: PRINTED, ...(key && { secretKey: key, isPrinted: true }) }]);
    return this.sources.get(key) as [Source];
  }

  private readTables(text: string): void {
    findKeyed(text, SECRET_COLUMN, ({ value, quote }, key) => {
      // Only the spaced alphabets, or a Chinese sentence after a password would count as part of it.
      if (quote || typeof value !== "string" || !/^[!-~\xc0-\u052f]{8,}$/.test(value) || !isSecretKey(key)) return;
      if (isOrdinary(value) || isAllHarmless(value, key)) return;
      if (isGenerated(value) || (!/token$/i.test(key) && hasLetterAndDigit(value) && /[A-Z!@#$%]/.test(value)))
        this.add(value, key);
    });
  }
}
