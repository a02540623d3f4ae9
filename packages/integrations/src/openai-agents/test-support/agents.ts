import {
  Agent,
  type AgentInputItem,
  type AgentOutputItem,
  type FunctionTool,
  type Model,
  type ModelRequest,
  type RunState,
  run,
  type StreamEvent,
  type Tool,
  tool,
  Usage,
} from "@openai/agents";
import * as z from "zod";
import type { ToolSpec } from "../../shared/test-support/calls/harness";
import { argumentText, nextReply, type Replies } from "../../shared/test-support/calls/script";
import { LOG, SENDER_INSTRUCTIONS } from "../../shared/test-support/canaries";
import { toRepair } from "../../shared/test-support/contracts";
import { contractHandoff } from "../contract-handoff";
import type { AnyAgent } from "../roles";

export type ScriptedAgent = AnyAgent & { requests: ModelRequest[] };

/** A model that follows `script`, and adds each request to `requests`. */
function scriptedModel(script: Replies, requests: ModelRequest[]): Model {
  async function answer(request: ModelRequest): Promise<{ output: AgentOutputItem[]; pieces: readonly string[] }> {
    requests.push(JSON.parse(JSON.stringify(request)));
    const { text, reasoning, calls, pieces = [] } = await nextReply(script, requests);
    const output: AgentOutputItem[] = [];
    if (reasoning) output.push({ type: "reasoning", content: [{ type: "input_text", text: reasoning }] });
    if (text) {
      output.push({
        type: "message",
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", text }],
      });
    }
    for (const { id, name, input } of calls) {
      output.push({ type: "function_call", callId: id, name, arguments: argumentText(input) });
    }
    return { output, pieces };
  }
  return {
    getResponse: async (request) => ({ usage: new Usage({ requests: 1 }), output: (await answer(request)).output }),
    async *getStreamedResponse(request) {
      const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
      const { output, pieces } = await answer(request);
      for (const delta of pieces) yield { type: "output_text_delta", delta };
      yield { type: "response_done", response: { id: "scripted", usage, output } } as StreamEvent;
    },
  };
}

export function scriptedAgent(name: string, script: Replies = [], config: object = {}): ScriptedAgent {
  const requests: ModelRequest[] = [];
  return Object.assign(new Agent({ name, model: scriptedModel(script, requests), ...config }), { requests });
}

/** The rendered payload that a receiver's input starts with. */
export function promptIn([first]: readonly AgentInputItem[]): string | undefined {
  return (first as { content: { text: string }[] }).content[0]?.text;
}

export function fixedTool(name: string, result: string, needsApproval = false): FunctionTool<unknown, z.ZodObject> {
  return tool({ name, description: name, parameters: z.object({}), needsApproval, execute: () => result });
}

export function toolOf({ name, result = "", pauses = false, parameters, execute }: ToolSpec): Tool {
  if (!parameters || !execute) return fixedTool(name, result, pauses);
  // By default this SDK tells the model only that a tool failed.
  const errorFunction = (_: unknown, error: unknown): string => String(error);
  return tool({ name, description: name, parameters, needsApproval: pauses, execute, errorFunction });
}

/** The sender of the canary fixture. Its `restart_job` tool pauses the run for approval. */
export function triageAgent(script: Replies): ScriptedAgent {
  const tools = [fixedTool("read_log", LOG), fixedTool("restart_job", `restarted, ${LOG}`, true)];
  return scriptedAgent("triage", script, { instructions: SENDER_INSTRUCTIONS, tools });
}

/** That sender, with a contract handoff to a receiver. */
export function pair(
  script: Replies,
  options: object = {},
  receiverScript: Replies = [],
): Record<"triage" | "repair", ScriptedAgent> {
  const triage = triageAgent(script);
  const repair = scriptedAgent("repair", receiverScript);
  triage.handoffs.push(contractHandoff(toRepair, repair, { from: triage, ...options }));
  return { triage, repair };
}

type Finished = Pick<
  Awaited<ReturnType<typeof run<AnyAgent, unknown>>>,
  "finalOutput" | "history" | "interruptions" | "lastAgent" | "state"
>;

/** Runs to the end or to a pause, reading the whole stream if `options` ask for one. */
export async function play(
  agent: AnyAgent,
  input: string | AgentInputItem[] | RunState<unknown, AnyAgent>,
  options: { stream?: boolean } & Record<string, unknown> = {},
): Promise<Finished> {
  if (!options.stream) return run(agent, input, { ...options, stream: false });
  const result = await run(agent, input, { ...options, stream: true });
  for await (const _event of result);
  await result.completed;
  return result;
}
