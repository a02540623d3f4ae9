import { defineAllowlist } from "@handoff-contract/core";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { historyOf, MADE_UP_KEY, repairDraft, summarize, toRepair } from "../../../core/src/test-support/triage";
import { defineAppealTool, defineHandoffTool, memoryArchive } from "../index";

const define = (options = {}) => defineHandoffTool(toRepair, { archive: memoryArchive(), ...options });
const history = () =>
  historyOf(["read_log", 'connection reset for {"dob":"1990-04-05"}'], ["count_rows", "Error: timeout"]);
const args = (change) => {
  const { raw_transcript_ref: _, ...fields } = repairDraft();
  return {
    ...fields,
    evidence: [{ claim: "It stopped early", source_call: "read_log", quote: "connection reset" }],
    ...change,
  };
};
const attempt = (tool, given, content) => [
  {
    role: "assistant",
    tool_calls: [{ id: "h", type: "function", function: { name: tool.name, arguments: JSON.stringify(given) } }],
  },
  { role: "tool", tool_call_id: "h", content },
];
const fail = () => {
  throw new Error("canary");
};

it("accepts a call: writes the ref, archives the redacted record and tells onHandoff", async () => {
  const [archive, onHandoff] = [memoryArchive(), vi.fn()];
  const result = await define({ archive, onHandoff, sensitive: ["**.dob"] }).accept(args(), {
    messages: history(),
    state: "s",
  });
  expect(result.data.evidence).toEqual([
    { claim: "It stopped early", source_call: "read_log#1", freshness: "unknown", quote: "connection reset" },
  ]);
  expect(result.prompt).toContain("checked against the sender's transcript");
  expect(onHandoff).toHaveBeenCalledExactlyOnceWith(result.data, {
    prompt: result.prompt,
    receipt: result.receipt,
    state: "s",
  });
  const record = JSON.stringify(await archive.get(result.data.raw_transcript_ref));
  expect(record).toContain("connection reset");
  expect(record).not.toContain("1990");
});

describe("host fields", () => {
  const fill = { affected_table: async ({ state, transcript }) => `${state.table}_${transcript.calls.length}` };
  const context = () => ({ messages: history(), state: { table: "orders" } });

  it("are absent from the model's schema, and filled by the host", async () => {
    const tool = define({ fill });
    expect(Object.keys(tool.jsonSchema({ target: "openai" }).properties)).not.toContain("affected_table");
    expect(Object.keys(tool.jsonSchema().properties)).not.toContain("raw_transcript_ref");
    expect((await tool.accept(args({ affected_table: undefined }), context())).data.affected_table).toBe("orders_2");
  });

  it("are refused from a model", async () => {
    const result = await define({ fill }).accept(args({ raw_transcript_ref: "trace://another" }), context());
    expect([summarize(result.error), result.retry]).toEqual([
      ["unlisted_field affected_table", "unlisted_field raw_transcript_ref"],
      true,
    ]);
  });

  it.each([
    [{ archive: undefined }, "raw_transcript_ref: a model cannot set this"],
    [{ fill: { raw_transcript_ref: () => "" } }, "Keep one"],
    [{ fill: { afected_table: () => "" } }, 'Did you mean "affected_table"?'],
    [{ fill: { affected_table: "orders" } }, "expected a function"],
    [{ name: "two words" }, "a tool's name"],
    [{ maxAttempts: 0 }, "maxAttempts"],
    [{ onHandof: fail }, 'Did you mean "onHandoff"?'],
  ])("a wrong set-up is a DefinitionError (%#)", (options, message) => {
    expect(() => define(options)).toThrow(message);
  });
});

