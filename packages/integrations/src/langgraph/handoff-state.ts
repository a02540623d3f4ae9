import type { BaseMessage } from "@langchain/core/messages";
import { Annotation, type BaseChannel, ReducedValue } from "@langchain/langgraph";
import * as z from "zod/v4";

/** What crosses: the serialized payload, and the prompt as the sender rendered it, which says what was verified. */
export interface Parcel {
  readonly envelope: string;
  readonly prompt: string;
  /** In a flow, the reader that the node is. */
  readonly reader?: string;
}

/** A contract node's private conversation. Checkpoints store it. */
export interface Desk {
  /** Absent in the node that the conversation starts at, until it is handed back to. */
  readonly parcel: Parcel | undefined;
  readonly messages: readonly BaseMessage[];
  /** The ids of the last shared message, and of the user's last one, when the node finished. */
  readonly lastMessage?: string | undefined;
  readonly lastUserMessage?: string | undefined;
}

/** By node. `"shared"` marks a node that handed off from the graph's `messages`, which are therefore its own. */
export type Desks = Record<string, Desk | "shared">;

type Field<Value> = BaseChannel<Value, Value> & ReducedValue<Value, Value>;

/** A channel to `Annotation.Root` and a field to `StateSchema`, so that one object spreads into either. */
function field<Value>(schema: z.ZodDefault, reducer: (current: Value, next: Value) => Value): Field<Value> {
  const channel = Annotation<Value>({ reducer, default: () => schema.parse(undefined) as Value });
  return Object.assign(channel, new ReducedValue(schema as never, { reducer })) as Field<Value>;
}

/**
 * The channels that `contractNode` needs. Spread it into the graph's `Annotation.Root` or `StateSchema`.
 * `activeAgent` names the node that should get the user's next message. `handoffs` is the library's own.
 */
export const HandoffState: {
  readonly activeAgent: Field<string>;
  readonly handoffs: Field<Record<string, unknown>>;
} = {
  activeAgent: field(z.string().default(""), (_, next) => next),
  handoffs: field(z.record(z.string(), z.unknown()).default({}), (current, next) => ({ ...current, ...next })),
};
