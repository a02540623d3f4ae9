import { DefinitionError, HandoffError } from "@handoff-contract/core";
import { checkOptionNames, refusal } from "@handoff-contract/core/internal";
import { createUIMessageStream, generateId, type UIMessage, type UIMessageChunk } from "ai";
import type { Promisable } from "type-fest";
import { type OpenTurn, openTurn } from "../../shared/turns";
import { claimApprovals } from "./approvals";
import { type NextRun, readChat } from "./read-chat";
import { type Responding, runAgent } from "./run-agent";
import { invalidHistory } from "./run-record";
import { createSealer } from "./sealer";
import { checkCallers, readTeam, type TeamAgent } from "./team";

/** The options of `createTeamUIStream`. */
export interface TeamUIStreamOptions {
  /** `ToolLoopAgent`s, by the names that their handoffs use. Stored chats hold these names. */
  agents: Readonly<Record<string, TeamAgent>>;
  /** The agent that a new chat begins at. */
  start: string;
  /** The whole history, as `useChat` sends it. */
  uiMessages: readonly unknown[];
  /** The history is valid under this id alone. Put the signed-in user's id in it, so that no one else can use it. */
  chatId: string;
  /** A random string of at least 32 characters. In a list, the first seals and any of them opens. */
  secret: string | readonly string[];
  /**
   * Inside `flow.turn`: the reader that the person at the browser is. Each key of `agents` must be a reader too.
   * Default: the browser gets a mask for every labelled value.
   */
  reader?: string | undefined;
  /** Stops the agent that is running, and starts no other. So does cancelling the stream. */
  abortSignal?: AbortSignal | undefined;
  /** Whether the browser gets the models' reasoning. Default: true. */
  sendReasoning?: boolean | undefined;
  /**
   * Records that an approval is being used, and returns true only the first time for an id. Default: a list in this
   * process's memory, which does not serve several servers or outlive a restart.
   */
  claimApproval?: ((id: string) => Promisable<boolean>) | undefined;
  /**
   * Gets each error of a model, a tool or a hook, and may return the text for the browser. Default text: the message of a
   * `HandoffError` or a `DefinitionError`, which holds no value, and "An error occurred." for any other.
   */
  onError?: ((error: unknown) => unknown) | undefined;
  /** Gets the history with this response in it, to store. It is also called after an error or an abort. */
  onFinish?: ((event: { messages: UIMessage[]; isAborted: boolean }) => unknown) | undefined;
}

const REQUIRED = ["agents", "start", "uiMessages", "chatId", "secret"];
const HOOKS = ["claimApproval", "onError", "onFinish"] as const;

async function describeError(
  error: unknown,
  { onError, reader }: TeamUIStreamOptions,
  turn: OpenTurn | undefined,
): Promise<string> {
  try {
    const text = onError?.(error);
    if (typeof text === "string") return turn ? await turn.view(text, reader, "the chat") : text;
    Promise.resolve(text).catch(() => {});
  } catch {
    // The error being reported matters more than the listener's, or the store's.
  }
  return error instanceof HandoffError || error instanceof DefinitionError ? error.message : "An error occurred.";
}

/** The history as the browser holds it once it has read these chunks, each of which is JSON. */
async function withChunks(history: readonly unknown[], chunks: readonly string[]): Promise<UIMessage[]> {
  let updated: UIMessage[] = [];
  await createUIMessageStream({
    originalMessages: history as UIMessage[],
    execute({ writer }) {
      for (const chunk of chunks) writer.write(JSON.parse(chunk));
    },
    onFinish({ messages }) {
      updated = messages;
    },
  }).pipeTo(new WritableStream());
  return updated;
}

