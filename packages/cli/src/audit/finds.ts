// Finds the private values in one text, with no configuration.
import {
  collectTranscript,
  findCredentials,
  findKeyed,
  isObject,
  isPersonsName,
  keyPattern,
  PrintedSecrets,
  plainReading,
  printedObjects,
  SensitiveValues,
} from "@handoff-contract/core/internal";
import {
  DETECTORS,
  isPersonKey,
  isPlausible,
  isTechnical,
  type Kind,
  keyPatternsIn,
  kindOfKey,
  plainName,
} from "./kinds";
import { fieldsAmong, isPrintedField } from "./vocabulary";

/** Why a value is of interest. With no kind, it is just a value of some record. */
export interface Origin {
  readonly kind?: Kind | undefined;
  /** The key that it stood under. It is input, and is printed only if `Names` allows. Empty when it is not a field. */
  readonly key?: string | undefined;
  /** The name in `pii` of the detector that found it. Without one, the key says what it is. */
  readonly detector?: string;
  /** Set when only a label in prose, or a bare `name`, says so. */
  readonly isPossible?: boolean;
}

/** A scalar, or everything under a private key. */
export interface Find extends Origin {
  readonly value: unknown;
}

type Item = Record<string, unknown>;

const NO_VALUE = /^\W*(?:redacted|hidden|masked|null|none|n\/a|unknown|string)?\W*$/i;
const ANY_KEY = keyPattern(String.raw`(?<![\w-])[a-z][\w-]{1,63}`);
const THING_KEY = /^(?:price|sku|product_id|item_id|version|path|arguments|parameters|quantity|description)$/;

/** The strings and numbers in a value. */
export function scalarsIn(value: unknown): string[] {
  const scalars: string[] = [];
  const pending = [value];
  for (const next of pending) {
    if (typeof next === "string" || typeof next === "number") scalars.push(String(next));
    else if (typeof next === "object" && next)
      for (const member of next instanceof Map ? next.values() : Object.values(next)) pending.push(member);
  }
  return scalars;
}

function holdsValue(value: unknown): boolean {
  // A schema describes the field, and holds no value of it.
  if (isObject(value) && /^(?:string|object|array|number|integer)$/.test(scalarsIn(value.type)[0] ?? "")) return false;
  return scalarsIn(value).some((text) => !NO_VALUE.test(text) || /\p{L}/u.test(text.replace(/[a-z]/gi, "")));
}

function isPrivateMember(key: string, value: unknown): boolean {
  const kind = kindOfKey(key);
  return kind !== undefined && !isTechnical(kind, value);
}

/** Products and files have a `name` too, so it is a person's only among a person's other data. */
function bareName(value: unknown, object: Item, owner: string): Origin | undefined {
  if (typeof value !== "string" || !isPlausible("name", value)) return undefined;
  const keys = Object.keys(object);
  if (isPersonKey(owner) || keys.some((key) => isPrivateMember(key, object[key]))) return { kind: "name" };
  const mayBePerson = isPersonsName(value, "name") && !keys.some((key) => THING_KEY.test(plainName(key)));
  return mayBePerson ? { kind: "name", isPossible: true } : undefined;
}

function isNamePart(key: string, owner: string): boolean {
  return /^name$/i.test(owner) && /^(?:first|last|given|family)$/i.test(key);
}

function originOf(key: string, value: unknown, object: Item, owner: string): Origin | undefined {
  if (/^name$/i.test(key)) return bareName(value, object, owner);
  const kind = isNamePart(key, owner) ? "name" : kindOfKey(key);
  if (kind) return holdsValue(value) && !isTechnical(kind, value) ? { kind } : undefined;
  return typeof value === "string" && isPersonsName(value, "name") && isPersonKey(key) ? { kind: "name" } : undefined;
}

/** A first or last name can be too short to be sought alone. */
function wholeName(object: Item, owner: string): Find[] {
  const keys = Object.keys(object).filter((key) => kindOfKey(key) === "name" || isNamePart(key, owner));
  const [first, last] = [/first|given/i, /last|family|surname/i].map((word) => keys.find((key) => word.test(key)));
  const value = first && last && scalarsIn([[object[first]].flat(), [object[last]].flat()]).join(" ");
  return value && isPersonsName(value, "name") ? [{ kind: "name", value }] : [];
}

