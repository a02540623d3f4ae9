import { expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist } from "../index";

it.each(["abcdef", "ééé", "日本"])("counts the bytes of %s, and not its characters", (text) => {
  const within = (maxBytes) =>
    defineAllowlist({ name: "c", fields: { a: z.string() }, maxBytes }).safeProject({ a: text });
  expect(within(14).success).toBe(true);
  expect(within(13).error.code).toBe("too_large");
});

it("freezes a payload at every depth", () => {
  const contract = defineAllowlist({ name: "c", fields: { rows: z.array(z.object({ n: z.number().nullable() })) } });
  const payload = contract.project({ rows: [{ n: null }] });
  expect([payload, payload.rows, payload.rows[0]].map(Object.isFrozen)).toEqual([true, true, true]);
});

it("reports a missing field, and not the refinement that threw for want of it", () => {
  const fields = z.object({ tags: z.array(z.string()) }).refine(({ tags }) => tags.length < 3, { when: () => true });
  const { error } = defineAllowlist({ name: "c", fields }).safeProject({});
  expect(error.issues).toMatchObject([{ code: "missing_field", path: ["tags"] }]);
});
