import type { AgentExecutionOptions } from "@mastra/core/agent";
import { readsLog, triage } from "../../shared/test-support/calls/harness";
import { calls, scripted } from "../../shared/test-support/calls/script";
import { USER_MESSAGE } from "../../shared/test-support/canaries";
import { agentOf } from "./agents";

/** The first request that the receiver's model gets through Mastra's own delegation. */
export async function throughStockAgents(delegation?: AgentExecutionOptions["delegation"]): Promise<unknown> {
  const model = scripted(readsLog(), calls(["agent-repair", { prompt: "Repair warehouse.orders." }]));
  const receiver = scripted();
  const agents = { repair: agentOf({ model: receiver }, { id: "repair", description: "Repairs tables." }) };
  await agentOf({ ...triage(model, agents.repair), handoffs: [] }, { agents }).generate(USER_MESSAGE, { delegation });
  return receiver.requests[0];
}
