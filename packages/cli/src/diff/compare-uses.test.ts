import { defineAllowlist, sourced, transcriptRef } from "@handoff-contract/core";
import { usesOf, withUses } from "@handoff-contract/core/internal";
import { defineHandoffTool, memoryArchive } from "@handoff-contract/tools";
import { pii } from "handoff-contract/pii";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { findExported } from "../input/exported";
import { inWords, isFailure } from "./change";
import { compareSides } from "./compare-contracts";
import { fingerprintOf } from "./facts";
import { snapshotOf } from "./side";

const FIELDS = { id: z.string(), why: z.string() };
const define = (options) => defineAllowlist({ name: "c", fields: FIELDS, ...options });
const side = (exports) =>
  findExported(exports).contracts.map(({ model, exportedAs, uses }) => snapshotOf(model, exportedAs, uses));
const failures = (before, after) => compareSides(side(before), side(after)).filter(isFailure);
const words = (before, after) => failures(before, after).map(inWords);

const contract = define();
const fill = { id: () => "c_1" };
const tool = (options, of = contract) => defineHandoffTool(of, options);
const adapter = (options) => contract.adapter({ map: (state) => state, ...options });
/** A tool as an integration marks it. */
const routed = (outward, ...more) => withUses({}, [{ ...usesOf(tool())[0], ...outward }, ...more]);

describe.each([
  ["tool", tool],
  ["adapter", adapter],
])("a laxer %s fails, and a stricter one does not", (kind, make) => {
  test.each([
    [{ sensitive: ["notes"] }, {}, 'the sensitive rule "notes" was dropped'],
    [{ sensitive: [pii.card, pii.ssn] }, { sensitive: [pii.ssn] }, "the sensitive rule pii.card was dropped"],
    [{ sensitive: ["**.dob"] }, { sensitive: ["customer.dob"] }, 'the sensitive rule "**.dob" was dropped'],
    [{ sensitive: ["a.*.b"] }, { sensitive: ["a.0.b"] }, 'the sensitive rule "a.*.b" was dropped'],
    [{}, { notSecret: ["token"] }, "the key token is no longer taken for a secret"],
    [{}, { mayContain: { why: [pii.phone] } }, "why: may now contain what the sensitive rule pii.phone finds"],
    [{ fragments: "strict" }, {}, 'fragments is no longer "strict"'],
    [{}, { leaks: "redact" }, 'leaks is now "redact"'],
  ])("%j to %j", (strict, lax, message) => {
    const [before, after] = [strict, lax].map((options) => ({ contract, way: make(options) }));
    expect(words(before, after)).toEqual([expect.stringContaining(`${kind} way: ${message}`)]);
    expect(words(after, before)).toEqual([]);
  });
});

const [strict, lax] = [tool({ sensitive: ["notes"] }), tool()];
const guarded = define({ sensitive: ["notes"] });
const roomy = define({ name: "roomy", fields: { ...FIELDS, dob: z.string() } });
const second = define({ version: 2, upgrades: { 1: (old) => old }, fields: { ...FIELDS, dob: z.string().optional() } });
const withRef = define({ fields: { ...FIELDS, raw_transcript_ref: transcriptRef() } });
const answer = { ...usesOf(tool({}, roomy))[0], name: "handoff_c", isWayBack: true };

