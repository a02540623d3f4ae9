import { certainty, defineContract, type Payload, ruledOut } from "handoff-contract";
import * as z from "zod";

export const toRepair = defineContract({
  name: "triage-to-repair",
  version: 1,
  decides: ["rerun", "ticket", "page"],
  fields: {
    finding: z.enum(["truncated_extract", "incremental_predicate", "source_schema_change"]),
    confidence: z.enum(["low", "medium", "high"]),
    affected_table: z.string(),
    affected_partitions: z.array(z.iso.date()),
    partition_range_certain: certainty("affected_partitions"),
    ruled_out: ruledOut({ of: "finding" }),
  },
});

export type Repair = Payload<typeof toRepair>;
