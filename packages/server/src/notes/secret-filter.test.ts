import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { SecretFilter } from "./secret-filter";

const random = "Zk3Qw9Lm2Xv8Rt5Yb7Nc4Hd6Jf1Gs0Pa";
const pem = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
const pemBody = pem.split("\n").slice(1, -2);

// Each case is a text, and the secret parts of it.
const CASES = [
  ["a token of fixed length", `ghp_${random}Ue2W`, [`${random}Ue2W`]],
  ["a token of any length", `sk-ant-api03-${random}-${random}`, [random]],
  ["a bearer token", `Authorization: Bearer ${random}`, [random]],
  ["a password in a URL", `postgres://ann:${random}@db/main`, [random]],
  ["a quoted passphrase", 'password = "Zk3Qw9Lm2 Xv8Rt5 Yb7Nc4"', ["Zk3Qw9Lm2", "Xv8Rt5", "Yb7Nc4"]],
  ["a private key", pem, pemBody],
  ["a private key in JSON", JSON.stringify(pem), pemBody],
];

function store(chunks, policy = "redact") {
  const filter = new SecretFilter(policy);
  const stored = chunks.reduce((stored, chunk) => filter.append("chunk", stored, chunk), { conversation: "" });
  return { ...stored, redactions: filter.redactions };
}

function leaks(stored, secrets) {
  const pieces = secrets.flatMap((secret) =>
    Array.from({ length: secret.length - 5 }, (_, at) => secret.slice(at, at + 6)),
  );
  return pieces.some((piece) => JSON.stringify(stored).includes(piece));
}

it.each(CASES)("removes %s wherever the chunks are cut", (_, credential, secrets) => {
  const text = `Before.\n${credential}\nAfter it, more words.`;
  const twoParts = Array.from(text, (_, at) => [text.slice(0, at), text.slice(at)]);
  const evenParts = [1, 3, 7, 25].map((size) => text.match(new RegExp(`.{1,${size}}`, "gs")));
  for (const chunks of [...twoParts, ...evenParts]) {
    const stored = store(chunks);
    expect(leaks(stored, secrets), JSON.stringify([chunks.length, chunks[0].length, stored])).toBe(false);
    expect(stored.conversation).toMatch(/^Before\.\n.*\[REDACTED\].*\nAfter it, more words\.$/s);
    expect(stored.redactions).not.toEqual([]);
    expect(leaks(store(chunks, "allow"), secrets)).toBe(true);
  }
});

it.each([" and so on", "\nnext line", "という鍵です"])("keeps %j after a credential that ended its chunk", (chunk) => {
  expect(store([`ghp_${random}Ue2W`, chunk, "more"]).conversation).toBe(`[REDACTED]${chunk}more`);
});
