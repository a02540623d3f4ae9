import { type AnyContract, DefinitionError, type Payload } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";
import { Command, getConfig, type LangGraphRunnableConfig, Send } from "@langchain/langgraph";
import type { Parcel } from "./handoff-state";

/** A handoff on its way to a node. Checkpoints store it. */
export interface Delivery extends Parcel {
  /** The handoffs of this turn, this one included. */
  readonly hops: number;
  readonly resume: boolean;
  /** The sending node, if it works from the graph's shared messages. */
  readonly from?: string | undefined;
}

/** In `configurable`: the path of the `contractNode` whose agent is running. */
export const DESK_KEY = "__handoff_contract_desk";

export function checkNodeName(name: unknown): void {
  if (typeof name !== "string" || !/^[^|:]+$/.test(name)) {
    throw new DefinitionError('a node\'s name is a string that is not empty and has no "|" or ":"');
  }
}

/** The names of the running nodes, from the outermost graph inward. */
export function nodePath(config: LangGraphRunnableConfig | undefined): string[] {
  const namespace: string = config?.configurable?.checkpoint_ns ?? "";
  return namespace.split("|").flatMap((part) => (part.includes(":") ? part.slice(0, part.indexOf(":")) : []));
}

/**
 * A Send, unlike a plain goto, replaces the node's input, so a node that was never wrapped cannot read the shared
 * state. It gets a message that LangChain refuses and prints, which stops the run with the fix.
 */
export function deliver(node: string, delivery: Delivery): Send {
  const fix = `The node ${node} got a contract's handoff. Wrap it in contractNode(contract, agent).`;
  return new Send(node, { delivery, messages: [{ role: "handoff-contract", content: fix }] });
}

export function deliveryIn(input: unknown): Delivery | undefined {
  if (!isObject(input) || !Array.isArray(input.messages) || input.messages[0]?.role !== "handoff-contract") return;
  return input.delivery as Delivery | undefined;
}

/**
 * Hands off from a node that calls no model: return it from that node. `receiver` names a `contractNode` of the same
 * graph.
 *
 * @example
 * graph.addNode("triage", (state) => handoffCommand(toRepair, "repair", toRepair.project(state)), { ends: ["repair"] });
 */
export function handoffCommand<Of extends AnyContract>(contract: Of, receiver: string, payload: Payload<Of>): Command {
  checkNodeName(receiver);
  const parcel = { envelope: contract.serialize(payload), prompt: contract.render(payload) };
  const from = nodePath(getConfig()).at(-1);
  return new Command({ goto: deliver(receiver, { ...parcel, hops: 1, resume: false, from }) });
}