test.each([
  ["fill dropped", { a: tool({ fill }) }, { a: lax }, ["tool a: id: no longer in fill"]],
  ["fill added", { a: lax }, { a: tool({ fill }) }, []],
  [
    "a ref that an archive now supplies",
    { a: tool({ fill: { raw_transcript_ref: () => "t" } }, withRef) },
    { a: tool({ archive: memoryArchive() }, withRef) },
    [],
  ],
  ["renamed", { a: strict }, { b: tool({ name: "other", sensitive: ["notes"] }) }, []],
  ["renamed and weakened", { a: strict }, { b: tool({ name: "other" }) }, ["tool b: the sensitive rule"]],
  ["two that swap their rules", { a: strict, b: lax }, { a: lax, b: strict }, ["tool a: the sensitive rule"]],
  ["a reordered list", { all: [strict, lax] }, { all: [lax, strict] }, []],
  ["a laxer second tool", { a: strict }, { a: strict, b: lax }, ["tool b: new, and compared with a"]],
  ["an equal second tool", { a: strict }, { a: strict, b: { ...strict } }, []],
  ["a first tool", { contract }, { contract, a: strict }, []],
  ["a first tool with an exemption", { contract }, { a: tool({ notSecret: ["key"] }) }, ["tool a: the key key"]],
  ["a guarding tool that goes", { a: strict }, { contract }, ["tool a: no longer exported"]],
  ["a plain tool that goes", { a: lax }, { contract }, []],
  ["a rule moved to the contract", { a: strict }, { a: tool({}, guarded) }, []],
  ["a rule moved to the tool", { a: tool({}, guarded) }, { a: strict }, ["was dropped, except in a"]],
  ["a contract's own change, told once", { a: tool({}, guarded) }, { a: lax }, ['"notes" was dropped']],
  ["another contract", { contract, roomy, a: lax }, { contract, roomy, a: tool({}, roomy) }, ["dob: used c before"]],
  ["a later version", { second, a: lax }, { contract, second, a: tool({}, second) }, ["tool a: dob: new field"]],
  ["shared context", { a: routed() }, { a: routed({ sharedContext: ["user"] }) }, ["passes user on"]],
  ["a dropped way back", { roomy, a: routed({}, answer) }, { roomy, a: routed() }, ["returns was dropped"]],
  ["an executor beside a tool", { a: tool({ fill }) }, { a: tool({ fill }), b: routed({ isExecutor: true }) }, []],
])("%s", (_, before, after, expected) => {
  expect(words(before, after)).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test("a detector whose code changed may find less, even under a built-in's name", () => {
  const using = (find, name = "staff") => ({ contract: define({ sensitive: [{ name, find }] }) });
  const whole = () => (text) => [{ start: 0, end: text.length }];
  expect(words(using(whole()), using(whole()))).toEqual([]);
  const none = () => [];
  expect(words(using(whole()), using(none))).toEqual([expect.stringContaining("detector staff changed")]);
  expect(words({ contract: define({ sensitive: [pii.card] }) }, using(none, "pii.card"))).toHaveLength(1);
});

test("a broader path does not make up for a dropped one where it is exempted", () => {
  const exempting = (...sensitive) => ({ contract: define({ sensitive, mayContain: { why: ["**.dob"] } }) });
  expect(words(exempting("dob", "**.dob"), exempting("**.dob"))).toHaveLength(1);
});

describe("a fingerprint", () => {
  const prints = (before, after) => failures(before, after).map(fingerprintOf);
  const having = (x, options) => ({ a: tool(options, define({ fields: { ...FIELDS, ...(x && { x }) } })) });
  const tagged = (type, fields) => z.object({ type: z.literal(type), ...fields });
  const n = z.int().optional();
  const wide = (count) => z.object(Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, n])));
  const named = (options) => ({ contract, other: define({ name: "other", ...options }) });

  test.each([
    ["bound", having(z.string().max(5)), having(z.string().max(6)), having(z.string().max(7))],
    ["pattern", having(), having(z.string().regex(/^a$/)), having(z.string().regex(/^.*$/))],
    ["nested field", having(), having(z.object({ a: z.int() })), having(z.object({ a: z.string() }))],
    ["check", having(), having(sourced(z.string(), { tools: ["t"] })), having(z.string())],
    ["fill", having(), having(z.string(), { fill: { x: () => "" } }), having(z.string())],
    ["value", having(z.enum(["a"])), having(z.enum(["a", "b"])), having(z.enum(["a", "b", "c"]))],
    [
      "branch",
      having(z.union([tagged("a"), tagged("b")])),
      having(z.union([tagged("a", { n }), tagged("b")])),
      having(z.union([tagged("a", { n }), tagged("b", { n })])),
    ],
    ["field past those listed", having(wide(1)), having(wide(300)), having(wide(301))],
    ["new contract's mode", { contract }, named(), named({ mode: "observe" })],
    ["new contract's rules", { contract }, named({ sensitive: ["notes"] }), named()],
    ["tool that kept a dropped rule", { a: tool({}, guarded) }, { a: strict }, { a: lax }],
  ])("does not cover a wider %s", (_, base, approved, later) => {
    const known = prints(base, approved);
    expect(known).not.toEqual([]);
    expect(prints(base, later).filter((print) => !known.includes(print))).not.toEqual([]);
  });

  test("outlasts a new description, and another order of fields", () => {
    const [a, b] = [z.int(), z.string()];
    expect(prints(having(), having(z.object({ b, a: a.describe("A count") })))).toEqual(
      prints(having(), having(z.object({ a, b }))),
    );
  });
});
