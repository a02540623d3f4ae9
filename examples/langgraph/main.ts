// A graph in which triage hands off to repair. Repair keeps the conversation, and never sees what triage saw.
import assert from "node:assert/strict";
import { Annotation, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { contractHandoff, contractNode, HandoffState } from "handoff-contract/langgraph";
import { memoryArchive } from "handoff-contract/tools";
import { createAgent, createMiddleware, tool } from "langchain";
import * as z from "zod";
import { toRepair } from "../contracts/triage-to-repair";
import { LOG, PRIVATE_NOTE, TASK } from "../mock-provider/triage-script";
import { scripted } from "./scripted-models";

process.env.LANGSMITH_TRACING = "false";

const models = scripted; // For a real model: { triage: "openai:gpt-5", repair: "openai:gpt-5" }

const triage = createAgent({
  name: "triage",
  model: models.triage,
  tools: [
    tool(() => LOG, { name: "read_log", description: "Read the load's log.", schema: z.object({}) }),
    contractHandoff(toRepair, "repair", { name: "hand_off_to_repair", archive: memoryArchive() }),
  ],
});

let seenByRepair = "";
const watch = createMiddleware({
  name: "watch",
  beforeModel: ({ messages }) => {
    seenByRepair = messages.map(({ type, text }) => `[${type}] ${text}`).join("\n");
  },
});
const repair = createAgent({ name: "repair", model: models.repair, middleware: [watch] });

const graph = new StateGraph(Annotation.Root({ ...MessagesAnnotation.spec, ...HandoffState }))
  .addNode("triage", triage.graph)
  .addNode("repair", contractNode(toRepair, repair))
  .addConditionalEdges(START, ({ activeAgent }) => activeAgent || "triage")
  .compile({ checkpointer: new MemorySaver() });

for (const content of [TASK, "How long will that take?"]) {
  await graph.invoke({ messages: [{ role: "user", content }] }, { configurable: { thread_id: "incident-1" } });
}

console.log(`On the second turn, the repair agent's model got:\n\n${seenByRepair}`);
assert(seenByRepair.includes("truncated_extract") && seenByRepair.includes("How long"));
assert(!seenByRepair.includes(PRIVATE_NOTE) && !seenByRepair.includes("disk full"));
