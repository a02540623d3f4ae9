import { DefinitionError } from "@handoff-contract/core";
import type { ModelMessage } from "ai";
import { refuseHeldHistory } from "../shared/held-history";
import type { Reply } from "../shared/way-back";

/** A `ToolLoopAgent`, or anything else with its `generate`. */
export interface Receiver {
  generate(call: { messages: ModelMessage[]; abortSignal?: AbortSignal }): PromiseLike<{
    readonly text: string;
    readonly steps?: readonly { readonly content: readonly { type: string; providerExecuted?: boolean }[] }[];
    readonly response: { readonly messages: readonly ModelMessage[] };
    /** In version 7 this has every step's messages, and `response` only the last step's. */
    readonly responseMessages?: readonly ModelMessage[];
  }>;
}

export function checkReceiver(receiver: Receiver): void {
  if (typeof receiver?.generate !== "function") {
    throw new DefinitionError("the receiver must be an agent, such as a ToolLoopAgent");
  }
  const { settings } = receiver as { settings?: { providerOptions?: object } };
  refuseHeldHistory("providerOptions", Object.values(settings?.providerOptions ?? {}));
}

/** Starts a conversation with the receiver. Each call of the result adds one message to it. */
export function converse(receiver: Receiver, abortSignal: AbortSignal | undefined): (text: string) => Promise<Reply> {
  let messages: ModelMessage[] = [];
  return async (text) => {
    messages = [...messages, { role: "user", content: text }];
    const result = await receiver.generate({ messages, abortSignal });
    const content = result.steps?.at(-1)?.content ?? [];
    if (content.some(({ type }) => type === "tool-approval-request")) {
      throw new Error("The receiver paused for an approval that nobody can give. Ask for it before the handoff");
    }
    messages = [...messages, ...(result.responseMessages ?? result.response.messages)];
    // Text beside a tool call is thinking aloud, which is no answer.
    const wasWorking = content.some(({ type, providerExecuted }) => type === "tool-call" && !providerExecuted);
    return { answer: wasWorking ? "" : result.text, messages };
  };
}
