import type { MastraModelConfig } from "@mastra/core/llm";
import { argumentText, type Script } from "../../shared/test-support/calls/script";

interface Request {
  readonly prompt: unknown[];
}

const USAGE = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };

/** Mastra stamps the time on each part, in options that no provider is sent. */
function onWire(prompt: unknown[]): unknown {
  return JSON.parse(JSON.stringify(prompt, (key, value) => (key === "mastra" ? undefined : value)));
}

/** It claims to be OpenAI's, because that turns on Mastra's rewriting of tool schemas. */
export function scriptedModel(script: Script, onRequest?: (request: Request) => void): MastraModelConfig {
  function answer(request: Request): {
    texts: { type: string; text: string }[];
    calls: object[];
    finishReason: string;
    pieces: readonly string[] | undefined;
  } {
    onRequest?.(request);
    const { text, reasoning = "", calls, finishReason, pieces } = script.answer(onWire(request.prompt));
    const texts = [
      { type: "reasoning", text: reasoning },
      { type: "text", text },
    ];
    return {
      pieces,
      texts: texts.filter((part) => part.text),
      calls: calls.map(({ id, name, input }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: name,
        input: argumentText(input),
      })),
      finishReason: finishReason ?? (calls.length ? "tool-calls" : "stop"),
    };
  }

  return {
    specificationVersion: "v2",
    provider: "openai",
    modelId: "gpt-4o",
    supportedUrls: {},
    async doGenerate(request: Request) {
      const { texts, calls, finishReason } = answer(request);
      return { content: [...texts, ...calls], finishReason, usage: USAGE, warnings: [] };
    },
    async doStream(request: Request) {
      const { texts, calls, finishReason, pieces } = answer(request);
      const deltas = texts.flatMap(({ type, text }) => [
        { type: `${type}-start`, id: type },
        ...((type === "text" && pieces) || [text]).map((delta) => ({ type: `${type}-delta`, id: type, delta })),
        { type: `${type}-end`, id: type },
      ]);
      const stream = new ReadableStream({
        start(controller) {
          for (const chunk of [...deltas, ...calls, { type: "finish", finishReason, usage: USAGE }])
            controller.enqueue(chunk);
          controller.close();
        },
      });
      return { stream };
    },
  } as unknown as MastraModelConfig;
}
