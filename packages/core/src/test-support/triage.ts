import * as z from "zod";
import { certainty, type Draft, defineContract, HandoffError, type HandoffIssue, ruledOut } from "../index";

export const toRepair = defineContract({
  name: "triage-to-repair",
  decides: ["rerun", "ticket", "page"],
  fields: {
    finding: z.enum(["truncated_extract", "incremental_predicate", "source_schema_change"]),
    affected_table: z.string(),
    affected_partitions: z.array(z.iso.date()),
    partition_range_certain: certainty("affected_partitions"),
    ruled_out: ruledOut({ of: "finding" }),
    rows_lost: z.int().positive().optional(),
  },
});

export function repairDraft(): Draft<typeof toRepair> {
  return {
    finding: "truncated_extract",
    affected_table: "orders",
    affected_partitions: ["2026-03-03"],
    partition_range_certain: false,
    ruled_out: ["source_schema_change"],
    evidence: [{ claim: "The extract stopped early", source_call: "read_log", freshness: "primary", quote: "reset" }],
    unmodeled_observations: "",
    raw_transcript_ref: "trace://run/8812/agent/triage",
  };
}

/** A history in OpenAI's chat format with one answered call for each entry. */
export function historyOf(...calls: [tool: string, output: string][]): object[] {
  return [
    { role: "user", content: "Revenue looks low." },
    ...calls.flatMap(([name, content], index) => [
      { role: "assistant", tool_calls: [{ id: `c${index}`, type: "function", function: { name, arguments: "{}" } }] },
      { role: "tool", tool_call_id: `c${index}`, content },
    ]),
  ];
}

/** The HandoffError that `run` throws. Fails if it throws nothing, or anything else. */
export function refusalOf(run: () => unknown): HandoffError {
  try {
    run();
  } catch (error) {
    if (error instanceof HandoffError) return error;
    throw error;
  }
  throw new Error("expected a refusal");
}

/** Each issue as `code path`, for comparing a whole list at a glance. */
export function summarize(error: { issues: readonly HandoffIssue[] } | undefined): string[] {
  return (error?.issues ?? []).map(({ code, path }) => `${code} ${path.join(".")}`.trim());
}

/** Made from parts, so that no scanner takes this file for a leak. */
export const MADE_UP_KEY: string = ["sk", "proj", "Zq8vT3mK9xL2pR7wN4bY6cH1dF5gJ0sA"].join("-");
