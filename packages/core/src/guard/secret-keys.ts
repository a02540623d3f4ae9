// Which names say that a secret follows.

/** "Password" in many languages. An underscore stands for any separator, or none. */
const PASSWORDS =
  "password passwd passphrase passwort kennwort contraseña contrasena senha mot_de_passe wachtwoord hasło haslo heslo " +
  "lösenord salasana adgangskode passord jelszó parola şifre şİfre kata_sandi mật_khẩu пароль κωδικός סיסמה كلمة_المرور " +
  "كلمة_السر رمز_عبور पासवर्ड รหัสผ่าน 密码 密碼 口令 パスワード 暗証番号 비밀번호";
const OTHERS = "secret key cookie credential";
/** Words that only say in which form a secret is kept: `apiKeyValue`, `SecretString`, `private_key_pem`. */
const FORMS = "value val string str plaintext text data content raw plain bytes base64 b64 encoded hex pem json";
const ENDINGS = `${PASSWORDS} ${OTHERS} authorization token ${FORMS}`.split(" ");

const FORM = `(?:${FORMS.replaceAll(" ", "|")})`;
export const FORM_SUFFIX: string = `(?:[_-]?${FORM}){1,2}`;
const ENDS_IN_FORM = new RegExp(`${FORM_SUFFIX}$`);
// A token's claims, a banner about cookies, a payment's authorization, the record of a key or of a password's reset.
const ABOUT_A_SECRET =
  /(?:token|cookies?|authorization|credential)_?(?:data|text|content|json)$|(?:password|api_?key)_?(?:data|json)$/;

export const PASSWORD: string = PASSWORDS.replaceAll("_", "[ _-]?").replaceAll(/ (?!_)/g, "|");

const SECRET_KEY = new RegExp(
  `(?:(?:${PASSWORD}|secret|(?:api|access|secret|private|signing|encryption)_?key|cookie|credential)s?|authorization|(?:^|_|access|auth)token)$`,
);
export const HARMLESS_TOKEN = /(?:^|_)(?:page|next|prev|previous|continuation|cursor|sync|first|per)_token$/;

const MAYBE_SECRET = new RegExp(
  `(?:(?:${PASSWORD}|${OTHERS.replaceAll(" ", "|")})s?|authorization|token)(?:${FORM_SUFFIX})?$`,
  "i",
);

function lastLetters(text: string, end: number): number {
  return (
    ((text.charCodeAt(end - 3) & 31) << 10) | ((text.charCodeAt(end - 2) & 31) << 5) | (text.charCodeAt(end - 1) & 31)
  );
}

/** By a key's last three letters, the least length that a secret-named key with those can have. */
const LEAST_LENGTH = new Uint8Array(2 ** 15);
for (const word of ENDINGS) {
  // A word for a form, such as `content`, names no secret by itself.
  const least = FORMS.split(" ").includes(word) ? word.length + 1 : 1;
  for (const ending of [word, word.toUpperCase(), `${word}s`]) {
    // Anything may stand before a word of two characters.
    for (let code = 0; code < 32; code++) {
      const at = lastLetters(String.fromCharCode(code) + ending, ending.length + 1);
      LEAST_LENGTH[at] = Math.min(least, LEAST_LENGTH[at] || least);
    }
  }
}

/** Whether the key that ends at `end` of a text may be secret-named. Nearly every key fails on its last three letters. */
export function mayEndSecretKey(text: string, end: number): boolean {
  const least = LEAST_LENGTH[lastLetters(text, end)] as number;
  return least === 1 || (least > 0 && end >= least && text[end - least] !== '"');
}

export function snakeCase(key: string): string {
  return key.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[^\w\x80-\uffff]/g, "_").toLowerCase();
}

/** A key in snake case, less the words for its form: `apiKeyValue` is `api_key`. */
export function secretName(key: string): string {
  return snakeCase(key).replace(ENDS_IN_FORM, "");
}

export function namesForm(key: string): boolean {
  return ENDS_IN_FORM.test(snakeCase(key));
}

/** Goes by the key's ending: `apiKey` and `X-Auth-Token` are secret, `max_tokens` and `next_page_token` are not. */
export function isSecretKey(key: string): boolean {
  if (!mayEndSecretKey(key, key.length) || !MAYBE_SECRET.test(key)) return false;
  const name = secretName(key);
  return SECRET_KEY.test(name) && !HARMLESS_TOKEN.test(name) && !ABOUT_A_SECRET.test(snakeCase(key));
}
