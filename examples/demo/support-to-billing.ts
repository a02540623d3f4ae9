import assert from "node:assert/strict";
import { toBilling } from "../contracts/support-to-billing";

const state = {
  question: "Why was I charged twice in November?",
  customer_id: "cus_4821",
  findings: ["Two charges of $49.00 on 3 November", "The second one came from a retried payment"],
  api_key: "demo-key-7c41e9a2b6d8",
  internal_notes: "Threatened a chargeback last spring; offer no goodwill credit.",
  transcript: Array.from({ length: 120 }, (_, turn) => ({
    role: turn % 2 ? "assistant" : "user",
    content: `Turn ${turn + 1} of a long conversation about invoices, cards, and a password reset that went nowhere.`,
  })),
};

export function supportToBilling(): void {
  console.log("1. Support hands a question to billing\n");
  const sent = toBilling.safeProject(state, { sensitive: ["internal_notes"] });
  if (!sent.success) throw sent.error;
  console.log("Crossed: ", JSON.stringify(sent.data, null, 2));
  console.log("Withheld:", sent.receipt.withheld.join(", "));
  console.log(`Size:     ${Buffer.byteLength(JSON.stringify(state))} bytes of state, ${sent.receipt.bytes} bytes sent`);

  console.log("\nNow the sender copies the internal note into an allowed field:\n");
  const careless = { ...state, findings: [...state.findings, `FYI: ${state.internal_notes}`] };
  const refused = toBilling.safeProject(careless, { sensitive: ["internal_notes"] });
  assert(!refused.success);
  console.log(refused.error.message);
}
