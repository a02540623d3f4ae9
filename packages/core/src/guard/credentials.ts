// This file imports nothing: the server bundles it alone.

export interface CredentialSpan {
  rule: string;
  start: number;
  end: number;
}

type Rule = [name: string, pattern: RegExp, isReal?: (secret: string) => boolean];

const PLACEHOLDER = /example|placeholder|redacted|\byour|_your|x{5}|\*{3}|\.{3}|^[<{$%]|\$\{/i;
const STOCK_PASSWORD = /^(?:my_?)?(?:pass(?:word|wd)?|pwd?|secret|token)$/i;
const CODE = /^[\w.]+[([]|^[a-z_]\w*(?:\.[A-Za-z_]\w*){1,8}$|^[A-Z]+(?:_[A-Z\d]+){1,8}$|^[./~]\S*\//;

const hasLetterAndDigit = (text: string): boolean => /[a-z]/i.test(text) && /\d/.test(text);

/** Tells a key from a slug such as `sk-learn-pipeline-version-2`. */
function looksRandom(text: string): boolean {
  const runs = text.match(/[a-z\d]{12,}/gi) ?? [];
  return runs.some((run) => hasLetterAndDigit(run) || /[a-z][A-Z]{2}/.test(run));
}

// Every pattern either succeeds or fails within a bounded distance, which keeps the scan linear.
const TOKENS: Rule[] = [
  ["Anthropic key", /sk-ant-[\w-]{20,}/, looksRandom],
  ["OpenAI-style key", /sk-[\w-]{20,}/, looksRandom],
  ["AWS access key", /A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/],
  ["GitHub token", /gh[pousr]_[A-Za-z\d]{36,}|github_pat_\w{36,}/],
  ["GitLab token", /glpat-[\w-]{20,}/],
  ["Google credential", /AIza[\w-]{35,}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,}/],
  ["Slack token", /x(?:ox[a-z]|app)-[\w-]{16,}/, looksRandom],
  ["Slack webhook", /hooks\.slack\.com\/services\/[\w/]{30,}/],
  ["Stripe key", /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,}/],
  ["Hugging Face token", /hf_[A-Za-z]{34}(?![\w-])/],
  ["npm token", /npm_[A-Za-z\d]{36,}/],
  ["PyPI token", /pypi-AgE[\w-]{50,}/],
  ["SendGrid key", /SG\.[\w-]{22}\.[\w-]{43,}/],
  ["Groq key", /gsk_[A-Za-z\d]{48,}/],
  ["xAI key", /xai-[A-Za-z\d]{60,}/],
  ["relay access token", /hcat_[\w-]{43}/],
  ["JWT", /eyJ[\w-]{8,}(?:\.[\w-]*){0,4}/, (token) => /\.[\w-]{8}[\w-]*\./.test(token)],
];

// A token starts a word, or follows an escape such as `\n` or `%3D`. Group n + 1 is TOKENS[n].
const ANY_TOKEN = new RegExp(
  `(?<![A-Za-z\\d](?<!\\\\[nrt]|%\\w\\w))(?:${TOKENS.map(([, pattern]) => `(${pattern.source})`).join("|")})`,
  "g",
);

// Secrets known by what precedes them. The secret is the one group, and ends the match.
const IN_CONTEXT: Rule[] = [
  [
    "URL password",
    /:\\?\/\\?\/[^\s/:@"]*:(?!\d+[?#,;)])([^\s/"]+)(?=@[\w[])/g,
    (secret) => !STOCK_PASSWORD.test(secret),
  ],
  ["bearer token", /bearer {1,3}([\w.~+/-]{12,}=*)/gi, looksRandom],
  ["basic credentials", /authorization\W{1,6}basic ([a-z\d+/]{12,}=*)/gi, (secret) => /.[A-Z\d]/.test(secret)],
  [
    "password or key",
    /(?:pass(?:word|wd|phrase)|(?:client|[_-])secret|(?:api|access|secret|account)[_-]?key|(?:api|access|auth|refresh|session)[_-]?token)\\{0,7}["']? {0,3}[:=] {0,3}(?:\\{0,7}["'])?((?<=["'])[^\s"']{7}[^\n"']*[^\s"'\\]|[^\s"'\\,;&]{8,})/gi,
    (secret) => hasLetterAndDigit(secret) && !CODE.test(secret),
  ],
];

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

function addSpan(spans: CredentialSpan[], [rule, , isReal]: Rule, match: RegExpExecArray, secret: string): void {
  const end = match.index + match[0].length;
  if (!PLACEHOLDER.test(secret) && (isReal?.(secret) ?? true)) spans.push({ rule, start: end - secret.length, end });
}

/** Where the text holds credentials: sorted, not overlapping, each span the whole secret. */
export function findCredentials(text: string): CredentialSpan[] {
  const spans: CredentialSpan[] = [];
  if (text.length < 8) return spans;

  // Each loop runs to its end, which resets the shared pattern.
  for (let match = KEY_HEADER.exec(text); match; match = KEY_HEADER.exec(text)) {
    const length = keyLength(text.slice(KEY_HEADER.lastIndex));
    if (length) spans.push({ rule: "private key", start: match.index, end: KEY_HEADER.lastIndex + length });
  }
  for (let match = ANY_TOKEN.exec(text); match; match = ANY_TOKEN.exec(text)) {
    addSpan(spans, TOKENS[match.indexOf(match[0], 1) - 1] as Rule, match, match[0]);
  }
  for (const rule of IN_CONTEXT) {
    for (let match = rule[1].exec(text); match; match = rule[1].exec(text))
      addSpan(spans, rule, match, match[1] as string);
  }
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
