import type { AnyContract } from "@handoff-contract/core";
import type { CallingSpec, HandoffSpec, Harness } from "../../shared/test-support/calls/harness";
import { argumentText } from "../../shared/test-support/calls/script";
import { appealTool, contractExecutor, contractHandoff, contractTool, type ReceivedHandoff } from "../index";
import { type Served, serve } from "./server";

interface Conversation {
  messages: object[];
  readonly state?: unknown;
  readonly payload?: object;
  readonly reportStep?: ReceivedHandoff<never>["reportStep"];
  /** The loop ends after a tool that pauses, so that another can go on from its messages. */
  readonly endsAtPause?: boolean;
  resumed?: boolean;
}

type Tool = (input: unknown, conversation: Conversation, callId: string) => Promise<string>;

/** Every server that the agents started. */
export const servers: Served[] = [];

async function handoffOf({ contract, receiver, options = {} }: HandoffSpec<CallingSpec>): Promise<[string, Tool]> {
  const handoff = receiver
    ? contractHandoff(contract, (await serveAgent(contract, receiver, options)).client, options)
    : contractTool(contract, options as never);
  return [
    handoff.name,
    async (input, { messages, state }, callId) => (await handoff.accept(input, { messages, state, callId })).toolResult,
  ];
}

/** A2A runs no model, so each side is a plain tool loop over chat messages. */
export async function loopOf(spec: CallingSpec): Promise<(conversation: Conversation) => Promise<string>> {
  const tools = new Map<string, Tool>(await Promise.all((spec.handoffs ?? []).map(handoffOf)));
  for (const { name, result = "", pauses, execute } of spec.tools ?? []) {
    tools.set(name, async (input, conversation) => {
      if (pauses)
        Object.assign(conversation, { messages: JSON.parse(JSON.stringify(conversation.messages)), resumed: true });
      return execute ? JSON.stringify(await execute(JSON.parse(input as string))) : result;
    });
  }
  if (spec.appeal) {
    const appeal = appealTool(spec.appeal);
    tools.set(
      appeal.name,
      async (input, { payload = {}, messages }) =>
        (await appeal.accept(input, (spec.appeal?.payload ? { messages } : { payload, messages }) as never)).reply,
    );
  }

  return async (conversation) => {
    for (;;) {
      const system = { role: "system", content: spec.instructions ?? "You help." };
      const { text, reasoning, calls, finishReason } = spec.model.answer([system, ...conversation.messages]);
      conversation.reportStep?.({ finishReason, usage: { inputTokens: 1, outputTokens: 1 } });
      const tool_calls = calls.map(({ id, name, input }) => ({
        id,
        function: { name, arguments: argumentText(input) },
      }));
      conversation.messages.push({ role: "assistant", content: text, reasoning, tool_calls });
      if (!calls.length) return text;
      for (const { id, function: call } of tool_calls) {
        const content = await tools.get(call.name)?.(call.arguments, conversation, id);
        conversation.messages.push({ role: "tool", tool_call_id: id, content });
      }
      if (conversation.resumed && conversation.endsAtPause) {
        return "";
      }
    }
  };
}

async function serveAgent(
  contract: AnyContract,
  spec: CallingSpec,
  { returns }: { returns?: AnyContract },
): Promise<Served> {
  const loop = await loopOf(spec);
  const executor = contractExecutor(
    contract,
    async ({ prompt, payload, reportStep }) => {
      const answer = await loop({
        messages: [{ role: "user", content: prompt }],
        payload: payload as object,
        reportStep,
      });
      return returns ? JSON.parse(answer) : answer;
    },
    { returns },
  );
  const served = await serve(executor);
  servers.push(served);
  return served;
}

export const overA2A: Harness = async (sender) => {
  const loop = await loopOf(sender);
  const threads = new Map<string, object[]>();
  return async (content, { thread = "thread", state } = {}) => {
    const conversation: Conversation = { messages: [...(threads.get(thread) ?? []), { role: "user", content }], state };
    await loop(conversation);
    threads.set(thread, conversation.messages);
    return conversation.resumed ?? false;
  };
};
