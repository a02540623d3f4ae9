import type { HandoffError } from "@handoff-contract/core";
import { expectTypeOf, test, vi } from "vitest";
import { outcome, toLegal } from "../shared/test-support/contracts";
import { contractExecutor, contractRequest, contractTool } from "./index";

test("run returns text, or the payload of returns", () => {
  contractExecutor(toLegal, ({ payload }) => {
    expectTypeOf(payload.clause).toEqualTypeOf<string>();
    return payload.clause;
  });
  contractExecutor(toLegal, async () => outcome.parse({ action: "rerun" }), { returns: outcome });
  // @ts-expect-error: fields need a contract
  contractExecutor(toLegal, () => ({ action: "rerun" }));
  // @ts-expect-error: text is not the contract's payload
  contractExecutor(toLegal, () => "rerun", { returns: outcome });
});

test("raw state is no payload", () => {
  // @ts-expect-error
  contractRequest(toLegal, { clause: "9" });
});

test("a program may build a result without toolResult, and read it as a string from the library's", async () => {
  const handoff = contractTool(toLegal, { onHandoff() {} });
  type Result = Awaited<ReturnType<typeof handoff.accept>>;
  const built: Result = { success: false, error: {} as HandoffError, feedback: "No.", retry: false, reply: "No." };
  vi.spyOn(handoff, "accept").mockResolvedValue(built);
  ({ ...handoff, accept: async () => built }) satisfies typeof handoff;
  // @ts-expect-error: the rest of a result is still required
  ({ ...handoff, accept: async () => ({ reply: "No." }) }) satisfies typeof handoff;

  const result = await handoff.accept({}, { messages: [] });
  expectTypeOf(result.toolResult).toEqualTypeOf<string>();
  if (result.success) expectTypeOf(result.data.clause).toEqualTypeOf<string>();
  const named: Result = result;
  named.toolResult satisfies string;
});
