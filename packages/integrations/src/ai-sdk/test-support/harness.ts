import type { ModelMessage } from "ai";
import type { CallingSpec, Harness } from "../../shared/test-support/calls/harness";
import { appealTool, contractHandoff, contractTool } from "../index";
import { approved, play, type ScriptedAgent, scriptedAgent, toolOf } from "./agents";

/** An agent's tools get their context when it is made, so `state` is one object that each turn fills. */
export function agentOf(version: 6 | 7, spec: CallingSpec, state?: object): ScriptedAgent {
  const { model, instructions, tools = [], handoffs = [], appeal } = spec;
  const gates = handoffs.map(({ contract, receiver, options = {} }) => [
    (options as { name?: string }).name ?? `handoff_${contract.name}`,
    receiver
      ? contractHandoff(contract, agentOf(version, receiver), options)
      : contractTool(contract, options as never),
  ]);
  const all = Object.fromEntries([
    ...tools.map((tool) => [tool.name, toolOf(tool)]),
    ...gates,
    ...(appeal ? [["read_sender_record", appealTool(appeal)]] : []),
  ]);
  return scriptedAgent(version, (request) => model.answer(JSON.parse(request).prompt), {
    instructions,
    state,
    tools: all,
  });
}

/** Each thread's messages are kept as JSON, as an application keeps them. */
export function withHistory(version: 6 | 7, alwaysStream: boolean): Harness {
  return async (spec) => {
    const context = {};
    const sender = agentOf(version, spec, context);
    const threads = new Map<string, ModelMessage[]>();
    return async (user, { thread = "thread", state, stream = alwaysStream } = {}) => {
      Object.assign(context, state);
      let result = await play(sender, [...(threads.get(thread) ?? []), { role: "user", content: user }], stream);
      const approval = approved(result);
      if (approval) result = await play(sender, approval, stream);
      threads.set(thread, result.messages);
      return Boolean(approval);
    };
  };
}
