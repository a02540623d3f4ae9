import { type Part, TaskState } from "@a2a-js/sdk";
import type { AgentExecutor, ServerCallContext } from "@a2a-js/sdk/server";
import { type AnyContract, DefinitionError, type Payload, type Policy } from "@handoff-contract/core";
import {
  extendPolicy,
  type Hop,
  hopModelOf,
  isContract,
  modelOf,
  POLICY_KEYS,
  report,
  runAwaiting,
  runHandoff,
  USES,
} from "@handoff-contract/core/internal";
import type { Promisable } from "type-fest";
import { ensureFinished } from "../shared/finish-reason";
import { viewAnswer } from "../shared/flow-answers";
import { withHops } from "../shared/nested-hops";
import { receiverFailure } from "../shared/receiver-failure";
import { runAs, serveUnmasked } from "../shared/turns";
import { addUsage, type ReceiverUsage, type StatedUsage } from "../shared/usage";
import { receivingUse } from "../shared/uses";
import { openRequest } from "./open-request";
import { taskEvents } from "./task-events";
import { dataPart, envelopePart, hopsIn, taskMetadata, textPart } from "./wire";

/** All that a receiver learns of a request. */
export interface ReceivedHandoff<Data> {
  readonly payload: Data;
  /** The rendered payload: the whole input for the receiver's model. */
  readonly prompt: string;
  /** The name of the contract that the payload passed. */
  readonly contract: string;
  /** The caller, as the server authenticated it. */
  readonly user: ServerCallContext["user"];
  /** Aborts when the task is cancelled. */
  readonly signal: AbortSignal;
  /**
   * Call it after each call of the receiver's model; it fits the AI SDK's and Mastra's `onStepFinish`. The tokens are
   * added up for the sender's `onUsage`. If the last `finishReason` is one such as `"length"`, the task fails.
   */
  readonly reportStep: (step: { usage?: StatedUsage | undefined; finishReason?: string | null | undefined }) => void;
}

/** The options of `contractExecutor`. `sensitive` and `leaks` also guard an answer that `returns` checks. */
export interface ContractExecutorOptions<Returns extends AnyContract | undefined> extends Policy {
  /** The contract for the way back. `run` then returns its payload, where otherwise it returns text. */
  returns?: Returns;
  /** From `flow.hop`. Each request then runs in a turn of its own, and its answer is masked for the caller. */
  hop?: Hop | undefined;
}

const FAILED = "The receiver failed.";

async function answerPart(
  answer: unknown,
  { returns, hop }: ContractExecutorOptions<AnyContract | undefined>,
  { sensitive, leaks }: Policy,
  replyTo: string,
): Promise<Part> {
  if (returns && (hop || sensitive?.length)) {
    const model = modelOf(returns);
    const policy = extendPolicy(model.policy, { sensitive, leaks }, POLICY_KEYS, model.shape);
    const submit = () => ({ input: answer });
    const back = hop && hopModelOf(hop).back;
    const checked = await runAwaiting(runHandoff(model, { direction: "receive", policy, hop: back, replyTo, submit }));
    if (!checked.success) throw checked.error;
    return envelopePart(returns, checked.data);
  }
  if (returns) return envelopePart(returns, answer);
  if (typeof answer !== "string")
    throw new DefinitionError("run must return text. To return fields, give contractExecutor a contract in returns");
  if (!hop) return textPart(answer);
  const { text, labels } = await viewAnswer(hop, answer, {});
  return textPart(text, labels);
}

/**
 * The receiving half: an executor that checks each request against the contract, or against the one it names in a
 * list, before `run` sees it. A bad request ends as a rejected task. An error in `run` ends as a failed task that does
 * not say why; `onRefusal` is told.
 *
 * @example
 * const executor = contractExecutor(toRepair, async ({ prompt, reportStep }) => {
 *   return (await generateText({ model, prompt, onStepFinish: reportStep })).text;
 * });
 */
export function contractExecutor<Of extends AnyContract, Returns extends AnyContract | undefined = undefined>(
  contract: Of | readonly Of[],
  run: (handoff: ReceivedHandoff<Payload<Of>>) => Promisable<Returns extends AnyContract ? Payload<Returns> : string>,
  options: ContractExecutorOptions<Returns> = {},
): AgentExecutor {
  const { returns, hop } = options;
  const policy = extendPolicy({}, options, [...POLICY_KEYS, "returns", "hop"]);
  const serve = hop === undefined ? serveUnmasked : hopModelOf(hop).serve;
  const contracts = [contract].flat() as AnyContract[];
  if (!contracts.length || ![...contracts, returns ?? contracts[0]].every(isContract)) {
    throw new DefinitionError("contractExecutor takes contracts made by defineContract or defineAllowlist");
  }
  if (typeof run !== "function") throw new DefinitionError("run must be a function of { payload, prompt }");
  const running = new Map<string, { contextId: string; controller: AbortController }>();

  const execute: AgentExecutor["execute"] = async (request, bus) => {
    const { taskId, contextId } = request;
    const task = taskEvents(bus, taskId, contextId);
    const { contract: chosen, opened } = await openRequest(contracts, request, policy, hop);
    task.start();
    if (!opened.success) {
      const { error } = opened;
      if (error.code === "hook_failed") return task.finish(TaskState.TASK_STATE_FAILED, [textPart(FAILED)]);
      return task.finish(TaskState.TASK_STATE_REJECTED, [textPart(error.message), dataPart(error.toJSON())]);
    }

    const controller = new AbortController();
    const { signal } = controller;
    const hops = { count: hopsIn(request.userMessage) };
    const replyTo = opened.receipt.id;
    let usage: ReceiverUsage | undefined;
    let finishReason: unknown;
    const reportStep: ReceivedHandoff<never>["reportStep"] = (step) => {
      usage = addUsage(usage, step.usage);
      finishReason = step.finishReason;
    };
    running.set(taskId, { contextId, controller });
    try {
      const received = { payload: opened.data, prompt: chosen.render(opened.data), contract: chosen.name };
      const given = { ...received, user: request.context.user, signal, reportStep };
      const answer = await withHops(hops, () => runAs(hop?.to, () => run(given)));
      signal.throwIfAborted();
      ensureFinished(finishReason);
      const part = await answerPart(answer, { returns, hop }, policy, replyTo);
      signal.throwIfAborted();
      task.answer(part);
      task.finish(TaskState.TASK_STATE_COMPLETED, undefined, taskMetadata(hops.count, usage));
    } catch (error) {
      if (signal.aborted) return;
      // Left to the SDK, an error's text would go to the sender.
      const model = modelOf(chosen);
      const listeners = extendPolicy(model.policy, { onRefusal: policy.onRefusal }, POLICY_KEYS);
      report(model, receiverFailure(error), { policy: listeners, direction: "receive", replyTo });
      task.finish(TaskState.TASK_STATE_FAILED, [textPart(FAILED)], taskMetadata(hops.count, usage));
    } finally {
      running.delete(taskId);
    }
  };

  const uses = contracts.map((one) => receivingUse(one, policy));
  const { sensitive, leaks } = policy;
  if (returns) uses.push({ ...receivingUse(returns, sensitive?.length ? { sensitive, leaks } : {}), isWayBack: true });

  return {
    ...{ [USES]: uses.map((use) => ({ ...use, hop, isExecutor: true })) },
    execute: (request, bus) => serve(() => execute(request, bus)),

    async cancelTask(taskId, bus) {
      const task = running.get(taskId);
      task?.controller.abort();
      taskEvents(bus, taskId, task?.contextId ?? "").finish(TaskState.TASK_STATE_CANCELED);
    },
  };
}
