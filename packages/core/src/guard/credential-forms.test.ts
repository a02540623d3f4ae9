import { expect, it } from "vitest";
import { redact } from "../test-support/guarding";

// Keys are made from parts, so that no scanner finds one in this file.
const RANDOM = "Zq8vT3mK9xL2pR7w".repeat(2);

it.each([
  ["", `ya29.${RANDOM}`, ""],
  ["", `GOCSPX-${RANDOM}`, ""],
  ["", `sk-${"a1b2c3".repeat(4)}`, ""],
  ["", `sk-${"aBCdef".repeat(4)}`, ""],
  ["Bearer  ", RANDOM, ""],
  ["apiKey: ", RANDOM, ""],
  ["accessToken=", RANDOM, ""],
  ["refresh_token=", RANDOM, ""],
  ["JWT_SECRET=", RANDOM, ""],
  ["://a:", "b", "@c"],
  ["postgres://app:", "123abc", "@db"],
  ["postgres://app:", "topsecret", "@db"],
  ["postgres://app:", "password1", "@db"],
])("finds a credential, form %#", (before, secret, after) => {
  expect(redact({}, before + secret + after)).toBe(`${before}[redacted]${after}`);
});

it.each([
  "tr0ub*4dor",
  "tr0ub$4dor",
  "tr0ub!4(dor",
  "4tr0ub.dor",
  "tr0ub.dor!",
  "4xTR_0UB",
  "TR_0UBdor",
  "tr0ub.4/dor",
])("does not take the password %s for a placeholder or for code", (secret) =>
  expect(redact({}, `password=${secret}`)).toBe("password=[redacted]"),
);

it.each([
  "password=DB_PASSWORD_V2",
  "password=/run/secrets/db1",
  "password=12345678",
  "postgres://app:pass@db",
  "Authorization: Basic authentication",
])("lets %s pass", (text) => expect(redact({}, text)).toBe(text));

it("covers every line of a private key that has no footer, and not the text far after it", () => {
  const header = ["-----BEGIN", "ED25519 PRIVATE KEY-----"].join(" ");
  const key = [header, RANDOM, RANDOM, RANDOM, "Zq8v"].join("\r\n");
  const after = `, which was cut off. ${"More words. ".repeat(4)}${"a".repeat(24)}`;
  expect(redact({}, key + after)).toBe(`[redacted]${after}`);
  expect(redact({}, `${header}\n${RANDOM}`)).toBe("[redacted]");
});
