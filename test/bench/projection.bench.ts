import assert from "node:assert/strict";
import { type } from "arktype";

import * as v from "valibot";
import * as z from "zod";
import { measure, printTimes, reportTarget } from "./measure";
import { core } from "./shipped";

const { defineAllowlist } = core;

interface State {
  question: string;
  customer_id: string;
  findings: { claim: string; source: string; raw_row: string }[];
  api_key: string;
  internal_notes: string;
  messages: { role: string; content: string }[];
}

const WORDS = "invoice charge refund card payment retry account plan month balance credit ledger total tax".split(" ");

function sentence(seed: number, length: number): string {
  return Array.from({ length }, (_, index) => WORDS[(seed * 31 + index * index * 7 + index) % WORDS.length]).join(" ");
}

function makeState(seed: number): State {
  return {
    question: `Why was I charged twice on order ${seed}?`,
    customer_id: `cus_${4000 + seed}`,
    findings: [0, 1, 2].map((index) => ({
      claim: sentence(seed + index, 14),
      source: "get_invoice",
      raw_row: sentence(index, 30),
    })),
    api_key: `bench-key-${seed}-7c41e9a2b6d8`,
    internal_notes: `Customer ${seed} threatened a chargeback last spring; offer no goodwill.`,
    messages: Array.from({ length: 200 }, (_, turn) => ({
      role: turn % 2 ? "assistant" : "user",
      content: sentence(seed + turn, 76),
    })),
  };
}

const states = Array.from({ length: 64 }, (_, seed) => makeState(seed));
const stateAt = (iteration: number): State => states[iteration % states.length] as State;

const zodSchema = z.object({
  question: z.string(),
  customer_id: z.string(),
  findings: z.array(z.object({ claim: z.string(), source: z.string() })),
});
const valibotSchema = v.object({
  question: v.string(),
  customer_id: v.string(),
  findings: v.array(v.object({ claim: v.string(), source: v.string() })),
});
const arkSchema = type({
  question: "string",
  customer_id: "string",
  findings: type({ claim: "string", source: "string" }).array(),
}).onDeepUndeclaredKey("delete");
const contract = defineAllowlist({ name: "support-to-billing", fields: zodSchema });
const guarded = defineAllowlist({ name: "support-to-billing", fields: zodSchema, sensitive: ["internal_notes"] });

const projections: Record<string, (state: State) => unknown> = {
  "hand-written copy": ({ question, customer_id, findings }) => ({
    question,
    customer_id,
    findings: findings.map(({ claim, source }) => ({ claim, source })),
  }),
  zod: (state) => zodSchema.parse(state),
  Valibot: (state) => v.parse(valibotSchema, state),
  // ArkType deep-clones its whole input before deleting keys, so it is given the top-level fields only.
  "ArkType (top level picked by hand)": ({ question, customer_id, findings }) =>
    arkSchema({ question, customer_id, findings }),
};
for (const project of Object.values(projections)) assert.deepEqual(project(stateAt(0)), guarded.project(stateAt(0)));

const times = await measure({
  "whole state": (iteration: number) => JSON.stringify(stateAt(iteration)),
  ...Object.fromEntries(
    Object.entries(projections).map(([name, project]) => [
      name,
      (iteration: number) => JSON.stringify(project(stateAt(iteration))),
    ]),
  ),
  "whole state, the same one every time": () => JSON.stringify(stateAt(0)),
  "contract, the same state every time": () => guarded.serialize(guarded.project(stateAt(0))),
  "contract, default guard": (iteration: number) => contract.serialize(contract.project(stateAt(iteration))),
  "contract, with a sensitive note": (iteration: number) => guarded.serialize(guarded.project(stateAt(iteration))),
});
const sizes = [stateAt(0), contract.project(stateAt(0))].map((value) => JSON.stringify(value).length);
printTimes(`From a 200-message state (${sizes[0]} bytes) to JSON text (payload ${sizes[1]} bytes)`, times);
for (const name of ["contract, default guard", "contract, with a sensitive note"] as const) {
  reportTarget(`${name} / whole state`, times[name] / times["whole state"], { atMost: 0.25 });
}
