import { defineAllowlist, type Payload } from "@handoff-contract/core";
import * as fc from "fast-check";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";
import { assertNoLeak, payloadArbitrary } from "../index";

const contract = defineAllowlist({ name: "billing", fields: { question: z.string() } });

test("send gets the contract's fields, the sample or what build returns", () => {
  assertNoLeak({ contract, send: (state) => expectTypeOf(state.question).toEqualTypeOf<string>() });
  assertNoLeak({ contract, state: { n: 1 }, send: (state) => expectTypeOf(state).toEqualTypeOf<{ n: number }>() });
  assertNoLeak({
    contract,
    build: ({ question }) => ({ text: question }),
    send: (state) => expectTypeOf(state).toEqualTypeOf<{ text: string }>(),
  });
  assertNoLeak({ contract, send: (state: { question: string }) => state.question, withheld: ["notes"] });
});

test("paths and overrides are typed", () => {
  // @ts-expect-error: the state has no such path
  assertNoLeak({ contract, state: { ticket: { text: "" } }, reads: ["ticket.txet"], send: String });
  // @ts-expect-error: a question is a string
  payloadArbitrary(contract, { overrides: { question: fc.integer() } });
  expectTypeOf(payloadArbitrary(contract)).toEqualTypeOf<fc.Arbitrary<Payload<typeof contract>>>();
});
