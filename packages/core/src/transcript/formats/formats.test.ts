import { describe, expect, it } from "vitest";
import { conversations, expected } from "../fixtures/conversations";
import { readTranscript } from "../read-transcript";

const brief = (input) =>
  readTranscript(input).calls.map(({ ref, output, failed, pending }) => [ref, pending ? null : output, failed]);
const assistant = (...content) => [{ role: "assistant", content }];

it.each(Object.entries(conversations))("reads the same conversation from %s", (_name, input) => {
  expect(readTranscript(input)).toStrictEqual(expected);
});

it("reads Gemini, pairing by name when there are no ids", () => {
  const transcript = readTranscript({
    systemInstruction: { parts: [{ text: "Be brief." }] },
    contents: [
      { parts: [{ text: "Weather?" }, { inlineData: { data: "AAAA" } }] },
      {
        role: "model",
        parts: [
          { text: "Hmm.", thought: true },
          { functionCall: { name: "weather", args: { city: "Oslo" } } },
          { function_call: { name: "time" }, text: null },
          { executableCode: { code: "print(2)" } },
          { codeExecutionResult: { outcome: "OUTCOME_OK", output: "2" } },
        ],
      },
      {
        role: "function",
        parts: [
          { function_response: { name: "time", response: { error: "down" } } },
          { functionResponse: { name: "weather", response: { celsius: -3 } } },
        ],
      },
    ],
  });
  expect(transcript.messages.map(({ role, text }) => [role, text])).toEqual([
    ["system", "Be brief."],
    ["user", "Weather?"],
    ["assistant", ""],
  ]);
  expect(brief(transcript)).toEqual([
    ["weather#1", '{"celsius":-3}', false],
    ["time#2", '{"error":"down"}', true],
    ["code_execution#3", "2", false],
  ]);
});

it("reads OpenAI's older function messages, and a refusal", () => {
  const transcript = readTranscript([
    ["human", "Hi"],
    { role: "assistant", content: null, function_call: { name: "f", arguments: "{}" } },
    { role: "function", name: "f", content: "ok" },
    { role: "assistant", content: null, refusal: "I cannot." },
  ]);
  expect(brief(transcript)).toEqual([["f#1", "ok", false]]);
  expect(transcript.messages.map((message) => message.text)).toEqual(["Hi", "", "I cannot."]);
});

describe("tools that the provider runs", () => {
  it("reads Responses items", () => {
    expect(
      brief([
        { type: "web_search_call", id: "1", status: "completed", action: { query: "q" } },
        { type: "file_search_call", id: "2", status: "completed", results: [{ file_id: "f", text: "found" }] },
        { type: "mcp_call", id: "3", name: "lookup", arguments: "{}", error: "denied" },
        { type: "web_search_call", id: "4", status: "searching" },
        { type: "image_generation_call", id: "5", status: "completed", result: "AAAA" },
        { type: "local_shell_call", id: "6", call_id: "s", status: "completed", action: { command: ["ls"] } },
        { type: "local_shell_call_output", id: "s", output: "a.txt" },
        { type: "tool_search_call", call_id: null, status: "completed", arguments: {} },
        { type: "tool_search_output", call_id: null, tools: [{ name: "t" }] },
      ]),
    ).toEqual([
      ["web_search#1", "", false],
      ["file_search#2", '[{"file_id":"f","text":"found"}]', false],
      ["lookup#3", "denied", true],
      ["web_search#4", null, false],
      ["image_generation#5", "[binary]", false],
      ["local_shell#6", "a.txt", false],
      ["tool_search#7", '[{"name":"t"}]', false],
    ]);
  });

  it("reads Anthropic's and LangChain's blocks", () => {
    expect(
      brief(
        assistant(
          { type: "server_tool_use", id: "a", name: "web_search", input: {} },
          { type: "web_search_tool_result", tool_use_id: "a", content: { error_code: "unavailable" } },
          { type: "server_tool_call", id: "b", name: "code", args: {} },
          { type: "server_tool_call_result", toolCallId: "b", status: "success", output: { n: 2 } },
        ),
      ),
    ).toEqual([
      ["web_search#1", '{"error_code":"unavailable"}', true],
      ["code#2", '{"n":2}', false],
    ]);
  });
});

