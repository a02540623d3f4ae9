// Conversations inside a flow, in the two frameworks whose histories then hold more. Add to them and change nothing.
import { inChat } from "../../packages/integrations/src/ai-sdk/test-support/chat-keeper";
import { openStore } from "../../packages/integrations/src/flow/test-support/clinic";
import { inNodeCheckpoints } from "../../packages/integrations/src/langgraph/test-support/keeper";
import { call, type Script, says } from "../../packages/integrations/src/shared/test-support/calls/script";
import { acting, passesOn, Stage, teamOf } from "../../packages/integrations/src/shared/test-support/flows/stage";
import type { Keeper } from "../../packages/integrations/src/shared/test-support/keeper";

export const FLOW_KEEPERS: Record<string, Keeper> = { "ai-sdk-chat": inChat, langgraph: inNodeCheckpoints };

export interface KeptInFlow {
  readonly entries: string[];
  readonly history?: unknown;
}

/** One turn, in which `repair` is the receiver's model. */
export async function flowTurn(
  keeper: Keeper,
  { entries, history }: KeptInFlow,
  { user, repair }: { user: string; repair: Script },
): Promise<KeptInFlow & { charged: unknown[] }> {
  const store = openStore(new Map([["stored", entries]]));
  const stage = new Stage(true, store);
  const team = teamOf({
    triage: {
      model: acting(call("get_record"), passesOn("handoff_note")),
      tools: [stage.record("triage")],
      handoffs: [stage.handoff("triage", "repair")],
    },
    repair: { model: repair, tools: [stage.refund("repair")] },
  });
  const options = { conversation: "stored", first: !history, to: history ? "repair" : "triage", input: user };
  const after = await stage.turn(options, (input) => keeper.run(team, history, input));
  return { entries: store.lists.get("stored") ?? [], history: after, charged: stage.charged };
}

export async function beginInFlows(): Promise<Record<string, KeptInFlow>> {
  const all: Record<string, KeptInFlow> = {};
  for (const [name, keeper] of Object.entries(FLOW_KEEPERS)) {
    const turn = { user: "I was charged twice.", repair: acting(says("Shall I?")) };
    const { entries, history } = await flowTurn(keeper, { entries: [] }, turn);
    all[name] = { entries, history };
  }
  return all;
}
