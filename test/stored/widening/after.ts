// Stored approvals name the changes from before.ts to this module, so neither may change.
import { defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import * as z from "zod";

export const contract = defineAllowlist({
  name: "approved",
  fields: { text: z.string().max(200), tier: z.enum(["free", "paid"]), seats: z.number(), order: z.string() },
  notSecret: ["password"],
});
export const tool = defineHandoffTool(contract);
export const flow = defineFlow({ labels: { health: ["diagnosis"] }, readers: { payments: ["health"] } });
