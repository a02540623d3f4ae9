import {
  type AnyContract,
  DefinitionError,
  type HandoffError,
  type Payload,
  type Receipt,
} from "@handoff-contract/core";
import {
  extendPolicy,
  hookFailure,
  hopModelOf,
  isContract,
  modelOf,
  POLICY_KEYS,
} from "@handoff-contract/core/internal";
import type { HandoffToolOptions } from "@handoff-contract/tools";
import { callTrace, openTool, writingRules } from "@handoff-contract/tools/internal";
import { receiveEnvelope } from "./envelopes";
import { isHostFault, viewAnswer } from "./flow-answers";
import { justRun, type Once } from "./once";

/** The options of an integration whose receiver is called like a function. `Sent` is the payload that goes out. */
export interface ReturnOptions<Sent = never, Returns extends AnyContract = AnyContract> {
  /**
   * The contract for the way back. The receiver is asked to answer with its fields as JSON, and the sender's model
   * gets only the checked, rendered payload. Default: the sender's model gets the receiver's final text.
   */
  returns?: Returns | undefined;
  /**
   * With `returns`: gets the checked answer, before the sender's model does. `sent` is the payload that it answers, and
   * `receipt` is the answer's own. It is awaited, and if it throws, the run stops.
   */
  onReturn?: ((payload: Payload<NoInfer<Returns>>, context: { sent: Sent; receipt: Receipt }) => unknown) | undefined;
}

/** The same, for code that passes any contract's payloads on. */
export interface AnyReturnOptions {
  readonly returns?: AnyContract | undefined;
  readonly onReturn?: ((payload: never, context: never) => unknown) | undefined;
}

/** The options that only a called receiver takes. */
export const CALLED_KEYS = ["returns", "onReturn", "onUsage"] as const;

/** What a receiver came back with. */
export interface Reply {
  /** Its final text, or its structured output. */
  readonly answer: unknown;
  /** Its own whole history, which evidence and `sensitive` are checked against. */
  readonly messages: unknown;
}

/** The handoff that an answer is for. */
export interface Request {
  readonly id: string;
  readonly sent: unknown;
  /** Tells `onRefusal` of a fault, and returns what it was told. */
  fail(error: Error): Promise<HandoffError>;
  /** The sender's tool, and its call. */
  readonly tool: string;
  readonly callId: string | undefined;
  readonly once?: Once | undefined;
}

/** Adds one message to the receiver's conversation. */
export type Ask = (text: string) => Promise<Reply>;

/**
 * Asks the receiver and returns the text for the sender's model. `ask` is called with the receiver's first prompt,
 * then with feedback on each refused answer, and must carry the same conversation on. What `ask` throws is passed on.
 */
export type WayBack = (prompt: string, ask: Ask, request: Request) => Promise<string>;

/** Providers refuse an empty result. */
export const NO_ANSWER = "The handoff was delivered, and the receiver gave no answer.";

const ANSWER_REFUSED = "The handoff was delivered, but the receiver's answer broke its contract and was withheld.";

type Shared = Pick<
  HandoffToolOptions<AnyContract>,
  "archive" | "archiveRefusals" | "hop" | "maxAttempts" | "notSecret" | "onReceipt" | "onRefusal"
>;

export function checkReturns({ returns, onReturn }: AnyReturnOptions): void {
  if (returns !== undefined && !isContract(returns)) {
    throw new DefinitionError("returns must be made by defineContract or defineAllowlist");
  }
  if (onReturn === undefined) return;
  if (typeof onReturn !== "function") throw new DefinitionError("onReturn must be a function");
  if (!returns) throw new DefinitionError("onReturn needs returns, the contract for the receiver's answer");
}

async function tellReturn(
  onReturn: AnyReturnOptions["onReturn"],
  { data, receipt }: { data: unknown; receipt: Receipt | undefined },
  { sent, fail }: Request,
): Promise<void> {
  try {
    await onReturn?.(data as never, { sent, receipt } as never);
  } catch (cause) {
    throw await fail(hookFailure("onReturn", cause));
  }
}

/** The options in `Shared` serve both directions. Other policy belongs on `returns` itself. */
export function defineWayBack({
  returns,
  onReturn,
  archive,
  archiveRefusals,
  hop,
  maxAttempts = 3,
  notSecret,
  onReceipt,
  onRefusal,
}: AnyReturnOptions & Shared): WayBack {
  checkReturns({ returns, onReturn });
  if (returns === undefined) {
    return async (prompt, ask) => {
      const { answer, messages } = await ask(prompt);
      const text = typeof answer === "string" ? answer || NO_ANSWER : JSON.stringify(answer ?? null);
      return hop ? (await viewAnswer(hop, text, { messages })).text : text;
    };
  }
  const { tool, gate, attempt } = openTool(returns, {
    archive: archiveRefusals || modelOf(returns).record ? archive : undefined,
    archiveRefusals,
    hop: hop && hopModelOf(hop).back,
    maxAttempts,
    notSecret,
    onReceipt,
    onRefusal,
  });
  const format = [
    ...writingRules(gate.model, gate.policy, gate.argumentShape, "your answer"),
    `Your final answer must be one JSON object and nothing else, of this JSON Schema:\n${JSON.stringify(tool.jsonSchema())}`,
  ].join(" ");

  return async (prompt, ask, request) => {
    const { id: replyTo, tool: name, callId, once = justRun } = request;
    let message = prompt;
    for (let number = 1; number <= maxAttempts; number++) {
      const { answer, messages } = await ask(`${message}\n\n${format}`);
      const { accepted, text } = await once(`answer ${number}`, async () => {
        const { result, fault } = await attempt(answer, { messages, callId }, { tool: name, attempt: number, replyTo });
        if (!result.success && fault === "host") throw result.error;
        if (result.success) await tellReturn(onReturn, result, request);
        return { accepted: result.success, text: result.success ? result.prompt : result.error.message };
      });
      if (accepted) return text;
      message = text;
    }
    return ANSWER_REFUSED;
  };
}

/** The way back from another service, which answers with an envelope and cannot be asked again. */
export async function openAnswer(
  returns: AnyContract,
  envelope: unknown,
  { onReturn, hop, notSecret, onReceipt, onRefusal }: AnyReturnOptions & Shared,
  request: Request,
): Promise<string> {
  const { id, tool, callId } = request;
  const answer = await receiveEnvelope(returns, envelope, {
    policy: extendPolicy(modelOf(returns).policy, { notSecret, onReceipt, onRefusal }, POLICY_KEYS),
    hop: hop && hopModelOf(hop).back,
    needsReceipt: onReturn !== undefined,
    replyTo: id,
    trace: () => ({ ...callTrace(tool, callId), attempt: 1, final: true }),
  });
  if (!answer.success) {
    if (isHostFault(answer.error)) throw answer.error;
    return ANSWER_REFUSED;
  }
  await tellReturn(onReturn, answer, request);
  return returns.render(answer.data as never);
}