describe("feedback", () => {
  it("lists every problem and the calls that can be cited, with no value, and archives nothing", async () => {
    const put = vi.fn();
    const wrong = args({
      notes: "canary",
      finding: "canary",
      affected_table: `born 5 April 1990, ${MADE_UP_KEY}`,
      evidence: [{ claim: "c", source_call: "canary" }],
    });
    const { error, feedback, retry } = await define({ archive: { put }, sensitive: ["**.dob"] }).accept(wrong, {
      messages: history(),
    });
    expect(summarize(error)).toEqual([
      "unlisted_field notes",
      "invalid_value finding",
      "unknown_call evidence.0.source_call",
      "sensitive_value affected_table",
      "credential affected_table",
    ]);
    expect(feedback).toContain("read_log#1, count_rows#2 (failed)");
    expect(feedback).toContain('one of "truncated_extract"');
    expect(feedback).not.toMatch(/canary|1990|Zq8v/);
    expect([retry, put.mock.calls]).toEqual([true, []]);
  });

  it("keeps a refused attempt from being cited or read back", async () => {
    const archive = memoryArchive();
    const [tool, other] = [define({ archive }), define({ archive, name: "another_handoff" })];
    const refused = args({ notes: "canary" });
    const { feedback } = await other.accept(refused, { messages: history() });
    const messages = [...history(), ...attempt(other, refused, feedback)];
    const citing = await tool.accept(args({ evidence: [{ claim: "c", source_call: other.name }] }), { messages });
    expect(citing.error.code).toBe("unknown_call");

    const { data } = await tool.accept(args(), { messages });
    const appeal = await defineAppealTool({ archive, scope: "all" }).accept(
      { call: "another_handoff#3" },
      { payload: data, messages: [] },
    );
    expect(JSON.stringify(messages)).toContain("canary");
    expect(JSON.stringify([appeal, await archive.get(data.raw_transcript_ref)])).not.toContain("canary");
  });
});

describe("attempts", () => {
  const wrong = args({ finding: "?" });

  it("are counted from each conversation's own history, and start again when the user speaks", async () => {
    const tool = define();
    const converse = async (tries) => {
      let messages = history();
      const retries = [];
      for (let made = 0; made < tries; made++) {
        const { retry, feedback } = await tool.accept(wrong, { messages });
        messages = [...messages, ...attempt(tool, wrong, feedback)];
        retries.push(retry);
      }
      const later = await tool.accept(wrong, { messages: [...messages, { role: "user", content: "Try again." }] });
      return [...retries, later.retry];
    };
    expect(await Promise.all(Array.from({ length: 50 }, () => converse(3)))).toEqual(
      Array(50).fill([true, true, false, true]),
    );
  });

  it("are counted when the host retries with the same messages, until one is accepted", async () => {
    const [tool, messages] = [define({ maxAttempts: 2 }), history()];
    const retries = [];
    for (const given of [wrong, wrong, args(), wrong]) retries.push((await tool.accept(given, { messages })).retry);
    expect(retries).toEqual([true, false, undefined, true]);
  });
});

it.each([
  ["a throwing fill", { fill: { rows_lost: fail } }, history()],
  ["a fill of the wrong type", { fill: { rows_lost: () => "canary" } }, history()],
  ["a failing archive", { archive: { put: async () => fail() } }, history()],
  ["an archive that returns no ref", { archive: { put: async () => undefined } }, history()],
  ["a failing onHandoff", { onHandoff: async () => fail() }, history()],
  ["a rejecting onReceipt", { onReceipt: async () => fail() }, history()],
  [
    "a fill that is too large alone",
    { fill: { rows_lost: () => 1, raw_transcript_ref: () => `a:${"é".repeat(20_000)}` }, archive: undefined },
    history(),
  ],
  ["a throwing freshnessOf", { freshnessOf: fail }, history()],
  ["an unreadable transcript", {}, "canary"],
])("stops the handoff, with no retry, on %s", async (_, options, messages) => {
  const onRefusal = vi.fn(async () => fail());
  const result = await define({ ...options, onRefusal }).accept(args(), { messages });
  expect(result).toMatchObject({ success: false, retry: false, feedback: expect.stringContaining("host program") });
  expect(JSON.stringify(result)).not.toContain("canary");
  expect(onRefusal).toHaveBeenCalledOnce();
});

