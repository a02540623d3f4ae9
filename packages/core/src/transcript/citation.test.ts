import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findCitedCalls } from "./citation";

function transcriptOf(...calls) {
  return {
    messages: [],
    calls: calls.map(([tool, output, rest], index) => ({
      ref: `${tool}#${index + 1}`,
      tool,
      input: null,
      output,
      failed: false,
      ...rest,
    })),
  };
}

const isFound = (output, quote) => "calls" in findCitedCalls(transcriptOf(["t", output]), "t", quote);

describe("which calls are meant", () => {
  const transcript = transcriptOf(
    ["read_log", "0 rows"],
    ["run_sql", "Error: timed out", { failed: true }],
    ["read_log", "0 rows again"],
    ["deploy", "", { pending: true }],
  );

  it.each([
    ["read_log", undefined, ["read_log#1", "read_log#3"]],
    ["read_log", "0 rows", ["read_log#1", "read_log#3"]],
    ["read_log", "rows again", ["read_log#3"]],
    ["read_log#1", undefined, ["read_log#1"]],
    ["run_sql", "timed out", ["run_sql#2"]],
    ["read_log#1", "rows again", "quote_not_found"],
    ["read_log", "timed out", "quote_not_found"],
    ["read_log#2", undefined, "unknown_call"],
    ["read", undefined, "unknown_call"],
    ["deploy", undefined, "unknown_call"],
    ["deploy#4", undefined, "unknown_call"],
  ])("%s quoting %j", (source, quote, expected) => {
    const citation = findCitedCalls(transcript, source, quote);
    expect(citation.problem ?? citation.calls.map((call) => call.ref)).toEqual(expected);
  });
});

const flights = JSON.stringify({
  flights: [
    { number: "HAT1", cabin: "economy", price: 1859, seats: { left: 2, held: 0 } },
    { number: "HAT2", cabin: "business", price: 40, seats: { left: 9, held: 1 } },
  ],
});

it.each([
  [flights, '"price": 1859'],
  [flights, '\\"cabin\\": \\"economy\\"'],
  [flights, '{"price": 1859, "number": "HAT1"}'],
  [flights, '"number": "HAT2", "seats": {"held": 1},'],
  [JSON.stringify({ output: flights }), '"price": 40, "number": "HAT2"'],
  [JSON.stringify({ log: "first line\nsecond line" }), "line\nsecond"],
  ['{"city":"Z\\u00fcrich"}', "Zürich"],
  ["Zu\u0308rich", "Zürich"],
  ["Extract   finished\r\nwith 0 rows.", "extract finished with 0 rows"],
  ['{"sizes":[100,200,300]}', "[100, 200"],
  ["at 2026-03-02T04:10:00Z", "2026-03-02"],
  ["balance −5.25", "-5.25"],
  ["it can’t run", "can't run"],
  ["订单已取消，退款1859元", "已取消"],
  ["注文はキャンセルされました", "キャンセル"],
  ["คำสั่งซื้อถูกยกเลิกแล้ว", "ยกเลิก"],
  ["금액은 1859원입니다", "1859"],
  ["Заказ отменён", "заказ отменён"],
])("finds in %j the quote %j", (output, quote) => {
  expect(isFound(output, quote)).toBe(true);
});

it.each([
  [flights, '"price": 18'],
  [flights, '"price": 859'],
  [flights, '"number": "HAT1", "price": 40'],
  [flights, '"number": "HAT1", "seats": {"left": 9}'],
  [flights, '"number": "HAT1", "seats": {}'],
  [flights, '"flights": [{"number": "HAT2"}]'],
  [flights, "HAT1 ... business"],
  ['{"id":12345678901234567891,"a":1,"b":2}', '"b": 2, "id": 12345678901234567890'],
  ["price 18.59", "price 18"],
  ["price 1,859", "859"],
  ["balance -5", "balance 5"],
  ["balance 5", "balance -5"],
  ["balance -$5", "balance $5"],
  ["rate .5", "rate 5"],
  ["on 2026-03-02", "on 2026-03"],
  ["status not_found", "found"],
  ["a non-refundable fare", "refundable fare"],
  ["it can't run", "it can"],
  ["rows < 5", "rows > 5"],
  ["a != b", "a == b"],
  ["fee €18", "fee $18"],
  ["build ❌", "build ✅"],
  ["退款1859元", "退款18"],
  ["订单已取消", "订单取消"],
  [flights, ""],
  [flights, '":{"'],
  ["{} $ _", "{} $ _"],
])("does not find in %j the quote %j", (output, quote) => {
  expect(isFound(output, quote)).toBe(false);
});

it("finds any text with a letter in itself, and in its JSON form", () => {
  const text = fc.string({ unit: "grapheme" }).filter((value) => !value.includes("\\"));
  fc.assert(
    fc.property(text, (tail) => isFound(`a ${tail}`, `a ${tail}`) && isFound(JSON.stringify(`a ${tail}`), `a ${tail}`)),
    { seed: 7, numRuns: 500 },
  );
});

it.each(["\\", "[", "[1,", "1.", "a-", "a", '{"a":'])("ends on a megabyte of %j", (unit) => {
  expect(isFound(`${unit.repeat(1e6 / unit.length)} b 1`, '"a": 1, "b": 1')).toBe(false);
});

it.each([
  ["JSON Lines", '{"id":1,"state":"ok","rows":3}\n{"id":2,"state":"failed","rows":4}'],
  ["a fence amid prose", 'Found:\n```json\n[{"id":1,"rows":3},{"id":2,"state":"failed","rows":4}]\n```'],
  ["a response after its headers", 'HTTP/1.1 200 OK\n\n{"a":{"id":1,"rows":3},"b":{"id":2,"state":"x","rows":4}}'],
  ["a list that was cut off", '{"jobs":[{"id":1,"rows":3},{"id":2,"state":"failed","rows":4},{"id":3,"st'],
])("finds some fields of one object in %s", (_, output) => {
  expect(isFound(output, '"id": 2, "rows": 4')).toBe(true);
  expect(isFound(output, '"id": 1, "rows": 4')).toBe(false);
});
