import { HandoffError } from "@handoff-contract/core";
import { memoryArchive } from "@handoff-contract/tools";
import { handoff, RunContext, webSearchTool } from "@openai/agents";
import { describe, expect, test, vi } from "vitest";
import { call, INVESTIGATE, together } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, DATE_OF_BIRTH, QUOTE, USER_MESSAGE } from "../shared/test-support/canaries";
import {
  BILLING_ARGS,
  INVENTED_ARGS,
  LEGAL_ARGS,
  outcome,
  REPAIR_ARGS,
  toBilling,
  toLegal,
  UNLISTED_ARGS,
} from "../shared/test-support/contracts";
import { contractHandoff } from "./index";
import { fixedTool, pair, play, promptIn, scriptedAgent, triageAgent } from "./test-support/agents";

const HAND_OFF = call("handoff_repair", REPAIR_ARGS);

const lastResult = (request) => request.input.at(-1).output.text;

test("control: the stock handoff leaks", async () => {
  const triage = triageAgent([INVESTIGATE, call("transfer_to_repair")]);
  const repair = scriptedAgent("repair");
  triage.handoffs.push(handoff(repair));
  await play(triage, USER_MESSAGE);
  expect(canariesIn(repair.requests)).toEqual(["note", "bulk", "reasoning", "deadEnd", "toolResult"]);
});

