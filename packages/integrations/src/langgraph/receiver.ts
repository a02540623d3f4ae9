import { DefinitionError } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";
import {
  AIMessage,
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  HumanMessage,
} from "@langchain/core/messages";
import { isCommand, type LangGraphRunnableConfig, messagesStateReducer } from "@langchain/langgraph";
import { hopMark } from "./hops";

/** What a receiving function is given, in place of the graph's state. */
export interface ReceiverInput<Data> {
  readonly payload: Data;
  readonly prompt: string;
  /** The receiver's own conversation: the prompt, and whatever followed it. */
  readonly messages: BaseMessage[];
}

/** An agent or compiled graph that takes and returns `{ messages }`. */
export interface ReceivingAgent {
  // biome-ignore lint/suspicious/noExplicitAny: each agent has an input and a config type of its own
  invoke(input: any, config?: any): Promise<unknown>;
}

/** An agent, or a function that returns its answer as text or as `{ messages }`. */
export type Receiver<Data> =
  ReceivingAgent | ((input: ReceiverInput<Data>, config: LangGraphRunnableConfig) => unknown);

/** How one run of a receiver ended. */
export interface Outcome {
  /** Its whole conversation. */
  readonly messages: BaseMessage[];
  /** Its last message, if that is a reply from this run. */
  readonly reply: AIMessage | undefined;
  /** What it returned besides messages. */
  readonly values: Record<string, unknown>;
}

/** Where `appealTool` finds the payload, in the receiver's `configurable`. */
export const PAYLOAD_KEY = "__handoff_contract_payload";

export function promptMessage(prompt: string, hops: number): HumanMessage {
  return new HumanMessage({ content: prompt, id: crypto.randomUUID(), ...hopMark(hops) });
}

/** createAgent keeps its compiled graph in `graph`. */
export function graphOf(receiver: unknown): { name?: string; checkpointer?: unknown; lc_id?: string[] } {
  return (receiver as { graph?: object }).graph ?? (receiver as object);
}

export function checkReceiver(receiver: unknown): void {
  if (typeof receiver === "function") return;
  if (typeof (receiver as Partial<ReceivingAgent> | undefined)?.invoke !== "function") {
    throw new DefinitionError("the receiver must be an agent, a compiled graph or a function");
  }
  const { checkpointer, lc_id } = graphOf(receiver);
  if (lc_id?.at(-1) === "RemoteGraph") {
    throw new DefinitionError(
      "a RemoteGraph would load this thread's history from its server. Call it from a function, with a thread_id of its own",
    );
  }
  if (checkpointer === true) {
    throw new DefinitionError(
      "a receiver with checkpointer: true keeps history that no contract has checked. Remove it, and use resume: true",
    );
  }
}

/** Reads what a receiver returned. A command is read for its update. */
export function readOutcome(given: readonly BaseMessage[], returned: unknown): Outcome {
  const update = isCommand(returned) ? Object.fromEntries(returned.update ? returned._updateAsTuples() : []) : returned;
  const isReply = typeof update === "string" || AIMessage.isInstance(update);
  const { messages: added = [], ...values } = isReply
    ? { messages: [typeof update === "string" ? new AIMessage(update) : update] }
    : isObject(update)
      ? update
      : {};
  const listed = ([added].flat() as BaseMessageLike[]).map(coerceMessageLikeToMessage);
  const messages = messagesStateReducer([...given], listed);
  const last = messages.at(-1);
  const isNew = AIMessage.isInstance(last) && !given.some(({ id }) => id === last.id);
  return { messages, reply: isNew ? last : undefined, values };
}

/** LangChain has no common field for why a model stopped. */
export function finishReasons(reply: AIMessage | undefined): unknown[] {
  const keys = ["finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason", "status"];
  const holders = [reply?.response_metadata, reply?.additional_kwargs] as (Record<string, unknown> | undefined)[];
  // Bedrock's reason is one level down when its reply was streamed.
  return holders.flatMap((holder) => [...keys.map((key) => holder?.[key]), Object(holder?.messageStop).stopReason]);
}

/** Runs a receiver on its own conversation, and nothing else. */
export async function invokeReceiver<Data>(
  receiver: Receiver<Data>,
  input: ReceiverInput<Data>,
  config: LangGraphRunnableConfig,
): Promise<unknown> {
  const own = { ...config, configurable: { ...config.configurable, [PAYLOAD_KEY]: input.payload } };
  const messages = [...input.messages];
  return typeof receiver === "function" ? receiver({ ...input, messages }, own) : receiver.invoke({ messages }, own);
}
