import type { FinishReason, UIMessageChunk } from "ai";
import type { OpenTurn } from "../../shared/turns";
import { IS_PRIVATE, type Seat } from "../seat";
import { type Viewing, viewChunk, viewChunks, viewMessages } from "./flow-view";
import { toModelMessages } from "./model-messages";
import type { NextRun } from "./read-chat";
import { Recorder } from "./recorder";
import type { Sealer } from "./sealer";
import { type SeatedAgent, seatAgent } from "./seated-agent";
import { checkCallers, checkNoHeldHistory, checkTransfers, type Member, type Team } from "./team";

/** What the runs of one response share. */
export interface Responding {
  readonly team: Team;
  readonly sealer: Sealer;
  readonly signal: AbortSignal;
  readonly sendReasoning: boolean;
  /** Inside a flow: its turn, and the reader that the browser is. */
  readonly turn: OpenTurn | undefined;
  readonly reader: string | undefined;
  write(chunk: UIMessageChunk): void;
  /** What the browser may be told of an error. */
  describe(error: unknown): Promise<string>;
}

/** How a run ended. With `"moved"`, another agent holds the conversation and nothing waits for the user. */
export type Ending =
  | { readonly type: "moved" }
  | { readonly type: "abort" }
  | { readonly type: "finish"; readonly finishReason: FinishReason | undefined };

/** How long an aborted run waits for the tools that it has started. */
const ABORT_GRACE_MS = 3000;

/** The SDK drops what arrives after an abort, but a tool that has run belongs in the history. */
async function passLateResults(
  { started }: SeatedAgent,
  recorder: Recorder,
  viewing: Viewing | undefined,
): Promise<void> {
  const pass = async (chunk: UIMessageChunk): Promise<void> =>
    recorder.pass(viewing ? await viewChunk(viewing, chunk) : chunk);
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([
    Promise.all([...started.values()].map(({ settled }) => settled)),
    new Promise((resolve) => {
      timer = setTimeout(resolve, ABORT_GRACE_MS);
    }),
  ]);
  clearTimeout(timer);
  for (const [toolCallId, { toolName, input, output }] of started) {
    const sent = recorder.sentOf(toolCallId);
    if (sent === "nothing") await pass({ type: "tool-input-available", toolCallId, toolName, input });
    if (sent !== "result" && output) await pass({ type: "tool-output-available", toolCallId, output: output.value });
  }
}

/** Streams one agent's run, with its record. It rejects with the run's error, once that record is complete. */
export async function runAgent(next: NextRun, response: Responding): Promise<Ending> {
  const { team, sealer, signal, sendReasoning, write, describe, turn, reader } = response;
  const member = team.get(next.agent) as Member;
  const { payload, transfer } = next;
  const viewing = turn && { turn, reader, agent: next.agent };
  const seat: Seat = { hops: { count: next.hops }, payload, transfer, deciding: Promise.resolve() };
  const seated = seatAgent(member, seat, (call) => {
    checkTransfers(next.agent, call, team);
    if (turn) checkCallers(next.agent, call, turn);
    if (payload) checkNoHeldHistory(next.agent, call);
  });
  const toolErrors = new Map<string | undefined, unknown>();
  const errors: unknown[] = [];
  const recorder = new Recorder({
    next,
    seat,
    sealer,
    recordId: turn?.recordId,
    write,
    errorTextOf: (toolCallId) => describe(toolErrors.get(toolCallId)),
    traitsOf(toolName) {
      const tool = seated.tools[toolName];
      return { runsInBrowser: tool !== undefined && !tool.execute, isPrivate: IS_PRIVATE in Object(tool) };
    },
  });
  // Chunks hold only an error's text. This callback is shown the error itself, and adds no metadata.
  function messageMetadata({ part }: { part: { type: string; toolCallId?: string; error?: unknown } }): undefined {
    if (part.type === "error") errors.push(part.error);
    else if (part.error !== undefined) toolErrors.set(part.toolCallId, part.error);
  }

  let ending: Ending = { type: "finish", finishReason: undefined };
  await recorder.seal();
  try {
    signal.throwIfAborted();
    const own = turn ? await viewMessages(turn, next.agent, next.messages) : next.messages;
    const messages = await toModelMessages(own, member.tools);
    const result = await seated.agent.stream({ messages, abortSignal: signal });
    const options = { sendStart: false, sendSources: true, sendReasoning, messageMetadata };
    const chunks = result.toUIMessageStream(options);
    for await (const chunk of viewing ? viewChunks(viewing, chunks) : chunks) {
      if (chunk.type === "finish") ending = { type: "finish", finishReason: chunk.finishReason };
      else if (chunk.type === "abort") ending = { type: "abort" };
      else if (chunk.type !== "error" && !(seated.isSilenced && chunk.type.endsWith("-step")))
        await recorder.pass(chunk);
    }
  } catch (error) {
    errors.push(error);
  }
  if (signal.aborted) ending = { type: "abort" };
  if (ending.type === "abort" || errors.length)
    await passLateResults(seated, recorder, viewing).catch((error) => errors.push(error));
  await recorder.seal({ isOver: true });
  if (ending.type === "abort") return ending;
  if (errors.length) throw errors[0];
  return seat.transfer && !recorder.isWaiting ? { type: "moved" } : ending;
}
