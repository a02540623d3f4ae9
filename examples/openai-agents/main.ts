// A contract handoff in the OpenAI Agents SDK, over two turns of a session. The SDK is real; the models are scripted.
//
//   npx tsx examples/openai-agents/main.ts
import assert from "node:assert/strict";
import { Agent, MemorySession, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { appealTool, contractHandoff, contractRunOptions } from "handoff-contract/openai-agents";
import { memoryArchive } from "handoff-contract/tools";
import * as z from "zod";
import { toRepair } from "../contracts/triage-to-repair";
import { LOG, PRIVATE_NOTE, TASK, TRIAGE_CALLS } from "../mock-provider/triage-script";

setTracingDisabled(true);

const scripted = new ScriptedModel([
  ...TRIAGE_CALLS.map(({ name, input }, index) => [functionCall(name, { ...input }, { callId: `call_${index}` })]),
  [functionCall("read_sender_record", { call: "read_log#1", page: null }, { callId: "call_appeal" })],
  [assistantMessage("rerun")],
  [assistantMessage("Only 2026-03-02.")],
]);
const model = scripted; // For a real model, put its name here.

const archive = memoryArchive();
const readLog = tool({
  name: "read_log",
  description: "Read the load job's log.",
  parameters: z.object({}),
  execute: () => LOG,
});
const triage = new Agent({ name: "triage", model, instructions: "Find the cause, then hand off.", tools: [readLog] });
const repair = new Agent({
  name: "repair",
  model,
  instructions: "Decide the repair.",
  tools: [appealTool({ archive })],
});
triage.handoffs.push(contractHandoff(toRepair, repair, { from: triage, name: "hand_off_to_repair", archive }));

const options = { session: new MemorySession(), ...contractRunOptions() };
const first = await run(triage, TASK, options);
const second = await run(first.lastAgent ?? triage, "Which partitions?", options);
console.log(
  `Decision: ${first.finalOutput}\nSecond turn: ${second.finalOutput}\n\nAll that the repair agent has seen:`,
);
console.dir(second.history, { depth: null });

if (model === scripted) {
  const requests = scripted.calls.map(({ request }) => JSON.stringify(request.input));
  const [, , retried = "", ...received] = requests;
  assert(retried.includes("evidence[0].quote") && retried.includes(PRIVATE_NOTE));
  assert.equal(received.length, 3);
  assert(received.every((input) => input.includes("read_log#1") && !input.includes(PRIVATE_NOTE)));
  assert(!received[0]?.includes("connection reset") && received[1]?.includes("connection reset"));
}
