import { expect, it } from "vitest";
import { guarding, redact, rules } from "../test-support/guarding";

const EMAIL = "mia.li3818@shop.test";
const base64 = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part))).toString("base64");

it.each([
  ["three-byte characters in base64", "张伟明", base64("张伟明")],
  ["three-byte characters in a URL", "张伟明", encodeURIComponent("张伟明")],
  ["Devanagari in base64", "राहुल", base64("राहुल")],
  ["four-byte characters in base64", "𠮷田太郎", base64("𠮷田太郎")],
  ["the URL alphabet's own digits", "ab?cd>efg", Buffer.from("ab?cd>efg").toString("base64url")],
  ["lines and tabs in base64", "one\ntwo\tsix", base64("one\ntwo\tsix")],
  ["a no-break space in base64", "Mia Li", base64("Mia\u00a0Li")],
  ["base64 wrapped by bare line feeds", EMAIL, base64("word ".repeat(10), EMAIL).replace(/.{76}/, "$&\n")],
  ["hex after an odd digit", EMAIL, `a${Buffer.from(EMAIL).toString("hex")}`],
  ["eight characters between binary bytes", "mia.li38", base64([0, 255], "mia.li38", [1, 200])],
  ["text after a broken character", EMAIL, base64([0xe4], EMAIL)],
  ["text after bytes that UTF-8 never has", EMAIL, base64([0xf7, 0xbf, 0xbf, 0xbf], EMAIL)],
  ["an escape that opens the text", "mia@shop.test", "%6Dia@shop.test"],
])("finds a copy through %s", (_, value, copy) => {
  expect(redact(guarding(value), copy)).toBe("[redacted]");
  expect(redact({}, copy)).toBe(copy);
});

it("takes an escaped line break for the end of a word", () => {
  expect(redact(guarding("Anna"), "Dear\\nAnna\\nthanks")).toBe("Dear\\n[redacted]\\nthanks");
});

it("takes a few letters between binary bytes for noise", () => {
  expect(rules(guarding("Anna"), base64("Anna"))).toEqual(["value"]);
  expect(rules(guarding("Anna"), base64([0, 255], "Anna", [1, 200]))).toEqual([]);
});
