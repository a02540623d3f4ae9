import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import { type Hop, hopModelOf, processWide } from "@handoff-contract/core/internal";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { Command, END } from "@langchain/langgraph";
import type { Route } from "../shared/route";
import { DESK_KEY, deliver, nodePath } from "./delivery";
import type { Call } from "./gate-tool";
import { crossingOf, hopMark } from "./hops";

// A tool cannot see the tools beside it, so each call that would move control signs the reply that made it.
const claims = processWide("langgraph.claims", () => new WeakMap<BaseMessage, Set<string>>());

const NOT_KEPT = "This call ran beside a handoff, so its result was not kept. It may have taken effect.";

/** Whether another call of the same reply would move control too. One that starts much later is refused alone. */
async function hasRival({ id, messages }: Call): Promise<boolean> {
  const reply = messages.findLast(AIMessage.isInstance);
  const others = reply?.tool_calls?.filter((call) => call.id !== id) ?? [];
  if (!reply || !others.length) return false;
  const signed = (claims.get(reply) ?? new Set()).add(id);
  claims.set(reply, signed);
  await new Promise((resolve) => setTimeout(resolve));
  return signed.size > 1 || others.some(({ name }) => name.startsWith("transfer_to_"));
}

/**
 * Answers the calls beside a handoff, since providers refuse a history with an unanswered call. Leaving an agent
 * discards its step, but the results of this same tool node can still be read from the node's pending writes.
 */
function siblingResults({ id, state, messages, config }: Call): () => BaseMessage[] {
  const step = messages.slice(messages.findLastIndex(AIMessage.isInstance));
  const resultIn = (list: readonly BaseMessage[], callId: string): BaseMessage | undefined =>
    list.findLast((message) => ToolMessage.isInstance(message) && message.tool_call_id === callId);
  const notes = (step.find(AIMessage.isInstance)?.tool_calls ?? [])
    .filter((call) => call.id !== id && !resultIn(step, call.id ?? ""))
    .map(
      ({ name, id: callId = "" }) =>
        new ToolMessage({ name, tool_call_id: callId, content: NOT_KEPT, status: "error" }),
    );
  if (!notes.length || Array.isArray(state)) return () => notes;

  return () => {
    const written: BaseMessage[] = config.configurable?.__pregel_read?.(["messages"], true).messages ?? [];
    const added = written.slice(written.findLastIndex(AIMessage.isInstance));
    return notes.map((note) => resultIn(added, note.tool_call_id) ?? note);
  };
}

/** Handles the calls of a tool that leaves the sending agent for a node of the graph around it. */
export function moveControl<State>(
  route: Route<AnyContract, State>,
  node: string,
  { resume, hop }: { resume: boolean; hop: Hop | undefined },
): (call: Call) => Promise<ToolMessage | Command> {
  const { name } = route.tool;

  return async (call) => {
    const { args, messages, config, answer } = call;
    const crossing = crossingOf<State>(call);
    const { hops } = crossing;
    const from = nodePath(config).at(-2);
    if (from === undefined) {
      throw new DefinitionError(
        `${name} hands off to the node "${node}", but its agent is not a node of any graph. Add the agent to that graph, or pass the receiving agent in place of its name`,
      );
    }
    const hasDesk = nodePath(config).slice(0, -1).join("|") === config.configurable?.[DESK_KEY];
    if (hop && !hasDesk && !hopModelOf(hop).senderSeesAll) {
      throw new DefinitionError(
        `the node "${from}" reads the graph's shared messages, where every agent's replies land, and "${hop.from}" is not cleared for every label. Wrap it in contractNode(contracts, agent, { start: true }), or clear it`,
      );
    }
    // LangGraph would follow one of them, and drop the others in silence.
    if (await hasRival(call)) {
      const reason = "Control can move to one agent only, and this reply made several handoffs.";
      const why = { code: "parallel_handoffs", reason, advice: "Choose one, and call it.", final: false };
      return answer((await route.decline(args, crossing, why)).feedback, { status: "error" });
    }
    const result = await route.send(args, crossing);
    if (!result.success) return answer(result.feedback, { status: "error" });

    const siblings = siblingResults(call);
    const handedOff = answer(`Handed off to ${node}.`, hopMark(hops.count));
    const parcel = { envelope: result.envelope, prompt: result.prompt, ...(hop && { reader: hop.to }) };
    return new Command({
      graph: Command.PARENT,
      update: {
        // The graph around the agent reads this once the step's other calls have ended.
        get messages(): BaseMessage[] {
          return [...messages, ...siblings(), handedOff];
        },
      },
      // Tool nodes drop the update of a command that has only Sends. END beside one changes nothing else.
      goto: [deliver(node, { ...parcel, hops: hops.count, resume, from }), END],
    });
  };
}
