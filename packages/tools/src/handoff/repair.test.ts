import { defineAllowlist, HandoffError, lookedUp } from "@handoff-contract/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { historyOf, repairDraft, summarize, toRepair } from "../../../core/src/test-support/triage";
import { defineHandoffTool } from "../index";

const { raw_transcript_ref, ...good } = repairDraft();
const tool = defineHandoffTool(toRepair, { fill: { raw_transcript_ref: () => raw_transcript_ref } });
const accept = (args) => tool.accept(args, { messages: historyOf(["read_log", "reset"]) });
const [piece] = good.evidence;

it.each([
  ["JSON text", JSON.stringify(good), []],
  ["a fence", `\n\`\`\`json\r\n${JSON.stringify(good)}\n\`\`\`\n`, [["", "removed_fence"]]],
  ["text encoded twice", JSON.stringify(JSON.stringify(good)), [["", "decoded_json"]]],
  ["an array as a string", { ...good, evidence: JSON.stringify(good.evidence) }, [["evidence", "decoded_json"]]],
  ["an item as a string", { ...good, evidence: [JSON.stringify(piece)] }, [["evidence[0]", "decoded_json"]]],
  ["null for an absent optional", { ...good, rows_lost: null }, [["rows_lost", "dropped_null"]]],
  ["an enum in the wrong case", { ...good, ruled_out: ["SOURCE_Schema_change"] }, [["ruled_out[0]", "enum_case"]]],
])("takes %s, and records the repair", async (_, args, repairs) => {
  const before = structuredClone(args);
  const { data, receipt } = await accept(args);
  expect(data).toEqual((await accept(good)).data);
  expect(receipt.repairs.map(({ path, repair }) => [path, repair])).toEqual(repairs);
  expect(args).toEqual(before);
});

it("drops an empty quote", async () => {
  const { data, receipt } = await accept({ ...good, evidence: [{ ...piece, quote: "" }] });
  expect(data.evidence[0]).not.toHaveProperty("quote");
  expect(receipt.repairs).toEqual([{ path: "evidence[0].quote", repair: "dropped_empty_quote" }]);
});

it.each([
  ["cut-off JSON", JSON.stringify(good).slice(0, -1), "invalid_json"],
  ["a cut-off array", { ...good, affected_partitions: '["2026-03-03"' }, "invalid_type affected_partitions"],
  ["a certainty as text", { ...good, partition_range_certain: "true" }, "invalid_type partition_range_certain"],
  ["a null certainty", { ...good, partition_range_certain: null }, "invalid_type partition_range_certain"],
  ["an unlisted null", { ...good, notes: null }, "unlisted_field notes"],
  [
    "an unlisted field inside decoded text",
    { ...good, evidence: JSON.stringify([{ ...piece, raw: 1 }]) },
    "unlisted_field evidence.0.raw",
  ],
  ["__proto__", JSON.stringify(good).replace("{", '{"__proto__":{},'), "unlisted_field __proto__"],
  ["a million characters", `"${"x".repeat(1e6)}"`, "too_large"],
])("does not guess at %s", async (_, args, issue) => {
  const { error, retry } = await accept(args);
  expect([summarize(error), retry]).toEqual([[issue], true]);
});

it("repairs only where one reading is possible", async () => {
  const fields = {
    text: z.string(),
    note: z.string().nullish(),
    unit: z.enum(["mb", "MB"]),
    pay: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("card"), cvv: z.string().nullable() }),
      z.object({ kind: z.literal("bank"), cvv: z.string().optional() }),
    ]),
  };
  const other = defineHandoffTool(defineAllowlist({ name: "t", fields }));
  const args = { text: "[1]", note: null, unit: "MB", pay: { kind: "Bank", cvv: null } };
  expect((await other.accept(args, { messages: [] })).data).toEqual({ ...args, pay: { kind: "bank" } });
  expect(summarize((await other.accept({ ...args, unit: "Mb" }, { messages: [] })).error)).toEqual([
    "invalid_value unit",
  ]);
});

it("answers any arguments with a result or a refusal that the model can mend", async () => {
  const text = JSON.stringify(good);
  const anyArguments = fc.oneof(
    fc.anything({ withNullPrototype: true, withBigInt: true }),
    fc.json(),
    fc
      .tuple(fc.nat(text.length), fc.nat(9), fc.string())
      .map(([at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut)),
    fc
      .tuple(fc.constantFrom(...Object.keys(good)), fc.oneof(fc.jsonValue(), fc.json()))
      .map(([key, value]) => ({ ...good, [key]: value })),
  );
  await fc.assert(
    fc.asyncProperty(anyArguments, async (args) => {
      const result = await accept(args);
      expect(
        result.success ? toRepair.safeParse(result.data).success : result.error instanceof HandoffError && result.retry,
      ).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});

it.each([
  ["a line break", '{"task":{"steps":"one\ntwo"}}', "one\ntwo"],
  ["CRLF and a tab", '{\r\n\t"task": {"steps":"one\r\n\ttwo"}\r\n}', "one\r\n\ttwo"],
  ["a break after escapes, in a fence", '```json\n{"task":{"steps":"say \\"a\\\\\nb"}}\n```', 'say "a\\\nb'],
  ["a break in a field's own JSON text", { task: '{"steps":"one\ntwo"}' }, "one\ntwo"],
])("mends %s inside a JSON string", async (_, args, steps) => {
  const nested = defineAllowlist({ name: "n", fields: { task: z.object({ steps: z.string() }) } });
  const { data, receipt } = await defineHandoffTool(nested).accept(args, { messages: [] });
  expect(data.task.steps).toBe(steps);
  expect(receipt.repairs.map(({ repair }) => repair)).toContain("escaped_line_break");
});

it("refuses a number in JSON text that would cross with other digits", async () => {
  const fields = { id: z.union([z.number(), z.string()]) };
  const send = (id) =>
    defineHandoffTool(defineAllowlist({ name: "n", fields })).accept(`{"id":${id}}`, { messages: [] });
  for (const id of ["1234567890123456789", "9400111899223197428490"])
    expect(await send(id)).toMatchObject({ retry: true, error: { code: "invalid_json" } });
  for (const id of ['"a \\" 1234567890123456789"', "1000000000000000000", "0.12345678901234567891"])
    expect((await send(id)).data).toEqual({ id: JSON.parse(id) });
});

it("takes a whole number for the key of a record, and for no other text", async () => {
  const Seat = z.object({ row: z.number(), deck: z.string(), price: z.number() });
  const fields = {
    seats: lookedUp(z.array(Seat), { tools: ["get_seat"], key: "row" }),
    seat: lookedUp(Seat, { tools: ["get_seat"], key: ["row", "deck"] }),
    zip: z.string(),
  };
  const seats = defineHandoffTool(defineAllowlist({ name: "seats", fields }));
  const seat = { row: 1, deck: "2", price: 40 };
  const messages = [{ role: "tool", name: "get_seat", content: JSON.stringify(seat) }];
  const args = { seats: [1], seat: { row: 1, deck: 2 }, zip: "02134" };

  const { data, receipt } = await seats.accept(args, { messages });
  expect(data).toEqual({ seats: [seat], seat, zip: "02134" });
  expect(receipt.repairs).toEqual(
    ["seats[0]", "seat.row", "seat.deck"].map((path) => ({ path, repair: "quoted_key" })),
  );
  for (const wrong of [{ zip: 2134 }, { seats: [7] }, { seats: [1.5] }, { seats: [2 ** 53] }])
    expect((await seats.accept({ ...args, ...wrong }, { messages })).success).toBe(false);
});
