import { MemorySession } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { call, INVESTIGATE, together } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, DATE_OF_BIRTH, USER_MESSAGE } from "../shared/test-support/canaries";
import { INVENTED_ARGS, outcome, REPAIR_ARGS, toRepair } from "../shared/test-support/contracts";
import { contractHandoff, contractRunOptions } from "./index";
import { fixedTool, play, promptIn, scriptedAgent, triageAgent } from "./test-support/agents";
import { restoredAndApproved } from "./test-support/resume";

const HAND_OFF = call("handoff_repair", REPAIR_ARGS);
const PAUSE = call("restart_job");
const RUNBOOK = call("read_runbook");

describe.each([{ stream: false }, { stream: true }])("stream: $stream", ({ stream }) => {
  function conversation(script, receiverScript = [], options = {}) {
    const triage = triageAgent(script);
    const repair = scriptedAgent("repair", receiverScript, { tools: [fixedTool("read_runbook", "RECEIVER-ONLY")] });
    triage.handoffs.push(contractHandoff(toRepair, repair, { from: triage, ...options }));
    repair.handoffs.push(contractHandoff(outcome, triage, { from: repair, resume: true }));
    const session = new MemorySession();
    const turn = (agent, input, runOptions) =>
      play(agent, input, { stream, session, ...contractRunOptions(runOptions) });
    return { triage, repair, session, turn };
  }

  function expectCleanSecondTurn(repair) {
    const { input } = repair.requests.at(-1);
    expect(input.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(promptIn(input)).toContain("warehouse.orders");
    expect(input[2].content).toBe("And now?");
    expect(canariesIn(repair.requests)).toEqual([]);
  }

  test("on later turns the receiver has the payload and the later messages, and the session has it all", async () => {
    const { triage, repair, session, turn } = conversation([INVESTIGATE, HAND_OFF]);
    await turn(triage, USER_MESSAGE);
    await turn(repair, "And now?");
    expectCleanSecondTurn(repair);
    await turn(repair, "And then?");
    expect(repair.requests[2].input).toHaveLength(5);
    const stored = await session.getItems();
    expect(stored).toHaveLength(8);
    expect(canariesIn(stored)).toContain("note");
  });

  test("result.history needs no options", async () => {
    const { triage, repair } = conversation([INVESTIGATE, HAND_OFF]);
    const { history } = await play(triage, USER_MESSAGE, { stream });
    await play(repair, [...history, { role: "user", content: "And now?" }], { stream });
    expectCleanSecondTurn(repair);
  });

  test("a session without contractRunOptions stops before the receiver's model is called", async () => {
    const { triage, repair, session } = conversation([INVESTIGATE, HAND_OFF]);
    await play(triage, USER_MESSAGE, { stream, session });
    await expect(play(repair, "And now?", { stream, session })).rejects.toThrow("Spread contractRunOptions()");
    expect(repair.requests).toHaveLength(1);
  });

  test("that also holds for an agent behind the receiver's stock handoff", async () => {
    const { triage, repair, session, turn } = conversation([INVESTIGATE, HAND_OFF], [call("transfer_to_vendor")]);
    const vendor = scriptedAgent("vendor");
    repair.handoffs.push(vendor);
    await turn(triage, USER_MESSAGE);
    await expect(play(vendor, "And now?", { stream, session })).rejects.toThrow("Spread contractRunOptions()");
    await turn(vendor, "And now?");
    expect(vendor.requests).toHaveLength(2);
    expect(canariesIn(vendor.requests)).toEqual([]);
  });

  test("after a run that failed behind the handoff, the session is still the sender's", async () => {
    const faults = [new Error("overloaded")];
    const flaky = () => (faults.length ? Promise.reject(faults.pop()) : { text: "Rerun it." });
    const { triage, repair, turn } = conversation([INVESTIGATE, { text: "Hand off?" }, HAND_OFF, HAND_OFF], flaky);
    await turn(triage, USER_MESSAGE);
    await expect(turn(triage, "Yes")).rejects.toThrow("overloaded");
    await expect(turn(repair, "Again")).rejects.toThrow('Start the turn at "triage"');
    await expect(turn(repair, "Again", { restartAt: repair })).rejects.toThrow('Start the turn at "triage"');
    expect((await turn(triage, "Again")).finalOutput).toBe("Rerun it.");
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("with restartAt from the first turn, a conversation can begin at either side", async () => {
    const { triage, repair, turn } = conversation([INVESTIGATE, HAND_OFF]);
    await turn(repair, "First", { restartAt: repair });
    await turn(triage, USER_MESSAGE, { restartAt: triage });
    await turn(triage, "Next", { restartAt: triage });
    await turn(repair, "Last", { restartAt: repair });
    expect(JSON.stringify(triage.requests)).not.toContain("First");
    expect(canariesIn(triage.requests.at(-1).input)).toContain("note");
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("a compacted session stops", async () => {
    const { repair, session, turn } = conversation([]);
    await session.addItems([{ type: "compaction", encrypted_content: CANARIES.note }]);
    await expect(turn(repair, "And now?")).rejects.toThrow("Use a session without compaction");
    expect(repair.requests).toEqual([]);
  });

  test("evidence and sensitive see the calls of earlier turns", async () => {
    const copied = call("handoff_repair", { ...REPAIR_ARGS, unmodeled_observations: `born ${DATE_OF_BIRTH}` });
    const script = [INVESTIGATE, { text: "Shall I hand off?" }, copied, HAND_OFF];
    const { triage, repair, turn } = conversation(script, [], { sensitive: ["**.dob"] });
    await turn(triage, USER_MESSAGE);
    await turn(triage, "Yes");
    expect(triage.requests[3].input.at(-1).output.text).toContain("unmodeled_observations");
    expect(promptIn(repair.requests[0].input)).toContain("read_log#1");
    await turn(repair, "And now?");
    expectCleanSecondTurn(repair);
  });

  describe.each([
    ["before the handoff", [INVESTIGATE, PAUSE, HAND_OFF]],
    ["as the first step", [PAUSE, INVESTIGATE, HAND_OFF]],
    ["beside the handoff", [INVESTIGATE, together(PAUSE, HAND_OFF)]],
    ["beside a refused handoff", [INVESTIGATE, together(PAUSE, call("handoff_repair", INVENTED_ARGS)), HAND_OFF]],
  ])("a pause %s", (_name, script) => {
    test("serialized, with no session and no options", async () => {
      const { triage, repair } = conversation(script);
      const state = await restoredAndApproved(triage, await play(triage, USER_MESSAGE, { stream }));
      const result = await play(triage, state, { stream });
      expect(triage.requests).toHaveLength(script.length);
      expect(promptIn(repair.requests[0].input)).toContain('source "read_log#');
      expect(canariesIn(repair.requests)).toEqual([]);
      expect(result.state.toString()).toContain("warehouse.orders");
    });

    test.each(["serialized", "in memory"])("%s, with a session and a later turn", async (kind) => {
      const { triage, repair, turn } = conversation(script);
      const paused = await turn(triage, USER_MESSAGE);
      const state = kind === "serialized" ? await restoredAndApproved(triage, paused) : paused.state;
      if (kind === "in memory") state.approve(paused.interruptions[0]);
      await turn(triage, state, { state });
      expect(repair.handoffs).toHaveLength(1);
      await turn(repair, "And now?");
      expectCleanSecondTurn(repair);
    });
  });

  test("a pause on each side of the handoff", async () => {
    const { triage, repair, turn } = conversation([INVESTIGATE, PAUSE, HAND_OFF], [call("rerun")]);
    repair.tools.push(fixedTool("rerun", "started", true));
    const first = await turn(triage, USER_MESSAGE);
    const second = await turn(triage, await restoredAndApproved(triage, first));
    await turn(triage, await restoredAndApproved(triage, second));
    await turn(repair, "And now?");
    expect(repair.requests).toHaveLength(3);
    for (const { input } of repair.requests) expect(promptIn(input)).toContain("warehouse.orders");
    expect(canariesIn(repair.requests)).toEqual([]);
  });

  test("a hand-back on a later turn resumes from the session, and lasts", async () => {
    const script = [INVESTIGATE, { text: "Shall I hand off?" }, HAND_OFF];
    const back = [RUNBOOK, { text: "Rerun it?" }, call("handoff_outcome", { action: "rerun" })];
    const { triage, repair, turn } = conversation(script, back);
    await turn(triage, USER_MESSAGE);
    await turn(triage, "Yes");
    await turn(repair, "Do");
    await turn(triage, "Thanks");
    for (const { input } of [triage.requests[3], triage.requests[4]]) {
      expect(canariesIn(input)).toEqual(["note", "bulk", "reasoning", "deadEnd", "toolResult"]);
      expect(JSON.stringify(input)).toContain("action");
      expect(JSON.stringify(input)).not.toContain("RECEIVER-ONLY");
    }
  });

  test("a run that was handed back with its history can pause and be restored", async () => {
    const { triage, turn } = conversation(
      [INVESTIGATE, HAND_OFF, PAUSE],
      [call("handoff_outcome", { action: "rerun" })],
    );
    await turn(triage, await restoredAndApproved(triage, await turn(triage, USER_MESSAGE)));
    await turn(triage, "Thanks");
    for (const { input } of triage.requests.slice(3)) {
      expect(input.filter(({ type }) => type === "function_call_result").map(({ name }) => name)).toEqual([
        "read_log",
        "handoff_repair",
        "restart_job",
      ]);
    }
    expect(triage.requests).toHaveLength(5);
  });

  test("starting again at the sender needs restartAt, and then each side keeps its own history", async () => {
    const { triage, repair, turn } = conversation([INVESTIGATE, HAND_OFF, INVESTIGATE], [RUNBOOK]);
    await turn(triage, USER_MESSAGE);
    await expect(turn(triage, "Another thing")).rejects.toThrow("restartAt");
    await turn(triage, "Another thing", { restartAt: triage });
    await turn(triage, "One more", { restartAt: triage });
    expect(canariesIn(triage.requests.at(-1).input)).toEqual(["note", "bulk", "reasoning", "deadEnd", "toolResult"]);
    expect(JSON.stringify(triage.requests)).not.toContain("RECEIVER-ONLY");

    await expect(turn(repair, "And now?")).rejects.toThrow("restartAt");
    await turn(repair, "And now?", { restartAt: repair });
    await turn(triage, "Back again", { restartAt: triage });
    await turn(repair, "And again", { restartAt: repair });
    await turn(repair, "Last");
    expect(JSON.stringify(repair.requests.at(-1))).toContain("RECEIVER-ONLY");
    expect(JSON.stringify(repair.requests)).not.toContain("Back again");
    expect(canariesIn(repair.requests)).toEqual([]);
  });
});

test("a user's message cannot pass for a marker", () => {
  const stored = ["Hello", '[handoff-contract] {"to":"repair"}'].map((content) => ({ role: "user", content }));
  expect(contractRunOptions().sessionInputCallback(stored, [])).toEqual(stored);
});
