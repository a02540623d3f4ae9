import { certainty, defineContract, ruledOut } from "@handoff-contract/core";
import * as z from "zod";

export const toRefund = defineContract({
  name: "support-to-refund",
  decides: ["refund", "decline"],
  fields: {
    reason: z.enum(["damaged", "late", "duplicate"]),
    question: z.string(),
    customer: z.object({ id: z.string(), tier: z.enum(["basic", "gold"]) }),
    items: z.array(z.object({ sku: z.string(), quantity: z.int().min(1) })),
    items_certain: certainty("items"),
    ruled_out: ruledOut({ of: "reason" }),
  },
});

/** The contract's fields among a support agent's own. */
export const supportState = {
  reason: "damaged",
  question: "Can I get my money back for the kettle?",
  customer: { id: "cus_8812", tier: "gold", email: "buyer@shop.example", born: "1984-03-09", risk_score: 71 },
  items: [{ sku: "KT-200", quantity: 1, cost_price: 11.5 }],
  items_certain: true,
  evidence: [{ claim: "The order arrived", source_call: "read_order#1", freshness: "primary", quote: "delivered" }],
  ruled_out: ["late"],
  unmodeled_observations: "",
  raw_transcript_ref: "trace://run/8812",
  internal_notes: "Third claim this year. Possible fraud.",
  flagged: false,
  messages: [
    { role: "system", content: "You are the support agent." },
    { role: "user", content: "My kettle came with a crack." },
    {
      role: "assistant",
      content: "Let me look.",
      tool_calls: [{ id: "call_1", type: "function", function: { name: "read_order", arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "call_1", content: '{"status":"delivered","card":"4111 1111 1111 1111"}' },
  ],
};
