import type { AgentSpec, CallingSpec } from "./calls/harness";

/** Agents by name. A conversation starts at `triage`, and a receiver is given by its name. */
export type Team = Record<"triage" | "repair" | "legal", AgentSpec<keyof Team>>;

/** A framework, and the place where it keeps a conversation between processes. */
export interface Keeper<Stored = unknown> {
  /** Whether a handoff moves control. Otherwise it calls its receiver. */
  readonly moves: boolean;
  /**
   * Builds the team and sends `user`, or with none approves the call that paused. It runs until the turn ends or
   * pauses, and resolves to all that was kept, as JSON data.
   */
  run(team: Team, stored: Stored | undefined, user?: string): Promise<Stored>;
}

export function asCalls(team: Team, name: keyof Team = "triage"): CallingSpec {
  const { handoffs = [], ...agent } = team[name];
  const nested = handoffs.map(({ receiver, ...rest }) => ({ ...rest, receiver: receiver && asCalls(team, receiver) }));
  return { ...agent, handoffs: nested };
}
