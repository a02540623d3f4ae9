import { defineAllowlist } from "@handoff-contract/core";
import { defineHandoffTool } from "@handoff-contract/tools";
import { defineFlow } from "handoff-contract/flow";
import { expect, test } from "vitest";
import * as z from "zod";
import { findExported } from "../input/exported";
import { inWords, isFailure } from "./change";
import { compareSides } from "./compare-contracts";
import { compareFlows } from "./compare-flows";
import { fingerprintOf } from "./facts";
import { snapshotOf } from "./side";

const contract = defineAllowlist({ name: "c", fields: { why: z.string() } });
const flowOf = (readers, labels) =>
  defineFlow({
    labels: { health: ["diagnosis", "icd"], pay: ["card"], ...labels },
    readers: { desk: [], clerk: [], nurse: ["health"], bank: ["pay"], ...readers },
  });
const flow = flowOf();
const tool = (from, to, of = flow) => defineHandoffTool(contract, { hop: of.hop({ from, to }) });
const [plain, toClerk] = [defineHandoffTool(contract), tool("desk", "clerk")];

function failures(before, after) {
  const [old, current] = [before, after].map((exports) => findExported(exports));
  const side = ({ contracts }) => contracts.map(({ model, exportedAs, uses }) => snapshotOf(model, exportedAs, uses));
  return [...compareSides(side(old), side(current)), ...compareFlows(old.flows, current.flows)].filter(isFailure);
}

const renamed = defineFlow({ labels: { all: ["diagnosis", "icd", "card"] }, readers: { desk: [], clerk: [] } });

test.each([
  ["it is dropped", toClerk, plain, ["the hop from desk to clerk was dropped"]],
  ["it is added", plain, toClerk, []],
  ["its reader has more labels", toClerk, tool("desk", "nurse"), ["nurse, in place of clerk, may now see health"]],
  ["its reader has fewer", tool("desk", "nurse"), toClerk, []],
  ["its reader has others", tool("desk", "nurse"), tool("desk", "bank"), ["may now see pay"]],
  ["the answer's reader has more", toClerk, tool("bank", "clerk"), ["hop.from: bank, in place of desk"]],
  ["it is a laxer flow's", toClerk, tool("desk", "clerk", flowOf({ clerk: ["pay"] })), ["clerk may now see pay"]],
  ["it is a flow's that masks the same by another name", toClerk, tool("desk", "clerk", renamed), []],
  [
    "it is a flow's with fewer rules",
    toClerk,
    tool("desk", "clerk", flowOf({}, { health: ["icd"] })),
    ['desk may now see more of health in an answer: the rule "diagnosis"', "clerk may now see more of health"],
  ],
])("a hop: %s", (_, before, after, expected) => {
  expect(failures({ flow, a: before }, { flow, a: after }).map(inWords)).toEqual(
    expected.map((text) => expect.stringContaining(text)),
  );
});

test("a second tool without the hop fails, as does a tool with one that is no longer exported", () => {
  expect(failures({ a: toClerk }, { a: toClerk, b: plain })).toMatchObject([{ use: "tool b" }]);
  expect(failures({ a: toClerk }, { contract })).toMatchObject([{ use: "tool a" }]);
});

test("an exported flow's change is told once, and one that is not exported is seen through its hops", () => {
  const lax = flowOf({ clerk: ["health"] });
  const a = tool("desk", "clerk", lax);
  expect(failures({ flow, a: toClerk }, { flow: lax, a })).toMatchObject([{ flow: "flow" }]);
  expect(failures({ a: toClerk }, { a })).toMatchObject([{ use: "tool a" }]);
});

test("the approval of a new contract covers its hop, and no other", () => {
  const prints = [toClerk, plain, tool("desk", "nurse")].flatMap((a) => failures({}, { a }).map(fingerprintOf));
  expect(new Set(prints).size).toBe(3);
});

test("a flow that begins to store plain text fails once, whether or not it is exported", () => {
  const store = { read: async () => [], append: async () => {} };
  const exportsOf = (options, isExported) => {
    const of = defineFlow({ labels: { health: ["icd"] }, readers: { desk: [], clerk: [] }, ...options });
    return { a: tool("desk", "clerk", of), ...(isExported && { of }) };
  };
  for (const isExported of [true, false]) {
    const [memory, sealed, open] = [{}, { store, secret: "k3Jx9QmZ7vTb2LwR8nYc5HdF1sGa6PeU" }, { store }].map(
      (options) => exportsOf(options, isExported),
    );
    for (const before of [memory, sealed, { a: plain }])
      expect(failures(before, open).map(inWords)).toEqual([expect.stringContaining("a store and no secret")]);
    expect([failures(memory, sealed), failures(open, open), failures(open, sealed)]).toEqual([[], [], []]);
    expect(failures({}, open).map(fingerprintOf)).not.toEqual(failures({}, sealed).map(fingerprintOf));
  }
});
