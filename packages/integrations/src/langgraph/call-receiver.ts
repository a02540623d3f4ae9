import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isCommand, isGraphBubbleUp, isParentCommand } from "@langchain/langgraph";
import { withHops } from "../shared/nested-hops";
import { isHostError, reportReceiverFailure } from "../shared/receiver-failure";
import type { Route } from "../shared/route";
import { defineWayBack, RECEIVER_FAILED } from "../shared/way-back";
import type { Call } from "./gate-tool";
import { hopMark, hopsOf } from "./hops";
import { invokeReceiver, promptMessage, type Receiver, readOutcome } from "./receiver";

function cannotMove(tool: string): DefinitionError {
  return new DefinitionError(
    `the receiver of ${tool} is called like a function, so it cannot move control. Make it a contractNode, and hand off to its name`,
  );
}

/** Handles the calls of a tool that runs the receiver and brings its answer back to the sender. */
export function callReceiver<State>(
  route: Route<AnyContract, State>,
  receiver: Receiver<unknown>,
  options: Parameters<typeof defineWayBack>[0],
): (call: Call) => Promise<ToolMessage> {
  const wayBack = defineWayBack(options);
  return async ({ args, state, messages, config, answer }) => {
    const hops = hopsOf(messages);
    const result = await route.cross(args, { messages, state: state as State, hops });
    if (!result.success) return answer(result.feedback, { status: "error" });

    let own: BaseMessage[] = [];
    try {
      const text = await wayBack(result.prompt, async (request) => {
        const input = { payload: result.data, prompt: request, messages: [...own, promptMessage(request, hops.count)] };
        const returned = await withHops(hops, () => invokeReceiver(receiver, input, config));
        if (isCommand(returned)) throw cannotMove(route.tool.name);
        const outcome = readOutcome(input.messages, returned);
        own = outcome.messages;
        return { answer: outcome.values.structuredResponse ?? outcome.reply?.text ?? "", messages: own };
      });
      return answer(text, hopMark(hops.count));
    } catch (error) {
      if (isParentCommand(error)) throw cannotMove(route.tool.name);
      if (isHostError(error) || isGraphBubbleUp(error as Error) || config.signal?.aborted) throw error;
      reportReceiverFailure(route.tool.contract, options, error);
      return answer(RECEIVER_FAILED, { status: "error", ...hopMark(hops.count) });
    }
  };
}
