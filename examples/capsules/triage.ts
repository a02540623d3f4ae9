// The sender. It prints a link to its diagnosis.
import { createCapsuleClient } from "handoff-contract/capsules";
import { toRepair } from "../contracts/triage-to-repair";

const { RELAY_URL = "", RELAY_TOKEN, RECIPIENT } = process.env;
const relay = createCapsuleClient({ url: RELAY_URL, accessToken: RELAY_TOKEN });

const state = {
  finding: "truncated_extract",
  confidence: "medium",
  affected_table: "invoices",
  affected_partitions: ["2026-03-03"],
  partition_range_certain: false,
  ruled_out: ["incremental_predicate"],
  evidence: [{ claim: "The partition has a third of its usual rows", source_call: "count_rows", freshness: "replica" }],
  unmodeled_observations: "",
  // Not in the contract, so it stays in this process.
  abandoned_theory: "The scheduler may have skipped a run.",
};

const payload = toRepair.project(state, { transcriptRef: "trace://run/8812/agent/triage" });
const link = await relay.send(toRepair, payload, { mode: "one-shot", to: RECIPIENT, ttlSeconds: 300 });
console.log(link.url);
