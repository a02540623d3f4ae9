// Triage hands off to repair through one contract, and the decision comes back through another.
import assert from "node:assert/strict";
import { Agent } from "@mastra/core/agent";
import type { InputProcessor } from "@mastra/core/processors";
import { createTool } from "@mastra/core/tools";
import { defineAllowlist } from "handoff-contract";
import { contractHandoff } from "handoff-contract/mastra";
import { memoryArchive } from "handoff-contract/tools";
import * as z from "zod";
import { toRepair } from "../contracts/triage-to-repair";
import { scripted } from "../mock-provider/scripted-models";
import { LOG, PRIVATE_NOTE, TASK } from "../mock-provider/triage-script";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

const models = scripted; // For a real model: { triage: "openai/gpt-5", repair: "openai/gpt-5" }

let seenByRepair = "";
const watch: InputProcessor = {
  id: "watch",
  processLLMRequest: ({ prompt }) => {
    seenByRepair = JSON.stringify(prompt);
  },
};
const repair = new Agent({
  id: "repair",
  name: "Repair",
  instructions: "You repair warehouse tables.",
  model: models.repair,
  inputProcessors: [watch],
});

const triage = new Agent({
  id: "triage",
  name: "Triage",
  instructions: "Find the cause, then hand off.",
  model: models.triage,
  tools: {
    read_log: createTool({
      id: "read_log",
      description: "Read the load's log.",
      inputSchema: z.object({}),
      execute: async () => LOG,
    }),
    hand_off_to_repair: contractHandoff(toRepair, repair, {
      archive: memoryArchive(),
      returns: defineAllowlist({ name: "repair-decision", fields: { decision: toRepair.decision } }),
      onHandoff: (_, { prompt }) => console.log(`Repair gets:\n\n${prompt}\n`),
    }),
  },
});

const { toolResults } = await triage.generate(TASK);
const answer = toolResults.at(-1)?.payload.result as { text: string };

console.log(`Triage gets back:\n\n${answer.text}`);
assert(seenByRepair.includes("truncated_extract") && !seenByRepair.includes(PRIVATE_NOTE));
assert.match(answer.text, /decision: "(rerun|ticket|page)"/);
