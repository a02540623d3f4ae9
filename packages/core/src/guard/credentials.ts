// The server bundles this file and what it imports, so it must not reach the rest of core.
import { stripTerminalCodes } from "../text/markup";
import { locate } from "../text/rewritten";
import { findLabelledSecrets } from "./labelled-secrets";
import { findProviderKeys } from "./provider-keys";
import {
  type CredentialSpan,
  hasLetterAndDigit,
  isGenerated,
  looksRandom,
  PLACEHOLDER,
  type Rule,
} from "./secret-shapes";

const isChosen = (password: string): boolean => !/^(?:my_?)?(?:pass(?:word|wd)?|pwd?|secret|token)\\?$/i.test(password);

// Secrets known by what precedes them. The secret is the first group, and ends the match.
// Stored envelopes are held to these three, so they never grow wider.
export const STANDARD_FORMS: Rule[] = [
  ["URL password", /:\\?\/\\?\/[^\s/:@"]*:(?!\d+[?#,;)\u3000-\uffff])([^\s/"]+)(?=@[\w[])/g, isChosen],
  ["bearer token", /bearer {1,3}([\w.~+/-]{12,}=*)/gi, looksRandom],
  ["basic credentials", /authorization\W{1,6}basic ([a-z\d+/]{12,}=*)/gi, (secret) => /.[A-Z\d]/.test(secret)],
];

const FORMS: Rule[] = [
  ...STANDARD_FORMS,
  ["URL password", /https?:\/\/([\w-]{36,200})(?=:?@\w)/g, isGenerated],
  ["authorization header", /(?:authorization[^\w\n]{1,8}(?:[a-z-]{2,20} )?|bearer )([\w.~+/:-]{16,}=*)/gi, isGenerated],
  [
    "session cookie",
    /cookie[\\"'*]{0,4}:[^\n]{0,400}?(?:sess|sid|auth|token|jwt)[\w.-]{0,30}=([\w.%+/:-]{16,}=*)/gi,
    isGenerated,
  ],
];

// Every form below holds one of these. Few texts do, so one search saves several.
const IN_CODE = / -[-upPa]|@(?:tcp|unix)\(|uth(?: ?= ?)?\(|SecureString /;
const CODE_FORMS: Rule[] = [
  [
    "password in a command",
    /(?:curl\b(?:[^\n]|\\\r?\n){0,400}? (?:-u|--user)[ =]?\\?["']?[^\s:]{0,99}:|(?:mysql\w{0,5}\b[^\n|;]{0,200}? -p|sshpass -p ?|(?:(?:docker|podman|az|oc) login|mongo(?:sh|dump|restore))\b[^\n|;]{0,200}? -p (?<!mkdir -p )|sqlcmd\b[^\n|;]{0,200}? -P ?|ConvertTo-SecureString (?:-String )?(?=\\?["'])|redis-cli\b[^\n|;]{0,200}? -a )\\?["']?)([!#-&(-[\]-_a-~]{4,})/g,
    (secret) => isChosen(secret) && !/^(?:[A-Z_]+|[a-z_]{0,9}|\[.*|\$env:\w+|\d{2,5}:\d{2,5})\W?$/.test(secret),
  ],
  [
    "password in a command",
    /echo (?:-n )?\\?["']?([!#-&(-[\]-_a-~]{6,200})(?=\\?["']? ?\|[^\n|;]{0,200} --password-stdin)/g,
    hasLetterAndDigit,
  ],
  // Go's MySQL driver, and Python's requests.
  ["URL password", /:(?<=\w:)([^\s/:"'`]{1,200})(?=@(?:tcp|unix)\()/g, isChosen],
  [
    "basic credentials",
    /[aA]uth(?: ?= ?)?\(\\?["'][\w@.+-]{1,99}\\?["'], ?\\?["']([!#-&(-[\]-~]{6,200})(?=\\?["']\))/g,
    hasLetterAndDigit,
  ],
];

// Most prose has none of these and no long word, and every credential has one.
const SIGN_OR_DIGIT = /[\d!#$%&*:=@^：＝]/;

/** Whether 16 characters follow one another without a space. Stepping from space to space is quicker than a pattern. */
function hasLongWord(text: string): boolean {
  for (let start = 0; start + 16 <= text.length; ) {
    let space = start + 15;
    while (space >= start && text.charCodeAt(space) !== 32) space--;
    if (space < start) return true;
    start = space + 1;
  }
  return false;
}

const KEY_HEADER = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;

/** How much of `rest`, the text after a header, is key. Zero when the header has no body. */
function keyLength(rest: string): number {
  const dashes = rest.indexOf("-----");
  const body = dashes < 0 ? rest : rest.slice(0, dashes);
  let end = 0;
  // The gaps allow for encryption headers first, then for indentation and line numbers.
  for (const line of body.matchAll(/[A-Za-z\d+/=\\]{20,}/g)) {
    if (line.index - end > (end ? 40 : 200)) break;
    end = line.index + line[0].length;
  }
  if (!end) return 0;
  const footer = /^-----END [A-Z ]{0,40}-*/.exec(rest.slice(body.length));
  if (footer) return body.length + footer[0].length;
  return end + (/^\s{1,20}[A-Za-z\d+/=]+/.exec(body.slice(end))?.[0].length ?? 0);
}

/** The matches that a rule takes for real. */
export function matchSpans(text: string, [rule, pattern, isReal]: Rule): CredentialSpan[] {
  const spans: CredentialSpan[] = [];
  // The loop runs to its end, which resets the shared pattern.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const secret = match[1] as string;
    const end = pattern.lastIndex;
    if (!PLACEHOLDER.test(secret) && (isReal?.(secret) ?? true)) spans.push({ rule, start: end - secret.length, end });
  }
  return spans;
}

export function findPrivateKeys(text: string): CredentialSpan[] {
  const spans: CredentialSpan[] = [];
  for (let match = KEY_HEADER.exec(text); match; match = KEY_HEADER.exec(text)) {
    const length = keyLength(text.slice(KEY_HEADER.lastIndex));
    if (length) spans.push({ rule: "private key", start: match.index, end: KEY_HEADER.lastIndex + length });
  }
  return spans;
}

/** Where the text holds credentials: sorted, not overlapping, each span the whole secret. */
export function findCredentials(given: string): CredentialSpan[] {
  if (given.length < 8 || !(SIGN_OR_DIGIT.test(given) || hasLongWord(given))) return [];
  const plain = stripTerminalCodes({ text: given });
  const { text } = plain;
  let spans = findPrivateKeys(text);
  const add = (more: CredentialSpan[]): void => {
    if (more.length) spans = spans.concat(more);
  };
  add(findProviderKeys(text));
  for (const rule of FORMS) add(matchSpans(text, rule));
  if (IN_CODE.test(text)) for (const rule of CODE_FORMS) add(matchSpans(text, rule));
  add(findLabelledSecrets(text).map((secret) => ({ rule: "password or key", ...secret })));
  if (plain.source) for (const span of spans) Object.assign(span, locate(plain, span.start, span.end));
  return spans.length > 1 ? mergeSpans(spans) : spans;
}

/** Sorts spans and joins those that overlap. A joined span keeps the other properties of its first. */
export function mergeSpans<Span extends { start: number; end: number }>(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of [...spans].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
