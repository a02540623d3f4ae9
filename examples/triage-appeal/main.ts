// A triage agent hands off after eleven calls. One piece of evidence came from a replica, so the repair agent appeals
// to that call before it decides. Both agents are scripted.
//
//   npx tsx examples/triage-appeal/main.ts
import assert from "node:assert/strict";
import { readTranscript } from "handoff-contract";
import { defineAppealTool, defineHandoffTool, memoryArchive } from "handoff-contract/tools";
import { toRepair } from "../contracts/triage-to-repair";
import { DATABASE_PASSWORD, DEAD_END, handoffArguments, triageMessages } from "./triage-run";

const archive = memoryArchive();
const handoff = defineHandoffTool(toRepair, {
  archive,
  // The host knows where a query ran, whatever the model says.
  freshnessOf: ({ input }) => ((input as { host?: string }).host === "replica" ? "replica" : undefined),
});
const appeal = defineAppealTool({ archive });

assert.equal(readTranscript(triageMessages).calls.length, 11);
const handedOff = await handoff.accept(handoffArguments, { messages: triageMessages });
if (!handedOff.success) throw handedOff.error;
const { data: payload, prompt } = handedOff;
console.log(`The repair agent's whole input:\n\n${prompt}\n`);

// The model cited tools by name. The gate found the calls, and corrected the label.
assert.deepEqual(
  payload.evidence.map(({ source_call, freshness }) => `${source_call} ${freshness}`),
  ["read_log#7 primary", "run_sql#10 replica"],
);

const doubted = payload.evidence.find(({ freshness }) => freshness !== "primary");
const answer = await appeal.accept({ call: doubted?.source_call }, { payload });
if (!answer.success) throw answer.error;
console.log(`It appeals to the replica read:\n\n${answer.text}\n`);

const uncited = await appeal.accept({ call: "get_job#2" }, { payload });
assert(!uncited.success);
console.log(`It cannot read a call that the evidence does not cite:\n\n${uncited.feedback}\n`);

const seen = [prompt, answer.text, uncited.feedback].join("\n");
for (const withheld of [DATABASE_PASSWORD, DEAD_END]) {
  assert(JSON.stringify(triageMessages).includes(withheld) && !seen.includes(withheld));
}

// Only the appeal shows the lag. A replica over a day behind may hide another short partition.
assert(!prompt.includes("replica_lag_hours"));
const lagHours = Number(/replica_lag_hours\D+(\d+)/.exec(answer.text)?.[1]);
const decision = toRepair.decision.parse(lagHours >= 24 ? "ticket" : "rerun");
assert.equal(decision, "ticket");
console.log(
  `Decision: ${decision}. The replica was ${lagHours} hours behind, so rerunning two partitions may miss one.`,
);
