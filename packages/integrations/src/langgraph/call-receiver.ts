import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isCommand, isGraphBubbleUp, isParentCommand, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { defineCall } from "../shared/call";
import { ensureFinished } from "../shared/finish-reason";
import type { Route } from "../shared/route";
import type { Ask } from "../shared/way-back";
import type { Call } from "./gate-tool";
import { crossingOf, hopMark } from "./hops";
import { finishReasons, invokeReceiver, promptMessage, type Receiver, readOutcome } from "./receiver";
import { metered, placed } from "./receiver-config";

function cannotMove(tool: string): DefinitionError {
  return new DefinitionError(
    `the receiver of ${tool} is called like a function, so it cannot move control. Make it a contractNode, and hand off to its name`,
  );
}

/** Handles the calls of a tool that runs the receiver and brings its answer back to the sender. */
export function callReceiver<State>(
  route: Route<AnyContract, State>,
  receiver: Receiver<unknown>,
  options: Parameters<typeof defineCall>[1],
): (call: Call) => Promise<ToolMessage> {
  const handOff = defineCall(route, options);
  return async (call) => {
    const crossing = crossingOf<State>(call);
    const converse = (payload: unknown, spend: Parameters<typeof metered>[1]): Ask => {
      let own: BaseMessage[] = [];
      let config: LangGraphRunnableConfig | undefined;
      return async (prompt) => {
        config ??= metered(await placed(call), spend);
        const input = { payload, prompt, messages: [...own, promptMessage(prompt, crossing.hops.count)] };
        const returned = await invokeReceiver(receiver, input, config).catch((error: unknown) => {
          throw isParentCommand(error) ? cannotMove(route.tool.name) : error;
        });
        if (isCommand(returned)) throw cannotMove(route.tool.name);
        const { messages, reply, values } = readOutcome(input.messages, returned);
        ensureFinished(...finishReasons(reply));
        // Providers refuse a history with a blank reply in it.
        own = reply && !reply.text.trim() && !reply.tool_calls?.length ? messages.slice(0, -1) : messages;
        return { answer: values.structuredResponse ?? reply?.text ?? "", messages };
      };
    };
    const { accepted, text, failure, hops, marker } = await handOff(call.args, crossing, {
      signal: call.config.signal,
      converse,
      passes: (error) => isGraphBubbleUp(error as Error),
    });
    const mark = accepted && hopMark(hops, marker ? { handoff_marker: marker } : {});
    return call.answer(text, { status: accepted && !failure ? "success" : "error", ...mark });
  };
}
