import { DefinitionError } from "@handoff-contract/core";
import type { AgentInputItem } from "@openai/agents";
import type { AnyAgent } from "./run-log";

const MAX_WAITING = 1000;

/** For each agent, those that hand off to it without `resume`. */
const senders = new WeakMap<AnyAgent, AnyAgent[]>();

// A session's callback does not know its run, and the SDK copies what it returns, so the opening text ties the two.
const waiting: string[] = [];

function openingOf([first]: readonly AgentInputItem[]): string {
  return JSON.stringify(first && "content" in first ? first.content : first?.type)?.slice(0, 200) ?? "";
}

export function noteRoute(sender: AnyAgent, receiver: AnyAgent): void {
  senders.set(receiver, [...(senders.get(receiver) ?? []), sender]);
}

function upstreamOf(agent: AnyAgent): Set<AnyAgent> {
  const found = new Set(senders.get(agent));
  for (const each of found) for (const sender of senders.get(each) ?? []) found.add(sender);
  return found;
}

/** Notes that a run is about to start on stored history that has no marker to say whose it is. */
export function noteUnowned(stored: readonly AgentInputItem[]): void {
  if (waiting.push(openingOf(stored)) > MAX_WAITING) waiting.shift();
}

/** Whether this is the input of a run that was noted. It answers once for each note. */
export function claimUnowned(input: readonly AgentInputItem[]): boolean {
  const index = waiting.indexOf(openingOf(input));
  return index >= 0 && waiting.splice(index, 1).length > 0;
}

/**
 * A run that fails after its handoff stores no marker, so the session is still the sender's. Among agents that hand
 * off to each other, any could have begun it.
 */
export function refuseUnowned(agent: AnyAgent): void {
  const sender = [...upstreamOf(agent)].find((each) => !upstreamOf(each).has(agent));
  if (!sender) return;
  throw new DefinitionError(
    `"${agent.name}" was about to read a session that holds no handoff to it, as after a failed run. Start the turn at "${sender.name}". For a conversation that begins at "${agent.name}", pass contractRunOptions({ restartAt: agent }) from its first turn`,
  );
}
