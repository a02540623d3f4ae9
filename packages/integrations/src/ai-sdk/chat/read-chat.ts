import type { Transfer } from "../seat";
import { checkParts, type OpenCall } from "./check-parts";
import { openRuns } from "./open-runs";
import type { Message, RunRecord } from "./run-record";
import type { Sealer } from "./sealer";

/** What one agent knows: the payload that it was last handed, and its own messages. */
interface Thread {
  readonly payload?: object;
  readonly messages: Message[];
}

/** The run that a history calls for. */
export interface NextRun extends Thread, Pick<RunRecord, "previous" | "heard" | "hops"> {
  readonly agent: string;
  /** Its place in the chat. */
  readonly index: number;
  /** The calls that this run may bring a result for. */
  readonly open: readonly OpenCall[];
  /** The ids of the calls in the message that this run adds to. */
  readonly shownIds: readonly unknown[];
  /** The flow's records under which the earlier runs were made. */
  readonly recordIds: ReadonlySet<string>;
  /** Set when the agent has handed off already, and runs only for the calls that were waiting for approval. */
  readonly transfer: Transfer | undefined;
}

/** Checks a whole history, and builds the next agent's input from its handoff and its own runs. */
export async function readChat(uiMessages: unknown, start: string, sealer: Sealer): Promise<NextRun> {
  const { greeting, runs, unheard, link } = await openRuns(uiMessages, sealer);
  const results = new Map(runs.flatMap(({ record }) => Object.entries(record.results)));
  let holder = runs[0]?.agent ?? start;
  const threads = new Map<string, Thread>([[holder, { messages: [...greeting] }]]);
  const open: OpenCall[] = [];
  const continued = unheard.length ? [] : runs.filter(({ message }) => message === runs.at(-1)?.message);
  const shownIds = continued.flatMap(({ parts }) => parts.map(({ toolCallId }) => toolCallId));
  const next = {
    ...link,
    index: runs.length,
    open,
    shownIds,
    recordIds: new Set(runs.flatMap(({ record }) => record.flow ?? [])),
    hops: unheard.length ? 0 : (runs.at(-1)?.record.hops ?? 0),
  };

  for (const [index, run] of runs.entries()) {
    const { agent, heard, record } = run;
    const { transfer } = record;
    holder = transfer?.to ?? holder;
    const isLast = index === runs.length - 1 && !unheard.length;
    const checked = await checkParts(run, { index, results, isLast, isHolder: !transfer && agent === holder });
    const thread = threads.get(agent) as Thread;
    thread.messages.push(...heard, { role: "assistant", parts: checked.parts });
    open.push(...checked.open);
    if (checked.open.some(({ answer }) => answer)) return { ...next, ...thread, agent, transfer };
    if (!transfer) continue;
    const earlier = (transfer.resume && threads.get(holder)?.messages) || [];
    const prompt: Message = { role: "user", parts: [{ type: "text", text: transfer.prompt }] };
    threads.set(holder, { payload: JSON.parse(transfer.envelope).payload, messages: [...earlier, prompt] });
  }
  const { payload, messages } = threads.get(holder) as Thread;
  return { ...next, agent: holder, payload, messages: [...messages, ...unheard], transfer: undefined };
}
