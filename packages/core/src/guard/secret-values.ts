// Not everything under a secret-named key is a secret: `"token": "USDC"`, a form's error, a package's version.
import { namesForm, PASSWORD, secretName } from "./secret-keys";
import { COIN_ADDRESS, isGenerated } from "./secret-shapes";
import { isObject, walk } from "./walk";

const STATUS =
  "present absent available unavailable empty unset configured loaded active inactive valid verified correct weak " +
  "strong passed failed reset updated changed unchanged revoked rotated filtered scrubbed encrypted sensitive default";
/** What schemas, options and status reports say. */
const STOCK_WORD = new RegExp(
  `^\\W*(?:${PASSWORD}|string|secret|token|required|optional|include|same.?origin|omit|bearer|none|null|true|false|undefined|hidden|masked|missing|invalid|expired|unknown|latest|enabled|disabled|not.?set|blank|too.?short|inherit|${STATUS.replaceAll(" ", "|")}|sensitive value|known after apply)\\W*$`,
  "i",
);
const STAND_IN =
  /^(?:bearer |basic )?(?:\$\{.*\}|<[\w .|/:'-]*>|\{\{.*|[*x•.]{3,}|\$[A-Z_]+|your[-_ ].*|\W?redacted\W?)$/i;
/** Where a secret is read from. */
const REFERENCE = /^(?:process\.env\.|os\.environ\/|env:)[A-Z][A-Z\d_]*$|^[A-Z]+(?:_[A-Z]+){0,3}_API_KEY$/;
/** What a list of secrets calls them: `DATABASE_URL`, `prod/billing/db`. */
const VARIABLE = /^[A-Z]+(?:_[A-Z]+){1,5}$/;
const VAULT_PATH = /^[a-z-]{2,20}(?:\/[a-z_-]{2,30}){1,5}$/;
const DAY_OR_TIME = /^\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?$/;
const VERSION =
  /^(?:[=v]?\d+(?:\.[\dx*]+){2}(?:-[\w.]+)?|[~^<>]=? ?\d[\d.x]*(?:-[\w.]+)?)(?:$| [|<])|^(?:workspace|npm|catalog):/;
const PLACE = /^(?:[.~]{0,2}|https?:\/)(?:\/[\w.-]+)+\/?$/;
const COMPLAINT =
  /\b(?:required|invalid|incorrect|must|should|too (?:short|long|weak|common)|blank|empty|expired|cannot|enter|please|taken|not (?:be|match|set|valid|found|provided)|characters)\b|obligat|requerid|erforderlich|pflicht|ungültig|inválid|обязат|必[须填須]|不能|错误|未设置|ください|필수/i;
const MENTIONS_PASSWORD = new RegExp(PASSWORD, "i");
/** The keys that describe a thing, under `cookie` in a lock file or `password` in a schema. */
const DESCRIBING_KEY =
  /^(?:description|title|type|format|pattern|label|placeholder|message|msg|summary|code|version|resolved|integrity|license|node|symbol|path|domain|host|region|arn|\$ref|scopes?)$|name$|(?:expires(?:_?in)?|_at)$/i;
const OFTEN_SOMETHING_ELSE =
  /(?:(?<!access_?|auth_?|refresh_|api_|session_)token|cookies?|authorization|credentials?)$|^(?:show|hide|change|forgot|existing)_/;

/** One generated word, as opposed to a name, a time, a package's checksum or a coin's address. */
function isKeyLike(text: string): boolean {
  return /^(?!sha\d+-)[\w+/=-]+$/.test(text) && isGenerated(text) && !COIN_ADDRESS.test(text);
}

/** Whether a text under the secret-named `key` is plainly no secret. `leaf` is its own key, further down. */
export function isHarmless(text: string, key: string, leaf?: string, isListed = false): boolean {
  if (text.length > 200) return false;
  if (STOCK_WORD.test(text) || STAND_IN.test(text) || VERSION.test(text) || REFERENCE.test(text)) return true;
  if (PLACE.test(text))
    return !text.split("/").some(isGenerated) && !/^\/[^/.]*$/.test(text.replace(/^\/[a-z-]+$/, ""));
  if (leaf && DESCRIBING_KEY.test(leaf) && !isKeyLike(text)) return true;
  if (leaf && /last|creat|updat|chang|rotat|expir|issued|date|time/i.test(leaf) && DAY_OR_TIME.test(text)) return true;
  const name = secretName(key);
  // `tokenValue` is as often an amount, or a word that a parser has read.
  if (OFTEN_SOMETHING_ELSE.test(name) && namesForm(key) && !text.split(/[\s;]/).some(isGenerated)) return true;
  if (/(?:^|_)secrets?$/.test(name) && (VAULT_PATH.test(text) || (isListed && VARIABLE.test(text)))) return true;
  // Clients of local models insist on some key.
  if (/api_?key$/.test(name) && /^(?:test|dummy|ollama|lm-studio|not-needed)$/.test(text)) return true;
  // A doctor's or a lawyer's.
  if (name === "credentials" && /^[A-Z][A-Za-z.-]{1,5}(?:, [A-Z][A-Za-z.-]{1,5})+$/.test(text)) return true;
  // A package that is called so, or a script's command.
  if (/cookies?$/.test(name) && (text === key || /^[^=]* [^=]*$/.test(text))) return true;
  if (/\s|[\u3040-\u9fff]/.test(text) && !/[a-z]\d|\d[a-z]{2}|\d{4}/i.test(text)) {
    // A secret or a passphrase may well be a sentence.
    if (/(?:secret|phrase)s?$/.test(name)) return /^.{0,40}\b(?:required|invalid|blank|must be)\b/i.test(text);
    if (COMPLAINT.test(text) || isListed || leaf || MENTIONS_PASSWORD.test(text) || /^.{0,80}[.?。]$/.test(text))
      return true;
  }
  // A word or two, a ticker, a small number, or the public address of a coin's contract.
  const isPlain =
    /^(?:[A-Za-z][a-z]{0,11}(?:[ _-][A-Za-z][a-z]{0,11}){0,2}|[a-z]{0,3}[A-Z]{2,6}(?:\.e|[-/][A-Z]{2,6})?|.{0,5})$/.test(
      text.trim(),
    ) || COIN_ADDRESS.test(text);
  return OFTEN_SOMETHING_ELSE.test(name) && isPlain && !/token|secret|pass/i.test(text);
}

/** Whether the value at `start` of a text is what a form says of a field: `{"errors":{"email":["is invalid"]}}`. */
export function isFormError(value: unknown, text: string, start: number): boolean {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first !== "string" || !first.includes(" ") || /@|\d{4}/.test(first) || !COMPLAINT.test(first))
    return false;
  return /errors[\\"']*: ?\{[^{}]*$/i.test(text.slice(Math.max(0, start - 400), start));
}

/** Whether all that JSON holds under a secret-named key is harmless. */
export function isAllHarmless(value: unknown, key: string): boolean {
  let all = true;
  walk([value], "none", (leaf, child, parent) => {
    if (typeof child === "string") all &&= isHarmless(child, key, leaf, isObject(value) && Array.isArray(parent));
  });
  return all;
}
