import { describe, expect, it } from "vitest";
import { createGuard } from "../guard/guard";
import { readTranscript } from "./read-transcript";

const DOB = "1990-04-05";
const profile = `{"dob":"${DOB}"}`;
const user = (...content) => ({ role: "user", content });
const hello = user("Hi");
const chatCall = (id, name) => ({ id, function: { name, arguments: "{}" } });
const asks = (...tool_calls) => ({ role: "assistant", content: null, tool_calls });
const outputs = (log) => readTranscript(log).calls.map((call) => [call.ref, call.pending ? null : call.output]);
const guards = (log) => createGuard({ sensitive: ["dob"], transcript: readTranscript(log) }).scan([DOB])[0].length > 0;

describe("tool traffic in an unknown shape", () => {
  it.each([
    [
      user("a", { type: "action", name: "f", input: { dob: DOB } }),
      'item 2, part 2, looks like a tool call or result, in a shape that is not known (type "action").',
    ],
    [user({ type: "tool_output", text: DOB }), 'type "tool_output"'],
    [user({ invoke: { name: "f", args: { dob: DOB } } }), 'key "invoke"'],
    [user({ type: "image", source: { toolCallId: "a", output: DOB } }), "part 1"],
    [{ type: "tool.execution_complete", data: { toolCallId: "a", result: DOB } }, 'type "tool.execution_complete"'],
    [{ type: "note", data: { toolRequests: [{ name: "f", arguments: DOB }] } }, 'type "note"'],
    [{ type: "tool_call", toolName: "f", parameters: { dob: DOB } }, 'type "tool_call"'],
    [{ type: "ToolCallRequestEvent", content: [{ id: "a", name: "f", arguments: DOB }] }, "ToolCallRequestEvent"],
    [{ role: "user", content: "", extra: { toolResult: { id: "a", result: DOB } } }, 'key "extra"'],
    [{ role: "assistant", content: "ok", tool_results: [DOB] }, 'key "tool_results"'],
    [{ role: "assistant", content: "", tool_calls: `[{"id": "${DOB}` }, 'key "tool_calls"'],
    [{ role: "assistant", content: "ok", steps: [{ name: "f", result: { dob: DOB } }] }, 'key "steps"'],
    [{ role: "tool_response", content: DOB }, 'type "tool_response"'],
    [{ role: "observation", content: DOB }, 'type "observation"'],
    [{ type: "function_call_output", call_id: "a", body: DOB }, 'type "function_call_output"'],
    [{ type: `tool_call ${DOB}`, name: "f" }, "is not known"],
  ])("refuses %j", (record, expected) => {
    const read = () => readTranscript([hello, record]);
    expect(read).toThrow(expected);
    expect(read).toThrow(
      expect.objectContaining({ code: "invalid_transcript", message: expect.not.stringContaining(DOB) }),
    );
  });

  it.each([
    { type: "progress", uuid: "u", toolUseID: "a", data: { message: user({ type: "tool_result", tool_use_id: "a" }) } },
    { type: "attachment", uuid: "u", attachment: { type: "hook_success", toolUseID: "a", stdout: "{}", content: "x" } },
    { type: "system", uuid: "u", subtype: "stop_hook_summary", toolUseID: "a", content: null },
    { type: "result", session_id: "s", result: "Done", permission_denials: [{ tool_name: "f", tool_input: {} }] },
    { type: "queue-operation", operation: "enqueue", content: "Hi" },
    { type: "permission", tool_use_id: "a", decision: "allow" },
    { type: "usage", tool_calls: 3, tokens: { input: 1, output: 2 } },
    { type: "mcp_approval_request", id: "a", name: "f", arguments: "{}" },
    { type: "additional_tools", role: "developer", tools: [{ name: "f", parameters: {} }] },
    { type: "custom", customType: "x", data: { name: "f", input: {} } },
    { type: "compaction", encrypted_content: "AAAA" },
    { id: "msg_1" },
    {
      role: "user",
      content: "",
      form: { name: "signup", action: "submit" },
      trial: { name: "a", parameters: { t: 1 } },
    },
    { role: "assistant", content: "", feedback: { name: "thumbs", result: "up" }, evals: [{ name: "a", result: 0.1 }] },
    { role: "assistant", content: [], usage: { server_tool_use: { web_search_requests: 0 } }, tool_plan: "" },
    user({ type: "tool_addition", tool: { name: "f" } }, { type: "data-tool-agent", data: { toolCalls: [{}] } }),
    user({ type: "image", source: { data: "AAAA" } }, { inlineData: { data: "AAAA" } }, { thoughtSignature: "c2ln" }),
  ])("passes over the bookkeeping %j", (record) => {
    expect(readTranscript([hello, record])).toEqual(readTranscript([hello]));
  });
});

