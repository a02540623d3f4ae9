// A contract handoff in the AI SDK, with a contract for the way back. The SDK is real; the models are scripted.
//
//   npx tsx examples/ai-sdk/main.ts
import assert from "node:assert/strict";
import { type LanguageModel, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { defineAllowlist } from "handoff-contract";
import { appealTool, contractHandoff } from "handoff-contract/ai-sdk";
import { memoryArchive } from "handoff-contract/tools";
import * as z from "zod";
import { toRepair } from "../contracts/triage-to-repair";
import { LOG, PRIVATE_NOTE, TASK, TRIAGE_CALLS } from "../mock-provider/triage-script";

const replies = [
  ...[...TRIAGE_CALLS, { name: "read_sender_record", input: { call: "read_log#1" } }].map(({ name, input }, index) => ({
    type: "tool-call" as const,
    toolCallId: `call_${index}`,
    toolName: name,
    input: JSON.stringify(input),
  })),
  ...['{"decision": "rerun"}', "The extract was cut short, and will be rerun."].map((text) => ({
    type: "text" as const,
    text,
  })),
];
const scripted = new MockLanguageModelV3({
  doGenerate: async () => ({
    content: replies.splice(0, 1),
    finishReason: { unified: "stop", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  }),
});
const model: LanguageModel = scripted; // For a real model, put a provider's here.

const verdict = defineAllowlist({ name: "repair-verdict", fields: { decision: toRepair.decision } });
const archive = memoryArchive();
const repair = new ToolLoopAgent({
  model,
  instructions: "Decide the repair.",
  tools: { read_sender_record: appealTool({ archive }) },
});
const triage = new ToolLoopAgent({
  model,
  instructions: "Find the cause, then hand off.",
  tools: {
    read_log: tool({ description: "Read the load job's log.", inputSchema: z.object({}), execute: () => LOG }),
    hand_off_to_repair: contractHandoff(toRepair, repair, { archive, returns: verdict }),
  },
});

const result = await triage.generate({ prompt: TASK });
for (const { toolName, output } of result.steps.flatMap((step) => step.staticToolResults)) {
  if (toolName === "hand_off_to_repair") console.log(`The triage model reads:\n\n${output.text}\n`);
}
console.log(result.text);

if (model === scripted) {
  const requests = scripted.doGenerateCalls.map(({ prompt }) => JSON.stringify(prompt));
  const [, , retried = "", received = "", appealed = "", returned = ""] = requests;
  assert(retried.includes("evidence[0].quote") && retried.includes(PRIVATE_NOTE));
  assert(received.includes("read_log#1") && !received.includes("connection reset"));
  assert(appealed.includes("connection reset") && !appealed.includes(PRIVATE_NOTE));
  assert(returned.includes("repair-verdict"));
}
