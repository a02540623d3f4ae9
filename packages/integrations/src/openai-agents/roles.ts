import { processWide } from "@handoff-contract/core/internal";
import type { Agent } from "@openai/agents";

// biome-ignore lint/suspicious/noExplicitAny: an agent is invariant in both, and the SDK writes it the same way
export type AnyAgent<Context = any> = Agent<Context, any>;

/** What the contract handoffs that were made say of one agent. */
export interface Roles {
  sends: boolean;
  /** Whether a handoff to it has `resume`. */
  resumes: boolean;
  /** The agents that hand off to it without `resume`. */
  readonly senders: Set<AnyAgent>;
}

const roles = processWide("openai-agents.roles", () => new WeakMap<AnyAgent, Roles>());

export function rolesOf(agent: AnyAgent): Roles {
  const known = roles.get(agent) ?? { sends: false, resumes: false, senders: new Set() };
  roles.set(agent, known);
  return known;
}

export function isReceiver(agent: AnyAgent): boolean {
  return rolesOf(agent).resumes || rolesOf(agent).senders.size > 0;
}

/** By its fields, since the SDK's ESM and CommonJS builds each have a class of their own. */
export function isHandoff(next: AnyAgent["handoffs"][number]): next is Exclude<typeof next, AnyAgent> {
  return "onInvokeHandoff" in next;
}

export function targetsOf({ handoffs }: AnyAgent): AnyAgent[] {
  return handoffs.map((next) => (isHandoff(next) ? next.agent : next));
}

function closure(first: Iterable<AnyAgent>, next: (agent: AnyAgent) => Iterable<AnyAgent>): Set<AnyAgent> {
  const found = new Set(first);
  for (const agent of found) for (const each of next(agent)) found.add(each);
  return found;
}

/** `agent`, and the agents that control can come to from it. */
export function reachableFrom(agent: AnyAgent): AnyAgent[] {
  return [...closure([agent], targetsOf)];
}

/** The names of the agents that control can come to with `resume`, once it is at `agent`. */
export function resumableFrom(agent: AnyAgent): string[] {
  return reachableFrom(agent)
    .filter((each) => rolesOf(each).resumes)
    .map(({ name }) => name);
}

/** An agent from which handoffs without `resume` lead to this one, and not back. */
export function senderAbove(agent: AnyAgent): AnyAgent | undefined {
  const upstreamOf = (start: AnyAgent): Set<AnyAgent> =>
    closure(rolesOf(start).senders, (each) => rolesOf(each).senders);
  return [...upstreamOf(agent)].find((each) => !upstreamOf(each).has(agent));
}
