import { DefinitionError } from "@handoff-contract/core";
import type { ModelMessage } from "ai";
import { ensureFinished } from "../shared/finish-reason";
import { refuseHeldHistory } from "../shared/held-history";
import type { StatedUsage } from "../shared/usage";
import type { Reply } from "../shared/way-back";

/** A `ToolLoopAgent`, or anything else with its `generate`. */
export interface Receiver {
  generate(call: { messages: ModelMessage[]; abortSignal?: AbortSignal }): PromiseLike<{
    readonly text: string;
    readonly finishReason?: string;
    readonly totalUsage?: StatedUsage;
    readonly steps?: readonly { readonly content: readonly { type: string; providerExecuted?: boolean }[] }[];
    readonly response: { readonly messages: readonly ModelMessage[] };
    /** In version 7 this has every step's messages, and `response` only the last step's. */
    readonly responseMessages?: readonly ModelMessage[];
  }>;
}

function settingsOf(receiver: Receiver): { providerOptions?: object; onStepFinish?: unknown } | undefined {
  return Reflect.get(receiver, "settings");
}

export function checkReceiver(receiver: Receiver): void {
  if (typeof receiver?.generate !== "function") {
    throw new DefinitionError("the receiver must be an agent, such as a ToolLoopAgent");
  }
  refuseHeldHistory("providerOptions", Object.values(settingsOf(receiver)?.providerOptions ?? {}));
}

/** Early releases of version 6 let a call's `onStepFinish` replace the agent's own. Later ones call both. */
function takesListener(receiver: Receiver): boolean {
  const isEarly = Object.hasOwn(receiver, "settings") && !("mergeOnStepFinishCallbacks" in receiver);
  return !(isEarly && settingsOf(receiver)?.onStepFinish);
}

/** Starts a conversation with the receiver. Each call of the result adds one message to it. */
export function converse(
  receiver: Receiver,
  abortSignal: AbortSignal | undefined,
  spend: ((usage: StatedUsage | undefined) => void) | undefined,
): (text: string) => Promise<Reply> {
  let messages: ModelMessage[] = [];
  return async (text) => {
    messages = [...messages, { role: "user", content: text }];
    // Step by step, since a run that throws has no total.
    let hasSteps = false;
    const onStepFinish = ({ usage }: { usage?: StatedUsage }): void => {
      hasSteps = true;
      spend?.(usage);
    };
    const call = { messages, abortSignal, ...(spend && takesListener(receiver) && { onStepFinish }) };
    const result = await receiver.generate(call);
    if (!hasSteps) spend?.(result.totalUsage);
    ensureFinished(result.finishReason);
    const content = result.steps?.at(-1)?.content ?? [];
    if (content.some(({ type }) => type === "tool-approval-request")) {
      throw new Error(
        "The receiver paused for an approval that nobody can give. Hand off to it by name, in createTeamUIStream",
      );
    }
    messages = [...messages, ...(result.responseMessages ?? result.response.messages)];
    // Providers refuse a history with a blank reply in it.
    const isBlank = content.every(({ type }) => type === "text" || type === "reasoning") && !result.text.trim();
    if (isBlank && messages.at(-1)?.role === "assistant") messages = messages.slice(0, -1);
    // Text beside a tool call is thinking aloud, which is no answer.
    const wasWorking = content.some(({ type, providerExecuted }) => type === "tool-call" && !providerExecuted);
    return { answer: wasWorking ? "" : result.text, messages };
  };
}
