import { memoryArchive } from "@handoff-contract/tools";
import { MemorySession } from "@openai/agents";
import { describe, expect, test, vi } from "vitest";
import { call, INVESTIGATE } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, QUOTE, USER_MESSAGE } from "../shared/test-support/canaries";
import { INVENTED_ARGS, REPAIR_ARGS, toRepair } from "../shared/test-support/contracts";
import { appealTool, contractHandoff, contractRunOptions, contractTool } from "./index";
import { spentAppeals } from "./spent-appeals";
import { fixedTool, play, scriptedAgent, triageAgent } from "./test-support/agents";
import { restoredAndApproved } from "./test-support/resume";

const HAND_OFF = call("handoff_repair", REPAIR_ARGS);
const lastResult = (request) => request.input.at(-1).output.text;
const boom = () => {
  throw new Error(CANARIES.note);
};

describe("contractTool", () => {
  function desk(script, onHandoff = vi.fn()) {
    const triage = triageAgent(script);
    triage.tools.push(contractTool(toRepair, { from: triage, onHandoff }));
    return { triage, onHandoff };
  }

  test("delivers the payload once it passes, and tells the model no more than that", async () => {
    const { triage, onHandoff } = desk(
      [INVESTIGATE, call("handoff_repair", INVENTED_ARGS), HAND_OFF],
      vi.fn(() => "internal"),
    );
    await play(triage, USER_MESSAGE);
    expect(lastResult(triage.requests[2])).toContain("evidence[0].quote");
    expect(lastResult(triage.requests[3])).toBe("The handoff was delivered.");
    expect(onHandoff).toHaveBeenCalledOnce();
    expect(onHandoff.mock.calls[0][0].evidence[0].source_call).toBe("read_log#1");
    expect(canariesIn(onHandoff.mock.calls[0])).toEqual([]);
  });

  test("a failed delivery stops the run", async () => {
    const { triage } = desk([INVESTIGATE, HAND_OFF], boom);
    const error = await play(triage, USER_MESSAGE).catch((thrown) => thrown);
    expect(error.error.code).toBe("hook_failed");
    expect(canariesIn(error.message)).toEqual([]);
    expect(triage.requests).toHaveLength(2);
  });

  test("in a restored run it needs the state", async () => {
    const { triage, onHandoff } = desk((request) =>
      request.includes("was delivered")
        ? { text: "Done." }
        : request.includes("restarted")
          ? HAND_OFF
          : request.includes(QUOTE)
            ? call("restart_job")
            : INVESTIGATE,
    );
    const paused = await play(triage, USER_MESSAGE);
    await expect(play(triage, await restoredAndApproved(triage, paused))).rejects.toThrow(
      "contractRunOptions({ state })",
    );
    expect(onHandoff).not.toHaveBeenCalled();
    const state = await restoredAndApproved(triage, paused);
    await play(triage, state, contractRunOptions({ state }));
    expect(onHandoff).toHaveBeenCalledOnce();
  });

  test("needs somewhere to deliver", () => {
    expect(() => contractTool(toRepair, { from: triageAgent([]) })).toThrow("needs onHandoff");
  });
});

describe("appealTool", () => {
  const appeal = (ref) => call("read_sender_record", { call: ref, page: null });

  function pair(receiverScript, options = {}) {
    const archive = memoryArchive();
    const triage = triageAgent([INVESTIGATE, call("read_notes"), HAND_OFF]);
    triage.tools.push(fixedTool("read_notes", CANARIES.note));
    const tools = [appealTool({ archive, ...options }), fixedTool("rerun", "started", true)];
    const repair = scriptedAgent("repair", receiverScript, { tools });
    triage.handoffs.push(contractHandoff(toRepair, repair, { from: triage, archive }));
    return { triage, repair };
  }

  test("opens the cited call and no other", async () => {
    const { triage, repair } = pair([appeal("read_notes#2"), appeal("read_log#1")]);
    await play(triage, USER_MESSAGE);
    expect(lastResult(repair.requests[1])).toContain("Nothing was read");
    expect(canariesIn(repair.requests[1])).toEqual([]);
    expect(canariesIn(repair.requests[2])).toEqual(["toolResult"]);
  });

  test("works on later turns, within one budget", async () => {
    const { triage, repair } = pair([{ text: "Hm." }, appeal("read_log#1"), { text: "Hm." }, appeal("read_log#1")], {
      maxCalls: 1,
    });
    const options = { session: new MemorySession(), ...contractRunOptions() };
    await play(triage, USER_MESSAGE, options);
    await play(repair, "Look closer", options);
    await play(repair, "Look again", options);
    expect(lastResult(repair.requests[2])).toContain(QUOTE);
    expect(lastResult(repair.requests[4])).toContain("none is left");
  });

  test("works in a restored run", async () => {
    const { triage, repair } = pair([call("rerun"), appeal("read_log#1")]);
    const state = await restoredAndApproved(triage, await play(triage, USER_MESSAGE));
    await play(triage, state, contractRunOptions({ state }));
    expect(lastResult(repair.requests[2])).toContain(QUOTE);
  });

  test("opens nothing in a conversation that had no handoff", async () => {
    const { repair } = pair([appeal("read_log#1")]);
    await play(repair, "Hello");
    expect(lastResult(repair.requests[1])).toContain("No record");
  });

  describe.each(["payload", "payloadOf"])("with %s, for an agent that the host starts", (option) => {
    /** Each call builds the agent and its tool anew, and resolves to what its one appeal was told. */
    async function turns() {
      const archive = memoryArchive();
      const calls = [{ ref: "read_log#1", tool: "read_log", input: {}, output: QUOTE, failed: false }];
      const record = await archive.put({ messages: [], calls });
      const payload = { raw_transcript_ref: record, evidence: [{ source_call: "read_log#1" }] };
      const [given, args] = option === "payload" ? [{ payload }, {}] : [{ payloadOf: () => payload }, { record }];
      return async (options = {}) => {
        const tools = [appealTool({ archive, maxCalls: 1, ...given })];
        const agent = scriptedAgent("repair", [call("read_sender_record", { call: "read_log#1", ...args })], { tools });
        await play(agent, "Look", options);
        return lastResult(agent.requests[1]);
      };
    }

    test("a tool that is built anew gets no new budget", async () => {
      const turn = await turns();
      expect([await turn(), await turn()]).toEqual([
        expect.stringContaining(QUOTE),
        expect.stringContaining("none is left"),
      ]);
    });

    test("nor does one in another process, given the session", async () => {
      const turn = await turns();
      const options = { session: new MemorySession(), ...contractRunOptions() };
      expect(await turn(options)).toContain(QUOTE);
      spentAppeals.clear();
      expect(await turn(options)).toContain("none is left");
    });
  });

  test("a throwing onAppeal stops the run", async () => {
    const { triage, repair } = pair([appeal("read_log#1")], { onAppeal: boom });
    await expect(play(triage, USER_MESSAGE)).rejects.toThrow("onAppeal threw");
    expect(repair.requests).toHaveLength(1);
  });
});
