import { afterEach, expect, it, vi } from "vitest";
import { redact } from "../test-support/guarding";

const redactBeside = (key, value, text) => redact({ state: { [key]: value }, sensitive: [key] }, text);

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["value", "+14155550134", ["(415) 555-0134", "415.555.0134", "1-415-555-0134"]],
  ["value", "4155550134", ["+14155550134", "+1 (415) 555-0134"]],
  ["value", "415-555-0134 x22", ["415-555-0134"]],
  ["value", "+44 20 7946 0958", ["020 7946 0958", "+44 (0)20 7946 0958", "00442079460958"]],
  ["value", "+49 151 23456789", ["0151/23456789", "004915123456789"]],
  ["mobile", "0151 23456789", ["+4915123456789"]],
  ["address", "742 Evergreen Parkway, Springfield", ["742 Evergreen Pkwy"]],
  ["address", "12 Oak Cir, Austin, TX", ["12 Oak Circle"]],
  ["address", "975 Sunset Drive Austin TX 78750", ["975 Sunset Drive", "975 Sunset Dr"]],
  ["address", "975 Sunset Dr Austin, TX 78750", ["975 Sunset Drive"]],
  ["phone", "030 901820", ["+49 30 901820"]],
  ["value", "090-1234-5678", ["090ー1234ー5678", "+81 90 1234 5678"]],
  ["value", 48213.7, ["$48,213.70", "48.213,70 €", "48 213,7"]],
  ["value", "52000.00", ["$52,000", "52000"]],
  ["value", "$1,250,000", ["1250000", "12,50,000"]],
  ["value", "04/25/1990", ["1990-04-25", "April 25th, 1990", "25.04.1990"]],
  ["value", "April 5, 1990", ["1990-04-05", "19900405"]],
  ["value", "04/05/1990", ["1990-04-05", "1990-05-04"]],
  ["value", "1990-04-05", ["04/05/90", "1990년 4월 5일", "5 avril 1990", "5 de abril de 1990", "5 апреля 1990"]],
  ["name", "Jonathan Smithers", ["Smithers, Jonathan", "SMITHERS/JONATHAN"]],
  ["name", "Smithers, Jonathan", ["Jonathan Smithers"]],
  ["value", "whatsapp:+14155550134", ["415-555-0134"]],
  ["value", "$85,000/yr", ["85000"]],
  ["value", "85,000 per year", ["85000"]],
  ["value", { year: 1990, month: 4, day: 5 }, ["1990-04-05", "April 5, 1990", "April 5**, 1990"]],
  ["value", { N: "85250" }, ["85,250"]],
  ["name", { S: "Ana Lopez" }, ["Lopez, Ana"]],
  ["name", "SMITHERS/JONATHAN", ["Jonathan Smithers"]],
  ["address", "12 North Main Street", ["12 N Main St"]],
  ["address", "975 sunset drive, austin tx 78750", ["975 Sunset Dr"]],
  ["value", "Łucja Małek", ["Lucja Malek"]],
  ["value", "Jürgen Müller", ["Juergen Mueller"]],
  ["value", "سلمى", ["لسلمى", "وسلمى"]],
  ["value", "محمد الخطيب", ["محمـــد الخطيب"]],
  ["value", "975 Sunset Drive, Suite 217, Austin, TX 78750", ["975 Sunset Drive", "975 Sunset Dr"]],
])("%s %s is found in its other spellings", (key, value, copies) => {
  for (const copy of copies) {
    expect(redactBeside(key, value, `see ${copy} here`), copy).toMatch(/^see \P{L}{0,2}\[redacted\]\P{L}{0,2} here$/u);
    expect(redactBeside(key, "other", copy)).toBe(copy);
  }
});

it.each([
  ["Anna", "Found an NA value"],
  ["Mark", "The ma RK flag"],
  [52000, "It cost $520.00"],
  [1234.5, "Order 12345"],
  [12345, "It weighs 1234.5 g"],
  [1030, "Meet at 10:30"],
  ["1990-04-05", "Upgrade to 4.5.90"],
  ["1990-04-05", "Due 1990-04-06"],
  ["+14155550134", "Order 9934155550134"],
  ["annabel.lindqvist8983@example.com", "User id annabel_lindqvist_5188"],
  ["Jonathan Smithers", "Ask Jonathan"],
])("%s is not in %j", (value, text) => expect(redactBeside("value", value, text)).toBe(text));

it.each(["Europe/Berlin", "America/Los_Angeles", "Asia/Tokyo"])("a Date at midnight in %s is its own day", (zone) => {
  vi.stubEnv("TZ", zone);
  expect(redactBeside("dob", new Date(1990, 3, 5), "Born April 5, 1990")).toBe("Born [redacted]");
});

it("finds a short number between words, but not inside a hash", () => {
  expect(redactBeside("value", "85000", "patient85000record")).toBe("patient[redacted]record");
  expect(redactBeside("value", "85000", "3fa85000bc91e")).toBe("3fa85000bc91e");
});