/** Adds the members of the JSON objects in a text, and returns their keys. */
function readRecords(text: string, isArguments: boolean, finds: Find[]): Set<string> {
  const seen = new Set<string>();
  // For each object, the field that it stands under, and whether that has been taken whole.
  const owners = new Map<unknown, { key: string; isTaken: boolean }>();
  for (const { object, parent } of printedObjects(text)) {
    const owner = owners.get(object) ?? { key: "", isTaken: false };
    // A tool's schema names its arguments.
    const isField = isArguments && !parent ? () => true : fieldsAmong(Object.keys(object));
    if (!owner.isTaken) finds.push(...wholeName(object, owner.key));
    for (const [written, value] of Object.entries(object)) {
      seen.add(written);
      const key = isField(written) ? written : "";
      const origin = originOf(written, value, object, owner.key);
      // A phone number inside an address is still a phone number.
      if (origin && (!owner.isTaken || origin.kind !== "address")) finds.push({ ...origin, key, value });
      const isTaken = owner.isTaken || origin !== undefined;
      for (const member of Array.isArray(value) ? value.flat(8) : [value]) {
        if (isObject(member)) owners.set(member, { key: key || owner.key, isTaken });
        else if (!isTaken && (typeof member === "string" || typeof member === "number"))
          finds.push({ key: key || owner.key, value: member });
      }
    }
  }
  return seen;
}

/** Adds what stands under a key in YAML, tables, labels and other printed forms. */
function readPrinted(text: string, jsonKeys: ReadonlySet<string>, isProse: boolean, finds: Find[]): void {
  const hear: Parameters<typeof findKeyed>[2] = ({ value }, key) => {
    if (jsonKeys.has(key)) return;
    const isBare = /^name$/i.test(key);
    const kind = isBare ? "name" : kindOfKey(key);
    if (!kind || !holdsValue(value) || isTechnical(kind, value)) return;
    const fits = (scalar: string): boolean => (isBare ? isPersonsName(scalar, "name") : isPlausible(kind, scalar));
    if (scalarsIn(value).some(fits)) finds.push({ kind, key: plainName(key), value, isPossible: isProse || isBare });
  };
  // A search goes on after the value that it has read, so one for all keys would skip a table's other columns.
  for (const pattern of keyPatternsIn(text, jsonKeys)) findKeyed(text, { pattern, isEnding: true, rest: [] }, hear);
}

/** Adds the values of a record that is not JSON, under keys of no known kind. */
function readOtherPrinted(text: string, finds: Find[]): void {
  findKeyed(text, { pattern: ANY_KEY, rest: [] }, ({ value }, key) => {
    if (!kindOfKey(key)) finds.push({ key: isPrintedField(key) ? key : "", value });
  });
}

function readCredentials(text: string, plain: string, finds: Find[]): void {
  const found = new SensitiveValues();
  found.startTranscript();
  collectTranscript([], found, { messages: [{ role: "user", text }], calls: [] }, []);
  new PrintedSecrets([text], found, []).readAllTables();
  for (const spellings of found.values.values())
    for (const { text: value } of spellings) finds.push({ kind: "credential", value });
  for (const { start, end } of findCredentials(plain))
    finds.push({ kind: "credential", value: plain.slice(start, end) });
}

/** What the detectors find in a text that has been decoded. */
export function detect(plain: string): Find[] {
  return DETECTORS.flatMap(({ name, kind, detector }) =>
    (detector.find(plain) as { start: number; end: number }[]).map(({ start, end }) => ({
      kind,
      detector: name,
      value: plain.slice(start, end),
    })),
  );
}

/** The private values in a text, and the other values of its records. */
export function findsIn(text: string, source: "message" | "arguments" | "result"): Find[] {
  if (!text) return [];
  const finds: Find[] = [];
  const jsonKeys = readRecords(text, source === "arguments", finds);
  readPrinted(text, jsonKeys, source === "message", finds);
  if (source === "result" && !jsonKeys.size) readOtherPrinted(text, finds);
  const plain = plainReading(text).text;
  const detected = detect(plain);
  readCredentials(text, plain, finds);
  // A key that says nothing, such as `contact`, is still listed for what a detector finds under it.
  const keys = new Map(detected.length ? finds.map(({ kind, value, key }) => [kind ? undefined : value, key]) : []);
  return [...finds, ...detected.map((find) => ({ ...find, key: keys.get(find.value) }))];
}
