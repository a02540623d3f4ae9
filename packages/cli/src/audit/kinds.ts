// Which keys, and which detectors, say that a value is private.
import type { Detector } from "@handoff-contract/core";
import { isPersonsName, keyPattern, nameSource, snakeCase } from "@handoff-contract/core/internal";
import { pii } from "handoff-contract/pii";

const MAX_SEARCHES = 64;
const PEOPLE =
  "customer client patient passenger guest member employee contact recipient holder cardholder owner applicant " +
  "tenant student witness spouse person traveler traveller author sender beneficiary buyer";

/** The keys of each kind, as a key's last words. The order of the kinds is that of the report. */
const KEYS = {
  credential: "",
  payment:
    "card_number card_no credit_card debit_card cvv cvc iban account_number routing_number sort_code bank_account " +
    "payment_method payment_id kontonummer",
  "government id":
    "ssn social_security passport national_id national_insurance tax_id taxpayer_id drivers_license driver_license " +
    "driving_licence license_number licence_number aadhaar cpf nin nino",
  health:
    "diagnosis diagnoses medication prescription allergy allergies symptom medical_history medical_record " +
    "medical_condition mrn icd icd10 blood_type lab_result insurance_id insurance_number diagnose injury injuries",
  finance: "salary income wage credit_score net_worth account_balance policy_number",
  "protected trait": "ethnicity religion sexual_orientation gender_identity political_affiliation",
  "birth date":
    "dob date_of_birth birth_date birthday geburtsdatum fecha_de_nacimiento date_de_naissance 生年月日 出生日期",
  address:
    "address address1 address2 address_line street zip zip_code postcode postal_code adresse anschrift strasse straße dirección 住所 地址",
  email: "email e_mail correo courriel 邮箱",
  phone: "phone telephone mobile tel fax telefon teléfono téléphone 電話番号 电话",
  "ip address": "",
  confidential: "internal_note private_note staff_note",
  name: `first_name last_name full_name middle_name given_name family_name maiden_name legal_name surname vorname nachname apellido prénom 氏名 姓名 ${PEOPLE.replace(/\w+/g, "$&_name")}`,
};

/** A kind of private value. */
export type Kind = keyof typeof KEYS;
/** Every kind, the gravest first. */
export const KINDS = Object.keys(KEYS) as Kind[];

/** The detectors by their names in `pii`, each with the kind that it finds. */
export const DETECTORS = Object.entries({
  card: "payment",
  iban: "payment",
  ssn: "government id",
  birthDate: "birth date",
  address: "address",
  email: "email",
  phone: "phone",
  ip: "ip address",
} satisfies Record<keyof typeof pii, Kind>).map(([name, kind]): { name: string; kind: Kind; detector: Detector } => ({
  name,
  kind,
  detector: pii[name as keyof typeof pii],
}));

const NAMES = KINDS.flatMap((kind) => KEYS[kind].match(/\S+/g)?.map((name) => ({ kind, name })) ?? []);
/** Words that may follow a key without changing what it means: `passport_number`. */
const SUFFIX = String.raw`address(?:es)?|numbers?|num|no|list|details|info|code|\d`;
const PATTERNS = KINDS.filter((kind) => KEYS[kind]).map((kind) => ({
  kind,
  pattern: new RegExp(
    `(?:^|_)(?:${KEYS[kind].replaceAll("_", "_?").replaceAll(" ", "|")})(?:e?s)?(?:_?(?:${SUFFIX}))*$`,
  ),
}));
// These mean the same wherever they stand in a key: `ssn_last4`, `diagnosis_primary`.
const ANYWHERE: [Kind, RegExp][] = [
  ["government id", /(?:^|_)ssn_/],
  ["health", /(?:^|_)diagnosis_/],
  ["confidential", /(?:^|_)(?:confidential|privileged)(?:_|$)/],
];
const ABOUT_A_FIELD =
  /^(?:has|is|num|max|min|show|use|require[sd]?)_|_(?:count|type|status|format|verified|required|at)$/;
const OF_A_MACHINE =
  /(?:^|_)(?:ip|ipv\d|mac|listen|bind|server|host|remote|local|memory|base|contract|web|proxy)_address|(?:^|_)(?:http|api|oauth|sdk|mcp)_client_name$/;

