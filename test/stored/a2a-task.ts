import { contractExecutor, contractRequest } from "handoff-contract/a2a";
import { serve } from "../../packages/integrations/src/a2a/test-support/server";
import { LEGAL_ARGS, outcome, toLegal } from "../../packages/integrations/src/shared/test-support/contracts";

export const USAGE = { inputTokens: 3, outputTokens: 4 };

/** Sends a request to a `contractExecutor`. A task store keeps the task that it ends in, with the request inside it. */
export async function taskFor(request = contractRequest(toLegal, toLegal.parse(LEGAL_ARGS))): Promise<object> {
  const executor = contractExecutor(
    toLegal,
    ({ reportStep }) => {
      reportStep({ usage: USAGE });
      return outcome.parse({ action: "rerun" });
    },
    { returns: outcome },
  );
  const { client, close } = await serve(executor);
  return client.sendMessage(request).finally(close);
}
