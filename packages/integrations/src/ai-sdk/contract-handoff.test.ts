import { HandoffError } from "@handoff-contract/core";
import { memoryArchive } from "@handoff-contract/tools";
import { describe, expect, test, vi } from "vitest";
import { call, INVESTIGATE, together } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, DATE_OF_BIRTH, QUOTE, USER_MESSAGE } from "../shared/test-support/canaries";
import {
  BILLING_ARGS,
  INVENTED_ARGS,
  LEGAL_ARGS,
  REPAIR_ARGS,
  toBilling,
  toLegal,
  toRepair,
  UNLISTED_ARGS,
} from "../shared/test-support/contracts";
import { appealTool, contractHandoff } from "./index";
import { approved, fixedTool, MODES, play, scriptedAgent, triageAgent } from "./test-support/agents";

const handOff = (args = REPAIR_ARGS) => call("to_repair", args);
const lastResult = (request) => request.prompt.at(-1).content.at(-1).output.value;
const boom = () => {
  throw new Error(CANARIES.refusedAttempt);
};

describe.each(MODES)("ai $version, stream: $stream", ({ version, stream }) => {
  function pair(script, { state, ...options } = {}, repair = scriptedAgent(version)) {
    const tools = { to_repair: contractHandoff(toRepair, repair, options) };
    return { triage: triageAgent(version, script, { tools, state }), repair };
  }

  test("control: a tool that forwards its messages leaks", async () => {
    const repair = scriptedAgent(version);
    const execute = async (_input, { messages }) => (await repair.generate({ messages })).text;
    const tools = { to_repair: { ...fixedTool(""), execute } };
    await play(triageAgent(version, [INVESTIGATE, call("to_repair")], { tools }), USER_MESSAGE, stream);
    expect(canariesIn(repair.requests)).toEqual(["note", "bulk", "reasoning", "deadEnd", "toolResult"]);
  });

  test("after feedback on each mistake, the receiver gets the rendered payload and nothing else", async () => {
    const onHandoff = vi.fn();
    const script = [INVESTIGATE, ...[UNLISTED_ARGS, INVENTED_ARGS, '{"finding": "tr', REPAIR_ARGS].map(handOff)];
    const { triage, repair } = pair(script, { onHandoff });
    await play(triage, USER_MESSAGE, stream);
    expect(lastResult(triage.requests[2])).toContain("scratchpad: not in the contract");
    expect(lastResult(triage.requests[3])).toContain("evidence[0].quote");
    expect(lastResult(triage.requests[4])).toContain("JSON");
    expect(canariesIn(triage.requests[4])).toEqual(Object.keys(CANARIES));
    const text = onHandoff.mock.calls[0][1].prompt;
    expect(text).toContain('source "read_log#1"');
    expect(repair.requests.map(({ prompt }) => prompt)).toEqual([
      [{ role: "user", content: [{ type: "text", text }] }],
    ]);
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("once its attempts are used up the model is told so, whatever the tool's key", async () => {
    const { triage, repair } = pair([INVESTIGATE, handOff(UNLISTED_ARGS), handOff(UNLISTED_ARGS)], { maxAttempts: 2 });
    await play(triage, USER_MESSAGE, stream);
    expect(lastResult(triage.requests[2])).toContain("call this tool again");
    expect(lastResult(triage.requests[3])).toContain("No attempts are left");
    expect(repair.requests).toEqual([]);
  });

  test("evidence and sensitive see the calls of earlier turns, and each handoff starts the receiver afresh", async () => {
    const copied = handOff({ ...REPAIR_ARGS, unmodeled_observations: `born ${DATE_OF_BIRTH}` });
    const { triage, repair } = pair([INVESTIGATE, handOff(), { text: "More?" }, copied, handOff()], {
      sensitive: ["**.dob"],
    });
    const { messages } = await play(triage, USER_MESSAGE, stream);
    await play(triage, [...messages, { role: "user", content: "Again" }], stream);
    expect(lastResult(triage.requests[4])).toContain("unmodeled_observations");
    expect(repair.requests[1].prompt).toEqual(repair.requests[0].prompt);
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("a handoff that waited for approval resumes from stored messages", async () => {
    const repair = scriptedAgent(version);
    const tools = { to_repair: { ...contractHandoff(toRepair, repair), needsApproval: true } };
    const triage = triageAgent(version, [INVESTIGATE, handOff()], { tools });
    const paused = await play(triage, USER_MESSAGE, stream);
    expect(repair.requests).toEqual([]);
    await play(triage, approved(paused), stream);
    expect(JSON.stringify(repair.requests)).toContain("read_log#1");
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("fill, when and sensitive read the context, which the receiver's tools do not get", async () => {
    const execute = vi.fn(async () => "ok");
    const repair = scriptedAgent(version, [call("look")], { tools: { look: { ...fixedTool(""), execute } } });
    const state = { note: CANARIES.note, owner: "data-platform", isOpen: true };
    const options = {
      state,
      sensitive: ["note"],
      fill: { owner: ({ state }) => state.owner },
      when: (state) => state.isOpen,
    };
    const copied = handOff({ ...REPAIR_ARGS, unmodeled_observations: CANARIES.note });
    const { triage } = pair([INVESTIGATE, copied, handOff()], options, repair);
    await play(triage, "Hello", stream);
    expect(lastResult(triage.requests[2])).toContain("unmodeled_observations");
    expect(JSON.stringify(repair.requests[0])).toContain("data-platform");
    expect(execute).toHaveBeenCalledOnce();
    expect(canariesIn([repair.requests, execute.mock.calls])).toEqual([]);
  });

  test.each([
    ["when", { when: boom }],
    ["fill.owner", { fill: { owner: boom } }],
    ["onHandoff", { onHandoff: boom }],
    ["archive.put", { archive: { put: boom, get: boom } }],
  ])("a throwing %s stops the run", async (hook, options) => {
    const { triage, repair } = pair([INVESTIGATE, handOff()], options);
    const error = await play(triage, USER_MESSAGE, stream).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HandoffError);
    expect(error.message).toContain(`${hook} threw`);
    expect(canariesIn(error.message)).toEqual([]);
    expect(triage.requests).toHaveLength(2);
    expect(repair.requests).toEqual([]);
  });

  test("one sender routes among three receivers, beside another call, and every call gets its own result", async () => {
    const [repair, billing, legal] = ["repair", "billing", "legal"].map((text) => scriptedAgent(version, [{ text }]));
    const tools = {
      to_repair: contractHandoff(toRepair, repair),
      to_billing: contractHandoff(toBilling, billing),
      to_legal: contractHandoff(toLegal, legal, { when: () => false }),
    };
    const all = together(call("read_log"), handOff(), call("to_billing", BILLING_ARGS), call("to_legal", LEGAL_ARGS));
    const triage = triageAgent(version, [INVESTIGATE, all], { tools });
    await play(triage, USER_MESSAGE, stream);
    const results = triage.requests[2].prompt.at(-1).content.map(({ toolName, output }) => [toolName, output.value]);
    expect(Object.fromEntries(results)).toEqual({
      read_log: expect.stringContaining(QUOTE),
      to_repair: "repair",
      to_billing: "billing",
      to_legal: expect.stringContaining("not available"),
    });
    expect(JSON.stringify(repair.requests)).not.toContain("cus_1042");
    expect(JSON.stringify(billing.requests)).toContain("cus_1042");
    expect(legal.requests).toEqual([]);
    expect(canariesIn([repair.requests, billing.requests])).toEqual([]);
  });

  test("50 conversations at once stay apart, and so do their appeals", async () => {
    const archive = memoryArchive();
    const repair = scriptedAgent(
      version,
      (request) =>
        request.includes("Appeal 1")
          ? { text: `${/table_\d+/.exec(request)} ${request.match(/job_\d+/g)}` }
          : call("appeal", { call: "read_log#1" }),
      { tools: { appeal: appealTool({ archive }) } },
    );
    async function script(request) {
      const id = Number(/ticket (\d+)/.exec(request)[1]);
      await new Promise((resolve) => setTimeout(resolve, id % 7));
      if (request.includes(`table_${id} `)) return { text: lastResult(JSON.parse(request)) };
      if (!request.includes(QUOTE)) return { ...INVESTIGATE, ...call("read_log", { job: `job_${id}` }) };
      const args = id % 2 && !request.includes("was refused") ? UNLISTED_ARGS : REPAIR_ARGS;
      return handOff({ ...args, affected_table: `table_${id}` });
    }
    const { triage } = pair(script, { archive, maxHops: 1 }, repair);
    triage.tools.read_log.inputSchema = triage.tools.read_log.inputSchema.loose();
    const ids = Array.from({ length: 50 }, (_, id) => id);
    const results = await Promise.all(ids.map((id) => play(triage, `ticket ${id} ${CANARIES.note}`, stream)));
    expect(results.map(({ text }) => text)).toEqual(ids.map((id) => `table_${id} job_${id}`));
    expect(canariesIn(repair.requests.filter(({ prompt }) => prompt.length === 1))).toEqual([]);
    expect(canariesIn(repair.requests)).toEqual(["toolResult"]);
  });
});

test.each([6, 7])("ai %i sends the schema of the target, strict for OpenAI", async (version) => {
  const receiver = scriptedAgent(version);
  const tools = {
    plain: contractHandoff(toRepair, receiver),
    openai: contractHandoff(toRepair, receiver, { target: "openai" }),
  };
  const sender = scriptedAgent(version, [], { tools });
  await play(sender, "Hello");
  const [plain, openai] = sender.requests[0].tools;
  expect([plain.strict, openai.strict]).toEqual([undefined, true]);
  expect(plain.inputSchema.required).not.toContain("owner");
  expect(openai.inputSchema.required).toContain("owner");
});

test("a mistake in the set-up is refused at once", () => {
  const receiver = scriptedAgent(7);
  expect(() => contractHandoff(toRepair, {})).toThrow("must be an agent");
  expect(() => contractHandoff(toRepair, receiver, { resume: true })).toThrow(
    "resume is for a receiver that takes control",
  );
  expect(() => contractHandoff(toRepair, receiver, { returns: {} })).toThrow("returns must be made by");
  expect(() => contractHandoff(toRepair, receiver, { target: "openia" })).toThrow("target");
});
