// Stored approvals name the changes from this module to after.ts, so neither may change.
import { defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { defineHandoffTool } from "handoff-contract/tools";
import * as z from "zod";

export const contract = defineAllowlist({
  name: "approved",
  fields: { text: z.string().max(100), tier: z.enum(["free"]), seats: z.number() },
  sensitive: ["notes", /ACCT-\d+/],
});
export const tool = defineHandoffTool(contract, { sensitive: [pii.card], fill: { seats: () => 1 } });
export const flow = defineFlow({ labels: { health: ["diagnosis", "icd"] }, readers: { payments: [] } });
