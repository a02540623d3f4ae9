// A flow over three agents and a payment gateway: who sees what, and a limit that survives every hop.
// The OpenAI Agents SDK is real; the models are scripted.
//
//   npx tsx examples/flow/main.ts
import assert from "node:assert/strict";
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { constraints, defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { contractHandoff } from "handoff-contract/openai-agents";
import { pii } from "handoff-contract/pii";
import * as z from "zod";
import { scripted, seenBy } from "./scripted-models";

setTracingDisabled(true);

const [CARD, DIAGNOSIS, LIMIT] = ["4111 1111 1111 1111", "multiple sclerosis", "No refund above $500."];

const flow = defineFlow({
  labels: { health: ["diagnosis"], payment: ["card", pii.card] },
  readers: { intake: [], clinical: ["health"], payments: [], gateway: ["payment"], customer: ["health"] },
});

const readChart = tool({
  name: "read_chart",
  description: "Read the patient's chart.",
  parameters: z.object({}),
  execute: flow.tool({ name: "read_chart", from: "clinical", to: "clinical" }, () => ({
    diagnosis: DIAGNOSIS,
    scans: 1,
  })),
});

const Refund = z.object({ card: z.string(), amount: z.number() });
const gateway: z.infer<typeof Refund>[] = [];
const refund = tool({
  name: "refund",
  description: "Refund a card.",
  parameters: Refund,
  execute: flow.tool({ name: "refund", from: "payments", to: "gateway" }, (order) => {
    gateway.push(order);
    return `Refunded $${order.amount} to ${order.card}.`;
  }),
});

const intake = new Agent({ name: "intake", model: scripted.intake });
const clinical = new Agent({ name: "clinical", model: scripted.clinical, tools: [readChart] });
const payments = new Agent({ name: "payments", model: scripted.payments, tools: [refund] });

const claim = defineAllowlist({
  name: "claim",
  fields: { summary: z.string(), card: z.string(), limits: constraints() },
});
const toClinical = flow.hop({ from: "intake", to: "clinical" });
const toPayments = flow.hop({ from: "clinical", to: "payments" });
intake.handoffs.push(contractHandoff(claim, clinical, { from: intake, name: "to_clinical", hop: toClinical }));
clinical.handoffs.push(contractHandoff(claim, payments, { from: clinical, name: "to_payments", hop: toPayments }));

const input = `My scan was charged twice to ${CARD}.`;
const reply = await flow.turn(
  { conversation: "chat-81", first: true, to: "intake", input, constraints: [LIMIT] },
  async (shown) => flow.view((await run(intake, shown)).finalOutput, { to: "customer" }),
);

const saw = {
  intake: seenBy(scripted.intake),
  clinical: seenBy(scripted.clinical),
  payments: seenBy(scripted.payments),
  gateway: JSON.stringify(gateway),
  customer: `${reply}`,
};
for (const [reader, text] of Object.entries(saw)) console.log(`${reader} saw:\n${text.replace(/^(?=.)/gm, "  ")}\n`);

const whoSaw = (value: string): string[] =>
  Object.entries(saw).flatMap(([who, text]) => (text.includes(value) ? who : []));
assert.deepEqual(whoSaw(DIAGNOSIS), ["clinical", "customer"]);
assert.deepEqual(whoSaw(CARD), ["gateway"]);
assert.deepEqual(whoSaw(LIMIT), ["clinical", "payments"]);
