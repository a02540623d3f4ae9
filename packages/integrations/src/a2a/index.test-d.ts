import { expectTypeOf, test } from "vitest";
import { outcome, toLegal } from "../shared/test-support/contracts";
import { contractExecutor, contractRequest } from "./index";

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
