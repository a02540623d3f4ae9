import type { AnyContract } from "@handoff-contract/core";
import {
  type ConformanceDriver,
  conformanceSuite,
  type ScriptedReply,
  type WalkDriver,
} from "@handoff-contract/testing";
import type { ZodObject } from "zod";
import type { AppealOptions } from "../../appeal";
import { LOG, SENDER_INSTRUCTIONS, USER_MESSAGE } from "../canaries";
import { REPAIR_ARGS, toRepair, UNLISTED_ARGS } from "../contracts";
import { calls, reacting, type Script, says, scripted } from "./script";

/** A handoff tool. With no receiver, it is a `contractTool`. */
export interface HandoffSpec<Receiver> {
  readonly contract: AnyContract;
  readonly receiver?: Receiver;
  readonly options?: object;
}

/** A tool that takes nothing and returns `result`, or else takes `parameters` and has `execute` as its function. */
export interface ToolSpec {
  readonly name: string;
  readonly result?: string;
  readonly pauses?: boolean;
  readonly parameters?: ZodObject;
  readonly execute?: (input: unknown) => unknown;
}

/** An agent, in terms that every framework can build. */
export interface AgentSpec<Receiver> {
  readonly model: Script;
  readonly instructions?: string;
  readonly tools?: readonly ToolSpec[];
  readonly handoffs?: readonly HandoffSpec<Receiver>[];
  readonly appeal?: AppealOptions;
}

export interface CallingSpec extends AgentSpec<CallingSpec> {}

export interface TurnOptions {
  readonly thread?: string;
  readonly state?: Record<string, string>;
  readonly stream?: boolean;
}

/** Sends one user message, with history stored by thread. Resolves to whether the run was paused and restored. */
export type Say = (user: string, options?: TurnOptions) => Promise<boolean>;

/** Builds real agents from a spec. */
export type Harness = (sender: CallingSpec) => Promise<Say>;

export function readsLog(): ScriptedReply {
  return calls(["read_log"]);
}

export function handsOff(args: object = REPAIR_ARGS): ScriptedReply {
  return calls(["handoff_repair", args]);
}

/** The usual sender: it has canaries everywhere, a log to read, and one handoff. */
export function triage<Receiver>(model: Script, receiver: Receiver, options: object = {}): AgentSpec<Receiver> {
  const tools = [{ name: "read_log", result: LOG }];
  return { model, instructions: SENDER_INSTRUCTIONS, tools, handoffs: [{ contract: toRepair, receiver, options }] };
}

export function conformanceDriver(start: Harness): ConformanceDriver {
  return async ({ contract, options, instructions, state, tools, turns }) => {
    let replies: ScriptedReply[] = [];
    const sender = reacting(() => replies.shift() ?? says("Done."));
    const receiver = scripted();
    const handoffs = [{ contract, receiver: { model: receiver }, options }];
    const say = await start({ model: sender, instructions, tools, handoffs });
    const outcome = { sender: sender.requests, receiver: receiver.requests, resumed: false };
    try {
      for (const turn of turns) {
        replies = [...turn.replies];
        if (await say(turn.user, { state })) outcome.resumed = true;
      }
      return outcome;
    } catch (error) {
      return { ...outcome, error };
    }
  };
}

/** Runs the conformance suite's random walks alone. */
export async function walks(driver: WalkDriver, options: { runs?: number; seed?: number } = {}): Promise<void> {
  const unused = (): never => {
    throw new Error("Only the walks are played.");
  };
  await conformanceSuite(unused, { walks: { driver, ...options } })
    .at(-1)
    ?.run();
}

/** The first request that the receiver's model gets through a contract, after one refused attempt. */
export async function receivedThrough(start: Harness): Promise<unknown> {
  const receiver = scripted();
  const say = await start(triage(scripted(readsLog(), handsOff(UNLISTED_ARGS), handsOff()), { model: receiver }));
  await say(USER_MESSAGE);
  return receiver.requests[0];
}
