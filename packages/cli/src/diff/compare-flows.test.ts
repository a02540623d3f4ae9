import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, scratch } from "../fixtures/harness";
import { isFailure } from "./change";
import { compareFlows } from "./compare-flows";

const CARE = {
  labels: { health: ["diagnosis", /ICD-\d+/], payment: ["card"] },
  readers: { nurse: ["health"], desk: [] },
};
const SHOP = { labels: { address: ["street"] }, readers: { courier: ["address"] } };
const care = ({ labels, readers }) => ({
  labels: { ...CARE.labels, ...labels },
  readers: { ...CARE.readers, ...readers },
});
const side = (flows) => Object.entries(flows).map(([exportedAs, terms]) => ({ exportedAs, terms }));
const failures = (before, after) => compareFlows(side(before), side(after)).filter(isFailure);

test.each([
  ["a reader gains a label", { a: care({ readers: { desk: ["payment"] } }) }, ["a readers.desk"]],
  ["a label loses a rule", { a: care({ labels: { health: ["diagnosis"] } }) }, ["a labels.health"]],
  [
    "a rule moves",
    { a: care({ labels: { health: [/ICD-\d+/], payment: ["card", "diagnosis"] } }) },
    ["a labels.health"],
  ],
  ["a label goes", { a: { ...CARE, labels: { health: CARE.labels.health } } }, ["a labels.payment"]],
  ["a new reader is cleared", { a: care({ readers: { constructor: ["health"] } }) }, ["a readers.constructor"]],
  ["a new reader is not", { a: care({ readers: { guest: [] } }) }, []],
  ["a reader loses a label", { a: care({ readers: { nurse: [] } }) }, []],
  ["a label covers more", { a: care({ labels: { payment: ["**.card", "iban"], age: ["dob"] } }) }, []],
  ["the flow goes", {}, ["a "]],
  ["the flow is renamed", { b: CARE }, []],
  ["it is renamed and widened", { b: care({ readers: { desk: ["health"] } }) }, ["b readers.desk"]],
  ["a second flow comes", { a: CARE, b: SHOP }, ["b readers.courier"]],
  ["another takes its place", { b: SHOP }, ["a ", "b readers.courier"]],
])("%s", (_, after, expected) => {
  expect(failures({ a: CARE }, after).map(({ flow, path }) => `${flow} ${path}`)).toEqual(expected);
});

test("several flows are told apart by export, and in a list by their terms", () => {
  const open = care({ readers: { desk: ["health"] } });
  expect(failures({ a: CARE, b: open }, { a: open, b: CARE })).toMatchObject([{ flow: "a" }]);
  expect(failures({ "all.0": CARE, "all.1": open }, { "all.0": open, "all.1": CARE })).toEqual([]);
});

test("whenever a reader sees a value that it did not, the comparison fails", () => {
  const [keys, names, readers] = [
    ["k", "l", "m"],
    ["x", "y"],
    ["r", "s"],
  ];
  const terms = fc.record({
    labels: fc.dictionary(fc.constantFrom(...names), fc.subarray(keys)),
    readers: fc.dictionary(fc.constantFrom(...readers), fc.subarray(names)),
  });
  const sees = ({ labels, readers }, reader, key) =>
    Object.entries(labels).every(([label, rules]) => !rules.includes(key) || readers[reader]?.includes(label));
  const pairs = fc.sample(fc.tuple(terms, terms), { seed: 19, numRuns: 2000 });
  const widened = pairs.filter(([before, after]) =>
    readers.some((reader) => keys.some((key) => sees(after, reader, key) && !sees(before, reader, key))),
  );
  expect(widened.length).toBeGreaterThan(300);
  expect(widened.filter(([before, after]) => !failures({ a: before }, { a: after }).length)).toEqual([]);
  expect(pairs.flatMap(([one]) => failures({ a: one }, { a: one }))).toEqual([]);
});

test("a module may export only a flow", async () => {
  const module = (desk) =>
    `export const care = { [Symbol.for("handoff-contract.flow.1")]: { labels: { health: ["icd"] }, readers: { desk: ${desk} } } };`;
  const path = scratch({ "old.ts": module("[]"), "new.ts": module('["health"]') });
  const { code, stdout } = await cli(["diff", path("old.ts"), path("new.ts")]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining('flow care\n  wider     readers.desk: may now see health ("icd")'),
  ]);
  expect((await cli(["diff", path("new.ts"), path("old.ts")])).code).toBe(0);
});
