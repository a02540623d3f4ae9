import { KIND_WORDS, kindOfKey, plainName } from "./kinds";

// The words that programs name fields and tools with. They tell a record from a map, and are never taken for private.
const COMMON = `a about access account action active address age agent amount and answer api app area args argument
assignee at attachment auth author available balance bank billing body book booking brand by call cancel card care
carrier case category channel charge check child city claim class code color comment company condition confidential
confirmation content context conversation cookie cost count country create created currency current customer data date
day decision default delegate delete delivery department description desk destination detail doc document domain
due duration edit enabled end error escalate event evidence expiry fact field file find finding flag flight for format from
get goal group hand handoff header help history home host human id image in index info input instruction intent internal
invoice is issue item job key kind label language last level limit line link list location log look lookup manager
message meta metadata method mode model month name new next no note num number object of off on option order origin other output
page parent party password path pay payload payment plan policy price primary priority private privileged problem product
profile prompt provider quantity query question queue rate read reason record ref reference refund region request
reservation response result return role route row sale scope score search secondary secret send service session set
severity shipping size sku source specialist start state status step strategy subagent subject summary support system
tag target task tax team tech technical text ticket tier time timestamp title to token tool topic total tracking
transaction transfer triage type unit up update updated urgency url user username uuid value version work write year`;

const WORDS = new Set([...COMMON.split(/\s+/), ...KIND_WORDS]);

/** The words of a key or a tool's name, in lower case. */
export function wordsOf(name: string): string[] {
  return plainName(name).split("_").filter(Boolean);
}

/** Whether a word is one that fields and tools are commonly named with. */
export function isCommonWord(word: string): boolean {
  const bare = word.replace(/\d{1,2}$/, "");
  return !bare || WORDS.has(bare) || WORDS.has(bare.replace(/s$/, "")) || WORDS.has(bare.replace(/ies$/, "y"));
}

const endings = new Map<string, boolean>();

function endsInCommonWord(key: string): boolean {
  if (key.length > 64) return false;
  if (endings.size > 10_000) endings.clear();
  if (!endings.has(key)) endings.set(key, /\D/.test(key) && isCommonWord(wordsOf(key).at(-1) ?? "?"));
  return endings.get(key) as boolean;
}

/** A test for the keys of an object that are fields. The keys of a map, such as `{ "maria": 3 }`, are data. */
export function fieldsAmong(keys: readonly string[]): (key: string) => boolean {
  const isRecord = keys.filter(endsInCommonWord).length > keys.length / 2 || keys.some(marksRecord);
  return (key) => isRecord || isCommonName(key);
}

function isCommonName(key: string): boolean {
  return endsInCommonWord(key) && wordsOf(key).every(isCommonWord);
}

/** A map has no `id` or `email` beside its data, so such a key marks a record in any trade's words. */
function marksRecord(key: string): boolean {
  return (/(?:^|_)id$|^(?:Id|ID)$|[a-z]I[dD]$/.test(key) || kindOfKey(key) !== undefined) && isCommonName(key);
}

/** Whether a label in printed text is a field. It may as well be a speaker in a chat, or a cell of a table. */
export function isPrintedField(key: string): boolean {
  return isCommonName(key) || (/_|[a-z][A-Z]/.test(key) && endsInCommonWord(key));
}
