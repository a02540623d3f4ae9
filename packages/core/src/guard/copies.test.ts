import { describe, expect, it } from "vitest";
import { DefinitionError } from "../errors";
import { guarding, redact, rules } from "../test-support/guarding";
import { createGuard, redactText } from "./guard";

const NOTE = "Customer threatened a chargeback twice last year, so never offer more than a partial goodwill refund.";

describe("dates", () => {
  it.each([
    ["1990-09-01", "Sept 1st, 1990"],
    ["1990-09-22", "22nd September 1990"],
    ["1990-09-03", "3rd Sep 1990"],
    ["1990-09-12", "12th Sep 1990"],
    ["1990-09-03", "1990/9/3"],
    ["1990-09-03", "9/3/1990"],
    ["1990-09-03", "03.09.1990"],
    ["1990-09-03", "1990年09月03"],
    ["1990-09-03T10:30:00Z", "3 Sep 1990"],
  ])("%s is found as %s", (date, copy) => {
    expect(redact(guarding(date), `born ${copy}.`)).toBe("born [redacted].");
  });

  it("under a named object are found by their day, unless they are timestamps", () => {
    const options = guarding({ born: "1990-04-05", wed: new Date("2015-06-07"), seen: "2024-08-09T10:30:00Z" });
    expect(redact(options, "5 April 1990; 7 June 2015; 9 August 2024")).toBe("[redacted]; [redacted]; 9 August 2024");
  });
});

describe("fragments", () => {
  it("are found from exactly the length that counts", () => {
    const options = { ...guarding(NOTE), fragments: "strict" };
    expect(redact(options, "his partial goodwill")).toBe("his partial goodwill");
    expect(redact(options, "is a partial goodwill")).toBe("is [redacted]");
  });

  it("are counted in whole words", () => {
    expect(
      rules(
        { ...guarding(NOTE), fragments: "strict" },
        "We are known for quick, fair and wholly impartial goodwill refunds",
      ),
    ).toEqual([]);
  });

  it("take along a word that shares four characters, and leave one that shares three", () => {
    const copy = "never offer more than a partial goodwill";
    expect(redact(guarding(NOTE), `${copy} refusal`)).toBe("[redacted]");
    expect(redact(guarding(NOTE), `${copy} referral`)).toBe("[redacted] referral");
  });

  it("that two values share are judged by the shorter, and name both", () => {
    const state = { long: NOTE, short: "give a partial goodwill refund" };
    for (const sensitive of [
      ["long", "short"],
      ["short", "long"],
    ]) {
      expect(rules({ state, sensitive }, "wants partial goodwill refund").sort()).toEqual(["long", "short"]);
    }
  });

  it("are found at the end of a very long value, and in the last of many values", () => {
    const filler = Array.from({ length: 40 }, (_, index) => `filler number ${index} of the list`);
    for (const value of [`${filler.join(" ")} ${NOTE}`, [...filler, NOTE]]) {
      expect(rules(guarding(value), "never offer more than a partial goodwill refund")).toEqual(["value"]);
    }
  });

  it("are found when they are the whole text, or only the end of the value", () => {
    expect(redact(guarding("4111111111111111"), "4111111111111111")).toBe("[redacted]");
    expect(redact(guarding("X4929183746502817"), "card 4929183746502817")).toBe("card [redacted]");
  });

  it("keep a path's finding when another secret-named value shares them", () => {
    const state = { secrets: [`${NOTE} Signed, Ann.`, NOTE], note: NOTE };
    expect(rules({ state, sensitive: ["note"] }, NOTE).sort()).toEqual(["note", "secret-named key"]);
  });

  it("refuse an unknown mode", () => {
    expect(() => createGuard({ fragments: "Strict" })).toThrow(DefinitionError);
  });
});

it.each([
  ["7447", "7447: ok", "[redacted]: ok"],
  ["4111111111111111", "004111111111111111", "[redacted]"],
  ["Anna", "Anna{1}", "[redacted]{1}"],
  ["José", "José1990", "[redacted]1990"],
  ["Straße", "STRAẞE", "[redacted]"],
  ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ ΗΡΘΕ", "[redacted] ΗΡΘΕ"],
])("finds %s in %s", (value, text, expected) => expect(redact(guarding(value), text)).toBe(expected));

it("keeps words whole in an alphabet other than Latin", () => {
  expect(redact(guarding("Анна"), "саванна, Анна")).toBe("саванна, [redacted]");
});

it("redacts spans that come out of order, or lie within another", () => {
  const spans = [
    { start: 8, end: 9 },
    { start: 1, end: 6 },
    { start: 2, end: 3 },
  ];
  expect(redactText("0123456789", spans)).toBe("0[redacted]67[redacted]9");
});
