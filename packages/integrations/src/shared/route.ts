import { type AnyContract, DefinitionError, type HandoffError, type Payload } from "@handoff-contract/core";
import {
  checkOptionNames,
  extendPolicy,
  hookFailure,
  isCount,
  modelOf,
  refusal,
  refuse,
} from "@handoff-contract/core/internal";
import {
  type AcceptResult,
  defineHandoffTool,
  type HandoffTool,
  type HandoffToolOptions,
} from "@handoff-contract/tools";
import { HANDOFF_TOOL_KEYS, isHostFault, REFUSAL_MARK } from "@handoff-contract/tools/internal";
import type { Promisable } from "type-fest";
import { type Hops, withHops } from "./nested-hops";

/** The options that every integration takes. */
export interface RouteOptions<Of extends AnyContract, State = unknown> extends HandoffToolOptions<Of, State> {
  /** Whether the handoff is open in this state. If it throws, the run stops. Default: always open. */
  when?: ((state: State) => Promisable<boolean>) | undefined;
  /** The most handoffs in one user turn, nested ones included. Beyond it this one is refused. Default: 10. */
  maxHops?: number | undefined;
}

/** A handoff tool with `when` and the hop limit: all of an integration that is not the framework's. */
export interface Route<Of extends AnyContract, State> {
  readonly tool: HandoffTool<Of, State>;
  /** Asks `when`. Rejects with a HandoffError if it throws. */
  isOpen(state: State): Promise<boolean>;
  /** A refusal that it returns is feedback for the sender's model. It rejects when the fault is the host's. */
  cross(args: unknown, context: { messages: unknown; state: State; hops: Hops }): Promise<AcceptResult<Payload<Of>>>;
  /** Tells `onRefusal` of a refusal made outside the gate, and words it for the sender's model. */
  decline(code: string, reason: string, advice?: string): Extract<AcceptResult<never>, { success: false }>;
}

/** `ownKeys` names the integration's own options, which are left to it. Any other unknown option is an error. */
export function defineRoute<Of extends AnyContract, State>(
  contract: Of,
  options: RouteOptions<Of, State>,
  ownKeys: readonly string[] = [],
): Route<Of, State> {
  checkOptionNames(options, [...HANDOFF_TOOL_KEYS, "when", "maxHops", ...ownKeys]);
  const { when, maxHops = 10 } = options;
  if (when !== undefined && typeof when !== "function")
    throw new DefinitionError("when must be a function of the state");
  if (!isCount(maxHops)) throw new DefinitionError("maxHops must be a whole number from 1");

  const toolOptions = Object.fromEntries(Object.entries(options).filter(([key]) => HANDOFF_TOOL_KEYS.includes(key)));
  const tool = defineHandoffTool<Of, State>(contract, toolOptions);
  const model = modelOf(contract);
  const policy = extendPolicy(model.policy, toolOptions, HANDOFF_TOOL_KEYS);
  const report = (error: HandoffError): HandoffError => refuse(model, error, policy, "send");

  const isOpen: Route<Of, State>["isOpen"] = async (state) => {
    try {
      return !when || Boolean(await when(state));
    } catch (cause) {
      throw report(hookFailure("when", cause));
    }
  };

  const decline: Route<Of, State>["decline"] = (code, reason, advice = `Do not call ${tool.name} again.`) => ({
    success: false,
    error: report(refusal(code, reason)),
    feedback: `${REFUSAL_MARK} ${reason} ${advice}`,
    retry: false,
  });

  const cross: Route<Of, State>["cross"] = async (args, { messages, state, hops }) => {
    if (!(await isOpen(state))) return decline("not_available", "It is not available at this point.");
    if (hops.count >= maxHops) {
      const advice = "Do not hand off again. Answer with what you have.";
      return decline("too_many_hops", `This turn has used up its ${maxHops} handoff(s).`, advice);
    }
    // Taken before the wait, so that parallel calls cannot share the last hop.
    hops.count++;
    const result = await withHops(hops, () => tool.accept(args, { messages, state }));
    if (result.success) return result;
    hops.count--;
    if (isHostFault(result)) throw result.error;
    return result;
  };

  return { tool, isOpen, cross, decline };
}
