import { expect, it } from "vitest";
import { readTranscript } from "./read-transcript";

const stored = ({ role, content }) => ({ role, content: JSON.stringify(content) });

it.each([
  [
    "Anthropic",
    { type: "tool_use", id: "a", name: "f", input: {} },
    "user",
    { type: "tool_result", tool_use_id: "a", content: "7 rows" },
  ],
  [
    "the AI SDK",
    { type: "tool-call", toolCallId: "a", toolName: "f", input: {} },
    "tool",
    { type: "tool-result", toolCallId: "a", toolName: "f", output: { type: "text", value: "7 rows" } },
  ],
  [
    "Bedrock",
    { toolUse: { toolUseId: "a", name: "f", input: {} } },
    "user",
    { toolResult: { toolUseId: "a", content: [{ text: "7 rows" }] } },
  ],
])("refuses the parts of %s as JSON text, unless a user pasted them", (_, call, role, result) => {
  const messages = [
    { role: "assistant", content: [call] },
    { role, content: [result] },
  ];
  expect(readTranscript(messages).calls).toMatchObject([{ ref: "f#1", output: "7 rows" }]);
  expect(() => readTranscript(messages.map(stored))).toThrow(/item 2 has a tool's result .* Parse each/);
  const pasted = messages.map((message) => stored({ ...message, role: "user" }));
  expect(readTranscript(pasted)).toMatchObject({ messages: [{ role: "user" }, { role: "user" }], calls: [] });
});
