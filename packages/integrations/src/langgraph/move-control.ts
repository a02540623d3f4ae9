import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { Command, END } from "@langchain/langgraph";
import type { Route } from "../shared/route";
import { deliver, nodePath } from "./delivery";
import type { Call } from "./gate-tool";
import { hopMark, hopsOf } from "./hops";

// A tool cannot see the tools beside it, so those that move control are known by name.
const movers = new Set<string>();

const NOT_KEPT = "This call ran beside a handoff, so its result was not kept. It may have taken effect.";

function isMover({ name }: { name: string }): boolean {
  return movers.has(name) || name.startsWith("transfer_to_");
}

/** Handles the calls of a tool that leaves the sending agent for a node of the graph around it. */
export function moveControl<State>(
  route: Route<AnyContract, State>,
  node: string,
  resume: boolean,
): (call: Call) => Promise<ToolMessage | Command> {
  const { name, contract } = route.tool;
  movers.add(name);

  return async ({ id, args, state, messages, config, answer }) => {
    const from = nodePath(config).at(-2);
    if (from === undefined) {
      throw new DefinitionError(
        `${name} hands off to the node "${node}", but its agent is not a node of any graph. Add the agent to that graph, or pass the receiving agent in place of its name`,
      );
    }
    const calls = messages.findLast(AIMessage.isInstance)?.tool_calls ?? [];
    // LangGraph would follow one of them, and drop the others in silence.
    if (calls.filter(isMover).length > 1) {
      const reason = "Control can move to one agent only, and this reply made several handoffs.";
      return answer(route.decline("parallel_handoffs", reason, "Choose one, and call it.").feedback, {
        status: "error",
      });
    }
    const hops = hopsOf(messages);
    const result = await route.cross(args, { messages, state: state as State, hops });
    if (!result.success) return answer(result.feedback, { status: "error" });

    // Leaving an agent discards the rest of its step, and providers refuse a history with an unanswered call.
    const answered = messages.slice(messages.findLastIndex(AIMessage.isInstance)).filter(ToolMessage.isInstance);
    const siblings = calls
      .filter((call) => call.id !== id && !answered.some((message) => message.tool_call_id === call.id))
      .map(
        (call) => new ToolMessage({ name: call.name, tool_call_id: call.id ?? "", content: NOT_KEPT, status: "error" }),
      );
    const parcel = { envelope: contract.serialize(result.data), prompt: result.prompt };
    return new Command({
      graph: Command.PARENT,
      update: { messages: [...messages, ...siblings, answer(`Handed off to ${node}.`, hopMark(hops.count))] },
      // Tool nodes drop the update of a command that has only Sends. END beside one changes nothing else.
      goto: [deliver(node, { ...parcel, hops: hops.count, resume, from }), END],
    });
  };
}
