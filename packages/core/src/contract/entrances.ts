import { namingContract } from "../errors";
import type { Handoff, Submission } from "../pipeline/handoff";
import type { ContractModel } from "../pipeline/model";
import { CALL_KEYS, extendPolicy, type HandoffOptions } from "../pipeline/policy";
import { type Outcome, runHandoff } from "../pipeline/run";
import type { Data } from "../slots/slot";
import { runAwaiting, runNow, type Steps } from "../steps";

type Method<Result> = (given: unknown, options?: HandoffOptions) => Result;
type Result = Outcome | Omit<Extract<Outcome, { success: false }>, "fault">;

/** The four forms of one way to make a payload. They differ only in how they wait and answer. */
export interface Entrances {
  readonly throwing: Method<Data>;
  readonly safe: Method<Result>;
  readonly async: Method<Promise<Data>>;
  readonly safeAsync: Method<Promise<Result>>;
}

interface Way extends Pick<Handoff, "direction" | "policy"> {
  read(given: unknown): Pick<Submission, "input" | "state" | "selects" | "id" | "isStored" | "labels">;
  /** The names of the two forms that wait, for a synchronous call that meets a promise. */
  readonly waiting: readonly [throwing: string, safe: string];
}

function payloadOf(outcome: Outcome): Data {
  if (!outcome.success) throw outcome.error;
  return outcome.data;
}

function resultOf(outcome: Outcome): Result {
  return outcome.success ? outcome : { success: false, error: outcome.error };
}

export function entrances(model: ContractModel, { direction, policy: base, read, waiting }: Way): Entrances {
  function start(given: unknown, options: HandoffOptions | undefined, needsReceipt: boolean): Steps<Outcome> {
    const policy = options
      ? namingContract(model.name, () => extendPolicy(base, options, CALL_KEYS, model.shape))
      : base;
    const ref = direction === "send" ? options?.transcriptRef : undefined;
    const submit = (): Submission => {
      const { input, state, selects, id, isStored, labels } = read(given);
      return { input, state, selects, id, isStored, labels, ref, transcript: options?.transcript };
    };
    return runHandoff(model, { direction, policy, submit, needsReceipt });
  }
  const [throwingFix, safeFix] = waiting.map((name) => `Use ${name}, which waits for it`) as [string, string];
  return {
    throwing: (given, options) => payloadOf(runNow(start(given, options, false), throwingFix)),
    safe: (given, options) => resultOf(runNow(start(given, options, true), safeFix)),
    async: async (given, options) => payloadOf(await runAwaiting(start(given, options, false))),
    safeAsync: async (given, options) => resultOf(await runAwaiting(start(given, options, true))),
  };
}
