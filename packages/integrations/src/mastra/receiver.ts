import { DefinitionError } from "@handoff-contract/core";
import type { Agent, MastraDBMessage } from "@mastra/core/agent";
import { RequestContext } from "@mastra/core/di";
import type { ToolExecutionContext } from "@mastra/core/tools";
import { ensureFinished } from "../shared/finish-reason";
import { refuseHeldHistory } from "../shared/held-history";
import type { StatedUsage } from "../shared/usage";
import type { Reply } from "../shared/way-back";

// biome-ignore lint/suspicious/noExplicitAny: each agent has an id, tools, an output and a context type of its own
export type AnyAgent = Agent<any, any, any, any>;

type Defaults = Awaited<ReturnType<AnyAgent["getDefaultOptions"]>>;

/** Where `appealTool` finds the payload, in the receiver's request context. */
export const PAYLOAD_KEY = "handoff-contract/payload";

export function checkSharedKeys(keys: unknown): void {
  if (!Array.isArray(keys) || keys.some((key) => typeof key !== "string")) {
    throw new DefinitionError("shareContext must be a list of keys of the request context");
  }
  if (keys.some((key) => /^_*mastra(_|[A-Z])|^MastraMemory$/.test(key))) {
    throw new DefinitionError(
      "shareContext cannot list Mastra's own keys, which open the sender's memory. Remove them",
    );
  }
}

/** A new request context, since Mastra finds a thread and its working memory through the sender's. */
export function receiverContext(
  sender: ToolExecutionContext,
  keys: readonly string[],
  payload: unknown,
): RequestContext {
  const shared = [...(sender.requestContext?.entries() ?? [])].filter(([key]) => keys.includes(key as string));
  return new RequestContext([...shared, [PAYLOAD_KEY, payload]] as [string, unknown][]);
}

/** A receiver's default options can give it a history that no handoff controls. */
function ensureNoHistory(receiver: AnyAgent, { memory, providerOptions = {} }: Defaults): void {
  if (memory?.thread || memory?.resource) {
    throw new DefinitionError(
      `the receiver "${receiver.id}" would load stored history and working memory. Remove memory from its defaultOptions`,
    );
  }
  refuseHeldHistory("defaultOptions", Object.values(providerOptions));
}

/** Providers refuse a history with a blank reply in it. */
function withoutBlankText(message: MastraDBMessage): MastraDBMessage[] {
  const parts = message.content.parts.filter((part) => part.type !== "text" || part.text.trim());
  if (parts.length === message.content.parts.length) return [message];
  return parts.some(({ type }) => type !== "step-start") ? [{ ...message, content: { format: 2, parts } }] : [];
}

/** Starts a conversation with the receiver. Each call of the result adds one message to it. */
export function converse(
  receiver: AnyAgent,
  requestContext: RequestContext,
  { abortSignal, tracingContext }: ToolExecutionContext,
  spend: (usage: StatedUsage | undefined) => void,
): (text: string) => Promise<Reply> {
  let messages: MastraDBMessage[] = [];
  return async (content) => {
    const defaults = await receiver.getDefaultOptions({ requestContext });
    ensureNoHistory(receiver, defaults);
    const input = [...messages, { role: "user" as const, content }];
    const result = await receiver.generate(input, {
      requestContext,
      abortSignal,
      tracingContext,
      // Step by step, since a run that throws has no total. It takes the place of the receiver's own listener.
      onStepFinish(step) {
        spend(step.usage);
        return defaults.onStepFinish?.(step as never);
      },
    });
    if (result.error) throw result.error;
    abortSignal?.throwIfAborted();
    // A receiver that was cut short may have been thinking aloud, which is no answer.
    const ending = result.tripwire ? "tripwire" : result.finishReason;
    if (ending === "tripwire" || ending === "suspended" || ending === "tool-calls") {
      throw new Error(`The receiver's run ended before it answered: ${ending}`);
    }
    ensureFinished(ending);
    messages = result.messages.flatMap(withoutBlankText);
    // `result.text` joins every step's text, dead ends included.
    return { answer: result.object ?? result.steps.at(-1)?.text ?? "", messages };
  };
}
