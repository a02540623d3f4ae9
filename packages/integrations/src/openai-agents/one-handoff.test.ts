import { memoryArchive } from "@handoff-contract/tools";
import { expect, test } from "vitest";
import { call, INVESTIGATE, together } from "../shared/test-support/calls/script";
import { QUOTE, USER_MESSAGE } from "../shared/test-support/canaries";
import { INVENTED_ARGS, REPAIR_ARGS, toRepair } from "../shared/test-support/contracts";
import { appealTool, contractHandoff, contractRunOptions, contractTool } from "./index";
import { fixedTool, pair, play, promptIn, scriptedAgent, triageAgent } from "./test-support/agents";
import { restoredAndApproved } from "./test-support/resume";

const HAND_OFF = call("handoff_repair", REPAIR_ARGS);
const APPEAL = call("read_sender_record", { call: "read_log#1", page: null });
const invented = (id) => ({ calls: [{ id, name: "handoff_repair", input: INVENTED_ARGS }] });
const lastResult = (request) => request.input.at(-1).output.text;

async function resumed(first, paused) {
  const state = await restoredAndApproved(first, paused);
  return play(first, state, contractRunOptions({ state }));
}

test.each([
  ["a handoff", (options) => pair([INVESTIGATE, invented("a"), invented("b")], options).triage],
  [
    "a contractTool",
    (options) => {
      const from = triageAgent([INVESTIGATE, invented("a"), invented("b")]);
      from.tools.push(contractTool(toRepair, { ...options, from, onHandoff() {} }));
      return from;
    },
  ],
  [
    "a handoff whose call is replayed",
    (options) => {
      const { triage } = pair([INVESTIGATE, invented("a"), invented("b")], options);
      triage.tools.push({ type: "hosted_tool", name: "web_search" });
      return triage;
    },
  ],
])("the refusals of %s can be traced", async (_, build) => {
  const [archive, told] = [memoryArchive(), []];
  const onRefusal = (_error, context) => told.push(context);
  await play(build({ archive, archiveRefusals: true, maxAttempts: 2, onRefusal }), USER_MESSAGE);
  expect(told).toMatchObject([
    { tool: "handoff_repair", callId: "a", attempt: 1, final: false },
    { tool: "handoff_repair", callId: "b", attempt: 2, final: true },
  ]);
  const { calls } = await archive.get(told[1].record);
  expect([calls[0].output, calls.at(-1).input.evidence[0].quote]).toEqual([
    expect.stringContaining(QUOTE),
    "disk full",
  ]);
});

test("onRefusal is told of a fault of the host's, which stops the run", async () => {
  const told = [];
  const options = { onHandoff: () => Promise.reject(), onRefusal: ({ code }, { final }) => told.push([code, final]) };
  await expect(play(pair([INVESTIGATE, HAND_OFF], options).triage, USER_MESSAGE)).rejects.toThrow("onHandoff threw");
  expect(told).toEqual([["hook_failed", true]]);
});

test("pauses beside and after a handoff leave one handoff and one budget, on agents that are built anew", async () => {
  const [archive, delivered] = [memoryArchive(), []];
  const options = {
    archive,
    fill: { owner: () => `T-${delivered.length + 1}` },
    onHandoff: (sent) => delivered.push(sent),
  };
  function build(senderScript, receiverScript) {
    const triage = triageAgent(senderScript);
    const tools = [appealTool({ archive, maxCalls: 2 }), fixedTool("rerun", "started", true)];
    const repair = scriptedAgent("repair", receiverScript, { tools });
    triage.handoffs.push(contractHandoff(toRepair, repair, { ...options, from: triage }));
    return { triage, repair };
  }
  const first = await play(build([INVESTIGATE, together(call("restart_job"), HAND_OFF)], []).triage, USER_MESSAGE);
  const second = await resumed(build([], [APPEAL, call("rerun")]).triage, first);
  const { triage, repair } = build([], [APPEAL, APPEAL]);
  await resumed(triage, second);
  expect(delivered).toMatchObject([{ owner: "T-1" }]);
  expect(promptIn(repair.requests[0].input)).toBe(toRepair.render(delivered[0]));
  expect(lastResult(repair.requests[1])).toContain(`Appeal 2 of 2 on <${delivered[0].raw_transcript_ref}>`);
  expect(lastResult(repair.requests[2])).toContain("none is left");
});

test("with payload, an appeal tool serves a receiver that the host starts, also after a pause", async () => {
  const [archive, delivered] = [memoryArchive(), []];
  const from = triageAgent([INVESTIGATE, HAND_OFF]);
  from.tools.push(contractTool(toRepair, { from, archive, onHandoff: (sent) => delivered.push(sent) }));
  await play(from, USER_MESSAGE);
  const tools = () => [
    appealTool({ archive, payload: delivered[0], maxCalls: 1 }),
    fixedTool("rerun", "started", true),
  ];
  const before = scriptedAgent("repair", [APPEAL, call("rerun")], { tools: tools() });
  const after = scriptedAgent("repair", [APPEAL], { tools: tools() });
  const paused = await play(before, toRepair.render(delivered[0]));
  const forgetful = scriptedAgent("repair", [APPEAL], { tools: tools() });
  await expect(play(forgetful, await restoredAndApproved(forgetful, paused))).rejects.toThrow("({ state })");
  await resumed(after, paused);
  expect(lastResult(before.requests[1])).toContain(QUOTE);
  expect(lastResult(after.requests[1])).toContain("none is left");
});
