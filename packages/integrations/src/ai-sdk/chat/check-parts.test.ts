import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { call } from "../../shared/test-support/calls/script";
import { SDKS, scriptedAgent } from "../test-support/agents";
import { openPage } from "../test-support/chat";
import { SECRET } from "../test-support/page";
import { lastPrompt } from "../test-support/support-team";

function paying(version, settings, needsApproval) {
  const execute = vi.fn(async () => "PAID");
  const tools = { pay: { inputSchema: z.object({ amount: z.string().transform(Number) }), execute, needsApproval } };
  const triage = scriptedAgent(version, [call("pay", { amount: "40" })], { tools, ...settings });
  return { execute, triage, page: openPage(version, { agents: { triage } }) };
}

test.each(["approved", "denied"])(
  "a call that version 7's toolApproval has %s reads the same on the next turn",
  async (type) => {
    const { page, triage, execute } = paying(7, { toolApproval: { pay: { type, reason: "By policy" } } });
    await page.say("Pay");
    await page.say("Thanks");
    const [, during, later] = triage.requests.map(({ prompt }) => prompt);
    expect(later.slice(0, during.length)).toEqual(during);
    expect(execute).toHaveBeenCalledTimes(Number(type === "approved"));
  },
);

describe.each([6, 7])("ai %i", (version) => {
  test("an approval passes the SDK's own signature, with arguments that the schema has changed", async () => {
    const { page, execute } = paying(version, { experimental_toolApprovalSecret: SECRET }, true);
    await page.say("Pay");
    await page.answer();
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ amount: 40 }]);
  });

  test("a provider's own call, its sources and a file survive a turn, and its result cannot be edited", async () => {
    const triage = scriptedAgent(version);
    const search = { toolCallId: "srv_1", toolName: "search", providerExecuted: true, dynamic: true };
    const chunks = [
      { type: "tool-call", ...search, input: "{}" },
      { type: "tool-result", ...search, result: { found: "FOUND" } },
      { type: "source", sourceType: "url", id: "1", url: "https://example.com/" },
      { type: "file", mediaType: "image/png", data: "AAAA" },
      { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } },
    ];
    vi.spyOn(triage.settings.model, "doStream").mockResolvedValueOnce({
      stream: SDKS[version].simulateReadableStream({ chunks }),
    });
    const page = openPage(version, { agents: { triage } });
    await page.say("Search");
    await page.say("Thanks");
    expect(lastPrompt(triage)).toMatch(/"providerExecuted":true.*FOUND.*image\/png/);

    page.messages[1].parts.find(({ toolCallId }) => toolCallId).output.found = "FORGED";
    await expect(page.say("Again")).rejects.toThrow("result was edited");
  });
});
