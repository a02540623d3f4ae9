import { describe, expect, test, vi } from "vitest";
import { call } from "../shared/test-support/calls/script";
import { LOG } from "../shared/test-support/canaries";
import { LEGAL_ARGS, toLegal } from "../shared/test-support/contracts";
import { contractTool, handedOff } from "./index";
import { approved, fixedTool, MODES, play, SDKS, scriptedAgent } from "./test-support/agents";

describe.each(MODES)("ai $version, stream: $stream", ({ version, stream }) => {
  /** When asked to, it hands off with approval. Otherwise it reads the log until its fifth step. */
  function sender(args = LEGAL_ARGS) {
    const onHandoff = vi.fn();
    const script = (request) =>
      /Escalate/.test(request) && !/tool-call/.test(request) ? call("to_desk", args) : call("read_log");
    const tools = {
      to_desk: { ...contractTool(toLegal, { onHandoff }), needsApproval: true },
      read_log: fixedTool(LOG),
    };
    const agent = scriptedAgent(version, script, {
      tools,
      stopWhen: [handedOff("to_desk"), SDKS[version].stepCountIs(5)],
    });
    return { agent, onHandoff };
  }

  test.each([
    ["accepted", 1, LEGAL_ARGS],
    ["refused", 5, {}],
  ])("after an approved handoff that is %s, the run takes %i step(s)", async (_, count, args) => {
    const { agent } = sender(args);
    const { steps } = await play(agent, approved(await play(agent, "Escalate", stream)), stream);
    expect(steps).toHaveLength(count);
  });

  test("no other run is stopped, whether it runs alongside or comes later", async () => {
    const { agent, onHandoff } = sender();
    const answered = approved(await play(agent, "Escalate", stream));
    const runs = await Promise.all([answered, "Read", answered, "Read"].map((input) => play(agent, input, stream)));
    runs.push(await play(agent, [...runs[0].messages, { role: "user", content: "Read" }], stream));
    expect(runs.map(({ steps }) => steps.length)).toEqual([1, 5, 1, 5, 5]);
    expect(onHandoff).toHaveBeenCalledTimes(2);
  });

  test("nor is the next turn, when the model answered the approved handoff with text", async () => {
    const { agent } = sender();
    const brief = scriptedAgent(version, [], { tools: agent.tools, stopWhen: handedOff("to_desk") });
    const { messages } = await play(brief, approved(await play(agent, "Escalate", stream)), stream);
    expect((await play(agent, [...messages, { role: "user", content: "Read" }], stream)).steps).toHaveLength(5);
  });
});