describe("text that no format knows", () => {
  it.each([
    user({ type: "memo", body: profile }),
    user({ type: "profile", dob: DOB }),
    user({ type: "memo", text: "Seen", dob: DOB }),
    user({ type: "data-customer", data: { dob: DOB, name: "Mia", result: "found" } }),
    user({ kind: "data", data: { dob: DOB } }),
    user({ type: "document", source: { type: "text", data: profile } }),
    user({ type: "search_result", content: [{ type: "text", text: profile }] }),
    user({ guardContent: { text: { text: profile } } }),
    { type: "memo", content: profile },
    { type: "attachment", uuid: "u", attachment: { type: "file", content: { file: { content: profile } } } },
    { role: "activity", content: { dob: DOB } },
    { role: "assistant", content: [{ type: "compaction", content: profile }] },
    { type: "compacted", payload: { message: profile } },
    { type: "compacted", payload: { message: "", replacement_history: [user({ type: "input_text", text: profile })] } },
    { type: "compaction", summary: profile },
    { role: "compactionSummary", summary: profile },
    { author: "user", actions: { compaction: { compacted_content: { parts: [{ text: profile }] } } } },
  ])("reaches the guard from %j", (record) => {
    expect(guards([hello, record])).toBe(true);
    expect(outputs([hello, record])).toEqual([]);
  });

  it("does not from reasoning, which shows that the test can fail", () => {
    expect(guards([user({ type: "thinking", thinking: profile })])).toBe(false);
  });
});

it.each(["model_output", "agent_output", "assistant_result", "structured_output"])("takes no %s for a call", (type) => {
  const transcript = readTranscript([hello, { type, content: [{ type: "text", text: "I guess" }] }]);
  expect(transcript.calls).toEqual([]);
  expect(transcript.messages[1].text).toContain("I guess");
});

it.each(["tool-call", "tool-response", "observation"])("refuses the role %s, as text or as text parts", (role) => {
  for (const content of ["rows: 3", [{ type: "text", text: "rows: 3" }]]) {
    expect(() => readTranscript([hello, { role, content }])).toThrow(`type "${role}"`);
  }
});

it("takes no model's turn for a result", () => {
  expect(() => readTranscript([hello, { type: "llm_call", output: "I guess" }])).toThrow("llm_call");
  expect(outputs([asks(chatCall("a", "f")), { role: "assistant", tool_call_id: "a", content: "x" }])).toEqual([
    ["f#1", null],
  ]);
});

describe("results without ids", () => {
  const result = (content, rest) => ({ role: "tool", content, ...rest });

  it("go by name, or to the only call that waits", () => {
    const log = [asks(chatCall("a", "f"), chatCall("b", "g")), result("G", { name: "g" }), result("F")];
    expect(outputs(log)).toEqual([
      ["f#1", "F"],
      ["g#2", "G"],
    ]);
  });

  it("go in order to calls that have none either", () => {
    const log = [asks(chatCall(undefined, "f"), chatCall(undefined, "g")), result("F"), result("G")];
    expect(outputs(log)).toEqual([
      ["f#1", "F"],
      ["g#2", "G"],
    ]);
  });

  it("are refused when they could answer either of two calls", () => {
    expect(() => readTranscript([asks(chatCall("a", "f"), chatCall("b", "g")), result("?")])).toThrow("several calls");
  });

  it("are read from the call itself, unless a message gives one", () => {
    const log = [asks({ ...chatCall("a", "f"), result: "F" }, { ...chatCall("b", "g"), result: "old" })];
    expect(outputs([...log, result("G", { tool_call_id: "b" })])).toEqual([
      ["f#1", "F"],
      ["g#2", "G"],
    ]);
  });
});

describe("what could be misread", () => {
  const part = { type: "tool-f", toolCallId: "a", state: "output-available", input: {}, output: { dob: DOB } };

  it("reads parts that a database kept as JSON text", () => {
    expect(outputs([{ role: "assistant", parts: JSON.stringify([part]) }])).toEqual([["f#1", profile]]);
  });

  it("leaves a call pending while its output is preliminary, and guards that output", () => {
    const log = [{ role: "assistant", parts: [{ ...part, preliminary: true }] }];
    expect(outputs(log)).toEqual([["f#1", null]]);
    expect(guards(log)).toBe(true);
  });

  it.each(["agent", "bot", "CHATBOT"])("does not take what %s said for the user's words", (role) => {
    expect(readTranscript([{ role, content: "cus_4821" }]).messages).toEqual([{ role: "assistant", text: "cus_4821" }]);
  });

  it("keeps the transcript of speech", () => {
    expect(guards([user({ type: "input_audio", audio: "UklGRg==", transcript: `My dob is ${DOB}` })])).toBe(true);
  });

  it("refuses a command in the events of codex exec", () => {
    const item = { id: "item_1", type: "command_execution", command: "cat x", aggregated_output: profile };
    expect(() => readTranscript([hello, { type: "item.completed", item }])).toThrow("item 2 looks like a tool call");
  });
});
