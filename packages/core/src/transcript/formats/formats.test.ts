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