describe.each([{ stream: false }, { stream: true }])("stream: $stream", ({ stream }) => {
  test("the receiver gets the marker and the rendered payload, and nothing else", async () => {
    const onHandoff = vi.fn();
    const { triage, repair } = pair([INVESTIGATE, HAND_OFF], { onHandoff });
    const result = await play(triage, USER_MESSAGE, { stream });
    const marker = { from: "triage", to: "repair", hops: 1, opener: "triage" };
    expect(repair.requests.map(({ input }) => input)).toEqual([
      [
        {
          type: "message",
          role: "user",
          content: [
            { type: "input_text", text: onHandoff.mock.calls[0][1].prompt },
            { type: "input_text", text: `[handoff-contract 2] ${JSON.stringify(marker)}` },
          ],
          handoffContract: { ...marker, id: expect.any(String) },
        },
      ],
    ]);
    expect(promptIn(repair.requests[0].input)).toContain('source "read_log#1"');
    expect(canariesIn([repair.requests, result.history])).toEqual([]);
    expect(result.lastAgent).toBe(repair);
  });

  test("bad arguments and invented evidence go back as feedback, and none of them crosses", async () => {
    const attempts = [UNLISTED_ARGS, INVENTED_ARGS, REPAIR_ARGS].map((args) => call("handoff_repair", args));
    const { triage, repair } = pair([INVESTIGATE, ...attempts]);
    await play(triage, USER_MESSAGE, { stream });
    expect(lastResult(triage.requests[2])).toContain("scratchpad: not in the contract");
    expect(lastResult(triage.requests[3])).toContain("evidence[0].quote");
    expect(canariesIn(triage.requests[3])).toEqual(Object.keys(CANARIES));
    expect(repair.requests).toHaveLength(1);
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("beside a parallel call, each call gets a result and neither crosses", async () => {
    const beside = (args) => together(call("read_log"), call("handoff_repair", args));
    const { triage, repair } = pair([beside(UNLISTED_ARGS), beside(REPAIR_ARGS)]);
    await play(triage, USER_MESSAGE, { stream });
    const ids = (type) => triage.requests[1].input.filter((item) => item.type === type).map(({ callId }) => callId);
    expect(ids("function_call")).toHaveLength(2);
    expect(ids("function_call_result")).toEqual(ids("function_call"));
    expect(repair.requests[0].input).toHaveLength(1);
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  const boom = () => {
    throw new Error(CANARIES.note);
  };
  test.each([
    ["when", { when: boom }],
    ["fill.owner", { fill: { owner: boom } }],
    ["onHandoff", { onHandoff: boom }],
    ["onReceipt", { onReceipt: boom }],
    ["archive.put", { archive: { put: boom, get: boom } }],
  ])("a throwing %s stops the run", async (hook, options) => {
    const { triage, repair } = pair([INVESTIGATE, HAND_OFF], options);
    const error = await play(triage, USER_MESSAGE, { stream }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HandoffError);
    expect(error.message).toContain(`${hook} threw`);
    expect(canariesIn(error.message)).toEqual([]);
    expect(repair.requests).toEqual([]);
  });

  test.each(["conversationId", "previousResponseId"])("history held by the server (%s) stops the run", async (key) => {
    const { triage, repair } = pair([INVESTIGATE, HAND_OFF]);
    await expect(play(triage, USER_MESSAGE, { stream, [key]: "held" })).rejects.toThrow("client-managed history");
    expect(repair.requests).toEqual([]);
  });

  test("a hand-back carries its own payload; resume adds the target's own history", async () => {
    for (const resume of [false, true]) {
      const { triage, repair } = pair([INVESTIGATE, HAND_OFF], {}, [
        call("read_runbook"),
        call("handoff_outcome", { action: "rerun" }),
      ]);
      repair.tools.push(fixedTool("read_runbook", "RECEIVER-ONLY"));
      repair.handoffs.push(contractHandoff(outcome, triage, { from: repair, resume }));
      await play(triage, USER_MESSAGE, { stream });
      const { input } = triage.requests[2];
      expect(promptIn(input.slice(-1))).toContain('- action: "rerun"');
      expect(JSON.stringify(input)).not.toContain("RECEIVER-ONLY");
      expect(canariesIn(input)).toEqual(resume ? ["note", "bulk", "reasoning", "deadEnd", "toolResult"] : []);
      expect(canariesIn(repair.requests)).toEqual([]);
    }
  });
});

test("once its attempts are used up the model is told so, cut-off JSON included", async () => {
  const attempts = ['{"finding": "trunc', UNLISTED_ARGS].map((args) => call("handoff_repair", args));
  const { triage, repair } = pair([INVESTIGATE, ...attempts], { maxAttempts: 2 });
  const result = await play(triage, USER_MESSAGE);
  expect(lastResult(triage.requests[2])).toContain("one complete JSON object");
  expect(lastResult(triage.requests[3])).toContain("No attempts are left");
  expect(result.lastAgent).toBe(triage);
  expect(repair.requests).toEqual([]);
});

test("the model gets a strict schema without the host's fields, and its nulls are read as absent", async () => {
  const args = { ...REPAIR_ARGS, affected_table: undefined, owner: null };
  const fill = { affected_table: ({ state }) => state.table };
  const { triage, repair } = pair([INVESTIGATE, call("handoff_repair", args)], { fill });
  await play(triage, USER_MESSAGE, { context: { table: "from.context" } });
  const [offered] = triage.requests[0].handoffs;
  expect(offered.strictJsonSchema).toBe(true);
  expect(offered.inputJsonSchema.required).toContain("owner");
  expect(offered.inputJsonSchema.properties).not.toHaveProperty("affected_table");
  expect(promptIn(repair.requests[0].input)).toContain("from.context");
});

test("sensitive paths reach the run's context", async () => {
  const copied = call("handoff_repair", { ...REPAIR_ARGS, unmodeled_observations: CANARIES.note });
  const { triage, repair } = pair([INVESTIGATE, copied], { sensitive: ["note"] });
  await play(triage, "Hello", { context: { note: CANARIES.note } });
  expect(lastResult(triage.requests[2])).toContain("unmodeled_observations");
  expect(repair.requests).toEqual([]);
});

test("evidence and sensitive see the calls that the provider ran itself", async () => {
  const cited = { ...REPAIR_ARGS, evidence: [{ ...REPAIR_ARGS.evidence[0], source_call: "web_search" }] };
  const copied = { ...cited, unmodeled_observations: `born ${DATE_OF_BIRTH}` };
  const { triage, repair } = pair([call("handoff_repair", copied), call("handoff_repair", cited)], {
    sensitive: ["**.dob"],
  });
  triage.tools.push(webSearchTool());
  const output = JSON.stringify({ line: QUOTE, dob: DATE_OF_BIRTH });
  const { getResponse } = triage.model;
  triage.model.getResponse = async (request) => {
    const response = await getResponse(request);
    const search = { type: "hosted_tool_call", name: "web_search_call", status: "completed", output };
    return triage.requests.length > 1 ? response : { ...response, output: [search, ...response.output] };
  };
  await play(triage, USER_MESSAGE);
  expect(triage.requests).toHaveLength(2);
  expect(lastResult(triage.requests[1])).toContain("unmodeled_observations");
  expect(promptIn(repair.requests[0].input)).toContain('source "web_search#1"');
});

test.each([
  ["a context each", () => undefined],
  ["one shared RunContext", () => new RunContext({})],
])("50 conversations at once stay apart, with %s", async (_name, share) => {
  const archive = memoryArchive();
  const { triage, repair } = pair(
    async (request) => {
      const id = Number(/ticket (\d+)/.exec(request)[1]);
      await new Promise((resolve) => setTimeout(resolve, id % 7));
      if (!request.includes(QUOTE)) return INVESTIGATE;
      const args = id % 2 && !request.includes("was refused") ? UNLISTED_ARGS : REPAIR_ARGS;
      return call("handoff_repair", { ...args, affected_table: `table_${id}` });
    },
    { archive },
    (request) => ({ text: `${/table_\d+/.exec(request)} ${/trace:[^\\]+/.exec(request)}` }),
  );
  const context = share();
  const ids = Array.from({ length: 50 }, (_, id) => id);
  const results = await Promise.all(ids.map((id) => play(triage, `ticket ${id} ${CANARIES.note}`, { context })));
  for (const id of ids) {
    const [table, ref] = results[id].finalOutput.split(" ");
    expect(table).toBe(`table_${id}`);
    const record = await archive.get(ref);
    expect(record.messages[0].text).toContain(`ticket ${id} `);
    expect(record.calls.filter(({ tool }) => tool === "read_log")).toHaveLength(1);
  }
  expect(repair.requests).toHaveLength(50);
  expect(canariesIn(repair.requests)).toEqual([]);
});

test("conversations that share a RunContext resume their own histories", async () => {
  const { triage, repair } = pair(
    (request) =>
      request.includes("- action")
        ? { text: `${request.match(/ticket \d+/g)}` }
        : request.includes(QUOTE)
          ? HAND_OFF
          : INVESTIGATE,
    {},
    () => call("handoff_outcome", { action: "rerun" }),
  );
  repair.handoffs.push(contractHandoff(outcome, triage, { from: repair, resume: true }));
  const context = new RunContext({});
  const tickets = ["ticket 1", "ticket 2", "ticket 3"];
  const results = await Promise.all(tickets.map((ticket) => play(triage, ticket, { context })));
  expect(results.map(({ finalOutput }) => finalOutput)).toEqual(tickets);
});

describe("one sender, three receivers", () => {
  function desk(reply) {
    const { triage, repair } = pair([INVESTIGATE, reply]);
    const [billing, legal] = [scriptedAgent("billing"), scriptedAgent("legal")];
    triage.handoffs.push(
      contractHandoff(toBilling, billing, { from: triage }),
      contractHandoff(toLegal, legal, { from: triage, when: (state) => state.isBusiness }),
    );
    return { triage, receivers: { repair, billing, legal } };
  }

  test.each([
    ["repair", REPAIR_ARGS, "warehouse.orders"],
    ["billing", BILLING_ARGS, "cus_1042"],
    ["legal", LEGAL_ARGS, "Section 9"],
  ])("only %s runs", async (name, args, value) => {
    const { triage, receivers } = desk(call(`handoff_${name}`, args));
    await play(triage, USER_MESSAGE, { context: { isBusiness: true } });
    expect(Object.keys(receivers).filter((key) => receivers[key].requests.length)).toEqual([name]);
    expect(promptIn(receivers[name].requests[0].input)).toContain(value);
    expect(canariesIn(receivers[name].requests)).toEqual([]);
  });

  test("when hides a handoff, and of two in one step the first gets its own payload", async () => {
    const { triage, receivers } = desk(together(call("handoff_billing", BILLING_ARGS), HAND_OFF));
    await play(triage, USER_MESSAGE, { context: { isBusiness: false } });
    expect(triage.requests[0].handoffs.map(({ toolName }) => toolName)).toEqual(["handoff_repair", "handoff_billing"]);
    expect(JSON.stringify(receivers.billing.requests)).toContain("cus_1042");
    expect(JSON.stringify(receivers.billing.requests)).not.toContain("warehouse.orders");
    expect(receivers.repair.requests).toEqual([]);
  });
});

test.each([false, true])("maxHops ends a loop, and the next turn starts again (resume: %s)", async (resume) => {
  const bounce = (request) =>
    JSON.parse(request).input.at(-1).output?.text.includes("used up")
      ? { text: "Stuck." }
      : call("handoff_legal", LEGAL_ARGS);
  const [ping, pong] = [scriptedAgent("ping", bounce), scriptedAgent("pong", bounce)];
  const [onHandoff, onRefusal] = [vi.fn(), vi.fn()];
  ping.handoffs.push(contractHandoff(toLegal, pong, { from: ping, resume, onHandoff, onRefusal }));
  pong.handoffs.push(contractHandoff(toLegal, ping, { from: pong, resume, onHandoff, onRefusal }));
  const first = await play(ping, "Go", { maxTurns: 50 });
  expect(first.finalOutput).toBe("Stuck.");
  expect(onHandoff).toHaveBeenCalledTimes(10);
  expect(onRefusal.mock.calls.map(([error]) => error.code)).toEqual(["too_many_hops"]);
  await play(first.lastAgent, [...first.history, { role: "user", content: "Again" }], { maxTurns: 50 });
  expect(onHandoff).toHaveBeenCalledTimes(20);
});
