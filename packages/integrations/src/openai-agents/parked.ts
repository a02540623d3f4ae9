import type { AgentInputItem, RunContext } from "@openai/agents";
import { readMarker } from "./marker";

/** Each agent's own history in one conversation, kept for `resume`. A marker's `id` says which conversation. */
type Histories = ReadonlyMap<string, AgentInputItem[]>;

const MAX_UNCLAIMED = 1000;

const byRun = new WeakMap<RunContext, Map<string, Histories>>();
const unclaimed = new Map<string, Histories>();

function keep(context: RunContext, id: string, histories: Histories): void {
  byRun.set(context, (byRun.get(context) ?? new Map()).set(id, histories));
}

/** A session's callback does not know its run, so it leaves what it cut off here until the run starts. */
export function leaveForRun(id: string, histories: Histories): void {
  unclaimed.set(id, histories);
  if (unclaimed.size > MAX_UNCLAIMED) unclaimed.delete(unclaimed.keys().next().value as string);
}

export function claimForRun(context: RunContext, input: readonly AgentInputItem[]): void {
  const id = readMarker(input[0])?.id ?? "";
  const histories = unclaimed.get(id);
  if (histories) keep(context, id, histories);
  unclaimed.delete(id);
}

/** Adds a sender's history to its conversation's. Nothing is kept while no agent in it can be resumed. */
export function park(
  context: RunContext,
  sender: { name: string; items: readonly AgentInputItem[]; isResumable: boolean },
): { id?: string; histories?: Histories } {
  const previous = readMarker(sender.items[0])?.id;
  if (!previous && !sender.isResumable) return {};
  const own = sender.items.filter((item) => !readMarker(item));
  const histories = new Map(byRun.get(context)?.get(previous ?? "")).set(sender.name, own);
  const id = crypto.randomUUID();
  keep(context, id, histories);
  return { id, histories };
}