describe("results", () => {
  const outputOf = (content) => readTranscript([{ role: "tool", tool_call_id: "a", content }]).calls[0].output;

  it("keeps blocks that are not text, less their bytes", () => {
    const image = { type: "image", source: { data: "A".repeat(5000) } };
    expect(outputOf([{ type: "text", text: "Seen:" }, image, { type: "row", id: 7 }])).toBe(
      'Seen:\n{"type":"image","source":{"data":"[binary]"}}\n{"type":"row","id":7}',
    );
  });

  it.each([
    [[]],
    [[{ type: "file", name: "a.txt" }]],
    [[{ type: "text", text: "Call me", phone: "555-0100" }]],
    [{ type: "text", text: "Call me", phone: "555-0100" }],
  ])("keeps a tool's own data whole when it only resembles blocks: %j", (data) => {
    expect(outputOf(data)).toBe(JSON.stringify(data));
  });

  it("reads a denied call as failed, and one awaiting approval as pending", () => {
    const part = { type: "tool-pay", toolCallId: "a", input: {} };
    const parts = ["output-denied", "approval-requested"].map((state) => ({ ...part, state }));
    expect(brief([{ role: "assistant", parts }])).toEqual([
      ["pay#1", "", true],
      ["pay#2", null, false],
    ]);
  });
});

describe("LlamaIndex's blocks", () => {
  const said = (text) => ({ block_type: "text", text });
  const block = (tool_call_id) => ({ block_type: "tool_call", tool_call_id, tool_name: "find", tool_kwargs: { n: 1 } });
  const listed = (id) => ({ id, type: "function", function: { name: "find", arguments: '{"n":1}' } });

  it.each([
    ["a block", [block("a")], {}, "a"],
    ["a listed call", [], { tool_calls: [listed("a")] }, "a"],
    ["both", [block("a")], { tool_calls: [listed("a")] }, "a"],
    ["both, with no id", [block(null)], { tool_calls: [{ name: "find", args: { n: 1 } }] }, "find"],
  ])("reads one call from %s", (_, blocks, additional_kwargs, tool_call_id) => {
    const image = { block_type: "image", image: "AAAA", image_mimetype: "image/png" };
    const cache = { block_type: "cache", cache_control: { type: "ephemeral" } };
    const thinking = { block_type: "thinking", content: "Hmm." };
    const transcript = readTranscript([
      { role: "user", additional_kwargs: {}, blocks: [said("Find it."), image, cache] },
      { role: "assistant", additional_kwargs, blocks: [thinking, said("Looking."), ...blocks] },
      { role: "tool", additional_kwargs: { tool_call_id }, blocks: [said("one"), said("two")] },
    ]);
    expect(transcript).toEqual({
      messages: [
        { role: "user", text: "Find it." },
        { role: "assistant", text: "Looking.", calls: ["find#1"] },
      ],
      calls: [{ ref: "find#1", tool: "find", input: { n: 1 }, output: "one\ntwo", failed: false }],
    });
  });

  it("refuses a result in a block that it does not know", () => {
    const blocks = [{ block_type: "tool_outcome", tool_call_id: "a", output: "one" }];
    expect(() => readTranscript([{ role: "user", blocks }])).toThrow("looks like a tool call or result");
  });
});

describe("a BigInt in a result", () => {
  const row = { count: 42n, id: 9007199254740993n, debt: -9007199254740993n };
  const json = '{"count":42,"id":"9007199254740993","debt":"-9007199254740993"}';

  it.each([
    ["OpenAI chat", { role: "tool", tool_call_id: "a", content: row }],
    [
      "the AI SDK",
      { role: "tool", content: [{ type: "tool-result", toolCallId: "a", output: { type: "json", value: row } }] },
    ],
    [
      "a UI message",
      { role: "assistant", parts: [{ type: "tool-sql", toolCallId: "a", state: "output-available", output: row }] },
    ],
    ["Gemini", { role: "user", parts: [{ functionResponse: { name: "sql", response: row } }] }],
    ["a list of blocks", { role: "tool", tool_call_id: "a", content: [{ type: "text", text: "Rows:" }, row] }],
  ])("keeps its digits in %s", (_, message) => expect(readTranscript([message]).calls[0].output).toContain(json));
});

it("keeps what a message of an unknown role says beside its empty content", () => {
  const { messages } = readTranscript([{ role: "worker", content: "", error: "timed out" }]);
  expect(messages[0].text).toContain("timed out");
});
