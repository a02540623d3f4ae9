import { memoryArchive } from "@handoff-contract/tools";
import { describe, expect, test, vi } from "vitest";
import { call, INVESTIGATE, together } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, LOG, USER_MESSAGE } from "../shared/test-support/canaries";
import { INVENTED_ARGS, LEGAL_ARGS, outcome, REPAIR_ARGS, toLegal, toRepair } from "../shared/test-support/contracts";
import { appealTool, contractHandoff, contractTool, handedOff } from "./index";
import { fixedTool, MODES, play, scriptedAgent, triageAgent } from "./test-support/agents";

const ASK = call("to_legal", LEGAL_ARGS);
const lastResult = (request) => request.prompt.at(-1).content.at(-1).output?.value;
const json = (value) => ({ text: JSON.stringify(value) });
const boom = () => {
  throw new Error(CANARIES.note);
};

describe.each(MODES)("ai $version, stream: $stream", ({ version, stream }) => {
  async function ask(receiverScript, options, tools = { read_log: fixedTool(LOG) }) {
    const legal = scriptedAgent(version, receiverScript, { tools });
    const sender = scriptedAgent(version, [ASK], { tools: { to_legal: contractHandoff(toLegal, legal, options) } });
    const { steps } = await play(sender, "Hello", stream);
    expect(canariesIn(sender.requests)).toEqual([]);
    return { answer: lastResult(sender.requests[1]), legal, steps };
  }

  describe("the way back", () => {
    test("carries the receiver's final text alone", async () => {
      expect((await ask([INVESTIGATE, { text: "Refund it." }])).answer).toBe("Refund it.");
    });

    test("with returns, carries the payload once it passes, its evidence checked against the receiver's calls", async () => {
      const { answer, legal } = await ask([INVESTIGATE, json(INVENTED_ARGS), json(REPAIR_ARGS)], { returns: toRepair });
      expect(JSON.stringify(legal.requests[2].prompt.at(-1))).toContain("evidence[0].quote");
      expect(answer).toMatch(/^Handoff "repair".*source "read_log#1"/s);
    });

    test("with returns, does not send a blank answer back, as providers refuse one", async () => {
      const { answer, legal } = await ask([{ text: "\n\n" }, json({ action: "rerun" })], { returns: outcome });
      expect(answer).toContain("rerun");
      expect(legal.requests[1].prompt.map(({ role }) => role)).toEqual(["user", "user"]);
    });

    test("with returns, withholds an answer that never passes", async () => {
      const { answer, legal } = await ask(() => json({ action: "rerun", why: CANARIES.note }), { returns: outcome });
      expect(answer).toContain("withheld");
      expect(legal.requests).toHaveLength(3);
    });

    test("shows the receiver's error to the host and not to the sender's model", async () => {
      const onRefusal = vi.fn();
      const { answer, steps } = await ask(boom, { onRefusal });
      expect(answer).toContain("the receiver failed");
      const { error } = steps[0].content.find(({ type }) => type === "tool-error");
      expect(error.revealCause().message).toBe(CANARIES.note);
      expect(onRefusal.mock.calls[0][0].code).toBe("receiver_failed");
    });

    test("does not hide a fault in a nested handoff", async () => {
      const tools = { to_legal: contractTool(toLegal, { onHandoff: boom }) };
      await expect(ask([ASK], {}, tools)).rejects.toThrow("onHandoff threw");
    });
  });

  describe("maxHops", () => {
    const insist = (request) => (lastResult(JSON.parse(request))?.includes("used up") ? { text: "Stuck." } : ASK);

    test("ends a loop of nested calls, and the next turn starts again", async () => {
      const [onHandoff, onRefusal] = [vi.fn(), vi.fn()];
      const [ping, pong] = [1, 2].map(() => scriptedAgent(version, insist, { tools: {} }));
      ping.tools.to_legal = contractHandoff(toLegal, pong, { onHandoff, onRefusal });
      pong.tools.to_legal = contractHandoff(toLegal, ping, { onHandoff, onRefusal });
      const { text, messages } = await play(ping, "Go", stream);
      expect(text).toBe("Stuck.");
      expect(onHandoff).toHaveBeenCalledTimes(10);
      expect(onRefusal.mock.calls[0][0].code).toBe("too_many_hops");
      await play(ping, [...messages, { role: "user", content: "Again" }], stream);
      expect(onHandoff).toHaveBeenCalledTimes(20);
    });

    test.each([
      ["parallel calls", [together(ASK, ASK, ASK), ASK], []],
      ["calls whose receiver failed", insist, boom],
    ])("counts %s", async (_name, script, receiverScript) => {
      const legal = scriptedAgent(version, receiverScript);
      const tools = { to_legal: contractHandoff(toLegal, legal, { maxHops: 2 }) };
      await play(scriptedAgent(version, script, { tools }), "Go", stream);
      expect(legal.requests).toHaveLength(2);
    });
  });

  test("contractTool delivers once the payload passes, and handedOff stops then and no sooner", async () => {
    const onHandoff = vi.fn(() => "internal");
    const script = [INVESTIGATE, call("to_desk", INVENTED_ARGS), call("to_desk", REPAIR_ARGS)];
    const tools = { to_desk: contractTool(toRepair, { onHandoff }) };
    const triage = triageAgent(version, script, { tools, stopWhen: handedOff("to_desk") });
    const { steps } = await play(triage, USER_MESSAGE, stream);
    expect(steps).toHaveLength(3);
    expect(steps[2].toolResults[0].output).toEqual({ accepted: true, text: "The handoff was delivered.", hops: 1 });
    expect(onHandoff).toHaveBeenCalledOnce();
    expect(canariesIn(onHandoff.mock.calls)).toEqual([]);
  });

  describe("appealTool", () => {
    function pair(options) {
      const archive = memoryArchive();
      const appeals = ["read_notes#2", "read_log#1"].map((ref) => call("appeal", { call: ref }));
      const repair = scriptedAgent(version, appeals, { tools: { appeal: appealTool({ archive, ...options }) } });
      const tools = { read_notes: fixedTool(CANARIES.note), to_repair: contractHandoff(toRepair, repair, { archive }) };
      const script = [INVESTIGATE, call("read_notes"), call("to_repair", REPAIR_ARGS)];
      return { triage: triageAgent(version, script, { tools }), repair };
    }

    test("opens the cited call and no other", async () => {
      const { triage, repair } = pair();
      await play(triage, USER_MESSAGE, stream);
      expect(lastResult(repair.requests[1])).toContain("Nothing was read");
      expect(canariesIn(repair.requests)).toEqual(["toolResult"]);
    });

    test("opens nothing outside a handoff", async () => {
      const { repair } = pair();
      await play(repair, "Hello", stream);
      expect(lastResult(repair.requests[2])).toContain("No record");
    });

    test("a throwing onAppeal stops the run", async () => {
      await expect(play(pair({ onAppeal: boom }).triage, USER_MESSAGE, stream)).rejects.toThrow("onAppeal threw");
    });
  });
});
