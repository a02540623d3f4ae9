import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import { type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import { deliveryIn } from "./delivery";
import type { Desk, Desks, Parcel } from "./handoff-state";
import { hasHopMark, isFromUser } from "./hops";
import { promptMessage } from "./receiver";

/** The part of the graph's state that a contract node reads. */
export interface Shared {
  readonly messages: readonly BaseMessage[];
  readonly handoffs: Desks;
}

/** A node that is reached by a Send is not given the state, so it reads the channels as createAgent's tool node does. */
export function readShared(config: LangGraphRunnableConfig): Shared {
  const { messages = [], handoffs } = config.configurable?.__pregel_read?.(["messages", "handoffs"]) ?? {};
  if (!handoffs) {
    throw new DefinitionError(
      "contractNode needs a graph whose state declares its channels. Spread HandoffState into that state",
    );
  }
  return { messages, handoffs };
}

/** The user's messages that end the shared history and came after the node's last run. Any doubt leaves one out. */
function laterUserMessages({ messages }: Shared, { lastMessage, lastUserMessage }: Desk): BaseMessage[] {
  const afterRun = messages.findLastIndex(({ id }) => id === lastMessage || id === lastUserMessage) + 1;
  const afterAgents = messages.findLastIndex((message) => !isFromUser(message)) + 1;
  // A history that was rewritten may hold a summary in the user's role, so then only its last message is trusted.
  const isIntact = lastMessage === undefined || messages.some(({ id }) => id === lastMessage);
  return messages.slice(Math.max(afterRun, afterAgents, isIntact ? 0 : messages.length - 1));
}

/** The shared messages are the starting node's own until another node has taken part. */
function openingMessages({ messages, handoffs }: Shared, node: string, input: unknown): readonly BaseMessage[] {
  if (!Object.keys(handoffs).length) return messages;
  const typed = messages.slice(messages.findLastIndex((message) => !isFromUser(message)) + 1);
  if (handoffs[node] !== "shared") return typed;

  // The thread began while this was a plain node, so a hand-back comes as a prompt: alone, or last if it resumes.
  const given = (input as Partial<Shared>).messages ?? [];
  const prompt = given.slice(-1).filter((last) => HumanMessage.isInstance(last) && hasHopMark(last));
  if (prompt.length && given.length === 1) return prompt;
  const lastOwn = messages.findLastIndex((each) => each.type === "tool" || (each.type === "ai" && !hasHopMark(each)));
  return [...messages.slice(0, lastOwn + 1), ...(prompt.length ? prompt : typed)];
}

/** The conversation that a node is to carry on: from a handoff, or from the user's next message. */
export function openDesk(node: string, shared: Shared, input: unknown, starts: boolean): Desk {
  const delivery = deliveryIn(input);
  const stored = Object.hasOwn(shared.handoffs, node) ? shared.handoffs[node] : undefined;
  const desk = stored === "shared" ? undefined : stored;
  if (delivery) {
    const { hops, resume, from: _, ...parcel } = delivery;
    const earlier = (resume && desk?.messages) || [];
    return { parcel, messages: [...earlier, promptMessage(parcel.prompt, hops)] };
  }
  if (starts && !desk) return { parcel: undefined, messages: openingMessages(shared, node, input) };
  const later = desk ? laterUserMessages(shared, desk) : [];
  if (!desk || !later.length) {
    throw new DefinitionError(
      `the contract node "${node}" was reached without a handoff. Use contractHandoff(contract, "${node}") or handoffCommand, not an edge or a stock handoff`,
    );
  }
  return { parcel: desk.parcel, messages: [...desk.messages, ...later] };
}

/** Checks a payload again, with the node's own contract. */
export function openParcel(node: string, contracts: readonly AnyContract[], { envelope }: Parcel): Promise<unknown> {
  const { contract: name } = JSON.parse(envelope) as { contract: string };
  const contract = contracts.find((each) => each.name === name);
  if (!contract) {
    throw new DefinitionError(`the node "${node}" does not take "${name}". Add that contract to its contractNode`);
  }
  return contract.deserializeAsync(envelope);
}
