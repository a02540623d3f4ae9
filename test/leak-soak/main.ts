// The leak property over far more generated states than CI has time for: `npm run leak-soak -- [STATES]`.
import assert from "node:assert/strict";
import { type AnyContract, certainty, defineAllowlist, defineContract } from "handoff-contract";
import { assertNoLeak } from "handoff-contract/testing";
import * as z from "zod";

const line = z.object({ sku: z.string(), quantity: z.int().min(1), note: z.string().nullable() });
const contracts: AnyContract[] = [
  defineAllowlist({ name: "flat", fields: { question: z.string(), urgent: z.boolean(), id: z.uuid().optional() } }),
  defineAllowlist({
    name: "nested",
    fields: {
      order: z.object({ lines: z.array(line).max(3), place: z.tuple([z.number(), z.object({ at: z.string() })]) }),
    },
  }),
  defineAllowlist({
    name: "union",
    fields: {
      ask: z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("refund"), line }),
        z.object({ kind: z.literal("explain"), topic: z.enum(["tax", "fee"]) }),
      ]),
    },
  }),
  defineContract({
    name: "slots",
    decides: ["fix", "escalate"],
    fields: { cause: z.enum(["disk", "network"]), is_sure: certainty("cause") },
  }),
];

const BATCH = 10_000;
const wanted = Number(process.argv[2] ?? 1_000_000);
assert(Number.isSafeInteger(wanted) && wanted > 0, "Usage: npm run leak-soak -- [STATES]");

let refused = 0;
function delivered(contract: AnyContract, state: unknown): unknown {
  const result = contract.safeProject(state as never);
  if (result.success) return [contract.render(result.data), JSON.parse(contract.serialize(result.data)).payload];
  refused++;
  throw result.error;
}

for (const contract of contracts) {
  const control = assertNoLeak({ contract, seed: 0, send: (state) => [delivered(contract, state), state] });
  await assert.rejects(control, /leaks state/);
}
console.log(`The control, which also passes the state on, is caught for all ${contracts.length} contracts.`);

const start = performance.now();
for (let done = 0, seed = 1; done < wanted; done += BATCH, seed++) {
  const contract = contracts[seed % contracts.length] as AnyContract;
  const numRuns = Math.min(BATCH, wanted - done);
  await assertNoLeak({ contract, seed, numRuns, send: (state) => delivered(contract, state) });
}
const seconds = Math.round((performance.now() - start) / 1000);
console.log(`No leak in ${wanted} pairs of states, of which ${refused} states were refused (${seconds} s).`);
