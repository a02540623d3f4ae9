import { actionsTaken, defineAllowlist, evidence, lookedUp, sourced, unchecked } from "@handoff-contract/core";
import { modelOf } from "@handoff-contract/core/internal";
import { expect, test } from "vitest";
import * as z from "zod";
import { contractSection } from "../report/contract-section";
import { listFields } from "../review/fields";
import { reviewContract } from "../review/review";
import { compareSides } from "./compare-contracts";
import { snapshotOf } from "./side";

const modelWith = (fields) => modelOf(defineAllowlist({ name: "c", fields }));
const compare = (before, after, name = "x") =>
  compareSides(...[before, after].map((field) => [snapshotOf(modelWith({ [name]: field }))]));
const widenings = (...sides) => compare(...sides).flatMap(({ kind, message }) => (kind === "wider" ? message : []));

const id = (options) => sourced(z.string(), { tools: ["a"], ...options });
const Order = z.object({ total: z.number() });
const order = (options) => lookedUp(Order, { tools: ["a"], key: "id", ...options });

test.each([
  [id(), z.string(), "now a plain field"],
  [id(), id({ user: true }), "the user's words now also counts"],
  [id(), id({ tools: ["a", "think"] }), "a result of think"],
  [z.object({ a: id(), b: id() }), z.object({ a: id(), b: z.string() }), "no longer checks that b occurs"],
  [order(), order({ tools: ["a", "b"] }), "a result of b"],
])("weaker check %# is wider, and the way back is not", (strict, lax, message) => {
  expect(widenings(strict, lax)).toEqual([expect.stringContaining(message)]);
  expect(widenings(lax, strict)).toEqual([]);
  expect(compare(strict, strict)).toEqual([]);
});

test("another key, an unlisted action and a quote that is no longer asked for are wider", () => {
  expect(widenings(order(), order({ key: "date" }))).toEqual([expect.stringContaining("latest record for its id")]);
  expect(widenings(actionsTaken({ tools: ["a", "b"] }), actionsTaken({ tools: ["a"] }))).toEqual([
    expect.stringContaining("every call of b"),
  ]);
  expect(widenings(evidence({ quotes: "check-only" }), evidence(), "evidence")).toContain(
    "no longer checks that each piece has a quote",
  );
});

test("a review and the report name the sources, and a provider is judged by the keys that it is shown", () => {
  const model = modelWith({
    x: lookedUp(z.object({ tags: unchecked(z.any(), "open"), n: z.int() }), { tools: ["<b>"], key: "id" }),
  });
  const findings = reviewContract(model);
  expect(findings.map(({ code }) => code)).toEqual(["unchecked", "checked", "no_transcript_ref"]);
  const section = JSON.stringify(contractSection({ anchor: "a", model, fields: listFields(model), findings }));
  expect(section).toMatch(/<dt>Checked<\/dt>.*copied from the results of &(lt|#60);b/);
});
