import { processWide } from "@handoff-contract/core/internal";
import type { AgentInputItem, RunContext, RunContextAwareSession, Session } from "@openai/agents";
import type { Histories } from "./history";

/** What a session's callback found: history with an owner, with none, or only the end of a turn. */
export type Finding = "owned" | "unowned" | "cut";

const MAX_UNCLAIMED = 1000;

// The callback does not know its run, and the SDK copies what it returns. A key with no value survives that copy,
// and is in no JSON: no provider is sent it, and the SDK still knows the item for one that it has stored.
const TAG = "handoff-contract/session/";

const { unclaimed, claimed, sessions } = processWide("openai-agents.sessions", () => ({
  unclaimed: new Map<string, Histories>(),
  claimed: new WeakMap<RunContext, Map<string, Histories>>(),
  sessions: new WeakMap<RunContext, Session>(),
}));

function tagOn(item: AgentInputItem): string | undefined {
  return Object.keys(item).find((key) => key.startsWith(TAG));
}

function tagIn(items: readonly AgentInputItem[]): string {
  return items.map(tagOn).find(Boolean) ?? "";
}

export function isFromSession(item: AgentInputItem): boolean {
  return tagOn(item) !== undefined;
}

/** Leaves the other agents' histories for the run that is about to start, and returns what ties its items to them. */
export function linkToRun(finding: Finding, others: Histories): (item: AgentInputItem) => AgentInputItem {
  const tag = `${TAG}${finding}/${crypto.randomUUID()}`;
  if (others.size) unclaimed.set(tag, others);
  if (unclaimed.size > MAX_UNCLAIMED) unclaimed.delete(unclaimed.keys().next().value as string);
  return (item) => {
    const entries = Object.entries(item).filter(([key]) => !key.startsWith(TAG));
    return Object.fromEntries([...entries, [tag, undefined]]) as AgentInputItem;
  };
}

/** What the callback found, if it made this input. What it left is kept for as long as the run's context. */
export function claimForRun(context: RunContext, input: readonly AgentInputItem[]): Finding | undefined {
  const tag = tagIn(input);
  const histories = unclaimed.get(tag);
  if (histories) claimed.set(context, (claimed.get(context) ?? new Map()).set(tag, histories));
  unclaimed.delete(tag);
  return tag ? (tag.slice(TAG.length).split("/")[0] as Finding) : undefined;
}

export function linkedHistories(context: RunContext, input: readonly AgentInputItem[]): Histories | undefined {
  // The start of a cloned agent is not heard, so nothing has claimed them yet.
  claimForRun(context, input);
  return claimed.get(context)?.get(tagIn(input));
}

/** The SDK calls no callback for a restored run, so the host names its session. */
export function noteSession(context: RunContext, session: Session): void {
  sessions.set(context, session);
}

export async function storedItems(context: RunContext): Promise<AgentInputItem[]> {
  const session = sessions.get(context) as RunContextAwareSession | undefined;
  return (await session?.getItems(undefined, context)) ?? [];
}
