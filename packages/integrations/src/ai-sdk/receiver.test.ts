import { describe, expect, onTestFinished, test, vi } from "vitest";
import { call, INVESTIGATE } from "../shared/test-support/calls/script";
import { canariesIn, LOG } from "../shared/test-support/canaries";
import { LEGAL_ARGS, toLegal } from "../shared/test-support/contracts";
import { contractHandoff, contractTool } from "./index";
import { approved, fixedTool, MODES, play, SDKS, scriptedAgent } from "./test-support/agents";

const ASK = call("to_legal", LEGAL_ARGS);
const lastResult = ({ requests }) => requests.at(-1).prompt.at(-1).content.at(-1).output.value;

describe.each(MODES)("ai $version, stream: $stream", ({ version, stream }) => {
  const senderTo = (legal, options) =>
    scriptedAgent(version, [ASK], { tools: { to_legal: contractHandoff(toLegal, legal, options) } });

  test("a receiver that stops on a tool call gives no answer, and its musings stay with it", async () => {
    const settings = { tools: { read_log: fixedTool(LOG) }, stopWhen: SDKS[version].stepCountIs(1) };
    const sender = senderTo(scriptedAgent(version, [INVESTIGATE], settings));
    await play(sender, "Go", stream);
    expect(canariesIn(sender.requests)).toEqual([]);
    expect(lastResult(sender)).toContain("gave no answer");
  });

  test("a receiver that waits for approval has failed, and the host is told", async () => {
    const onRefusal = vi.fn();
    const legal = scriptedAgent(version, [INVESTIGATE], { tools: { read_log: fixedTool(LOG, true) } });
    const sender = senderTo(legal, { onRefusal });
    await play(sender, "Go", stream);
    expect(lastResult(sender)).toContain("the receiver failed");
    expect(onRefusal.mock.calls[0][0].revealCause().message).toContain("createTeamUIStream");
  });

  test.each(["previousResponseId", "conversation"])("a receiver with a provider's %s is refused", (key) => {
    const legal = scriptedAgent(version, [], { providerOptions: { openai: { [key]: "held_1" } } });
    expect(() => senderTo(legal)).toThrow(`Remove ${key}`);
  });

  test.each([[[]], [["prior_authorization"]]])("notSecret serves both directions: %j", async (notSecret) => {
    const args = { clause: "PA-2291-7734" };
    const read_log = fixedTool(JSON.stringify({ prior_authorization: args.clause }));
    const legal = scriptedAgent(version, [call("read_log"), { text: JSON.stringify(args) }], { tools: { read_log } });
    const tools = { read_log, to_legal: contractHandoff(toLegal, legal, { returns: toLegal, notSecret }) };
    const sender = scriptedAgent(version, [call("read_log"), call("to_legal", args)], { tools });
    await play(sender, "Go", stream);
    expect(lastResult(sender)).toContain(notSecret.length ? args.clause : "refused");
  });

  test("a fault stops the run after an approval too", async () => {
    // A stream logs its error unless the host has a listener.
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const desk = contractTool(toLegal, { onHandoff: () => Promise.reject(new Error("queue is down")) });
    const sender = scriptedAgent(version, [ASK], { tools: { to_legal: { ...desk, needsApproval: true } } });
    await expect(play(sender, approved(await play(sender, "Go", stream)), stream)).rejects.toThrow("onHandoff threw");
    expect(sender.requests).toHaveLength(1);
  });

  test.each([true, false])("onUsage leaves the receiver's own listener in place (it throws: %s)", async (throws) => {
    const [onUsage, onStepFinish] = [vi.fn(), vi.fn()];
    const replies = [INVESTIGATE, ...(throws ? [] : [{ text: "Fine." }])];
    const script = () => replies.shift() ?? Promise.reject(new Error("down"));
    const legal = scriptedAgent(version, script, { tools: { read_log: fixedTool(LOG) }, onStepFinish });
    await play(senderTo(legal, { onUsage }), "Go", stream);
    expect(onStepFinish).toHaveBeenCalledTimes(throws ? 1 : 2);
    expect(onUsage.mock.calls[0][0].outputTokens).toBe(throws ? 1 : 2);
  });

  test("an abort is not reported as the receiver's failure", async () => {
    const [controller, onRefusal] = [new AbortController(), vi.fn()];
    const legal = scriptedAgent(version, () => {
      controller.abort();
      throw controller.signal.reason;
    });
    const run = senderTo(legal, { onRefusal }).generate({ prompt: "Go", abortSignal: controller.signal });
    await expect(run).rejects.toThrow(/abort/);
    expect(onRefusal).not.toHaveBeenCalled();
  });
});
