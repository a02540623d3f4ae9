// Secrets that are known by a label before them: `DB_PASSWORD=…`, `**Token:** …`, `--api-key …`, `密码是…`.
import { FORM_SUFFIX, HARMLESS_TOKEN, PASSWORD, snakeCase } from "./secret-keys";
import { COIN_ADDRESS, hasLetterAndDigit, isGenerated, isOrdinary, isWordy } from "./secret-shapes";

export interface LabelledSecret {
  /** The label's last word, with whatever is joined to it. */
  key: string;
  start: number;
  end: number;
}

const NAME = `(${PASSWORD}|şifre(?:niz|m)|identified by|pwd?|psk|pass(?:code)?|clave|mdp|비번|암호)|secret|token|_pat|schlüssel|(?:clé|c[lh]ave) (?:de |d')?api|key(?:_base)?|auth|credentials?|sig(?:nature)?|密[钥鑰]|令牌|トークン|apiキー|токен|ключ|토큰`;
// `_PROD`, `(prod)`, `for the admin`, a type, or the second half of `name: DB_PASSWORD, value: …`.
const ASIDE = String.raw`_?\d|_(?:prod(?:uction)?|stag(?:e|ing)|dev|test|live|local|old|new|confirm(?:ation)?)| (?:tempor|provi[sz]|ini[ct]ia|a[ct]{1,2}u[ae]l)[a-zóá]{0,6}| (?:has been |was )?(?:(?:re)?set|changed)(?= to)|已?(?:重置|修改|改|设置)| ?[(（][^()\n]{1,30}[)）]| (?:for|für|d[aeou]l?|para|pour|от|для)(?: [^\s:=]{1,40}){1,3}?|: ?str(?:ing)?|[\\"',\s]{1,30}(?:type[\\"': ]{1,9}\w{1,20}[\\"',\s]{1,30})?value|\\?"(?: \[[\w=]{1,30}\]){1,4}`;
const IS = "is|was|to|ist|lautet|est?|[éè]|это|هي|là|är|jest|adalah|->|→|[-–—]";
const SIGN = String.raw`[ \t\xa0]{0,30}(=>|:?={1,3}|[:：＝>]|\|\|?)|( (?:${IS})(?= |:)| ?(?:[是为為は는은]|คือ))[:：、]?|(?= )|(?<=[\u3000-\ud7ff])|(?:(?<=["']),|\()(?= ?["'])`;
const LABEL = new RegExp(
  String.raw`(${NAME})(?:${FORM_SUFFIX}|${ASIDE})?[\\"'*_\x60\]】]{0,8}(?:${SIGN})(?:\*\*|__|[*_](?= ))?(\s{0,30})(?:\*\*)?(?:\\{0,7}(["'\x60“„‘「]|«\s?))?(?=[!-~\xc0-\u052f]{6}|(?<=["'])[^\n"']{8})`,
  "gi",
);

const FORM_AFTER_NAME = new RegExp(`^${FORM_SUFFIX}`, "i");

