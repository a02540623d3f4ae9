import { DefinitionError } from "@handoff-contract/core";
import { handoff, realtime } from "@openai/agents";
import { describe, expect, test } from "vitest";
import { call, INVESTIGATE } from "../shared/test-support/calls/script";
import { QUOTE, USER_MESSAGE } from "../shared/test-support/canaries";
import { INVENTED_ARGS, REPAIR_ARGS, toRepair, UNLISTED_ARGS } from "../shared/test-support/contracts";
import { contractHandoff } from "./index";
import { fixedTool, pair, play, promptIn, scriptedAgent } from "./test-support/agents";

describe("a mistake in the set-up", () => {
  test.each([
    [{ from: undefined }, "from must be an Agent"],
    [{ sensitve: [] }, 'Did you mean "sensitive"'],
    [{ returns: {} }, "unknown option"],
    [{ maxHops: 0 }, "maxHops"],
    [{ resume: "yes" }, "resume"],
    [{ when: true }, "when must be a function"],
  ])("%o is refused at once", (options, message) => {
    expect(() => pair([], options)).toThrow(DefinitionError);
    expect(() => pair([], options)).toThrow(message);
  });

  test("a handoff on the wrong sender stops before any model is called", async () => {
    const other = scriptedAgent("other", [], { handoffs: pair([]).triage.handoffs });
    await expect(play(other, USER_MESSAGE)).rejects.toThrow("Make one for each sender");
    expect(other.requests).toEqual([]);
  });

  test("a copy of the handoff for another agent stops before a refusal can reach that agent", async () => {
    const { triage } = pair([call("handoff_repair", UNLISTED_ARGS)]);
    const other = scriptedAgent("other");
    triage.handoffs = [triage.handoffs[0].clone({ agent: other })];
    await expect(play(triage, USER_MESSAGE)).rejects.toThrow("Do not clone it");
    expect(other.requests).toEqual([]);
  });

  test.each([
    ["the receiver itself", (contract, repair) => [contract, repair]],
    ["a stock handoff to it", (contract, repair) => [handoff(repair), contract]],
    ["a filter in place of the contract's", (contract) => [contract.clone({ inputFilter: (data) => data })]],
  ])("%s in the sender's handoffs stops before any model is called", async (_, handoffsWith) => {
    const { triage, repair } = pair([]);
    triage.handoffs = handoffsWith(triage.handoffs[0], repair);
    await expect(play(triage, USER_MESSAGE)).rejects.toThrow("Keep only");
    expect(triage.requests).toEqual([]);
  });

  test("realtime agents are refused, since their session ignores a handoff's filter", () => {
    const [from, repair] = ["triage", "repair"].map((name) => new realtime.RealtimeAgent({ name }));
    expect(() => contractHandoff(toRepair, repair, { from })).toThrow("Use contractTool");
  });

  test.each(["previous_response_id", "conversation"])("a receiver with a provider's %s is refused", (key) => {
    const repair = scriptedAgent("repair", [], { modelSettings: { providerData: { [key]: "held_1" } } });
    expect(() => contractHandoff(toRepair, repair, { from: scriptedAgent("triage") })).toThrow(`Remove ${key}`);
  });

  test("a clone of the sender is no mistake: feedback goes to the clone", async () => {
    const { triage, repair } = pair([
      INVESTIGATE,
      call("handoff_repair", INVENTED_ARGS),
      call("handoff_repair", REPAIR_ARGS),
    ]);
    await play(triage.clone({ instructions: "The clone" }), USER_MESSAGE);
    expect(triage.requests[2].systemInstructions).toBe("The clone");
    expect(promptIn(repair.requests[0].input)).toContain("read_log#1");
  });
});

test.each([[[]], [["prior_authorization"]]])("notSecret lets a key's value cross: %j", async (notSecret) => {
  const owner = "PA-2291-7734";
  const { triage, repair } = pair([INVESTIGATE, call("handoff_repair", { ...REPAIR_ARGS, owner })], { notSecret });
  triage.tools = [fixedTool("read_log", JSON.stringify({ line: QUOTE, prior_authorization: owner }))];
  await play(triage, USER_MESSAGE);
  expect(repair.requests).toHaveLength(notSecret.length);
});