/** The words that the keys of the kinds are made of. */
export const KIND_WORDS: readonly string[] = NAMES.flatMap(({ name }) => [
  ...name.split("_"),
  name.replaceAll("_", ""),
]);

/** Finds the keys of every kind, and a bare `name`, in printed text. */
const KIND_KEYS: RegExp = keyPattern(
  `(?:${[...NAMES.map(({ name }) => name), "name"].map(nameSource).join("|")})(?:e?s)?(?:[-_ ]?(?:${SUFFIX}))?`,
);

const patterns = new Map<string, RegExp>();

/** A pattern for each private key that a text may hold, except those that have been `read`. */
export function keyPatternsIn(text: string, read: ReadonlySet<string>): RegExp[] {
  KIND_KEYS.lastIndex = 0;
  const keys = new Set<string>();
  for (const [key] of text.matchAll(KIND_KEYS)) if (!read.has(key)) keys.add(key.toLowerCase());
  if (keys.size > MAX_SEARCHES) return [KIND_KEYS];
  if (patterns.size > 1000) patterns.clear();
  return Array.from(keys, (key) => {
    const pattern = patterns.get(key) ?? keyPattern(key.replace(/[\\.]/g, "\\$&"));
    patterns.set(key, pattern);
    return pattern;
  });
}

/** A key in lower case, with one underscore between its words. */
export function plainName(key: string): string {
  return snakeCase(key.replace(/\b([a-z])\.(?=[a-z]\b)/gi, "$1"))
    .replace(/_+/g, "_")
    .replace(/^_|_$/g, "");
}

const known = new Map<string, Kind | undefined>();

/** The kind of value that a key names, if it is a private one. */
export function kindOfKey(key: string): Kind | undefined {
  if (key.length > 64) return undefined;
  if (known.has(key)) return known.get(key);
  // Salesforce ends a custom field with `__c`.
  const name = plainName(key.replace(/__p?c$/, ""));
  const kind =
    ABOUT_A_FIELD.test(name) || OF_A_MACHINE.test(name)
      ? undefined
      : (PATTERNS.filter(({ pattern }) => pattern.test(name)).at(/mail_address/.test(name) ? -1 : 0)?.kind ??
        ANYWHERE.find(([, pattern]) => pattern.test(name))?.[0]);
  if (known.size > 10_000) known.clear();
  known.set(key, kind);
  return kind;
}

const PERSON = new RegExp(`(?:^|_)(?:people|(?:user|${PEOPLE.replaceAll(" ", "|")})(?:e?s)?)$`);

/** Whether a key says that a person stands under it. */
export function isPersonKey(key: string): boolean {
  return PERSON.test(plainName(key));
}

const MACHINE_ADDRESS = /^(?:0x[\da-f]+|[a-z]+:\/\/\S+|(?:localhost|\d+(?:\.\d+){3})(?::\d+)?)$/i;

/** Whether a value shows that its key means something else: a server's `address`, a repository's `full_name`. */
export function isTechnical(kind: Kind, value: unknown): boolean {
  if (typeof value === "boolean") return true;
  if (typeof value !== "string") return false;
  return kind === "address" ? MACHINE_ADDRESS.test(value) : kind === "name" && /^[\w.-]+\/[a-z\d][\w.-]*$/.test(value);
}

/** Whether what follows a label could be its value. Prose has labels too: "Payment method: please confirm it". */
export function isPlausible(kind: Kind, text: string): boolean {
  if (text.length > 120 || /[?{}<>=]|^\W*$|^[[(]/.test(text)) return false;
  if (kind === "name") return isPersonsName(text, "name") || /^\p{Lu}\p{Ll}+$|^\p{Lo}[\p{Lo} ]{1,7}$/u.test(text);
  if (kind === "email") return text.includes("@");
  const isShort = text.split(/\s+/).length <= 8;
  if (kind === "health" || kind === "confidential" || kind === "protected trait") return isShort;
  return kind === "address" ? /\d/.test(text) : isShort && /\d\D*\d/.test(text);
}
