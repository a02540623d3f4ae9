import { ToolLoopAgent } from "ai";
import { expectTypeOf, test } from "vitest";
import { toBilling } from "../shared/test-support/contracts";
import { contractHandoff, type HandoffOutput, handedOff } from "./index";

test("the state's type reaches toolsContext, and the output's the results", async () => {
  const billing = contractHandoff(toBilling, new ToolLoopAgent({ model: "any" }), {
    fill: { customer_id: ({ state }: { state: { id: string } }) => state.id },
  });
  const support = new ToolLoopAgent({
    model: "any",
    tools: { billing },
    toolsContext: { billing: { id: "cus_1042" } },
    stopWhen: handedOff("billing"),
  });
  // @ts-expect-error: the state has the wrong type
  new ToolLoopAgent({ model: "any", tools: { billing }, toolsContext: { billing: { id: 1042 } } });
  const { staticToolResults } = await support.generate({ prompt: "Hello" });
  expectTypeOf(staticToolResults[0]?.output).toEqualTypeOf<HandoffOutput | undefined>();
});