/**
 * Answers one request of a `useChat` page with a team of agents. The agent that holds the conversation runs, and after
 * a `contractHandoff` to a name, so does the receiver. Each reads only its payload and its own part of the chat.
 * Rejects with a `HandoffError`, before any agent runs, if the history is not as the server wrote it.
 *
 * @example
 * const stream = await createTeamUIStream({ agents: { triage, refunds }, start: "triage", uiMessages, chatId, secret });
 * return createUIMessageStreamResponse({ stream });
 */
export async function createTeamUIStream(
  options: TeamUIStreamOptions,
): Promise<ReadableStream<UIMessageChunk> & AsyncIterable<UIMessageChunk>> {
  checkOptionNames(options, [...REQUIRED, ...HOOKS, "abortSignal", "sendReasoning", "reader"]);
  for (const hook of HOOKS) {
    if (options[hook] !== undefined && typeof options[hook] !== "function")
      throw new DefinitionError(`${hook} must be a function`);
  }
  const { start, uiMessages, abortSignal, sendReasoning = true, onFinish, reader } = options;
  const team = readTeam(options.agents, start);
  const turn = openTurn();
  if (!turn && reader !== undefined) throw new DefinitionError("reader is for a chat that runs inside flow.turn");
  for (const name of [...team.keys(), ...(reader === undefined ? [] : [reader])]) turn?.checkReader(name);
  if (turn) for (const [name, { settings }] of team) checkCallers(name, settings, turn);
  const sealer = await createSealer(options.secret, options.chatId);

  async function read(messages: unknown): Promise<NextRun> {
    const next = await readChat(messages, start, sealer).catch((error: unknown) => {
      throw error instanceof HandoffError ? error : invalidHistory("it is not JSON, or is nested too deeply");
    });
    if (team.has(next.agent)) return next;
    throw refusal("unknown_agent", `"${next.agent}" holds this chat, and is no longer in agents`);
  }

  const first = await read(uiMessages);
  // A turn with `first: true` begins a lost record again, and the new one would not mask the history's values.
  for (const recordId of first.recordIds) turn?.checkRecord(recordId);
  const history = [...uiMessages] as UIMessage[];
  if (!abortSignal?.aborted) await claimApprovals(first.open, options.claimApproval);
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, ...(abortSignal ? [abortSignal] : [])]);

  async function respond(send: (chunk: UIMessageChunk) => void): Promise<void> {
    const chunks: string[] = [];
    const write: Responding["write"] = (chunk) => {
      chunks.push(JSON.stringify(chunk));
      send(chunk);
    };
    const describe: Responding["describe"] = (error) => describeError(error, options, turn);
    const response = { team, sealer, signal, sendReasoning, write, describe, turn, reader };
    const last = history.at(-1);
    write({ type: "start", messageId: last?.role === "assistant" ? last.id : generateId() });
    let closing: UIMessageChunk;
    try {
      let ending = signal.aborted ? ({ type: "abort" } as const) : await runAgent(first, response);
      // A receiver's input is read from the history now just as it will be on every later turn.
      while (ending.type === "moved") ending = await runAgent(await read(await withChunks(history, chunks)), response);
      closing = ending;
    } catch (error) {
      closing = { type: "error", errorText: await describe(error) };
    }
    try {
      await onFinish?.({ messages: await withChunks(history, chunks), isAborted: closing.type === "abort" });
    } catch (error) {
      closing = { type: "error", errorText: await describe(error) };
    }
    send(closing);
  }

  const stream = new ReadableStream<UIMessageChunk>({
    start(controller) {
      // The response goes on after a cancel, so that `onFinish` hears of the tools that were running.
      const whileOpen = (act: () => void): void => void (cancelled.signal.aborted || act());
      respond((chunk) => whileOpen(() => controller.enqueue(chunk)))
        .finally(turn?.hold())
        .then(
          () => whileOpen(() => controller.close()),
          (error: unknown) => controller.error(error),
        );
    },
    cancel: () => cancelled.abort(),
  });
  return stream as typeof stream & AsyncIterable<UIMessageChunk>;
}
