import assert from "node:assert/strict";
import { type Repair, toRepair } from "../contracts/triage-to-repair";

const EXPECTED_ROWS = 41_000;
const warehouse: Record<string, number> = {
  "2026-03-01": 41_210,
  "2026-03-02": 18_077,
  "2026-03-03": 12_904,
  "2026-03-04": 13_511,
  "2026-03-05": 40_876,
};

const triageState = {
  finding: "truncated_extract",
  confidence: "high",
  affected_table: "orders",
  affected_partitions: ["2026-03-03", "2026-03-04"],
  partition_range_certain: false,
  ruled_out: ["source_schema_change"],
  evidence: [
    { claim: "The extract stopped early", source_call: "read_log", freshness: "primary", quote: "connection reset" },
  ],
  unmodeled_observations: "The log only goes back to 3 March.",
  abandoned_theory: "Perhaps the scheduler ran twice.",
  messages: [
    { role: "user", content: "Revenue looks low this week. Why?" },
    { role: "assistant", tool_calls: [{ id: "1", type: "function", function: { name: "read_log", arguments: "{}" } }] },
    { role: "tool", tool_call_id: "1", content: "2026-03-03 extract orders: connection reset after 12904 rows" },
  ],
};

/** The receiver, written as plain code so that the demo needs no model. */
function repair(payload: Repair): { decision: string; checked: readonly string[]; short: string[] } {
  const { facts } = toRepair.quarantine(payload);
  const checked = facts.partition_range_certain ? facts.affected_partitions : Object.keys(warehouse);
  const short = checked.filter((day) => (warehouse[day] ?? 0) < EXPECTED_ROWS * 0.9);
  const choice =
    facts.finding === "source_schema_change" ? "page" : facts.finding === "truncated_extract" ? "rerun" : "ticket";
  return { decision: toRepair.decision.parse(choice), checked, short };
}

export function triageToRepair(): void {
  console.log("2. Triage hands a diagnosis to repair\n");
  const payload = toRepair.project(triageState, {
    transcript: triageState.messages,
    transcriptRef: "trace://run/8812/agent/triage",
  });
  console.log(toRepair.render(payload).replace(/^(?=.)/gm, "    "));

  const { decision, checked, short } = repair(toRepair.deserialize(toRepair.serialize(payload)));
  const overlooked = short.filter((day) => !payload.affected_partitions.includes(day));
  assert.deepEqual(overlooked, ["2026-03-02"]);
  console.log(
    `\npartition_range_certain is false, so repair checks ${checked.length} partitions instead of ${payload.affected_partitions.length}.`,
  );
  console.log(`It finds one that triage missed: ${overlooked.join(", ")}.`);
  console.log(`Decision, of ${toRepair.decides.join(" / ")}: ${decision} ${short.join(", ")}`);
}
