import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { type } from "arktype";
import { expectTypeOf, it } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import {
  type AnyContract,
  certainty,
  type Draft,
  defineAllowlist,
  defineContract,
  evidence,
  type Payload,
  ruledOut,
  transcriptRef,
} from "../index";
import { repairDraft, toRepair } from "../test-support/triage";
import type { UnlistedPaths } from "./field-types";

interface State {
  user: { id: string; ssn: string };
  items: { sku: string; cost: number }[];
  notes: string;
}
declare const state: State;
const order = defineAllowlist({
  name: "order",
  fields: {
    user: z.object({ id: z.string() }),
    items: z.array(z.object({ sku: z.string() })),
    tier: z.enum(["free", "pro"]).default("free"),
    pay: z
      .discriminatedUnion("kind", [
        z.object({ kind: z.literal("card"), last4: z.string() }),
        z.object({ kind: z.literal("bank"), iban: z.string() }),
      ])
      .optional(),
  },
});
const user = { id: "a" };

it("infers payloads, with the slots", () => {
  type Repair = Payload<typeof toRepair>;
  expectTypeOf<Repair["ruled_out"][number]>().toEqualTypeOf<Repair["finding"]>();
  expectTypeOf<Repair["evidence"][number]["freshness"]>().toEqualTypeOf<
    "primary" | "replica" | "cache" | "stale" | "unknown"
  >();
  expectTypeOf<Repair["affected_partitions"]>().toEqualTypeOf<readonly string[]>();
  expectTypeOf<Draft<typeof toRepair>["affected_partitions"]>().toEqualTypeOf<string[]>();
  expectTypeOf(toRepair.decision.parse("")).toEqualTypeOf<"rerun" | "ticket" | "page">();
  expectTypeOf(toRepair.quarantine(toRepair.parse({})).facts).not.toHaveProperty("unmodeled_observations");

  const custom = defineContract({
    name: "c",
    decides: { go: ["a"], stop: [] },
    fields: z.object({
      a: z.string(),
      evidence: evidence({ freshness: ["live", "old"] }),
      raw_transcript_ref: transcriptRef({ optional: true }),
    }),
  });
  expectTypeOf(custom.parse({}).evidence[0]?.freshness).toEqualTypeOf<"live" | "old" | undefined>();
  expectTypeOf(custom.parse({}).raw_transcript_ref).toEqualTypeOf<string | undefined>();
  expectTypeOf(custom.decides).toEqualTypeOf<readonly ("go" | "stop")[]>();
  expectTypeOf(defineAllowlist({ name: "a", fields: type({ n: "number" }) }).parse({}).n).toEqualTypeOf<number>();
  expectTypeOf(
    defineAllowlist({ name: "a", fields: z3.object({ n: z3.number() }) }).parse({}).n,
  ).toEqualTypeOf<number>();
});

it("is a Standard Schema and a Standard JSON Schema", () => {
  expectTypeOf(toRepair).toExtend<StandardSchemaV1>();
  expectTypeOf(toRepair).toExtend<StandardJSONSchemaV1>();
  expectTypeOf(toRepair).toExtend<AnyContract>();
});

it("accepts a map that lists only declared fields", () => {
  const adapt = order.adapter({
    map: (given: State) => ({
      user: { id: given.user.id },
      items: given.items.map(({ sku }) => ({ sku })),
      tier: "pro",
      pay: { kind: "card", last4: "1" },
    }),
    sensitive: ["notes", "items.*.cost", "**.dob", /\d{9}/],
  });
  expectTypeOf(adapt(state)).toEqualTypeOf<Payload<typeof order>>();
  toRepair.adapter({ map: (_: State) => ({ ...repairDraft(), ruled_out: [], evidence: [] }) });
});

it("refuses an unlisted field in map, and names its path", () => {
  // @ts-expect-error top level
  order.adapter({ map: (given: State) => ({ user, items: [], notes: given.notes }) });
  // @ts-expect-error nested
  order.adapter({ map: (given: State) => ({ user: given.user, items: [] }) });
  // @ts-expect-error in an array's items
  order.adapter({ map: (given: State) => ({ user, items: given.items }) });
  // @ts-expect-error spread
  order.adapter({ map: (given: State) => ({ ...given, user, items: [] }) });
  // @ts-expect-error conditional spread
  order.adapter({ map: (given: State) => ({ user, items: [], ...(given.notes ? { notes: given.notes } : {}) }) });
  // @ts-expect-error a key of the other branch
  order.adapter({ map: (_: State) => ({ user, items: [], pay: { kind: "card", last4: "1", iban: "x" } }) });
  expectTypeOf<UnlistedPaths<State, { user: { id: string }; items: { sku: string }[] }>>().toEqualTypeOf<
    "notes" | "user.ssn" | "items.*.cost"
  >();
});

it("refuses names that the contract or the state does not have", () => {
  // @ts-expect-error mistyped certainty
  defineContract({ name: "c", decides: ["go"], fields: { table: z.string(), sure: certainty("tabel") } });
  // @ts-expect-error mistyped ruledOut
  defineContract({ name: "c", decides: ["go"], fields: { cause: z.enum(["a"]), ruled_out: ruledOut({ of: "case" }) } });
  // @ts-expect-error mistyped need
  defineContract({ name: "c", decides: { go: ["tabel"] }, fields: { table: z.string() } });
  // @ts-expect-error mistyped sensitive path
  order.project(state, { sensitive: ["user.snn"] });
});

it("refuses raw state where a payload is needed", () => {
  const payload = toRepair.project(state);
  toRepair.render(payload);
  // @ts-expect-error never checked
  toRepair.render(repairDraft());
  // @ts-expect-error a spread is no payload
  toRepair.serialize({ ...state, ...payload });
  // @ts-expect-error frozen
  payload.affected_table = "x";
});

it("takes a Date from map", () => {
  const contract = defineAllowlist({ name: "c", fields: { times: z.array(z.iso.datetime()), n: z.number() } });
  contract.adapter({ map: (at: Date) => ({ times: [at], n: 1 }) });
  // @ts-expect-error not for a number
  contract.adapter({ map: (at: Date) => ({ times: [], n: at }) });
});

it("types the slots of a contract that has no fields of its own", () => {
  const plain = defineContract({ name: "c", decides: ["go"], fields: {} });
  const object = defineContract({ name: "c", decides: ["go"], fields: z.object({}) });
  expectTypeOf(plain.parse({}).raw_transcript_ref).toEqualTypeOf<string>();
  expectTypeOf(object.parse({}).raw_transcript_ref).toEqualTypeOf<string>();
});
