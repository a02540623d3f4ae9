import { expect, test } from "vitest";
import { audit, jsonl, user } from "../fixtures/logs";

const TEXT = "My address is maria@example.com.";
const [name, input] = ["transfer_to_billing", { summary: "Write to maria@example.com." }];
const asText = JSON.stringify(input);

const message = {
  role: "assistant",
  tool_calls: [{ id: "c1", type: "function", function: { name, arguments: asText } }],
};
const item = { type: "function_call", id: "fc_1", call_id: "c1", name, arguments: asText };
const blocks = [{ type: "tool_use", id: "c1", name, input }];
const content = { role: "model", parts: [{ functionCall: { name, args: input } }] };
const converse = { role: "assistant", content: [{ toolUse: { toolUseId: "c1", name, input } }] };

/** A request, its response, and the next request. */
const APIS = {
  "OpenAI chat": [
    { messages: [user(TEXT)] },
    { object: "chat.completion", choices: [{ index: 0, message: { ...message, refusal: null } }] },
    { messages: [user(TEXT), message, { role: "tool", tool_call_id: "c1", content: "ok" }] },
  ],
  "OpenAI Responses": [
    { model: "m", input: TEXT },
    { object: "response", error: null, output: [{ type: "reasoning", summary: [] }, item] },
    { model: "m", input: [user(TEXT), item, { type: "function_call_output", call_id: "c1", output: "ok" }] },
  ],
  Anthropic: [
    { messages: [user(TEXT)] },
    { id: "msg_1", type: "message", role: "assistant", content: blocks, stop_reason: "tool_use", usage: {} },
    {
      messages: [
        user(TEXT),
        { role: "assistant", content: blocks },
        user([{ type: "tool_result", tool_use_id: "c1", content: "ok" }]),
      ],
    },
  ],
  Gemini: [
    { contents: [{ role: "user", parts: [{ text: TEXT }] }] },
    { candidates: [{ content }] },
    {
      contents: [
        { role: "user", parts: [{ text: TEXT }] },
        content,
        { role: "user", parts: [{ functionResponse: { name, response: {} } }] },
      ],
    },
  ],
  Bedrock: [
    { messages: [user([{ text: TEXT }])] },
    { output: { message: converse } },
    {
      messages: [
        user([{ text: TEXT }]),
        converse,
        user([{ toolResult: { toolUseId: "c1", content: [{ text: "ok" }] } }]),
      ],
    },
  ],
};

const LAYOUTS = {
  "request and response": (request, response) => ({ at: 1, request, response }),
  "bodies as text": (request, response) => ({
    request_body: JSON.stringify(request),
    response_body: JSON.stringify(response),
  }),
  "an HTTP exchange": (body, answer) => ({
    type: "http",
    request: { method: "POST", body },
    response: { status: 200, body: answer },
  }),
  "a response beside the messages": (request, response) => ({ ...request, response }),
  "input and output": (request, response) => ({ input: request, output: response }),
  "an invocation log": (inputBodyJson, outputBodyJson) => ({ input: { inputBodyJson }, output: { outputBodyJson } }),
};

test.each(Object.keys(APIS).flatMap((api) => Object.keys(LAYOUTS).map((layout) => [api, layout])))(
  "%s, logged as %s",
  async (api, layout) => {
    const [request, response, next] = APIS[api];
    const records = [LAYOUTS[layout](request, response), LAYOUTS[layout](next, { error: { message: "Overloaded" } })];
    const expected = { code: 1, runs: 1, handoffs: 1, tools: [{ history: { found: 1 }, arguments: { found: 1 } }] };
    expect(await audit(jsonl(records.slice(0, 1)))).toMatchObject(expected);
    const both = await audit(jsonl(records));
    expect(both).toMatchObject({ ...expected, repeats: { records: 1, handoffs: 1 } });
    expect(both.notChecked).toHaveLength(3);
  },
);

test.each([
  ["the last message again", { messages: [user(TEXT), message], response: message }],
  ["the whole history", { inputs: { messages: [user(TEXT)] }, outputs: { messages: [user(TEXT), message] } }],
  ["a text", { messages: [user(TEXT), message], response: "Handed over." }],
  ["choices beside the messages", { messages: [user(TEXT)], choices: [{ message }] }],
])("an answer may be %s", async (_, record) => {
  expect(await audit(jsonl([record]))).toMatchObject({ handoffs: 1, tools: [{ history: { found: 1 } }] });
});

test.each([
  ["events", 'data: {"choices":[{"delta":{}}]}\n\ndata: [DONE]'],
  ["chunks", [{ choices: [{ delta: message }] }]],
  ["typed chunks", [{ type: "message_start" }, { type: "content_block_start", content_block: blocks[0] }]],
  ["several choices", { choices: [{ message }, { message }] }],
  ["a body that was cut short", JSON.stringify({ choices: [{ message }] }).slice(0, 40)],
  ["an unknown form", { completion: message }],
])("a response of %s is named as not checked", async (_, response) => {
  const { notChecked } = await audit(jsonl([{ request: { messages: [user(TEXT)] }, response }]));
  expect(notChecked.join()).toContain("1 response streamed or in an unknown form");
});

test("a history that the provider holds is named as not checked", async () => {
  const first = { request: { model: "m", input: TEXT }, response: { id: "r1", output: [] } };
  const next = { request: { model: "m", previous_response_id: "r1", input: "Billing." }, response: { output: [item] } };
  const { runs, handoffs, notChecked } = await audit(jsonl([first, next]));
  expect([runs, handoffs, notChecked.join()]).toEqual([1, 1, expect.stringContaining("earlier history of 1 request")]);
});

test("a request for embeddings is no run", async () => {
  const others = [TEXT, [TEXT, TEXT], [[1, 2]]].map((texts) => ({ model: "text-embedding-3-small", input: texts }));
  const paired = others.map((request) => ({ request, response: { data: [{ embedding: [0.5] }] } }));
  const report = await audit(jsonl([...others, ...paired, { messages: [user(TEXT), message] }]));
  expect(report).toMatchObject({ code: 1, runs: 1, handoffs: 1, repeats: { records: 0 } });
  expect(report.notChecked).toHaveLength(3);
});
