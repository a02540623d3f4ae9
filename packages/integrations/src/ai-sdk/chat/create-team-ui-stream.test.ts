import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { call, INVESTIGATE, together } from "../../shared/test-support/calls/script";
import { CANARIES, canariesIn, LOG, USER_MESSAGE } from "../../shared/test-support/canaries";
import { LEGAL_ARGS, toLegal } from "../../shared/test-support/contracts";
import { contractHandoff, handedOff } from "../index";
import { fixedTool, play, scriptedAgent } from "../test-support/agents";
import { CREATE, openPage } from "../test-support/chat";
import { SECRET } from "../test-support/page";
import { HAND_OFF, lastPrompt, OWNER, REFUND, supportTeam } from "../test-support/support-team";

const speakers = ({ parts }) => parts.filter(({ type }) => type === "data-speaker").map(({ data }) => data.agent);
const APPEAL = call("read_record", { call: "read_log#1" });
const TO_LEGAL = call("to_legal", LEGAL_ARGS);

/** The SDK logs a stream's error itself. */
function silenceLog() {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
}

describe.each([6, 7])("ai %i", (version) => {
  const team = (setup) => supportTeam(version, setup);

  describe("changing hands", () => {
    test("the receiver answers in the same message, and later turns go to it with the same first message", async () => {
      const { page, triage, repair } = team();
      await page.say(USER_MESSAGE);
      expect(page.messages.map(speakers)).toEqual([[], ["triage", "repair"]]);
      expect(page.lastMessage.parts.at(-1).text).toBe("Done.");
      expect(page.received.filter(({ type }) => /^(start|finish)$/.test(type))).toHaveLength(2);

      await page.say("And then?");
      const [first, second] = repair.requests.map(({ prompt }) => prompt);
      expect(triage.requests).toHaveLength(2);
      expect(second.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
      expect(second[0]).toEqual(first[0]);
      expect(canariesIn(repair.requests)).toEqual([]);
      expect(canariesIn(triage.requests)).toContain("toolResult");
    });

    test("the receiver reads the prompt that was checked", async () => {
      const { page, repair, onHandoff } = team();
      await page.say("Help");
      await page.say("More");
      expect(repair.requests[1].prompt[0].content).toEqual([{ type: "text", text: onHandoff.mock.calls[0][1].prompt }]);
    });

    test("the receiver's chunks reach the browser while it is still working", async () => {
      let release: (output: string) => void;
      const slow = { inputSchema: z.object({}), execute: () => new Promise((resolve) => (release = resolve)) };
      const { page } = team({ repair: [{ text: "Looking.", ...call("slow") }], tools: { slow } });
      const turn = page.say("Help");
      await vi.waitUntil(() => release && page.received.some(({ toolName }) => toolName === "slow"), 60_000);
      expect(page.received.map(({ delta }) => delta)).toContain("Looking.");
      release("ok");
      await turn;
    });

    test("a hand-back with resume restores the first agent's own history, and no more", async () => {
      const { page, triage } = team({ repair: [{ text: "REPAIR-ONLY", ...call("hand_back", { action: "rerun" }) }] });
      await page.say(USER_MESSAGE);
      expect(speakers(page.lastMessage)).toEqual(["triage", "repair", "triage"]);
      const [, before, after] = triage.requests.map(({ prompt }) => prompt);
      expect(after.slice(0, before.length)).toEqual(before);
      expect(lastPrompt(triage)).toContain("rerun");
      expect(lastPrompt(triage)).not.toMatch(new RegExp(`REPAIR-ONLY|${OWNER}`));
    });

    test("maxHops counts a turn's handoffs across agents and approvals, and starts again with the next turn", async () => {
      const back = call("hand_back", { action: "rerun" });
      const { page, triage, onHandoff } = team({
        triage: [INVESTIGATE, HAND_OFF, HAND_OFF, { text: "Stuck." }, HAND_OFF],
        repair: [REFUND, back],
        handoff: { maxHops: 2 },
      });
      await page.say("Help");
      await page.answer();
      expect(lastPrompt(triage)).toContain("used up its 2 handoff(s)");
      expect(onHandoff).toHaveBeenCalledOnce();
      await page.say("Again");
      expect(onHandoff).toHaveBeenCalledTimes(2);
    });

    test("of two handoffs in one reply the first moves control, and no hook runs for the second", async () => {
      const { page, repair, onHandoff } = team({ triage: [INVESTIGATE, together(HAND_OFF, HAND_OFF)] });
      await page.say("Help");
      expect(onHandoff).toHaveBeenCalledOnce();
      expect(repair.requests).toHaveLength(1);
      expect(JSON.stringify(page.messages)).toContain("one agent only");
    });

    test("a refused handoff stays with the sender, and onRefusal is told which call it was", async () => {
      const onRefusal = vi.fn();
      const refused = { calls: [{ id: "call_refused", name: "to_repair", input: {} }] };
      const { page, repair } = team({ triage: [refused], handoff: { onRefusal } });
      await page.say("Help");
      expect(repair.requests).toEqual([]);
      expect(onRefusal.mock.calls[0][1]).toMatchObject({ callId: "call_refused", attempt: 1, final: false });
    });

    test("an appeal is answered on a later turn, and its budget outlives the process", async () => {
      const { page, repair } = team({ repair: [{ text: "Hello" }, APPEAL] });
      await page.say("Help");
      await page.say("Check it");
      expect(lastPrompt(repair)).toContain(CANARIES.toolResult);

      const restarted = team({ repair: [APPEAL] });
      await openPage(version, restarted.page.options, page.messages).say("Once more");
      expect(lastPrompt(restarted.repair)).toContain("none is left");
      expect(restarted.repair.requests[0].prompt.slice(0, 5)).toEqual(repair.requests.at(-1).prompt);
    });

    test("an agent that a member calls cannot move control", async () => {
      const inner = scriptedAgent(version, [TO_LEGAL], { tools: { to_legal: contractHandoff(toLegal, "repair") } });
      const { page, repair } = team({ triage: [TO_LEGAL], tools: { to_legal: contractHandoff(toLegal, inner) } });
      await expect(page.say("Help")).rejects.toThrow("nothing can move control");
      expect(repair.requests).toEqual([]);
    });

    test("a greeting that the page wrote goes to the first agent alone", async () => {
      const { page, triage, repair } = team();
      page.messages = [{ id: "hello", role: "assistant", parts: [{ type: "text", text: "GREETING" }] }];
      await page.say("Help");
      await page.say("More");
      expect(lastPrompt(triage)).toContain("GREETING");
      expect(lastPrompt(repair)).not.toContain("GREETING");
    });

    test("a tool that runs in the browser is answered there, before a handoff beside it moves control", async () => {
      const locate = call("locate");
      const { page, triage, repair } = team({
        triage: [INVESTIGATE, together(locate, HAND_OFF)],
        repair: [locate],
        tools: { locate: { inputSchema: z.object({}) } },
      });
      await page.say("Help");
      expect(repair.requests).toEqual([]);
      for (const output of ["Lisbon", "Porto"]) {
        const { toolCallId } = page.lastMessage.parts.findLast(({ type }) => type === "tool-locate");
        await page.addToolOutput({ tool: "locate", toolCallId, output });
        await page.say();
      }
      expect(triage.requests).toHaveLength(2);
      expect(lastPrompt(repair)).toContain("Porto");
      expect(lastPrompt(repair)).not.toContain("Lisbon");
    });

    test.each([
      ["invalid calls, unknown tools and streamed results", undefined],
      ["calls that share an id", "call_0"],
    ])("%s survive a turn", async (_, id) => {
      const count = {
        inputSchema: z.object({}),
        async *execute() {
          yield "halfway";
          yield { at: new Date(0), missing: undefined };
        },
      };
      const same = { calls: [{ id, name: "count", input: {} }] };
      const replies = [call("refund", { amount: "all" }), call("refund", "{oops"), call("nothing"), same, same];
      const { page, repair } = team({ repair: replies, tools: { count } });
      await page.say("Help");
      const before = repair.requests.at(-1).prompt;
      await page.say("More");
      const results = (prompt) => prompt.filter(({ role }) => role === "tool").map(({ content }) => content[0].output);
      expect(results(repair.requests.at(-1).prompt)).toEqual(results(before));
      expect(results(before)).toHaveLength(5);
    });
  });

  describe("approvals", () => {
    test("the receiver's tool pauses, and then runs once", async () => {
      const { page, refund, repair, onHandoff } = team({ repair: [REFUND] });
      await page.say("Help");
      expect(refund).not.toHaveBeenCalled();
      await page.answer();
      await page.say("Thanks");
      expect(refund.mock.calls.map(([input]) => input)).toEqual([{ amount: 40 }]);
      expect(lastPrompt(repair)).toContain("refunded 40");
      expect(onHandoff).toHaveBeenCalledOnce();
      expect(page.messages).toHaveLength(4);
    });

    test("a model that gives every call one id has each approved, and reads its own ids back", async () => {
      const refunding = (amount) => ({ calls: [{ id: "call_0", name: "refund", input: { amount } }] });
      const { page, refund, repair } = team({ repair: [refunding(1), refunding(2)] });
      await page.say("Help");
      while (await page.answer());
      await page.say("Thanks");
      expect(refund.mock.calls.map(([{ amount }]) => amount)).toEqual([1, 2]);
      expect(lastPrompt(repair)).toMatch(/refunded 1.*refunded 2/);
      expect(new Set(lastPrompt(repair).match(/"call_0[^"]*"/g))).toEqual(new Set(['"call_0"']));
    });

    test("a denied tool does not run, and the chat goes on", async () => {
      const { page, refund, repair } = team({ repair: [REFUND] });
      await page.say("Help");
      await page.answer(false);
      await page.say("Why not?");
      expect(refund).not.toHaveBeenCalled();
      expect(lastPrompt(repair)).toContain("denied");
    });

    test("a new message in place of an answer leaves the tool unrun", async () => {
      const { page, refund, repair } = team({ repair: [REFUND] });
      await page.say("Help");
      await page.say("Never mind");
      expect(refund).not.toHaveBeenCalled();
      expect(lastPrompt(repair)).toContain("was not approved");
    });

    test("an approved handoff moves control without another call of the sender's model", async () => {
      const { page, triage, repair, onHandoff } = team({ needsApproval: true });
      await page.say(USER_MESSAGE);
      expect(onHandoff).not.toHaveBeenCalled();
      await page.answer();
      await page.say("More");
      expect([triage.requests.length, repair.requests.length]).toEqual([2, 2]);
      expect(onHandoff).toHaveBeenCalledOnce();
      expect(canariesIn(repair.requests)).toEqual([]);
    });

    test.each([true, false])("a call beside a handoff is answered first (approved: %s)", async (approved) => {
      const { page, triage, repair } = team({ triage: [INVESTIGATE, together(call("restart_job"), HAND_OFF)] });
      await page.say("Help");
      expect(repair.requests).toEqual([]);
      await page.answer(approved);
      const { state } = page.lastMessage.parts.find(({ type }) => type === "tool-restart_job");
      expect(state).toBe(approved ? "output-available" : "output-denied");
      expect([triage.requests.length, repair.requests.length]).toEqual([2, 1]);
      expect(canariesIn(repair.requests)).toEqual([]);
    });

    test("nothing runs until every approval is answered", async () => {
      const { page, refund } = team({ repair: [together(REFUND, REFUND)] });
      await page.say("Help");
      await page.addToolApprovalResponse({ id: page.lastMessage.parts.at(-1).approval.id, approved: true });
      await expect(page.say()).rejects.toMatchObject({ code: "approval_pending" });
      expect(refund).not.toHaveBeenCalled();
      await page.answer();
      expect(refund).toHaveBeenCalledTimes(2);
    });

    test("the same approval, sent twice at once, runs its tool once", async () => {
      const { page, refund } = team({ repair: [REFUND] });
      await page.say("Help");
      const tabs = [page, openPage(version, page.options, page.messages)];
      const outcomes = await Promise.allSettled(tabs.map((tab) => tab.answer()));
      expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["approval_used"]);
      expect(refund).toHaveBeenCalledOnce();
      for (const tab of tabs) await tab.say("Did it work?");
      expect(refund).toHaveBeenCalledOnce();
    });

    test.each([
      ["says no", () => false, "approval_used"],
      ["returns a query's result", () => ({ rowCount: 0 }), "approval_used"],
      ["throws", () => Promise.reject(new Error("down")), "hook_failed"],
    ])("the tool does not run when claimApproval %s", async (_, claimApproval, code) => {
      const { page, refund } = team({ repair: [REFUND] });
      page.options.claimApproval = claimApproval;
      await page.say("Help");
      await expect(page.answer()).rejects.toMatchObject({ code });
      expect(refund).not.toHaveBeenCalled();
    });
  });

  describe("what the browser gets", () => {
    const failing = { inputSchema: z.object({}), execute: () => Promise.reject(new Error(`no row for ${OWNER}`)) };

    test("no filled field, in a record, an appeal's answer or a tool's error, though the model keeps them", async () => {
      const { page, repair, onHandoff } = team({ repair: [APPEAL, call("failing")], tools: { failing } });
      await page.say("Help");
      await page.say("More");
      const decoded = page.received.map(({ data }) => Buffer.from(data?.sealed ?? "", "base64url").toString());
      for (const value of [OWNER, onHandoff.mock.calls[0][0].raw_transcript_ref]) {
        expect(JSON.stringify([page.received, decoded])).not.toContain(value);
        expect(JSON.stringify(repair.requests.at(-1).prompt.slice(1))).toContain(value);
      }
    });

    test.each([
      ["a model", { repair: () => Promise.reject(new Error(`bad request: ${OWNER}`)) }, "An error occurred."],
      ["a hook", { handoff: { onHandoff: () => Promise.reject(new Error(OWNER)) } }, "onHandoff threw"],
    ])("no value from the error of %s, after which the chat goes on", async (_, setup, text) => {
      silenceLog();
      const { page } = team(setup);
      const onError = vi.fn();
      page.options.onError = onError;
      await expect(page.say("Help")).rejects.toThrow(text);
      expect(JSON.stringify(page.received)).not.toContain(OWNER);
      const [[error]] = onError.mock.calls;
      expect((error.revealCause?.() ?? error).message).toContain(OWNER);
      page.options = team({ triage: [] }).page.options;
      await page.say("Hello?");
      expect(page.lastMessage.parts.at(-1).text).toBe("Done.");
    });

    test("the text that onError returns", async () => {
      const { page } = team({ repair: [call("failing")], tools: { failing } });
      page.options.onError = () => "Please try later.";
      await page.say("Help");
      expect(page.lastMessage.parts.find(({ type }) => type === "tool-failing").errorText).toBe("Please try later.");
    });

    test.each([true, false])("reasoning, if sendReasoning is true (%s)", async (sendReasoning) => {
      const { page } = team();
      Object.assign(page.options, { sendReasoning });
      await page.say("Help");
      await page.say("More");
      expect(canariesIn(page.received).includes("reasoning")).toBe(sendReasoning);
    });

    test("the history that onFinish gets", async () => {
      const { page } = team({ repair: [REFUND] });
      const onFinish = vi.fn();
      page.options.onFinish = onFinish;
      await page.say("Help");
      await page.answer();
      expect(onFinish).toHaveBeenCalledTimes(2);
      expect(onFinish).toHaveBeenLastCalledWith({ messages: page.messages, isAborted: false });
    });
  });

  describe("stopping", () => {
    test("a tool that finishes after the abort stays in the history, and one that does not is marked", async () => {
      const stop = new AbortController();
      const waiting = (end) => ({
        inputSchema: z.object({}),
        execute: (_, { abortSignal }) =>
          new Promise((...ends) => abortSignal.addEventListener("abort", () => end(...ends))),
      });
      const tools = {
        pay: waiting((resolve) => resolve("PAID")),
        search: waiting((_, reject) => reject(stop.signal.reason)),
      };
      const { page, repair } = team({ repair: [together(call("pay"), call("search"))], tools });
      page.options.abortSignal = stop.signal;
      const turn = page.say("Help");
      await vi.waitUntil(() => page.received.some(({ toolName }) => toolName === "search"), 60_000);
      stop.abort(new DOMException(OWNER, "AbortError"));
      await turn;
      expect(page.received.at(-1)).toEqual({ type: "abort" });
      expect(repair.requests).toHaveLength(1);

      page.options.abortSignal = undefined;
      await page.say("Go on");
      expect(lastPrompt(repair)).toMatch(/PAID.*may or may not have run/);
    });

    test("an abort during the handoff starts no receiver, and the next turn goes to it", async () => {
      const stop = new AbortController();
      const { page, triage, repair } = team({ handoff: { onHandoff: () => stop.abort() } });
      page.options.abortSignal = stop.signal;
      await page.say("Help");
      expect(repair.requests).toEqual([]);
      page.options.abortSignal = undefined;
      await page.say("Hello?");
      expect([triage.requests.length, repair.requests.length]).toEqual([2, 1]);
    });

    test("cancelling the stream stops the run, and onFinish gets what ran", async () => {
      const pay = {
        inputSchema: z.object({}),
        execute: async (_, { abortSignal }) => {
          if (!abortSignal.aborted) await new Promise((resolve) => abortSignal.addEventListener("abort", resolve));
          return "PAID";
        },
      };
      const { triage, repair, page } = team({ repair: [call("pay")], tools: { pay } });
      const onFinish = vi.fn();
      const started = vi.spyOn(pay, "execute");
      const uiMessages = [{ id: "1", role: "user", parts: [{ type: "text", text: "Help" }] }];
      const stream = await CREATE[version]({
        agents: { triage, repair },
        start: "triage",
        uiMessages,
        chatId: "chat-1",
        secret: SECRET,
        onFinish,
      });
      await vi.waitUntil(() => started.mock.calls.length, 60_000);
      await stream.cancel();
      await vi.waitUntil(() => onFinish.mock.calls.length, 60_000);
      const [[{ messages, isAborted }]] = onFinish.mock.calls;
      expect([isAborted, repair.requests.length]).toEqual([true, 1]);
      await openPage(version, page.options, messages).say("Go on");
      expect(lastPrompt(repair)).toContain("PAID");
    });

    test("wherever the connection ends, the chat goes on and nothing leaks", async () => {
      const script = { repair: [{ text: "REPAIR-ONLY", ...REFUND }] };
      const whole = team(script);
      await whole.page.say(USER_MESSAGE);
      await whole.page.answer();
      const holders = new Set();
      for (let count = 1; count < whole.page.received.length; count++) {
        const { page, refund } = team(script);
        page.cutAfter = () => page.received.length === count;
        await page.say(USER_MESSAGE);
        await page.answer();
        const { triage, repair } = team({ triage: [] });
        page.options.agents = { triage, repair };
        const seen = JSON.stringify(page.messages);
        await page.say("Hello?");
        holders.add(speakers(page.lastMessage).join());
        expect(refund.mock.calls.length).toBeLessThan(2);
        expect(canariesIn(repair.requests)).toEqual([]);
        expect(JSON.stringify(triage.requests)).not.toContain("REPAIR-ONLY");
        if (seen.includes('"accepted":true')) expect(triage.requests).toEqual([]);
        if (seen.includes("REPAIR-ONLY")) expect(lastPrompt(repair)).toContain("REPAIR-ONLY");
      }
      expect([...holders]).toEqual(["triage", "repair"]);
    });
  });

  describe("mistakes in the set-up", () => {
    const sender = (settings, to = "legal") =>
      scriptedAgent(version, [TO_LEGAL], { tools: { to_legal: contractHandoff(toLegal, to) }, ...settings });
    const stopWhen = handedOff("to_legal");
    const legal = scriptedAgent(version);

    test.each([
      ['Add handedOff("to_legal") to its stopWhen', { agents: { triage: sender(), legal } }],
      ['Add handedOff("to_legal")', { agents: { triage: sender({ stopWhen: handedOff("toLegal") }), legal } }],
      [
        'Add handedOff("to_legal")',
        { agents: { triage: sender({ stopWhen, prepareCall: (call) => ({ ...call, stopWhen: [] }) }), legal } },
      ],
      ['agents has no "legl". Did you mean "legal"?', { agents: { triage: sender({ stopWhen }, "legl"), legal } }],
      ['agents has no "constructor". It has: legal', { agents: { legal }, start: "constructor" }],
      ["agents.legal: expected a ToolLoopAgent", { agents: { legal: () => {} } }],
      [
        "Remove conversation",
        {
          agents: {
            triage: sender({ stopWhen }),
            legal: scriptedAgent(version, [], { providerOptions: { openai: { conversation: "c" } } }),
          },
        },
      ],
      ["secret must be a random string of at least 32", { secret: "short" }],
      ["secret must be", { secret: [] }],
      ["secret must be", { secret: [SECRET, undefined] }],
      ["chatId must be", { chatId: undefined }],
      ['Did you mean "abortSignal"?', { abortsignal: undefined }],
    ])("%s", async (message, options) => {
      const page = openPage(version, { agents: { triage: scriptedAgent(version) }, ...options });
      await expect(page.say("Help")).rejects.toThrow(message);
      expect(Object.values(page.options.agents).flatMap(({ requests = [] }) => requests)).toEqual([]);
    });

    test("tools and stop conditions may come from prepareCall, and the agent's own prepareStep still runs", async () => {
      const tools = { to_legal: contractHandoff(toLegal, "legal"), read_log: fixedTool(LOG) };
      const prepareStep = vi.fn();
      const triage = scriptedAgent(version, [TO_LEGAL], {
        prepareStep,
        prepareCall: (call) => ({ ...call, tools, stopWhen }),
      });
      const page = openPage(version, { agents: { triage, legal: scriptedAgent(version) } });
      await page.say("Help");
      expect(speakers(page.lastMessage)).toEqual(["triage", "legal"]);
      expect(prepareStep).toHaveBeenCalledOnce();
    });

    test("a handoff to a name stops a run that is not a chat's", async () => {
      const triage = sender();
      await expect(play(triage, "Help")).rejects.toThrow("Run the sender with createTeamUIStream");
      expect(triage.requests).toHaveLength(1);
    });

    test("returns is for a called receiver, and resume for a named one", () => {
      expect(() => contractHandoff(toLegal, "legal", { returns: toLegal })).toThrow(
        "returns is for a receiver that is called",
      );
      expect(() => contractHandoff(toLegal, legal, { resume: true })).toThrow("Pass the agent's name");
    });

    test("an agent that holds a chat and was removed is named", async () => {
      const { page } = team();
      await page.say("Help");
      page.options.agents = { triage: scriptedAgent(version) };
      await expect(page.say("More")).rejects.toThrow('"repair" holds this chat');
    });
  });
});
