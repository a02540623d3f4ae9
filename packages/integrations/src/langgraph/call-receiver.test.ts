import { AIMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { calls, resultsSeen, scripted } from "../shared/test-support/calls/script";
import { LEGAL_ARGS, toLegal } from "../shared/test-support/contracts";
import { contractHandoff } from "./index";
import { agentOf } from "./test-support/agents";

test.each([
  [{ finish_reason: "content_filter" }, { finish_reason: "stop" }],
  [{ finish_reason: "model_length" }, { finish_reason: null }],
  [{ status: "incomplete" }, { status: "completed" }],
  [{ stop_reason: "max_tokens" }, { stop_reason: "end_turn" }],
  [{ stop_reason: "refusal" }, { stop_reason: "stop_sequence" }],
  [{ stopReason: "guardrail_intervened" }, { stopReason: "end_turn" }],
  [{ finishReason: "MAX_TOKENS" }, { finishReason: "STOP" }],
  [{ finishReason: "SAFETY" }, { finishReason: "COMPLETE" }],
  [{ messageStop: { stopReason: "max_tokens" } }, { messageStop: { stopReason: "end_turn" } }],
  [{ done_reason: "length" }, { done_reason: "stop" }],
])("an answer with %j is a failure, and one with %j is not", async (cut, whole) => {
  const seen = [];
  for (const fields of [{ response_metadata: cut }, { additional_kwargs: cut }, { response_metadata: whole }]) {
    const model = scripted(calls(["handoff_legal", LEGAL_ARGS]));
    const tools = [contractHandoff(toLegal, () => new AIMessage({ content: "Drop it", ...fields }))];
    await agentOf({ model }, String, { tools }).invoke({ messages: "Go." });
    seen.push(...resultsSeen(model));
  }
  expect(seen).toEqual([expect.stringContaining("failed"), expect.stringContaining("failed"), "Drop it"]);
});

test("onUsage is for a receiver that is called", () => {
  expect(() => contractHandoff(toLegal, "legal", { onUsage() {} })).toThrow("onUsage needs the receiving agent");
});
