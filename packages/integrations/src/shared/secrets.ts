import { DefinitionError } from "@handoff-contract/core";

const MIN_SECRET_LENGTH = 32;

/** A `secret` option as a list, of which the first seals and any opens. */
export function readSecrets(secret: string | readonly string[]): string[] {
  const secrets = [secret].flat();
  if (secrets.length && secrets.every((each) => typeof each === "string" && each.length >= MIN_SECRET_LENGTH))
    return secrets;
  const rule = `a random string of at least ${MIN_SECRET_LENGTH} characters, or a list of them`;
  throw new DefinitionError(`secret must be ${rule}. Make one with: openssl rand -base64 32`);
}
