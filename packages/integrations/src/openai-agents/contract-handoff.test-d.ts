import { Agent } from "@openai/agents";
import { expectTypeOf, test } from "vitest";
import { toBilling } from "../shared/test-support/contracts";
import { contractHandoff } from "./index";

const from = new Agent<{ id: string }>({ name: "support" });

test("the state is the sender's context, which the receiver need not declare", () => {
  const handoff = contractHandoff(toBilling, new Agent({ name: "billing" }), {
    from,
    sensitive: ["id"],
    fill: { customer_id: ({ state }) => state.id },
    when: (state) => expectTypeOf(state).toEqualTypeOf<{ id: string }>(),
  });
  from.handoffs.push(handoff);
});

test("from is required", () => {
  // @ts-expect-error: no sender
  contractHandoff(toBilling, new Agent({ name: "billing" }), {});
});
