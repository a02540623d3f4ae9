import { type CredentialSpan, findCredentials } from "@handoff-contract/core/credentials";

// A chunk can end inside a credential that is already recognisable. Its first part is then redacted, and the rest,
// at the start of the next chunk, would look like any other text. So the note remembers what kind of credential
// was open, as "<kind>:<the harmless text that followed it>".

const KEY_STAND_IN = `-----BEGIN ${"PRIVATE"} KEY-----\n${"A".repeat(64)}`;
// How much text can stand between two lines of a key: a line break, indentation, a line number.
const MAX_KEY_GAP = 64;
const REST_OF_BARE = /^(?:(?!["'\\,;&])[!-~])*/;
const REST_OF_QUOTED = /^[^\n"']{0,256}(?=["']|$)/;

/** The state after a text whose last credential is `span`. */
export function openSecretAfter(text: string, span: CredentialSpan): string | undefined {
  const secret = text.slice(span.start, span.end);
  const rest = text.slice(span.end);
  if (secret.startsWith("-----BEGIN ")) {
    return secret.includes("-----END ") || rest.length > MAX_KEY_GAP ? undefined : `key:${rest}`;
  }
  if (/["']/.test(text.charAt(span.start - 1)) && /^ *$/.test(rest)) return "quoted:";
  return rest === "" ? "bare:" : undefined;
}

/** How many leading characters of `chunk` belong to the open credential, and the state if nothing closed it. */
export function continueSecret(openSecret: string, chunk: string): { length: number; stillOpen?: string } {
  if (openSecret.startsWith("key:")) {
    const before = KEY_STAND_IN + openSecret.slice("key:".length);
    const [span] = findCredentials(before + chunk);
    if (!span) return { length: 0 };
    return { length: Math.max(0, span.end - before.length), stillOpen: openSecretAfter(before + chunk, span) };
  }
  const rest = (openSecret === "quoted:" && REST_OF_QUOTED.exec(chunk)) || REST_OF_BARE.exec(chunk);
  const length = rest?.[0].length ?? 0;
  return { length, stillOpen: length === chunk.length ? openSecret : undefined };
}
