import { expect, test } from "vitest";
import { call } from "../shared/test-support/calls/script";
import { LEGAL_ARGS, REPAIR_ARGS, toLegal, toRepair } from "../shared/test-support/contracts";
import { contractHandoff, contractTool } from "./index";
import { scriptedAgent } from "./test-support/agents";
import { openPage } from "./test-support/chat";

test.each([6, 7])("in a restored chat on ai %i, a called receiver's answer is second-hand", async (version) => {
  const prompts = [];
  const evidence = [{ claim: "It was cut", source_call: "ask", freshness: "primary" }];
  const tools = {
    ask: contractHandoff(toLegal, scriptedAgent(version, [{ text: "It may have been cut." }])),
    report: contractTool(toRepair, { onHandoff: (_, { prompt }) => prompts.push(prompt) }),
  };
  const script = [call("ask", LEGAL_ARGS), { text: "Asked." }, call("report", { ...REPAIR_ARGS, evidence })];
  const agents = { triage: scriptedAgent(version, script, { tools }) };
  const first = openPage(version, { agents });
  await first.say("Go.");
  await openPage(version, { agents }, JSON.parse(JSON.stringify(first.messages))).say("Report it.");
  expect(prompts).toEqual([expect.stringMatching(/Second-hand evidence.*\n.*"ask#1", freshness unknown/)]);
});
