// What a secret looks like, as opposed to a word, a slug, a placeholder or a piece of code.

export interface CredentialSpan {
  rule: string;
  start: number;
  end: number;
  /** The name that the secret was assigned to, if that is how it is known. It is input, so it is never printed. */
  key?: string;
}

export type Rule = [name: string, pattern: RegExp, isReal?: (secret: string) => boolean];

export const PLACEHOLDER =
  /example|placeholder|redacted|\byour|_your|x{5}|\*{3}|•{3}|\.{3}|…|^[<{]+(?:[\w .-]*$|.*[>}]$)|^\$[({]|^[$%][a-z_]+\d?\b[%.]?$|^\$[a-z\d]+_\w+$|^%[(s]|\$\{/i;

// A call, a member, a constant's name, a path, and the operators of minified code.
const CODE =
  /^[!&*(]?(?:[a-z_$]\d*[a-z_$]|[A-Z][a-z]{2}|[A-Z]+_)[\w.$:]*(?:[([](?![^)\]]{5}.*[^,.]$)|[([][\w.]*[a-z]{4}|<)|^[a-z_$][\w$]*(?:[?!]?\.[A-Za-z_$][\w$]*){1,8}$|^[A-Z]+(?:_[A-Z\d]+){1,8}$|^(?:[.~]{0,2}|[A-Z]:|[a-z]+:\/)\/[\w.-]+(?:\/|\.\w+$|$)|^[a-z_-]+(?:\/[\w-]+){1,9}\.[a-z]{2,4}$|=>|===|&&|\|\||\(\)|\}[,)]|\w\|\w+\|/;

// A pattern, a link or a resource's name, which can look as random as a password.
const NOTATION = /^arn:|^\w+:\/\/|[aA]-[zZ].*\]|\]\(\w+:|\/<\w+>|\(\?[:<!]|\(\)[;,]?$/;

// What is said of passwords and keys: `argon2id`, `base64-encoded`, `12-character`, `v2.1.0`, a date, a column's type.
const JARGON =
  /^\W?(?:(?:base|sha|md|argon|pbkdf|utf|aes|rsa|oauth|[hre]s|u?int|ed|x)-?\d{1,5}(?:[a-z]{0,2}|array|-[\w-]+)|http-?[1-5]\d\d|ora-\d{5}|wpa[23]-[a-z]+|\d+\W?(?:char|bit|byte|digit|day|hour|min|stell|zeich|tage)[a-zäöü_-]*|1password-[a-z]+|expires_?(?:in|at)=[\d:tz-]+|[\d.]{1,9}m?s(?<=ms|\..*)|[=v]?\d+(?:\.[\dx]+){2}(?:-.*)?|\d{4}-\d\d-\d\d(?![a-su-z]).*|n?(?:var)?char2?\(\d+)$/i;

// A status with its reason: `500Internal`, `404-Not-Found`.
const HTTP_STATUS =
  /^(?:http-?)?[1-5][0-2]\d(?:[-_]?(?:ok|created|accepted|no|content|moved|found|bad|request|unauthori[sz]ed|forbidden|not|method|allowed|conflict|gone|unprocessable|entity|too|many|requests|internal|server|error|gateway|service|unavailable|timeout)){1,4}$/i;

/** The public address of a coin's contract, which is called a token too. */
export const COIN_ADDRESS: RegExp = /^0x[\da-f]{40}$/i;

export const hasLetterAndDigit = (text: string): boolean => /\d/.test(text) && /\p{L}/u.test(text);

/** Tells a key from a slug such as `sk-learn-pipeline-version-2`. */
export function looksRandom(text: string): boolean {
  const runs = text.match(/[a-z\d]{12,}/gi) ?? [];
  return runs.some((run) => hasLetterAndDigit(run) || /[a-z][A-Z]{2}/.test(run));
}

const CAMEL_WORD =
  /(?:^|[A-Z])(?![a-z]*[^\WA-Z\daeiouy]{4})(?=[a-z]{0,2}[aeiouy])[a-z]{2,14}|^[A-Z]{2,5}\d?(?=[A-Z][a-z]{3})/g;

/** Whether the text is mostly words and short numbers, as the names in code are: `parseOAuth2TokenResponse`. */
export function isWordy(text: string): boolean {
  const pieces = text.split(/[\W_]/);
  const rest = pieces
    .filter((piece) => !/^(?:[a-z]{0,14}|[A-Z]{0,14})\d*$/.test(piece))
    .map((piece) => (/[A-Z]/.test(piece) ? piece.replace(CAMEL_WORD, "") : piece));
  return /[g-z]/i.test(text) && rest.join("").length < pieces.join("").length / 4;
}

/** Whether a machine seems to have made the text. Base64 has a separator too often for `looksRandom`. */
export function isGenerated(text: string): boolean {
  return text.length > 15 && !isWordy(text) && (hasLetterAndDigit(text) || /[a-z][A-Z]{2}/.test(text));
}

/** Whether what follows a secret's label is plainly something else. */
export function isOrdinary(value: string): boolean {
  const bare = value.replace(/[.:,;)\]}]{1,3}$|![,;]?$(?<=\.env\.\w+!.?)/, "");
  if (bare.length < 6 || /^\w+:$/.test(value) || PLACEHOLDER.test(value) || JARGON.test(bare) || NOTATION.test(value))
    return true;
  if (HTTP_STATUS.test(bare)) return true;
  // A generated secret may happen to begin like a path or a call, or to hold an operator.
  const isMixed = /[A-Z]/.test(bare) && /[a-z]/.test(bare) && (bare.length > 11 ? /[A-Z].*[A-Z]|\d/ : /\d/).test(bare);
  return CODE.test(bare) && !(isMixed && !isWordy(bare));
}
