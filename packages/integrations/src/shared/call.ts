import type { AnyContract, HandoffError, Payload } from "@handoff-contract/core";
import { ANSWER_MARKER, hookFailure } from "@handoff-contract/core/internal";
import { DELIVERED } from "./delivery";
import type { HandoffOutput } from "./handoff-output";
import { withHops } from "./nested-hops";
import { justRun } from "./once";
import { isHostError, RECEIVER_FAILED, receiverFailure } from "./receiver-failure";
import type { Crossing, Route, Sent } from "./route";
import { runAs } from "./turns";
import { addUsage, checkOnUsage, type ReceiverUsage, type StatedUsage, type UsageOption } from "./usage";
import { type Ask, defineWayBack } from "./way-back";

/** How a tool call that hands off ended. With a `failure`, the handoff was delivered and the receiver then failed. */
export interface Called extends HandoffOutput {
  readonly failure?: HandoffError;
}

/** A framework's way of running the receiver. */
export interface Receiving<Data> {
  /** Starts the receiver's conversation about a payload. It tells `spend` of each model call's tokens. */
  converse(payload: Data, spend: (usage: StatedUsage | undefined) => void): Ask;
  readonly signal: AbortSignal | undefined;
  /** Whether an error of the receiver's is the framework's own business, and must reach it as it is. */
  passes?(error: unknown): boolean;
}

/** A handoff with no receiving agent: `onHandoff` has delivered it. */
export async function deliver<Of extends AnyContract, State>(
  route: Route<Of, State>,
  args: unknown,
  crossing: Crossing<State>,
): Promise<HandoffOutput> {
  const result = await route.send(args, crossing);
  return { accepted: result.success, text: result.success ? DELIVERED : result.feedback, hops: crossing.hops.count };
}

/** Calls `onUsage`, if any tokens were stated. It rejects with the error that `onRefusal` was told, if the hook throws. */
export async function tellUsage<Data>(
  { onUsage }: UsageOption<Data>,
  usage: ReceiverUsage | undefined,
  { data: sent, id }: Pick<Sent<Data>, "data" | "id">,
  fail: (error: Error) => Promise<HandoffError>,
): Promise<void> {
  try {
    if (usage) await onUsage?.(usage, { sent, id });
  } catch (cause) {
    throw await fail(hookFailure("onUsage", cause));
  }
}

/** A handoff whose receiver is called like a function: the way there, the receiver's failure, and the way back. */
export function defineCall<Of extends AnyContract, State>(
  route: Route<Of, State>,
  options: Parameters<typeof defineWayBack>[0] & UsageOption<Payload<Of>>,
): (args: unknown, crossing: Crossing<State>, receiving: Receiving<Payload<Of>>) => Promise<Called> {
  const wayBack = defineWayBack(options);
  checkOnUsage(options.onUsage);

  return async (args, crossing, { converse, signal, passes }) => {
    const { hops, callId, once = justRun } = crossing;
    // The receiver runs apart, so its tools are no more expected of the sender than before.
    const sent = await runAs(undefined, () => route.send(args, crossing));
    if (!sent.success) return { accepted: false, text: sent.feedback, hops: hops.count };

    const fail = (error: Error): Promise<HandoffError> => route.fail(error, args, crossing, sent.id);
    let usage: ReceiverUsage | undefined;
    let failure: HandoffError | undefined;
    const answer = async (): Promise<string> => {
      const ask = converse(sent.data, (stated) => {
        usage = addUsage(usage, stated);
      });
      return wayBack(sent.prompt, ask, { id: sent.id, sent: sent.data, fail, tool: route.tool.name, callId, once });
    };
    try {
      const { failed, ...ended } = await once("ended", async () => {
        const text = await withHops(hops, () => runAs(options.hop?.to, answer)).catch(async (error: unknown) => {
          if (isHostError(error) || signal?.aborted || passes?.(error)) throw error;
          failure = await fail(receiverFailure(error));
          return RECEIVER_FAILED;
        });
        return { text, hops: hops.count, failed: Boolean(failure) };
      });
      hops.count = Math.max(hops.count, ended.hops);
      if (failed) return { accepted: true, ...ended, failure: failure ?? receiverFailure(undefined) };
      return { accepted: true, ...ended, marker: ANSWER_MARKER };
    } finally {
      await tellUsage(options, usage, sent, fail);
    }
  };
}
