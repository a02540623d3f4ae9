import {
  type AnyContract,
  type HandoffError,
  type Payload,
  type Receipt,
  readTranscript,
  type Transcript,
} from "@handoff-contract/core";
import {
  checkOptionNames,
  type Fault,
  type Listening,
  modelOf,
  namingContract,
  refusal,
  refuse,
  refuseInsideTurn,
  runAwaiting,
  runHandoff,
  type Trace,
  USES,
  waitFor,
  writeSchema,
} from "@handoff-contract/core/internal";
import { AttemptCounter, blankAttempts } from "./attempts";
import { hostFaultFeedback, modelFeedback } from "./feedback";
import { type Gate, readGate } from "./gate";
import type { AcceptResult, HandoffTool, HandoffToolOptions } from "./handoff-types";
import { callTrace, holdingRefusals, recordRefusal, type Tell } from "./refusal-trace";
import { NO_HISTORY, submit } from "./submit";

type Context<State> = { messages?: unknown; state?: State; callId?: string | undefined };

/** What an integration knows of a call better than the tool does, such as on the way back. */
interface Known extends Trace, Partial<Pick<Listening, "replyTo" | "direction">> {
  /** Takes the telling of `onRefusal` over, where a call's id is learnt only after its outcome. */
  readonly hold?: ((tell: Tell) => void) | undefined;
}

/** A handoff tool, with what an integration needs beyond its public face. */
export interface OpenTool<Of extends AnyContract, State> {
  readonly tool: HandoffTool<Of, State>;
  readonly gate: Gate;
  /** `accept`, which also says whose fault a refusal was. */
  attempt(
    args: unknown,
    context: Context<State>,
    known?: Known,
  ): Promise<{ result: AcceptResult<Payload<Of>>; fault?: Fault }>;
  /** Tells `onRefusal` of a call that was stopped outside the gate, and returns what it was told. */
  report(thrown: unknown, args: unknown, context: Context<State>, known?: Known): Promise<HandoffError>;
}

function historyIn({ messages }: Context<unknown>): Transcript {
  return messages === undefined ? NO_HISTORY : readTranscript(messages);
}

/** `calledAs` is what feedback calls the tool, where the model does not know it by its name. */
export function openTool<Of extends AnyContract, State>(
  contract: Of,
  options: HandoffToolOptions<Of, State>,
  calledAs?: string,
): OpenTool<Of, State> {
  const model = modelOf(contract);
  const gate = namingContract(model.name, () => readGate(model, options as HandoffToolOptions<AnyContract>, calledAs));
  const { name, policy, hop, archive, refusalArchive, maxAttempts } = gate;
  const { onHandoff } = options;
  const attempts = new AttemptCounter(name, maxAttempts);

  /** `count` numbers the call, and `history` reads the transcript, which may throw. */
  function listening(
    args: unknown,
    { state, callId }: Context<State>,
    { replyTo, direction = "send", hold, ...known }: Known,
    { count, history }: { count(fault: Fault): number; history(): Transcript },
  ): Listening {
    return {
      policy: hold ? holdingRefusals(policy, hold) : policy,
      direction,
      replyTo,
      trace(fault) {
        const { tool = name, attempt = count(fault), final = fault === "host" || attempt >= maxAttempts } = known;
        return { ...callTrace(tool, callId), attempt, final };
      },
      archiveRefusal:
        refusalArchive && ((error) => recordRefusal(gate, refusalArchive, { args, state, error }, history())),
    };
  }

  const report: OpenTool<Of, State>["report"] = async (thrown, args, context, known = {}) => {
    const history = (): Transcript => historyIn(context);
    const count = (): number => {
      try {
        return attempts.begin(context.messages).number(history());
      } catch {
        // What stopped the call matters more than a history that cannot be read.
        return 1;
      }
    };
    return (await runAwaiting(refuse(model, thrown, listening(args, context, known, { count, history })))).error;
  };

  const attempt: OpenTool<Of, State>["attempt"] = async (args, context, known = {}) => {
    namingContract(model.name, () => {
      checkOptionNames(context, ["messages", "state", "callId"]);
      if (!hop) refuseInsideTurn();
    });
    const { messages } = context;
    const state = context.state as State;
    let transcript: Transcript | undefined;
    let prompt = "";
    let number = known.attempt ?? 1;
    const tried = attempts.begin(messages);
    const count = (fault: Fault): number => {
      number = tried[fault === "model" ? "refused" : "number"](transcript ?? NO_HISTORY);
      return number;
    };
    const steps = runHandoff(model, {
      ...listening(args, context, known, { count, history: () => transcript ?? historyIn(context) }),
      hop,
      needsReceipt: true,
      submit() {
        // A host with no history to give says so. One that forgot would otherwise archive empty records unawares.
        if ((archive || refusalArchive) && !("messages" in context)) {
          throw refusal("hook_failed", "there is nothing to archive. Pass messages to accept()");
        }
        transcript = messages === undefined ? undefined : readTranscript(messages);
        return submit(gate, args, state, transcript);
      },
      archive: archive && ((redacted) => archive.put(blankAttempts(transcript ?? NO_HISTORY, name, redacted).citable)),
      *deliver(payload, receipt) {
        prompt = contract.render(payload);
        yield* waitFor("onHandoff", () => onHandoff?.(payload as Payload<Of>, { prompt, receipt, state }));
      },
    });
    const outcome = await runAwaiting(steps);
    if (outcome.success) {
      tried.accepted();
      return {
        result: { success: true, data: outcome.data as Payload<Of>, prompt, receipt: outcome.receipt as Receipt },
      };
    }
    const { error, fault } = outcome;
    const retry = fault === "model" && number < maxAttempts;
    const citable = transcript && blankAttempts(transcript, name).citable;
    const feedback =
      fault === "host" ? hostFaultFeedback(gate, args) : modelFeedback(gate, args, { error, retry, citable });
    return { result: { success: false, error, feedback, retry }, fault };
  };

  const tool = Object.freeze<HandoffTool<Of, State>>({
    name,
    description: gate.description,
    contract,
    ...{ [USES]: [{ kind: "tool", name, contract, policy, hop, filled: [...gate.fill.keys()] }] },
    jsonSchema: (schemaOptions = {}) =>
      namingContract(model.name, () => {
        checkOptionNames(schemaOptions, ["target"]);
        return writeSchema(gate.argumentShape, schemaOptions.target);
      }),
    accept: async (args, context: Context<State> = {}) => (await attempt(args, context)).result,
  });
  return { tool, gate, attempt, report };
}

/**
 * Makes the tool that a sender's model calls to hand off. Give any provider SDK its `name`, `description` and
 * `jsonSchema({ target })`, and pass the model's arguments to `accept`.
 *
 * @example
 * const handoff = defineHandoffTool(toRepair, { archive: memoryArchive() });
 * const result = await handoff.accept(call.arguments, { messages, callId: call.id });
 * if (result.success) await runReceiver(result.prompt);
 * else messages.push({ role: "tool", tool_call_id: call.id, content: result.feedback });
 */
export function defineHandoffTool<
  Of extends AnyContract,
  State = unknown,
  Rules = unknown,
  Filled extends string = never,
>(contract: Of, options: HandoffToolOptions<Of, State, Rules, Filled> = {}): HandoffTool<Of, State> {
  return openTool(contract, options).tool;
}
