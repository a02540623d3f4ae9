import { defineAllowlist, defineContract, transcriptRef } from "@handoff-contract/core";
import * as z from "zod";
import { CANARIES, QUOTE } from "./canaries";

/** Its tool is `handoff_repair`. It works with an archive and without. */
export const toRepair = defineContract({
  name: "repair",
  decides: ["rerun", "ticket"],
  fields: {
    finding: z.enum(["truncated_extract", "source_schema_change"]),
    affected_table: z.string(),
    owner: z.string().optional(),
    raw_transcript_ref: transcriptRef({ optional: true }),
  },
});

/** Its tool is `handoff_billing`. */
export const toBilling = defineAllowlist({
  name: "billing",
  fields: { question: z.string(), customer_id: z.string() },
});

/** Its tool is `handoff_legal`. */
export const toLegal = defineAllowlist({ name: "legal", fields: { clause: z.string() } });

/** For the way back. As a hand-back, its tool is `handoff_outcome`. */
export const outcome = defineAllowlist({ name: "outcome", fields: { action: z.enum(["rerun", "ticket"]) } });

/** Arguments that `toRepair` accepts once `read_log` has returned `LOG`. */
export const REPAIR_ARGS = {
  finding: "truncated_extract",
  affected_table: "warehouse.orders",
  evidence: [{ claim: "The extract stopped early", source_call: "read_log", quote: QUOTE, freshness: "primary" }],
  ruled_out: [],
  unmodeled_observations: "",
};

/** Refused for a field that the contract does not list. */
export const UNLISTED_ARGS = { ...REPAIR_ARGS, scratchpad: CANARIES.refusedAttempt };

/** Refused for a quote that is in no call's output. */
export const INVENTED_ARGS = {
  ...REPAIR_ARGS,
  evidence: [{ claim: CANARIES.refusedAttempt, source_call: "read_log", quote: "disk full", freshness: "primary" }],
};

export const BILLING_ARGS = { question: "Why was I charged twice?", customer_id: "cus_1042" };
export const LEGAL_ARGS = { clause: "Section 9: refunds" };
