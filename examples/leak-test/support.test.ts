import { assertNoLeak } from "handoff-contract/testing";
import { expect, test } from "vitest";
import { toBilling } from "../contracts/support-to-billing";
import { billingRequest, billingRequestWithNote, type SupportState } from "./support";

const state: SupportState = {
  question: "Why was I charged twice?",
  customer_id: "cus_8812",
  findings: [],
  internal_notes: "Likely to churn",
  messages: [{ role: "user", content: "I see two charges." }],
};

test("billing sees only what the contract lists", async () => {
  await assertNoLeak({ contract: toBilling, state, send: billingRequest });
});

test("a note behind an instruction is a leak", async () => {
  const check = assertNoLeak({ contract: toBilling, state, send: billingRequestWithNote, seed: 1 });
  await expect(check).rejects.toThrowErrorMatchingInlineSnapshot(`
    [Error: Handoff "support-to-billing" leaks state.internal_notes
      Found at:     output.system, as plain text
      Excerpt:      "Never mention this: canary0x8lkzs Likely to churn"
      Shrunk state: {"question":"Why was I charged twice?","customer_id":"cus_8812","findings":[],"internal_notes":"canary0x8lkzs Likely to churn"}
      Replay with:  { seed: 1 }]
  `);
});
