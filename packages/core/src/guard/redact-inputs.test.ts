import { expect, it } from "vitest";
import { refusalOf } from "../test-support/triage";
import { redactTranscript } from "./redact-transcript";

const SECRET = "tr0ub4dor";
const redactCall = (input, output = "", sensitive = []) => {
  const history = [
    { role: "assistant", content: [{ type: "tool_use", id: "c1", name: "lookup", input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: output }] },
  ];
  return redactTranscript(history, { state: { password: SECRET }, sensitive }).calls[0];
};

it("redacts a copy in any string of a call's input, and keeps the input's form", () => {
  const { input } = redactCall({ query: `try ${SECRET}`, list: [[SECRET], 1, true, null], id: 7n });
  expect(input).toEqual({ query: "try [redacted]", list: [["[redacted]"], 1, true, null], id: "7" });
});

it("refuses an input that is cyclic or too deep", () => {
  const cycle = {};
  cycle.self = cycle;
  expect(refusalOf(() => redactCall(cycle)).code).toBe("invalid_transcript");
  for (const wrap of [(inner) => [inner], (inner) => ({ inner })]) {
    const deep = Array.from({ length: 70 }).reduce(wrap, SECRET);
    expect(refusalOf(() => redactCall({ deep })).code).toBe("too_deep");
  }
});

it("blanks a short value that a path reaches through a string of JSON", () => {
  const wrap = (pin) => JSON.stringify({ body: JSON.stringify({ pin, seats: 2 }) });
  expect(redactCall({}, wrap(12), ["body.pin"]).output).toBe(wrap("[redacted]"));
});

it("keeps the JSON whole when it blanks an item of a list inside a string", () => {
  const wrap = (pin) => JSON.stringify({ body: JSON.stringify([pin, 2]) });
  expect(redactCall({}, wrap(12), ["body.0"]).output).toBe(wrap("[redacted]"));
});

it("blanks a value that was cut off inside another string, and nothing after it", () => {
  const wrap = (text) => JSON.stringify({ body: `{"pin":${text}`, next: "kept" });
  expect(redactCall({}, wrap('"12'), ["pin"]).output).toBe(wrap('"[redacted]"'));
});

it("keeps a key that only ends like a sensitive one, and prose after a sensitive one", () => {
  const output = '{"spin": 12} and "pin": see line 3';
  expect(redactCall({}, output, ["pin"]).output).toBe(output);
});
