import { isDeepStrictEqual } from "node:util";
import { defineFlow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { countPrivate, KINDS, total } from "./private-values";
import { type Section, sum } from "./report";
import { type Message, type Run, resultsOf } from "./runs";

const flow = defineFlow({
  labels: {
    personal: ["dob", "email", "address", pii.birthDate, pii.email],
    payment: ["payment_id", /(?:credit_card|gift_card|certificate)_\d+/],
  },
  readers: { agent: [], airline: ["personal", "payment"], customer: ["personal", "payment"] },
});

/** What the agent was shown, and whether each call and each reply arrived as it was recorded. */
interface Replay {
  readonly seen: unknown[];
  readonly calls: boolean[];
  readonly replies: boolean[];
}

async function streamed(text: string): Promise<string> {
  let shown = "";
  const pieces = new ReadableStream<string>({
    start(controller) {
      for (const piece of text.match(/.{1,7}/gsu) ?? []) controller.enqueue(piece);
      controller.close();
    },
  });
  const screen = new WritableStream<string>({
    write(piece) {
      shown += piece;
    },
  });
  await pieces.pipeThrough(flow.viewStream({ to: "customer" })).pipeTo(screen);
  return shown;
}

/** The recorded model saw real values, so what it wrote is masked first, as if it had copied the masks. */
async function act({ content, tool_calls }: Message, outputs: string[], replay: Replay): Promise<void> {
  if (content) replay.replies.push((await streamed(await flow.view(content, { to: "agent" }))) === content);
  for (const { function: call } of tool_calls ?? []) {
    const recorded = JSON.parse(call.arguments);
    const tool = flow.tool({ name: call.name, from: "agent", to: "airline" }, (given: unknown) => {
      replay.calls.push(isDeepStrictEqual(given, recorded));
      return outputs.shift();
    });
    replay.seen.push(await tool(await flow.view(recorded, { to: "agent" })));
  }
}

async function replayRun(run: Run): Promise<Replay> {
  const replay: Replay = { seen: [], calls: [], replies: [] };
  const outputs = resultsOf(run).map(({ output }) => output);
  const conversation = crypto.randomUUID();
  await flow.turn({ conversation, first: true }, () => {});
  for (const message of run.traj) {
    if (message.role === "user")
      await flow.turn({ conversation, to: "agent", input: message.content }, (input) => replay.seen.push(input));
    if (message.role === "assistant") await flow.turn({ conversation }, () => act(message, outputs, replay));
  }
  return replay;
}

/** Replays each run for an agent that is cleared for nothing, between a customer and tools that are cleared for all. */
export async function checkFlow(runs: readonly Run[]): Promise<Section> {
  const replays: Replay[] = [];
  for (const run of runs) replays.push(await replayRun(run));
  const inputsOf = ({ traj }: Run): unknown[] =>
    traj.flatMap(({ role, content }) => (role === "user" || role === "tool" ? [content] : []));
  const countsOf = (seen: (run: Run, at: number) => unknown) =>
    runs.map((run, at) => countPrivate(run, JSON.stringify(seen(run, at))));
  const [control, masked] = [countsOf(inputsOf), countsOf((_, at) => replays[at]?.seen)];
  const row = (name: string, counts: typeof control) => [name, ...KINDS.map((kind) => sum(counts, (of) => of[kind]))];
  const [calls, replies] = [replays.flatMap(({ calls }) => calls), replays.flatMap(({ replies }) => replies)];
  return {
    title: "Each run in a flow whose agent is cleared for nothing",
    rows: [["the agent saw", ...KINDS], row("without a flow (control)", control), row("in the flow", masked)],
    expectations: {
      "the search finds private values without a flow": sum(control, total) > 0,
      [`the agent saw ${sum(masked, total)} private values`]: sum(masked, total) === 0,
      [`${sum(calls, Boolean)} of ${calls.length} tool calls got their real arguments`]: calls.every(Boolean),
      [`${sum(replies, Boolean)} of ${replies.length} streamed replies reached the customer whole`]:
        replies.every(Boolean),
    },
  };
}
