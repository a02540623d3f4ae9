import { ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { constraints, defineAllowlist } from "handoff-contract";
import { contractHandoff } from "handoff-contract/ai-sdk";
import { defineFlow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { assertNoFlowLeak } from "handoff-contract/testing";
import { expect, it } from "vitest";
import * as z from "zod";

const flow = defineFlow({
  labels: { health: ["diagnosis"], payment: [pii.card] },
  readers: { clinical: ["health"], payments: [], records: [], customer: ["health"] },
});
const toPayments = defineAllowlist({ name: "refund", fields: { reason: z.string(), limits: constraints() } });

/** A model that makes one call, and then repeats all that it was sent. */
function parrot(report, toolName, argumentsFor) {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  return new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      report(prompt);
      const text = JSON.stringify(prompt);
      const isDone = prompt.at(-1).role === "tool";
      const call = { type: "tool-call", toolCallId: "1", toolName, input: JSON.stringify(argumentsFor(text)) };
      const finishReason = { unified: isDone ? "stop" : "tool-calls" };
      return { content: [isDone ? { type: "text", text } : call], finishReason, usage, warnings: [] };
    },
  });
}

function clinic(fault) {
  return ({ text, value, saw }) => {
    const read = async (input) => {
      saw("records", input);
      return { diagnosis: value("diagnosis"), paidWith: value(pii.card) };
    };
    const execute = fault === "tool" ? read : flow.tool({ name: "bill", from: "payments", to: "records" }, read);
    const payments = new ToolLoopAgent({
      model: parrot(
        (prompt) => saw("payments", prompt),
        "bill",
        () => ({}),
      ),
      instructions: fault === "instructions" ? `The customer wrote: ${text}` : "Refund.",
      tools: { bill: tool({ inputSchema: z.object({}), execute }) },
    });
    const clinical = new ToolLoopAgent({
      model: parrot(
        (prompt) => saw("clinical", prompt),
        "refund",
        (reason) => ({ reason }),
      ),
      tools: { refund: contractHandoff(toPayments, payments, { hop: flow.hop({ from: "clinical", to: "payments" }) }) },
    });
    return flow.turn({ conversation: crypto.randomUUID(), first: true, to: "clinical", input: text }, async (input) => {
      const reply = await clinical.generate({ prompt: fault === "input" ? text : input });
      saw("customer", await flow.view(reply.text, { to: "customer" }));
    });
  };
}

it("passes agents of the AI SDK that repeat all that they read", () =>
  assertNoFlowLeak({ flow, run: clinic(), seed: 1 }));

it.each([
  ["tool", /leaks "health" to "payments".*output\.value\.diagnosis.*around the flow/s],
  ["instructions", /leaks "health" to "payments".*got\[0\]\.content.*around the flow/s],
  ["input", /leaks "payment" to "clinical".*around the flow/s],
])("fails when the %s goes around the flow", async (fault, message) => {
  await expect(assertNoFlowLeak({ flow, run: clinic(fault), seed: 1 })).rejects.toThrow(message);
});