it("serves an allowlist, with no archive and no messages", async () => {
  const tool = defineHandoffTool(defineAllowlist({ name: "support-to-billing", fields: { question: z.string() } }));
  expect(tool.name).toBe("handoff_support_to_billing");
  expect((await tool.accept('{"question":"Why?"}', { messages: undefined })).data).toEqual({ question: "Why?" });
});

it("archives an empty record only for a host that says it has no messages", async () => {
  const archive = memoryArchive();
  expect(await define({ archive }).accept(args(), {})).toMatchObject({ success: false, retry: false });
  const { data, prompt } = await define({ archive }).accept(args(), { messages: undefined });
  expect(prompt).toContain("only claimed");
  expect(await archive.get(data.raw_transcript_ref)).toEqual({ messages: [], calls: [] });
});

it("lets the model mend a payload that its own text made too large", async () => {
  const tool = define({ fill: { unmodeled_observations: () => "x".repeat(2000) } });
  const given = args({ affected_table: "y ".repeat(15_800), unmodeled_observations: undefined });
  expect(await tool.accept(given, { messages: history() })).toMatchObject({
    error: { code: "too_large" },
    retry: true,
  });
});

it("learns no sensitive value from the model's own attempts", async () => {
  const tool = define({ sensitive: ["notes"] });
  const first = args({ notes: "the disk was full" });
  const messages = [
    ...history(),
    ...attempt(tool, first, (await tool.accept(first, { messages: history() })).feedback),
  ];
  const second = args({ unmodeled_observations: "the disk was full" });
  expect((await tool.accept(second, { messages })).success).toBe(true);
  expect(
    (await tool.accept(second, { messages: historyOf(["read_log", 'connection reset {"notes":"the disk was full"}']) }))
      .success,
  ).toBe(false);
});

it.each([
  ["adds a nudge", (tool, { feedback }) => [...attempt(tool, {}, feedback), { role: "user", content: "Try again." }]],
  ["prefixes the tool's name", (tool, { feedback }) => attempt({ name: `mcp__desk__${tool.name}` }, {}, feedback)],
  ["returns the error's message", (tool, { error }) => attempt(tool, {}, error.message)],
  [
    "sends feedback as the user",
    (_, { feedback }) => [
      { role: "assistant", content: "{}" },
      { role: "user", content: feedback },
    ],
  ],
])("runs out of attempts when the host %s", async (_, answer) => {
  const tool = define();
  let messages = history();
  const retries = [];
  for (let made = 0; made < 3; made++) {
    const result = await tool.accept({}, { messages });
    messages = [...messages, ...answer(tool, result)];
    retries.push(result.retry);
  }
  expect(retries).toEqual([true, true, false]);
});

it("gives evidence that was read by appeal the least fresh label", async () => {
  const archive = memoryArchive();
  const { data } = await define({ archive }).accept(args(), { messages: history() });
  const { text } = await defineAppealTool({ archive }).accept({ call: "read_log#1" }, { payload: data, messages: [] });
  const evidence = ["read_sender_record", "own_query"].map((source_call) => ({
    claim: "c",
    source_call,
    freshness: "primary",
  }));
  const onward = await define().accept(args({ evidence }), {
    messages: historyOf(["read_sender_record", text], ["own_query", "1"]),
  });
  expect(onward.data.evidence.map(({ freshness }) => freshness)).toEqual(["unknown", "primary"]);
});

it("names a fill that returned nothing, and never asks the model for a host's field", async () => {
  const tool = define({ fill: { affected_table: ({ state }) => state } });
  const given = args({ affected_table: undefined, surplus: 1 });
  expect((await tool.accept(given, { messages: history() })).error.message).toMatch(
    /fill.affected_table returned undefined.*no state/,
  );
  expect((await tool.accept(given, { messages: history(), state: "t" })).feedback).not.toMatch(
    /affected_table|raw_transcript_ref/,
  );
});
