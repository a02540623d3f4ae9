import { type Handoff, handoff } from "@openai/agents";
import { removeAllTools } from "@openai/agents-core/extensions";
import { contractHandoff } from "handoff-contract/openai-agents";
import {
  play,
  type ScriptedAgent,
  scriptedAgent,
  triageAgent,
} from "../../packages/integrations/src/openai-agents/test-support/agents";
import { call, INVESTIGATE } from "../../packages/integrations/src/shared/test-support/calls/script";
import { USER_MESSAGE } from "../../packages/integrations/src/shared/test-support/canaries";
import { REPAIR_ARGS, toRepair } from "../../packages/integrations/src/shared/test-support/contracts";
import type { Row } from "./row";

function row(
  kind: Row["kind"],
  mechanism: string,
  connect: (repair: ScriptedAgent, triage: ScriptedAgent) => Handoff,
): Row {
  async function received(): Promise<unknown> {
    const handOff = kind === "contract" ? call("handoff_repair", REPAIR_ARGS) : call("transfer_to_repair");
    const triage = triageAgent([INVESTIGATE, handOff]);
    const repair = scriptedAgent("repair");
    triage.handoffs.push(connect(repair, triage));
    await play(triage, USER_MESSAGE);
    return repair.requests[0]?.input;
  }
  return { framework: "OpenAI Agents", kind, mechanism, received };
}

export const rows: Row[] = [
  row("default", "`handoff`", (repair) => handoff(repair)),
  row("best stock filter", "`removeAllTools`", (repair) => handoff(repair, { inputFilter: removeAllTools })),
  row("contract", "`contractHandoff`", (repair, from) => contractHandoff(toRepair, repair, { from })),
];
