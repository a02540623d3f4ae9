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
  [{ a: z.email(), b: z.iso.date(), c: z.string().regex(/^c_\d+$/), d: z.enum(["x"]), max_tokens: z.int() }, []],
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
