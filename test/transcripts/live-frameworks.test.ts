// Real frameworks run real tools here; only the models are scripted.
import {
  AIMessage,
  AIMessageChunk,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  SystemMessage,
} from "@langchain/core/messages";
import { tool as langChainTool } from "@langchain/core/tools";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { Agent as MastraAgent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { Agent, tool as agentsTool, OpenAIResponsesModel, run, withTrace } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { tool as aiTool, generateText, readUIMessageStream, stepCountIs, streamText } from "ai";
import { readTranscript } from "handoff-contract";
import { describe, expect, it } from "vitest";
import * as z from "zod";

const schema = z.object({ job: z.string() });
const input = { job: "orders" };
const readLog = async () => ({ rows: 0 });
const runSql = async () => {
  throw new Error("timed out");
};

const LOG_CALL = { ref: "read_log#1", tool: "read_log", input, output: '{"rows":0}', failed: false };
const SQL_CALL = {
  ref: "run_sql#2",
  tool: "run_sql",
  input,
  output: expect.stringContaining("timed out"),
  failed: true,
};
const texts = (messages) => readTranscript(messages).messages.flatMap(({ text }) => (text ? [text] : []));

/** Live objects and their JSON must read alike. */
function expectCalls(messages, calls = [LOG_CALL, SQL_CALL]) {
  expect(readTranscript(messages).calls).toEqual(calls);
  expect(readTranscript(JSON.stringify(messages))).toEqual(readTranscript(messages));
}

describe("OpenAI Agents", () => {
  it("reads a run's history, its RunItems and the result itself", async () => {
    const model = new ScriptedModel([
      [functionCall("read_log", input, { callId: "a" }), functionCall("run_sql", input, { callId: "b" })],
      [assistantMessage("Cut.")],
    ]);
    const tools = Object.entries({ read_log: readLog, run_sql: runSql }).map(([name, execute]) =>
      agentsTool({ name, description: name, parameters: schema, execute }),
    );
    const result = await run(new Agent({ name: "triage", model, tools }), "Why?");
    const calls = [LOG_CALL, { ...SQL_CALL, output: expect.stringContaining("An error occurred") }];
    expectCalls(result.history, calls);
    expectCalls(result.newItems, calls);
    expect(texts(result)).toEqual(["Why?", "Cut."]);
  });

  it("reads hosted tools as the SDK converts them", async () => {
    const output = [
      { type: "mcp_list_tools", id: "1", server_label: "logs", tools: [] },
      {
        type: "mcp_call",
        id: "2",
        server_label: "logs",
        name: "read_log",
        arguments: '{"job":"orders"}',
        output: '{"rows":0}',
      },
      {
        type: "mcp_call",
        id: "3",
        server_label: "logs",
        name: "run_sql",
        arguments: '{"job":"orders"}',
        error: "timed out",
      },
      { type: "file_search_call", id: "4", status: "completed", queries: ["q"], results: [{ text: "found" }] },
      { type: "mcp_approval_request", id: "5", server_label: "logs", name: "drop_table", arguments: "{}" },
    ];
    const client = { responses: { create: async () => ({ id: "r", status: "completed", output }) } };
    const request = { input: "Why?", modelSettings: {}, tools: [], handoffs: [], outputType: "text", tracing: false };
    const response = await withTrace("test", () => new OpenAIResponsesModel(client, "m").getResponse(request));
    const search = {
      ref: "file_search#3",
      tool: "file_search",
      input: ["q"],
      output: '[{"text":"found"}]',
      failed: false,
    };
    expectCalls(response.output, [LOG_CALL, SQL_CALL, search]);
    expectCalls(output, [LOG_CALL, SQL_CALL, search]);
  });
});

describe("LangChain", () => {
  it.each([AIMessage, AIMessageChunk])("reads live, serialized and stored messages (%#)", async (Message) => {
    const tools = [
      langChainTool(readLog, { name: "read_log", schema }),
      langChainTool(runSql, { name: "run_sql", schema }),
    ];
    const calls = tools.map(({ name }) => ({ type: "tool_call", id: name, name, args: input }));
    const content = [{ type: "reasoning", reasoning: "Hmm." }, { type: "text", text: "Checking." }, ...calls];
    const asked = [
      new SystemMessage("Be brief."),
      new HumanMessage("Why?"),
      new Message({ content, tool_calls: calls }),
    ];
    const messages = [...asked, ...(await new ToolNode(tools).invoke({ messages: asked })).messages];
    expectCalls(messages);
    expectCalls(mapChatMessagesToStoredMessages(messages));
    expect(texts({ messages })).toEqual(["Be brief.", "Why?", "Checking."]);
  });
});

/** A language model for the AI SDK and Mastra that plays one list of parts in each step. */
function scriptedModel(steps) {
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  function next() {
    const content = steps.shift();
    const reason = steps.length ? "tool-calls" : "stop";
    return { content, finishReason: { unified: reason, raw: reason }, usage, warnings: [] };
  }
  const streamed = (part) =>
    part.type === "text"
      ? ["start", "delta", "end"].map((stage) => ({ type: `text-${stage}`, id: "t", delta: part.text }))
      : [part];
  return {
    specificationVersion: "v3",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: async () => next(),
    async doStream() {
      const { content, finishReason } = next();
      return { stream: ReadableStream.from([...content.flatMap(streamed), { type: "finish", finishReason, usage }]) };
    },
  };
}
const callPart = (name, rest) => ({
  type: "tool-call",
  toolCallId: name,
  toolName: name,
  input: JSON.stringify(input),
  ...rest,
});
const finalText = [{ type: "text", text: "Cut." }];

describe("AI SDK", () => {
  const hosted = { providerExecuted: true, dynamic: true };
  const settings = () => ({
    model: scriptedModel([
      [callPart("read_log"), callPart("run_sql")],
      [
        callPart("search", hosted),
        { type: "tool-result", toolCallId: "search", toolName: "search", result: ["found"], ...hosted },
        ...finalText,
      ],
    ]),
    tools: {
      read_log: aiTool({ inputSchema: schema, execute: readLog }),
      run_sql: aiTool({ inputSchema: schema, execute: runSql }),
    },
    prompt: "Why?",
    stopWhen: stepCountIs(2),
  });
  const calls = [LOG_CALL, SQL_CALL, { ref: "search#3", tool: "search", input, output: '["found"]', failed: false }];

  it("reads model messages, with a provider-executed tool", async () => {
    const result = await generateText(settings());
    const messages = result.responseMessages ?? result.response.messages;
    expectCalls(messages, calls);
    expect(texts(messages)).toEqual(["Cut."]);
  });

  it("reads the UI message that a stream builds", async () => {
    const stream = streamText(settings()).toUIMessageStream({ onError: String });
    const messages = [];
    for await (const snapshot of readUIMessageStream({ stream })) messages[0] = snapshot;
    expectCalls(messages, calls);
    expect(texts(messages)).toEqual(["Cut."]);
  });
});

it("reads what Mastra's getMessages() gives a tool", async () => {
  let messages = [];
  const peek = async (_input, context) => {
    messages = structuredClone(context.agent.getMessages());
    return "seen";
  };
  const tools = Object.entries({ read_log: readLog, run_sql: runSql, peek }).map(([id, execute]) => [
    id,
    createTool({ id, description: id, inputSchema: schema, execute }),
  ]);
  const invalid = callPart("read_log", { toolCallId: "invalid", input: '{"job":5}' });
  const model = scriptedModel([[callPart("read_log"), callPart("run_sql"), invalid], [callPart("peek")], finalText]);
  const agent = new MastraAgent({
    id: "t",
    name: "t",
    instructions: "Be brief.",
    model,
    tools: Object.fromEntries(tools),
  });
  await agent.generate("Why?");

  expectCalls(messages, [
    LOG_CALL,
    SQL_CALL,
    expect.objectContaining({ ref: "read_log#3", failed: true }),
    expect.objectContaining({ ref: "peek#4", pending: true }),
  ]);
  expect(texts(messages)).toEqual(["Why?"]);
});
