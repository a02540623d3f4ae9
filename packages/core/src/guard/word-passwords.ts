// A password such as `postgres` is also the name of a service. It is a copy only where a text gives it as a password.
import type { Span } from "../text/rewritten";
import { PASSWORD, snakeCase } from "./secret-keys";

const WORD = String.raw`[a-z][\w-]{2,30}[a-z\d]`;
const PLAIN_WORD = /^[A-Za-z][a-z_-]{2,30}[a-z]$/;
/** What services ship with. */
const DEFAULTS =
  /^(?:admin|administrator|root|guest|user|test|demo|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|elastic|oracle|cassandra|grafana|airflow|keycloak|minio|wordpress|docker|vagrant|ubuntu)$/;
const NAME_KEY = "user|name|login|account|role|db|database|service|host|image";
const IS_NAME_KEY = new RegExp(`(?:${NAME_KEY})$`, "i");
const PRINTED_NAME = new RegExp(String.raw`(?:${NAME_KEY})[\\"' ]{0,4}[:=][\\"' ]{0,4}([\w@.+/=-]+)|//([\w-]+):`, "gi");
const MAX_NEIGHBOURS = 200;
/** How far from a printed password its user's name is sought. */
const REACH = 300;

/** Where a secret was found: the object that has it, or the text around it. */
export type Setting = object | string;

export function textAround(text: string, { start, end }: Span): string {
  return text.slice(Math.max(0, start - REACH), end + REACH);
}

export const isPlainWord = (text: string): boolean => PLAIN_WORD.test(text);

/** The names of the users and services beside a secret. */
function namesIn(setting: Setting): unknown[] {
  if (typeof setting === "string") return Array.from(setting.matchAll(PRINTED_NAME), ([, name, user]) => name ?? user);
  return Object.keys(setting)
    .slice(0, MAX_NEIGHBOURS)
    .map((key) => IS_NAME_KEY.test(key) && Reflect.getOwnPropertyDescriptor(setting, key)?.value);
}

/**
 * Whether a password is a service's default, a word of its own key, or the name of the user or service beside it.
 * `written` is how the setting has it, where that is in base64.
 */
export function isPublicName(secret: string, key: string, setting: Setting = "", written: string = secret): boolean {
  if (!isPlainWord(secret)) return false;
  const word = secret.toLowerCase();
  return (
    DEFAULTS.test(word) || `_${snakeCase(key)}_`.includes(`_${snakeCase(word)}_`) || namesIn(setting).includes(written)
  );
}

const LABEL = `(?:${PASSWORD}|(?<![a-z])(?:pwd?|pass)|secret|token|api[ _-]?key|credentials?)`;
const QUOTE = String.raw`[\\"'\x60*“”‘’]{0,4}`;
const ASIDE = String.raw`(?: (?:for|of|on)(?: [^\s:=]{1,40}){1,3}?)?`;
const VERB = "is|was|are|(?:(?:is|was|has been) )?(?:(?:re)?set |changed )?to|ist|est?";
const IS = ` ?(?:[-=]>|[:=：是→(|]|[-–—] )|(?:['’]s| (?:${VERB}))(?: (?:still|just|also|now|currently|simply|both|the default)){0,2}[:,]?`;
const CLIENT = String.raw`\b(?:mysql\w{0,5}|mariadb|mongo(?:sh)?|sshpass|sqlcmd|login)(?: \S{1,64}){0,8}? -p ?`;
const ACCOUNT = String.raw`(?:(?:login|log in|sign in|credentials?|creds)(?: with| as| are| is|:)?|-u|--user) ${QUOTE}[\w.@-]{1,64}(?:[:/]| / )`;
// The word is the last group that took part.
const GIVEN = new RegExp(
  [
    String.raw`(?:${LABEL}(?:${ASIDE}${QUOTE}(?:${IS})|>)|${PASSWORD})${QUOTE}\s{0,8}(?:\x60{3}\w{0,12}\s{1,8})?${QUOTE}(?<![a-z])(?=(${WORD}))`,
    String.raw`(?<![\w-])(?=(${WORD})${QUOTE} (?:is|as|for) (?:the|its|my|a) (?:\w{1,20} )?${LABEL})`,
    `:(?=(${WORD})@)`,
    String.raw`(?<![\w/-]|chown (?:-R )?)(${WORD})(?:[:/]| / )(?=(\4)(?![\w/@-]))`,
    `(?:${ACCOUNT}|${CLIENT}${QUOTE})(?=(${WORD}))`,
  ].join("|"),
  "dgi",
);

/** The words that a text gives as passwords, in lower case: `password is …`, `user:…@`, `admin/admin`, `-p…`. */
export function wordsGivenAsPasswords(text: string): (Span & { word: string })[] {
  // `matchAll` copies the pattern, which costs more than most searches.
  if (text.search(GIVEN) < 0) return [];
  return Array.from(text.matchAll(GIVEN), ({ indices = [] }) => {
    const [start, end] = indices.findLast(Boolean) as [number, number];
    return { start, end, word: text.slice(start, end).toLowerCase() };
  });
}
