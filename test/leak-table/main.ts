// What reaches the receiver in each framework, as a Markdown table. The frameworks are real; the models are scripted.
//
//   npm run leak-table
import assert from "node:assert/strict";
import { canariesIn } from "../../packages/integrations/src/shared/test-support/canaries";
import type { Row } from "./row";

// Set before the frameworks load, which is why they are imported below.
Object.assign(process.env, {
  LANGSMITH_TRACING: "false",
  MASTRA_TELEMETRY_DISABLED: "1",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
});

const rows: Row[] = [
  ...(await import("./openai-agents")).rows,
  ...(await import("./ai-sdk")).rows,
  ...(await import("./langgraph")).rows,
  ...(await import("./mastra")).rows,
  ...(await import("./a2a")).rows,
];

console.log("| Framework | Handoff | Through | Canaries that crossed | Bytes |\n|---|---|---|---|--:|");
for (const { framework, kind, mechanism, received } of rows) {
  const request = await received();
  assert(request, `${framework}, ${kind}: the receiver never ran`);
  const leaked = canariesIn(request);
  const bytes = Buffer.byteLength(JSON.stringify(request)).toLocaleString("en-US");
  console.log(`| ${framework} | ${kind} | ${mechanism} | ${leaked.join(", ") || "none"} | ${bytes} |`);
  if (kind === "contract") assert.deepEqual(leaked, [], `${framework}: the contract leaked`);
}
