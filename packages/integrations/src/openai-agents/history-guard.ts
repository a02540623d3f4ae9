import { DefinitionError } from "@handoff-contract/core";
import { type AgentInputItem, getTransferMessage } from "@openai/agents";
import { lastMarkerIndex, readMarker } from "./marker";
import type { AnyAgent } from "./run-log";
import { claimUnowned, refuseUnowned } from "./unowned-history";

function holdsStockTransfer(items: readonly AgentInputItem[], agent: AnyAgent): boolean {
  const output = JSON.stringify(getTransferMessage(agent));
  return items.some((item) => item.type === "function_call_result" && JSON.stringify(item.output).includes(output));
}

/** Stops an agent from starting on stored history that was cut off from it, before its model is called. */
export function refuseUncutHistory(agent: AnyAgent, input: readonly AgentInputItem[], isReceiver: boolean): void {
  const start = lastMarkerIndex(input);
  if (start > 0) {
    throw new DefinitionError(
      `"${agent.name}" was about to read stored history from before a contract handoff. Spread contractRunOptions() into the options of run()`,
    );
  }
  if (start < 0 && isReceiver && input.some(({ type }) => type === "compaction")) {
    throw new DefinitionError(
      `"${agent.name}" was about to read a compacted history, which may sum up another agent's. Use a session without compaction`,
    );
  }
  if (start < 0 && claimUnowned(input) && isReceiver && !holdsStockTransfer(input, agent)) refuseUnowned(agent);
}

/** Stops one side of a contract from starting a turn on the history of the other. */
export function refuseForeignHistory(agent: AnyAgent, input: readonly AgentInputItem[]): void {
  const owner = readMarker(input[0])?.to;
  if (owner === undefined || owner === agent.name || holdsStockTransfer(input, agent)) return;
  throw new DefinitionError(
    `"${agent.name}" was about to read the history of "${owner}". Start the turn at result.lastAgent or, with a session, pass contractRunOptions({ restartAt: agent })`,
  );
}
