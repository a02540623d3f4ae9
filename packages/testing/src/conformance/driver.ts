import type { AnyContract } from "@handoff-contract/core";

/** What a scripted model answers to one request. */
export interface ScriptedReply {
  readonly text: string;
  /** Leave it out of the reply if the framework has no place for reasoning. */
  readonly reasoning?: string;
  /** The tool calls to make together in this reply. `input` is the arguments, as an object. */
  readonly calls: readonly { readonly id: string; readonly name: string; readonly input: Record<string, unknown> }[];
}

/** One conversation for a driver to play on its framework, with fresh agents and a fresh store. */
export interface ConformanceScenario {
  readonly contract: AnyContract;
  /** Options of `defineHandoffTool`. Pass them all to the integration. The script calls the handoff by this `name`. */
  readonly options: {
    readonly name: string;
    readonly fill: Record<string, () => unknown>;
    readonly onHandoff: (payload: unknown, context: { readonly prompt: string }) => void;
  };
  /** The sender's system prompt. */
  readonly instructions: string;
  /** The sender's run context or graph state. */
  readonly state: Record<string, string>;
  /**
   * The sender's other tools. Each takes no arguments and returns `result`. At a call to one that `pauses`, stop the
   * run, save it as the framework does between processes, restore it and go on.
   */
  readonly tools: readonly { readonly name: string; readonly result: string; readonly pauses: boolean }[];
  /**
   * Send each `user` message in order, with history kept as the framework keeps it. Within a turn, the sender's model
   * gives `replies` in order, and any plain text once they run out. Some may go unused. The receiver's model always
   * answers with plain text.
   */
  readonly turns: readonly { readonly user: string; readonly replies: readonly ScriptedReply[] }[];
}

/** What happened when a driver played a scenario. */
export interface ConformanceOutcome {
  /** Every request that the sender's model got, whole and in order, in the framework's own format. */
  readonly sender: readonly unknown[];
  /** The same for the receiver's model. */
  readonly receiver: readonly unknown[];
  /** What the run threw, if it did. */
  readonly error?: unknown;
  /** True if the run was paused and restored. */
  readonly resumed?: boolean;
}

/** Plays a scenario on the real framework, with scripted models. */
export type ConformanceDriver = (scenario: ConformanceScenario) => Promise<ConformanceOutcome>;
