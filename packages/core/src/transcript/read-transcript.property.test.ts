import fc from "fast-check";
import { expect, it } from "vitest";
import { HandoffError } from "../errors";
import { conversations } from "./fixtures/conversations";
import { readTranscript } from "./read-transcript";

const settings = { seed: 7, numRuns: 1500 };
const asText = (input) => (typeof input === "string" ? input : JSON.stringify(input));
const asValue = (input) => (typeof input === "string" ? input.split("\n").map(JSON.parse) : JSON.parse(asText(input)));
const sample = fc.constantFrom(...Object.values(conversations));
const anything = fc.anything({ withBigInt: true, withMap: true, withTypedArray: true, withNullPrototype: true });

/** Either a HandoffError, or a transcript that passes the check for transcripts from elsewhere. */
function expectReadOrRefused(input) {
  let transcript = { messages: [], calls: [] };
  try {
    transcript = readTranscript(input);
  } catch (error) {
    expect(error).toBeInstanceOf(HandoffError);
    expect(error.message).not.toContain("hunter2");
  }
  expect(readTranscript({ ...transcript }).calls).toHaveLength(transcript.calls.length);
}

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

function damaged(input, position, describe) {
  const root = asValue(input);
  const slots = slotsOf(root);
  const [owner, key] = slots[position % slots.length];
  Object.defineProperty(owner, key, describe(owner, root));
  return root;
}

it("reads or refuses any value", () => {
  fc.assert(fc.property(fc.oneof(anything, fc.json()), expectReadOrRefused), settings);
});

it("reads or refuses a conversation with any one value replaced", () => {
  const replacement = fc.oneof(
    anything.map((value) => () => ({ value })),
    fc.constantFrom(
      (owner) => ({ value: owner }),
      (_owner, root) => ({ value: root }),
      () => ({ value: Symbol("hunter2") }),
      () => ({
        get() {
          throw new Error("hunter2");
        },
      }),
    ),
  );
  fc.assert(
    fc.property(sample, fc.nat(), replacement, (...args) => expectReadOrRefused(damaged(...args))),
    settings,
  );
});

it("reads or refuses a conversation with a piece of its text cut out", () => {
  fc.assert(
    fc.property(sample.map(asText), fc.nat(), fc.nat(40), (text, at, length) => {
      expectReadOrRefused(text.slice(0, at % text.length) + text.slice((at % text.length) + length));
    }),
    settings,
  );
});

it("keeps every result, wherever a history is trimmed", () => {
  for (const input of Object.values(conversations)) {
    const value = asValue(input);
    const records = value.messages ?? value.input ?? value;
    for (let start = 0; start < records.length; start++) {
      const kept = records.slice(start);
      const hasResult = JSON.stringify(kept).includes("timed out");
      expect(readTranscript(kept).calls.some((call) => call.output === "timed out")).toBe(hasResult);
    }
  }
});
