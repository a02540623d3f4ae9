import * as ai7 from "ai";
import * as ai6 from "ai-v6";
import * as z from "zod";
import type { ToolSpec } from "../../shared/test-support/calls/harness";
import { argumentText, nextReply, type Replies, type Reply } from "../../shared/test-support/calls/script";
import { LOG, SENDER_INSTRUCTIONS } from "../../shared/test-support/canaries";

/** Version 6 is typed as 7: the tests use only what the two share. */
export const SDKS = { 6: ai6 as unknown as typeof ai7, 7: ai7 };
type Version = keyof typeof SDKS;

export const MODES = ([6, 7] as const).flatMap((version) => [false, true].map((stream) => ({ version, stream })));

export interface ModelRequest {
  readonly prompt: unknown[];
}

const USAGE = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** A model that follows `script`, and adds each request to `requests`. */
function scriptedModel(script: Replies, requests: ModelRequest[]): ai7.LanguageModel {
  async function answer(
    request: ModelRequest,
  ): Promise<{ content: Record<string, string>[]; finishReason: object; pieces: Reply["pieces"] }> {
    requests.push(JSON.parse(JSON.stringify(request)));
    const { text, reasoning, calls, finishReason, pieces } = await nextReply(script, requests);
    const content = [
      ...(reasoning ? [{ type: "reasoning", text: reasoning }] : []),
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map(({ id, name, input }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: name,
        input: argumentText(input),
      })),
    ];
    return {
      content,
      pieces,
      finishReason: { unified: finishReason ?? (calls.length ? "tool-calls" : "stop") },
    };
  }
  const model = {
    specificationVersion: "v3",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: async (request: ModelRequest) => ({ ...(await answer(request)), usage: USAGE, warnings: [] }),
    async doStream(request: ModelRequest) {
      const { content, finishReason, pieces } = await answer(request);
      const parts = content.flatMap((part): object[] => {
        if (part.type === "tool-call") return [part];
        const chunk = (step: string, delta = part.text): object => ({ type: `${part.type}-${step}`, id: "0", delta });
        const deltas = (part.type === "text" && pieces) || [part.text];
        return [chunk("start"), ...deltas.map((delta) => chunk("delta", delta)), chunk("end")];
      });
      const chunks = [...parts, { type: "finish", finishReason, usage: USAGE }];
      return { stream: ai7.simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  };
  return model as unknown as ai7.LanguageModel;
}

export function fixedTool(result: string, needsApproval = false): ai7.Tool {
  return { inputSchema: z.object({}), needsApproval, execute: async () => result };
}

export function toolOf({ result = "", pauses = false, parameters, execute }: ToolSpec): ai7.Tool {
  return parameters && execute
    ? { inputSchema: parameters, needsApproval: pauses, execute }
    : fixedTool(result, pauses);
}

export type ScriptedAgent = ai7.ToolLoopAgent & { requests: ModelRequest[] };

interface Settings {
  tools?: Record<string, unknown>;
  /** Given to every tool, in the way of the version. */
  state?: unknown;
  [setting: string]: unknown;
}

export function scriptedAgent(
  version: Version,
  script: Replies = [],
  { state, ...settings }: Settings = {},
): ScriptedAgent {
  const requests: ModelRequest[] = [];
  const toolsContext = Object.fromEntries(Object.keys(settings.tools ?? {}).map((name) => [name, state]));
  const context = version === 6 ? { experimental_context: state } : { toolsContext };
  const all = { model: scriptedModel(script, requests), ...context, ...settings };
  return Object.assign(new SDKS[version].ToolLoopAgent(all as ai7.ToolLoopAgentSettings), { requests });
}

/** The sender of the canary fixture. Its `restart_job` tool pauses the run for approval. */
export function triageAgent(version: Version, script: Replies, settings: Settings): ScriptedAgent {
  const tools = { read_log: fixedTool(LOG), restart_job: fixedTool(`restarted, ${LOG}`, true), ...settings.tools };
  return scriptedAgent(version, script, { instructions: SENDER_INSTRUCTIONS, ...settings, tools });
}

interface Played {
  readonly text: string;
  readonly steps: ai7.StepResult<ai7.ToolSet>[];
  /** The whole history, after a trip through JSON. */
  readonly messages: ai7.ModelMessage[];
}

/** Runs one turn. A stream is read to its end, and an error in it is thrown. */
export async function play(agent: ScriptedAgent, input: string | ai7.ModelMessage[], stream = false): Promise<Played> {
  const messages: ai7.ModelMessage[] = typeof input === "string" ? [{ role: "user", content: input }] : input;
  const result = stream ? await agent.stream({ messages }) : await agent.generate({ messages });
  if ("fullStream" in result) for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  const added = (await result.responseMessages) ?? (await result.response).messages;
  const history = JSON.parse(JSON.stringify([...messages, ...added]));
  return { text: await result.text, steps: await result.steps, messages: history };
}

/** The history with an approval of what the run paused on, or undefined if it did not pause. */
export function approved({ messages }: Pick<Played, "messages">): ai7.ModelMessage[] | undefined {
  const { content } = messages.findLast(({ role }) => role === "assistant") ?? {};
  const request = Array.isArray(content) && content.find((part) => part.type === "tool-approval-request");
  if (!request) return undefined;
  const approval = { type: "tool-approval-response", approvalId: request.approvalId, approved: true } as const;
  return [...messages, { role: "tool", content: [approval] }];
}
