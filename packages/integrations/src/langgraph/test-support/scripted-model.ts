import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";
import type { Script } from "../../shared/test-support/calls/script";

/** A message as a provider would be sent it. */
function onWire(message: BaseMessage): object {
  return {
    type: message.type,
    content: message.content,
    ...(AIMessage.isInstance(message) && { tool_calls: message.tool_calls }),
    ...(ToolMessage.isInstance(message) && { tool_call_id: message.tool_call_id }),
  };
}

export class ScriptedModel extends BaseChatModel {
  constructor(private readonly script: Script) {
    super({ maxRetries: 0 });
  }

  _llmType(): string {
    return "scripted";
  }

  override bindTools(): this {
    return this;
  }

  async _generate(messages: BaseMessage[], _: unknown, run?: CallbackManagerForLLMRun): Promise<ChatResult> {
    const {
      text,
      reasoning,
      calls,
      finishReason = "stop",
      pieces = [],
    } = await this.script.answer(messages.map(onWire));
    for (const piece of pieces) await run?.handleLLMNewToken(piece);
    const message = new AIMessage({
      content: reasoning
        ? [
            { type: "reasoning", reasoning },
            { type: "text", text },
          ]
        : text,
      response_metadata: { finish_reason: finishReason },
      usage_metadata: { input_tokens: 1, output_tokens: 1, total_tokens: 2 },
      tool_calls: calls.map(({ id, name, input }) => ({ id, name, args: input, type: "tool_call" })),
    });
    return { generations: [{ text, message }] };
  }
}
