import { defineAllowlist, transcriptRef } from "@handoff-contract/core";
import { modelOf } from "@handoff-contract/core/internal";
import { expect, test } from "vitest";
import * as z from "zod";
import { listFields } from "./fields";
import { reviewContract } from "./review";

function review(fields) {
  const contract = defineAllowlist({ name: "c", fields: { raw_transcript_ref: transcriptRef(), ...fields } });
  return reviewContract(modelOf(contract)).map(({ code, path }) => `${code} ${path}`.trim());
}

const node = z.object({
  id: z.uuid(),
  get children() {
    return z.array(node).optional();
  },
});

test.each([
  [
    { a: z.email(), b: z.iso.date(), c: z.string().regex(/^c_\d+$/), d: z.enum(["x"]), max_tokens: z.int() },
    ["unspaced a"],
  ],
  [{ a: z.string().startsWith("x"), b: z.string().lowercase() }, ["free_text a", "free_text b"]],
  [{ a: z.array(z.object({ b: z.union([z.int(), z.string().max(9)]) })) }, ["free_text a[].b"]],
  [{ a: z.object({ apiKeys: z.array(z.uuid()) }), has_password: z.boolean() }, ["secret_name a.apiKeys"]],
  [{ tree: node }, ["provider tree"]],
  [{ raw_transcript_ref: transcriptRef({ optional: true }) }, ["no_transcript_ref"]],
])("review %#", (fields, expected) => expect(review(fields)).toEqual(expected));

test("a later use of a recursive type is as open as the first", () => {
  const thread = z.object({
    text: z.string(),
    get replies() {
      return z.array(thread);
    },
  });
  const rows = listFields(modelOf(defineAllowlist({ name: "c", fields: { a: thread, b: thread } })));
  expect(rows.at(-1)).toMatchObject({ path: "b", sameAs: "a", openness: "free text" });
});

const rowsOf = (field) => listFields(modelOf(defineAllowlist({ name: "c", fields: { a: field } })));

test.each([
  [z.uuid(), "a UUID"],
  [z.iso.datetime({ offset: true }), "a date and time"],
  [z.email().max(80), "an email address (at most 80 characters)"],
  [z.string().regex(z.regexes.ipv6), "a string (matching a long pattern)"],
  [z.string().regex(/^a$/m), "a string (matching /^a$/m)"],
  [z.array(z.int().nullable()).max(3), "a list (at most 3 items), each an integer or null"],
  [z.union([z.array(z.boolean()), z.literal("a"), z.literal("b")]), 'one of "a", "b" or a list, each a boolean'],
  [z.tuple([z.int(), z.string()]), "a list of 2 fixed positions"],
  [z.object({}), "an object"],
  [z.null(), "null"],
])("field %# is put into words", (field, holds) => expect(rowsOf(field)[0]).toMatchObject({ holds, nullable: false }));

test("a nullable list or object keeps its kind, bound and description, and is not called constrained", () => {
  const list = z.array(z.object({ note: z.string() })).max(3);
  const holds = "a list (at most 3 items), each an object";
  for (const field of [list.describe("Notes.").nullable(), list.nullish().describe("Notes.")]) {
    expect(rowsOf(field)).toMatchObject([
      { path: "a", holds, nullable: true, description: "Notes.", openness: undefined },
      { path: "a[]" },
      { path: "a[].note", optional: false, openness: "free text" },
    ]);
  }
  expect(rowsOf(z.object({ n: z.int() }).nullable())[0]).toMatchObject({ holds: "an object", openness: undefined });
});

test("a field of some branches says which", () => {
  const branch = (kind, fields) => z.object({ kind: z.literal(kind), id: z.int(), ...fields });
  const tagged = z.union([branch("x", { n: z.int() }), branch("y", { n: z.string() }), branch("z", {}), z.null()]);
  expect(rowsOf(tagged).slice(2)).toMatchObject([
    { path: "a.id", condition: undefined },
    { path: "a.n", condition: 'only when kind is "x" or "y"', holds: "an integer or a string", openness: "free text" },
  ]);
  const untagged = z.union([branch("x", { n: z.int() }), branch("x", {})]);
  expect(rowsOf(untagged).at(-1).condition).toBe("only in some forms");
});

test("a list that holds itself is listed once", () => {
  const nested = z.lazy(() => z.array(z.union([z.string(), nested])));
  expect(rowsOf(nested)).toMatchObject([{ path: "a" }, { path: "a[]", sameAs: "a", openness: "free text" }]);
  expect(review({ nested })).toContain("free_text nested[]");
});

test("a tool's exceptions are noted once, and so is the context that it shares", () => {
  const model = modelOf(defineAllowlist({ name: "c", fields: { n: z.int() }, notSecret: ["pin"] }));
  const use = { kind: "tool", name: "t", policy: { notSecret: ["pin", "token"] }, sharedContext: ["tenant"] };
  expect(reviewContract(model, [use]).slice(0, -1)).toMatchObject([
    { code: "not_secret", message: expect.stringContaining("pin is listed in notSecret,") },
    { code: "not_secret", message: expect.stringContaining("token is listed in notSecret on the tool t,") },
    { code: "shared_context", message: expect.stringContaining("tenant") },
  ]);
});
