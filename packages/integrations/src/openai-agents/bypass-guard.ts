import { DefinitionError } from "@handoff-contract/core";
import { type Hop, processWide } from "@handoff-contract/core/internal";
import { refuseHeldHistory } from "../shared/held-history";
import { openTurn } from "../shared/turns";
import { type AnyAgent, isHandoff } from "./roles";

const contractFilters = processWide("openai-agents.filters", () => new WeakSet<object>());

export function markAsContract(filter: object): void {
  contractFilters.add(filter);
}

/** Refuses agents whose history is on a server, where a handoff's filter does not reach. */
export function refuseServerHistory(sender: AnyAgent, receiver: AnyAgent): void {
  if ("voice" in sender || "voice" in receiver) {
    throw new DefinitionError(
      "a realtime session gives every agent the whole conversation. Use contractTool, and run the receiver in its onHandoff",
    );
  }
  refuseHeldHistory("modelSettings.providerData", [receiver.modelSettings.providerData]);
}

/** The sender and the receiver may share a tool, which a flow has wrapped for only one of them. */
export function refuseSharedTools(sender: AnyAgent, receiver: AnyAgent, hop: Hop): void {
  const callers = openTurn()?.callers;
  for (const { name } of sender.tools) callers?.checkName(name, hop.from);
  for (const { name } of receiver.tools) callers?.checkName(name, hop.to);
}

/** The sender's model could choose a second way to the same receiver, and that one forwards its history. */
export function refuseOtherRoutes(sender: AnyAgent, receiver: AnyAgent): void {
  const hasOtherRoute = sender.handoffs.some((next) =>
    isHandoff(next)
      ? next.agent.name === receiver.name && !(next.inputFilter && contractFilters.has(next.inputFilter))
      : next.name === receiver.name,
  );
  if (!hasOtherRoute) return;
  throw new DefinitionError(
    `"${sender.name}" can also reach "${receiver.name}" without a contract. Keep only the contractHandoff in its handoffs, and leave its inputFilter as it is`,
  );
}
