import { describe, expect, test } from "vitest";
import * as z from "zod";
import { call, INVESTIGATE, together } from "../../shared/test-support/calls/script";
import { canariesIn, USER_MESSAGE } from "../../shared/test-support/canaries";
import { SDKS, scriptedAgent } from "../test-support/agents";
import { openPage } from "../test-support/chat";
import { viaJson } from "../test-support/page";
import { HAND_OFF, lastPrompt, OWNER, REFUND, supportTeam } from "../test-support/support-team";

const partOf = (page, type) => page.lastMessage.parts.findLast((part) => part.type === type);
const PHOTO = { type: "file", mediaType: "image/png", filename: "a.png", url: "data:image/png;base64,UEhPVE8x" };
const APPEAL = call("read_record", { call: "read_log#1" });

describe.each([6, 7])("ai %i", (version) => {
  const team = (setup) => supportTeam(version, setup);

  test("an attachment reaches the agent that it was sent to, and a message's metadata reaches none", async () => {
    const { page, triage, repair } = team();
    await page.sendMessage({ files: [PHOTO], metadata: { tab: "TAB-7" } });
    expect(lastPrompt(triage)).toContain("UEhPVE8x");
    await page.sendMessage({ text: "And this", files: [{ ...PHOTO, url: "data:image/png;base64,UEhPVE8y" }] });
    expect(page.error).toBeUndefined();
    expect(lastPrompt(repair)).toContain("UEhPVE8y");
    expect(lastPrompt(repair)).not.toContain("UEhPVE8x");
    expect(lastPrompt(triage) + lastPrompt(repair)).not.toContain("TAB-7");
  });

  test.each([true, false])("a stored chat passes validateUIMessages and goes on (approved: %s)", async (approved) => {
    const { page, refund } = team({ repair: [APPEAL, call("refund", { amount: "all" }), REFUND] });
    let stored = [];
    page.options.onFinish = ({ messages }) => (stored = viaJson(messages));
    const reload = async () =>
      openPage(version, page.options, await SDKS[version].validateUIMessages({ messages: stored }));
    await page.say(USER_MESSAGE);
    await (await reload()).answer(approved);
    await (await reload()).say("Thanks");
    expect(refund).toHaveBeenCalledTimes(Number(approved));
    expect(stored).toHaveLength(4);
    expect(JSON.stringify(stored)).not.toContain(OWNER);
  });

  test("a store that writes null for what a part lacks", async () => {
    const { page, repair } = team({ repair: [APPEAL, call("refund", { amount: "all" }), REFUND] });
    await page.say(USER_MESSAGE);
    const columns = {
      text: null,
      input: null,
      output: null,
      errorText: null,
      approval: null,
      providerExecuted: null,
      providerMetadata: null,
      callProviderMetadata: null,
    };
    const rows = page.messages.map((message) => ({
      ...message,
      metadata: null,
      parts: message.parts.map((part) => ({ ...columns, ...viaJson(part) })),
    }));
    const loaded = openPage(version, page.options, rows);
    await loaded.answer();
    expect(lastPrompt(repair)).toContain("refunded 40");
  });

  test("a store that leaves out step-start parts", async () => {
    const { page, repair } = team({ repair: [APPEAL, { text: "Found it" }, REFUND] });
    await page.say(USER_MESSAGE);
    await page.say("Refund it");
    const rows = page.messages.map((message) => ({
      ...message,
      parts: message.parts.filter(({ type }) => type !== "step-start"),
    }));
    await openPage(version, page.options, rows).answer();
    expect(lastPrompt(repair)).toContain("refunded 40");
  });

  test("a denial's reason reaches the model, now and on the next turn", async () => {
    const { page, repair } = team({ repair: [REFUND] });
    await page.say("Help");
    await page.addToolApprovalResponse({
      id: partOf(page, "tool-refund").approval.id,
      approved: false,
      reason: "Too little",
    });
    for (const text of [undefined, "Well?"]) {
      await page.say(text);
      expect(lastPrompt(repair)).toContain("Too little");
    }
  });

  test("a denial that is sent together with a new message keeps its reason", async () => {
    const { page, repair, refund } = team({ repair: [REFUND] });
    await page.say("Help");
    await page.addToolApprovalResponse({
      id: partOf(page, "tool-refund").approval.id,
      approved: false,
      reason: "Too little",
    });
    await page.say("Try again");
    expect(refund).not.toHaveBeenCalled();
    expect(lastPrompt(repair)).toContain("Too little");
  });

  test("a browser's tool may fail, return nothing, or stand beside an approval", async () => {
    const locate = call("locate");
    const { page, repair, refund } = team({
      repair: [locate, locate, together(locate, REFUND)],
      tools: { locate: { inputSchema: z.object({}) } },
    });
    const reply = (result) =>
      page.addToolOutput({ tool: "locate", toolCallId: partOf(page, "tool-locate").toolCallId, ...result });
    await page.say("Help");
    await reply({ state: "output-error", errorText: "No GPS" });
    await page.say();
    await reply({ output: undefined });
    await page.say();
    await reply({ output: "Porto" });
    await page.answer();
    await page.say("Thanks");
    expect(refund).toHaveBeenCalledOnce();
    expect(lastPrompt(repair)).toMatch(/No GPS.*Porto/);
  });

  test.each([true, false])("a browser's tool may need approval (approved: %s)", async (approved) => {
    const { page, repair } = team({
      repair: [call("locate")],
      tools: { locate: { inputSchema: z.object({}), needsApproval: true } },
    });
    await page.say("Help");
    const { approval, toolCallId } = partOf(page, "tool-locate");
    await page.addToolApprovalResponse({ id: approval.id, approved });
    if (approved) await page.addToolOutput({ tool: "locate", toolCallId, output: "Porto" });
    await page.say();
    await page.say("Thanks");
    expect(lastPrompt(repair).includes("Porto")).toBe(approved);
  });

  test("regenerating and editing through the client, also while an approval waits", async () => {
    const { page, repair, refund } = team({ repair: [{ text: "Hello" }, REFUND, REFUND, REFUND] });
    await page.say(USER_MESSAGE);
    await page.say("Refund 30");
    await page.regenerate();
    await page.sendMessage({ text: "Refund 40", messageId: page.messages[2].id });
    expect(await page.answer()).toBe(true);
    expect(refund).toHaveBeenCalledOnce();
    expect(lastPrompt(repair)).not.toContain("Refund 30");
    expect(canariesIn(lastPrompt(repair))).toEqual([]);
  });

  test("a deployment adds an agent and starts new chats there, while an approval waits", async () => {
    const { page, refund } = team({ repair: [REFUND, call("hand_back", { action: "rerun" })] });
    await page.say(USER_MESSAGE);
    const desk = scriptedAgent(version, [], {});
    page.options = { agents: { ...page.options.agents, desk }, start: "desk" };
    await page.answer();
    await page.say("Thanks");
    expect(refund).toHaveBeenCalledOnce();
    expect(desk.requests).toEqual([]);
  });

  test("a reply that was stopped mid-word is continued, and then answered", async () => {
    const { page, repair } = team({ repair: [{ text: "First half" }] });
    page.cutAfter = ({ delta }) => delta === "First half";
    await page.say(USER_MESSAGE);
    await page.say();
    await page.say("Thanks");
    expect(lastPrompt(repair)).toMatch(/First half.*Done.*Thanks/);
  });

  test("a failed reply is retried", async () => {
    let fails = true;
    const { page, repair } = team({
      triage: [INVESTIGATE, HAND_OFF],
      repair: () => {
        if (fails) throw new Error("down");
        return { text: "Back" };
      },
    });
    await expect(page.say(USER_MESSAGE)).rejects.toThrow();
    fails = false;
    await page.say();
    await page.say("Thanks");
    expect(lastPrompt(repair)).toContain("Back");
  });
});