// A bare value ends with the spaced alphabets, so a Chinese sentence after it is kept. It may hold `&`, `;` and `,`,
// unless another setting follows them.
const BARE_END =
  /[^!#-[\]-_a-~\xc0-\u052f]|'(?![a-z\d])|[,;&]+(?=[a-z_][a-z_. -]{0,30}[a-z]\d?[=:]|[a-z]=|[^!#-&(-[\]-~]|$)|\([^\0-\u052f]|<\/|<br|\*\*(?![!-~]{2})|$/gi;

// The label is that of a key or a token, whatever the value looks like.
const SURE = /(?:.secret|(?:api|access|secret|account)_?key|(?:api|access|auth|refresh|session)_?token)$/;
const SURE_PASS = /(?:db|sql|pg|redis|smtp|mail|ftp|ssh|proxy|user|admin|root|auth|store|key)_?pass$/;
const SECRET_KEY_KIND =
  /(?:private|signing|encryption|master|licen[cs]e|app|application|subscription|auth|admin|service|shared|deploy|hmac|consumer)_?key$/;
const OPEN_KEY_KIND =
  /(?:pub|public|publishable|site|cache|idempotency|partition|sort|primary|foreign|object|s3|row|gpg|project|issue|routing|lock|storage|host)_key$|(?:idempotency|client|request|public|resume|pagination|lock|change|update|key)_token$/;

const NOT_YET_SET =
  /^(?:(?:my|the|db)?-?pass-?(?:word|phrase)|change-?(?:me|it)|required|optional|undefined|disabled|[A-Z]+)$/;

// `reset password` names a page or a test, and after a dash or an arrow comes where it ran or what came of it.
const FEATURE = /(?:reset|forgot(?:ten)?|change|update|recover|show|confirm)[ _/-]?pass(?:word|code)$|\/password$/i;
const DASH_OR_ARROW = /^[a-z]+ ?(?:[-–—→]|[-=]?>)? ?$/i;
// A word and a number is also how people make passwords, so only the names of devices and platforms pass.
const PRODUCT =
  /^(?:(?:i[A-Z][a-z]{2,5}|[A-Za-z]{1,7}OS|MacBook|OnePlus|Windows|Win|Android|Pixel|Galaxy[A-Z]|Chrome|Firefox|Safari|Edge|Ubuntu|Node)\d{1,2}(?:\.\d{1,2})?(?:[A-Z][a-z]{2,4}){0,2}|(?:Chrome|Firefox|Edge)\d{3})$/;

/** Where the value that starts at `start` ends. A quoted one may hold spaces, unless it reads like a sentence. */
function valueEnd(text: string, start: number, quote: string | undefined): number {
  if (quote) {
    const pattern = /[^\s"'\\`”」][^\s"'`”」]{6}[^\n"'`”」]*/y;
    pattern.lastIndex = start;
    const quoted = pattern.exec(text)?.[0].replace(/(?<![\s\\])[\s\\]+$/, "");
    if (quoted && !/[^ -~\xc0-\u052f]/.test(quoted)) return start + quoted.length;
  }
  BARE_END.lastIndex = start;
  return (BARE_END.exec(text) as RegExpExecArray).index;
}

function isPassword(value: string, isLoose: boolean, isSetting: boolean): boolean {
  const [first = ""] = value.split(" ");
  if (isLoose)
    return hasLetterAndDigit(value) && /^(?=.*[a-z]).+[A-Z]|[!#$%^]|@(?!.*\.)|^[A-Z][a-z]+\d[\w&*]{2,40}$/.test(value);
  if (first !== value) return /\d/.test(first) || /[a-z]\d|\d[a-z]/i.test(value);
  const isScrambled = value.length > 9 && /[a-z][A-Z]/.test(value) && !isWordy(value);
  const hasSign = /^[\w!@#$%^&*]*\w[!@#$%^&*]+\w[\w!@#$%^&*]*$/.test(value);
  // In an env file, even plain words are the password.
  const isSet = isSetting && /^[a-z][a-z!-]{7,}$/i.test(value) && !NOT_YET_SET.test(value);
  return hasLetterAndDigit(value) || isScrambled || hasSign || isSet;
}

/** `before` is the text up to the end of the label's name. */
function isSecret(value: string, before: string, match: RegExpExecArray): boolean {
  const [, name = "", password, sign, verb, space = "", quote] = match;
  const bare = value.replace(/[.:)\]}]{1,3}$/, "");
  // With a union of types, and the parts of an AWS resource's name.
  if (
    isOrdinary(value) ||
    (sign === "|" && isWordy(bare) && !/\d[\da-z]/.test(bare)) ||
    /:(?:secret|:\w+)$/.test(before)
  )
    return false;

  if (FEATURE.test(before) && PRODUCT.test(bare) && DASH_OR_ARROW.test(match[0])) return false;

  const label = snakeCase(before);
  const isSetting = /[A-Z]_[A-Z]+$|PASSWORD$/.test(before);
  // With a mere space between them, as in prose, the label says little.
  const isLoose =
    space.includes("\n") ||
    (!sign && /[,(] ?["']$/.test(match[0])) ||
    !(sign || quote || (verb && !/ (?:to|was|-)/.test(verb)) || /--[\w-]+$/.test(before));
  const isAbbreviated = /^(?:pwd?|pass|clave|mdp)$/i.test(name);
  // Digits alone need the label written out. `123456` is what samples use.
  if (password && !isAbbreviated && !isLoose && /^\d{6,20}$/.test(bare)) return !"1234567890".startsWith(bare);
  if (password && (!isAbbreviated || SURE_PASS.test(label) || /(?:^|_)(?:pwd?|clave|mdp)$/.test(label)))
    return isPassword(bare, isLoose, isSetting && sign === "=");
  if (/^pass$/i.test(name) && /(?:^|[^a-z]|require)pass$/i.test(before) && (sign || /require/.test(before)))
    return isPassword(bare, true, false);
  const isMade = isGenerated(bare) && !/[^\w+/=.~:%|-]/.test(bare);
  if (SURE.test(label) && !/(?:^|\s)secret$/i.test(before) && !isLoose)
    return isMade || (bare.length > 7 && hasLetterAndDigit(bare.split(" ")[0] as string));
  if (!isMade || isAbbreviated || HARMLESS_TOKEN.test(label) || OPEN_KEY_KIND.test(label) || COIN_ADDRESS.test(bare))
    return false;
  if (/^sig/i.test(name)) return sign === "=" && /[?&;][\w-]+$/.test(before);
  if (/[?&]key$/.test(before) && sign === "=" && /^(?=.*[a-z])(?=.*[A-Z])[a-zA-Z\d]{24,}$/.test(bare)) return true;
  if (/^key$/i.test(name)) return (isSetting && !isLoose) || SECRET_KEY_KIND.test(label) || SURE.test(label);
  return !isLoose || /token$|secret$/.test(label);
}

export function findLabelledSecrets(text: string): LabelledSecret[] {
  const found: LabelledSecret[] = [];
  LABEL.lastIndex = 0;
  for (let match = LABEL.exec(text); match; match = LABEL.exec(text)) {
    const start = LABEL.lastIndex;
    const end = valueEnd(text, start, match[6]);
    const nameEnd = match.index + (match[1] as string).length;
    const before = text.slice(Math.max(0, nameEnd - 64), nameEnd);
    const isReal = isSecret(text.slice(start, Math.min(end, start + 256)), before, match);
    if (isReal) {
      const name = /(?<![\w-])[\w-]+$/.exec(before)?.[0] ?? (match[1] as string);
      found.push({ key: name + (FORM_AFTER_NAME.exec(text.slice(nameEnd, start))?.[0] ?? ""), start, end });
    }
    // A short value may hold the next label. To look into long ones too would take quadratic time.
    LABEL.lastIndex = isReal || end - start > 256 ? end : nameEnd;
  }
  return found;
}
