import { defineAllowlist, unchecked } from "@handoff-contract/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { toRefund } from "../test-support/refund";
import { stateArbitrary } from "./state-arbitrary";

const sample = (contract, options) => fc.sample(stateArbitrary(contract, options), { seed: 1, numRuns: 300 });
const holdsCanary = (value) => JSON.stringify(value).includes("canary");

test("every state projects, and holds a canary that its payload does not", async () => {
  for (const state of await sample(toRefund)) {
    expect(holdsCanary(state)).toBe(true);
    expect(holdsCanary(toRefund.project(state))).toBe(false);
  }
});

test("plants at every depth, in histories and under awkward keys", async () => {
  const states = await sample(toRefund);
  for (const field of ["customer", "items", "evidence"]) {
    expect(states.filter((state) => holdsCanary(state[field])).length).toBeGreaterThan(30);
  }
  expect(states.some(({ messages }) => messages?.[3].role === "tool" && holdsCanary(messages[3]))).toBe(true);
  const keys = states.flatMap((state) => Object.keys(state));
  expect(keys).toEqual(expect.arrayContaining(["__proto__", "constructor", "", "a.b", "api_key", "tier"]));
  expect(new Set(states.map(Object.getPrototypeOf))).toEqual(new Set([Object.prototype]));
});

test("plants nothing where it would cross or change a union's branch", async () => {
  const contract = defineAllowlist({
    name: "test",
    fields: {
      labels: unchecked(z.record(z.string(), z.object({ a: z.int() })), "test"),
      either: z.union([z.object({ debug: z.int() }), z.object({ messages: z.int() })]),
    },
  });
  for (const state of await sample(contract)) expect(holdsCanary(contract.project(state))).toBe(false);
});

test("takes overrides", async () => {
  const states = await sample(toRefund, { overrides: { "customer.id": fc.constant("cus_1") } });
  expect(new Set(states.map(({ customer }) => customer.id))).toEqual(new Set(["cus_1"]));
});
