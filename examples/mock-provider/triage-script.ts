// What the scripted triage model and its one tool say, in the examples for the raw provider SDKs.
export const PRIVATE_NOTE = "The on-call engineer is at the dentist.";
export const TASK = `Find out why warehouse.orders is short. ${PRIVATE_NOTE}`;
export const LOG = "2026-03-02 extract stopped at 30118 of 50977 rows: connection reset";

function handoffQuoting(quote: string): object {
  return {
    finding: "truncated_extract",
    confidence: "high",
    affected_table: "warehouse.orders",
    affected_partitions: ["2026-03-02"],
    partition_range_certain: true,
    ruled_out: [],
    evidence: [{ claim: "The extract stopped early", source_call: "read_log", quote, freshness: "primary" }],
    unmodeled_observations: "",
  };
}

/** The model reads the log, hands off with a quote that is not in it, and then with one that is. */
export const TRIAGE_CALLS = [
  { name: "read_log", input: {} },
  { name: "hand_off_to_repair", input: handoffQuoting("extract stopped: disk full") },
  { name: "hand_off_to_repair", input: handoffQuoting("stopped at 30118 of 50977 rows") },
];
