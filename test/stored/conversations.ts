// Conversations that one release begins and a later one goes on with. Old files hold them as they were written here,
// so add to them and change nothing.
import { keyValueArchive } from "handoff-contract/tools";
import { inSenderMessages } from "../../packages/integrations/src/a2a/test-support/keeper";
import { inChat } from "../../packages/integrations/src/ai-sdk/test-support/chat-keeper";
import { inModelMessages } from "../../packages/integrations/src/ai-sdk/test-support/keeper";
import { inAgentCheckpoints, inSwarmCheckpoints } from "../../packages/integrations/src/langgraph/test-support/keeper";
import { inStorage } from "../../packages/integrations/src/mastra/test-support/keeper";
import { inSession } from "../../packages/integrations/src/openai-agents/test-support/keeper";
import {
  call,
  INVESTIGATE,
  type Reply,
  type Script,
  says,
  scripted,
} from "../../packages/integrations/src/shared/test-support/calls/script";
import { CANARIES, LOG, SENDER_INSTRUCTIONS } from "../../packages/integrations/src/shared/test-support/canaries";
import {
  LEGAL_ARGS,
  outcome,
  REPAIR_ARGS,
  toLegal,
  toRepair,
  UNLISTED_ARGS,
} from "../../packages/integrations/src/shared/test-support/contracts";
import type { Keeper, Team } from "../../packages/integrations/src/shared/test-support/keeper";

/** By the name of the file that holds each one's conversations. */
export const KEEPERS: Record<string, Keeper> = {
  "openai-agents": inSession,
  "langgraph-swarm": inSwarmCheckpoints,
  "langgraph-agent": inAgentCheckpoints,
  "ai-sdk": inModelMessages,
  "ai-sdk-chat": inChat,
  mastra: inStorage,
  a2a: inSenderMessages,
};

export type Replies = Partial<Record<keyof Team, (Reply | Error)[]>>;

/** What a conversation left in its framework, and in the archive. */
export interface Kept {
  readonly history?: unknown;
  readonly archive: Record<string, string>;
}

export const HAND_OFF: Reply = call("handoff_repair", REPAIR_ARGS);
export const REFUSED: Reply = call("handoff_repair", UNLISTED_ARGS);
export const ASK_LEGAL: Reply = call("handoff_legal", LEGAL_ARGS);
export const APPEAL: Reply = call("read_sender_record", { call: "read_log#1" });
const PAUSE = call("confirm");

export const REPAIRS_WORDS = "REPAIR-SAID-6c1d";

/** A counter would give a later process the ids that the history already holds. */
function withNewIds(reply: Reply | Error): Reply | Error {
  if (reply instanceof Error) return reply;
  return { ...reply, calls: reply.calls?.map((one) => ({ ...one, id: crypto.randomUUID() })) };
}

/** Runs a team that is built anew until the turn ends or pauses. With no `user`, it approves the call that paused. */
export async function carryOn(
  keeper: Keeper,
  kept: Kept,
  { user, options = {}, ...replies }: Replies & { user?: string; options?: object },
): Promise<Record<keyof Team, Script> & { kept: Kept }> {
  const entries = { ...kept.archive };
  const archive = keyValueArchive({
    getItem: (key) => entries[key],
    setItem: (key, value) => void Object.assign(entries, { [key]: value }),
  });
  const modelOf = (name: keyof Team): Script => scripted(...(replies[name] ?? []).map(withNewIds));
  const models = { triage: modelOf("triage"), repair: modelOf("repair"), legal: modelOf("legal") };
  const confirm = { name: "confirm", result: "yes", pauses: true };
  const handBack = { contract: outcome, receiver: "triage", options: { ...options, resume: true } } as const;
  const report = { contract: toRepair, receiver: "legal", options: { ...options, name: "report" } } as const;
  const team: Team = {
    triage: {
      model: models.triage,
      instructions: SENDER_INSTRUCTIONS,
      tools: [{ name: "read_log", result: LOG }, confirm],
      handoffs: [
        { contract: toRepair, receiver: "repair", options: { ...options, archive } },
        ...(keeper.moves ? [] : [report]),
      ],
    },
    repair: {
      model: models.repair,
      tools: [confirm],
      appeal: { archive, maxCalls: 2 },
      handoffs: [{ contract: toLegal, receiver: "legal", options }, ...(keeper.moves ? [handBack] : [])],
    },
    legal: { model: models.legal },
  };
  const history = await keeper.run(team, kept.history, user);
  return { ...models, kept: { history, archive: entries } };
}

export type Begun =
  | "paused after a refusal"
  | "paused in the receiver, after an appeal"
  | "held by the receiver, after an appeal"
  | "paused after two nested handoffs"
  | "paused after the receiver failed"
  | "ended after an answer";

/** What the models say in each conversation's first turn. */
export function openingsFor(keeper: Keeper): Partial<Record<Begun, Replies>> {
  const triage = [INVESTIGATE, HAND_OFF];
  const answer = says(REPAIRS_WORDS);
  const refusal = { "paused after a refusal": { triage: [INVESTIGATE, REFUSED, PAUSE] } };
  const receiver = { "paused in the receiver, after an appeal": { triage, repair: [APPEAL, PAUSE] } };
  if (keeper.moves)
    return { ...refusal, ...receiver, "held by the receiver, after an appeal": { triage, repair: [APPEAL, answer] } };
  return {
    ...refusal,
    // No other framework stores a receiver that is called.
    ...(keeper === inAgentCheckpoints && receiver),
    "paused after two nested handoffs": { triage: [...triage, PAUSE], repair: [ASK_LEGAL, answer] },
    "paused after the receiver failed": { triage: [...triage, PAUSE], repair: [new Error("The model is down.")] },
    "ended after an answer": { triage, repair: [answer] },
  };
}

/** Begins each conversation that suits the framework. */
export async function beginConversations(keeper: Keeper): Promise<Record<string, Kept>> {
  const all: Record<string, Kept> = {};
  for (const [name, replies] of Object.entries(openingsFor(keeper))) {
    const user = `Why is warehouse.orders short? ${CANARIES.note}`;
    all[name] = (await carryOn(keeper, { archive: {} }, { ...replies, user })).kept;
  }
  return all;
}
