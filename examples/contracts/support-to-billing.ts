import { defineAllowlist } from "handoff-contract";
import * as z from "zod";

export const toBilling = defineAllowlist({
  name: "support-to-billing",
  fields: { question: z.string(), customer_id: z.string(), findings: z.array(z.string()) },
});
