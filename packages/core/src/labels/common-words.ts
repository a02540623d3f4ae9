// Tells the words that most data is built from, which every reader needs, from those that say something private.

const FIELD_WORDS = new Set(
  `id uuid ref reference key code no num number count total index version type kind category class source origin status
  state level stage reason cause method mode system provider name first last middle full given family title label display
  description summary text note comment message subject body content detail info data value result error item line date
  time at on by of to from since until start end created updated expires expiry expiration exp year month day age birth dob
  is has active enabled valid verified confirmed primary secondary default current previous other amount price balance
  currency unit quantity rate limit card account bank brand holder four cvc cvv iban bic routing payment billing shipping
  address street city town region province country zip postal postcode email phone mobile contact url link path file user
  username password token customer patient member order home work gender sex dose dosage frequency severity onset`.split(
    /\s+/,
  ),
);

const CHOICES = new Set(
  `low medium high urgent critical minor major new open closed resolved approved rejected denied declined confirmed
  cancelled canceled complete completed succeeded paid unpaid refund refunded partial full card cash credit debit email
  phone sms chat home work billing shipping`.split(/\s+/),
);

// These plurals stand over the fields of one thing.
const RECORDS = /^(?:detail|demographic|credential|setting|preference|attribute|propertie|field|param|option|vital)s$/;

function wordsOf(key: string): string[] {
  return (key.match(/\p{Lu}?[^\P{L}\p{Lu}]+|\p{Lu}+(?!\p{Ll})/gu) ?? []).map((word) => word.toLowerCase());
}

/** Whether a word is one of those that give a record's type or state. With one capital it could be a name. */
export function isCommonChoice(text: string): boolean {
  return CHOICES.has(text === text.toUpperCase() ? text.toLowerCase() : text);
}

/** Whether a key is made of the words that name fields in most data, as `card_type` and `address1` are. */
export function isFieldName(key: string): boolean {
  if (key.length > 60 || /\d\D*\d/.test(key)) return false;
  const words = wordsOf(key);
  return words.length > 0 && words.every((word) => FIELD_WORDS.has(word) || FIELD_WORDS.has(word.replace(/s$/, "")));
}

export function isCommonWords(text: string): boolean {
  return isFieldName(text) || isCommonChoice(text);
}

export function namesMany(key: string): boolean {
  const word = wordsOf(key).at(-1) ?? "";
  return /[^sui]s$/.test(word) && !RECORDS.test(word);
}

/**
 * Whether a key says something itself: `gift_card_5550123`, `{ asthma: true }` or `medications: { sertraline: … }`.
 * A flag stands among booleans alone. `parent` is the key of the object around it, or nothing if that is an item of a list.
 */
export function isDataKey(key: string, isFlag: boolean, parent: string): boolean {
  if (key.length > 5 && /(?:\d\D*){4}/.test(key)) return true;
  return /\p{L}/u.test(key) && (isFlag || namesMany(parent)) && !isCommonWords(key);
}
