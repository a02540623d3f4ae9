// A stream is read after `turn` has returned it, and the agent behind it is still at work.
import { finished, Stream } from "node:stream";
import { isThenable } from "@handoff-contract/core/internal";
import { turns } from "../shared/turns";
import type { Turn } from "./turn";

/** A member that marks a framework's streamed result, and the one that settles when its run ends. */
const STREAMED_RESULTS = [
  // The AI SDK and Mastra.
  ["textStream", "finishReason"],
  // LangGraph's run stream.
  ["subgraphs", "output"],
  // The OpenAI Agents SDK.
  ["completed", "completed"],
] as const;

function holdUntilEnd(turn: Turn, stream: object): void {
  const release = turn.hold();
  // It takes web streams too, and neither locks nor reads them.
  finished(stream as NodeJS.ReadableStream, () => release());
}

/** A generator's body runs where it is read, so each step is brought back into the turn. */
export function heldGenerator<Item>(turn: Turn, source: AsyncGenerator<Item>): AsyncGenerator<Item> {
  const release = turn.hold();
  const asBefore = turn.callers.keep();
  const step =
    (name: "next" | "return" | "throw") =>
    async (given?: unknown): Promise<IteratorResult<Item>> => {
      let isDone = true;
      try {
        const result = await turns.run(turn, () => asBefore(() => source[name](given)));
        isDone = Boolean(result.done);
        return result;
      } finally {
        if (isDone) release();
      }
    };
  const held = { next: step("next"), return: step("return"), throw: step("throw"), [Symbol.asyncIterator]: () => held };
  return held as AsyncGenerator<Item>;
}

function holdFor(turn: Turn, result: unknown): void {
  if (typeof result !== "object" || result === null) return;
  // A proxy may throw for a member that it lacks.
  const member = (name: string): unknown => (name in result ? Reflect.get(result, name) : undefined);
  if (result instanceof Stream || typeof member("getReader") === "function") holdUntilEnd(turn, result);
  else if ("bodyUsed" in result) holdFor(turn, member("body"));
  else {
    const [, end] = STREAMED_RESULTS.find(([mark]) => mark in result) ?? [];
    const ended = end && member(end);
    if (!isThenable(ended)) return;
    const release = turn.hold();
    ended.then(release, release);
  }
}

/** Keeps a turn open for the stream that its callback returned, alone or as a member of a plain object. */
export function holdForResult<Result>(turn: Turn, result: Result): Result {
  if (Reflect.get(Object(result), Symbol.toStringTag) === "AsyncGenerator")
    return heldGenerator(turn, result as AsyncGenerator<unknown>) as Result;
  const isPlain = typeof result === "object" && result !== null && Object.getPrototypeOf(result) === Object.prototype;
  for (const each of isPlain ? [result, ...Object.values(result)] : [result]) holdFor(turn, each);
  return result;
}

export function viewStream(turn: Turn, reader: string): TransformStream<string, string> {
  const viewer = turn.viewText(reader, "viewStream");
  const pass = (shown: string, controller: TransformStreamDefaultController<string>): void => {
    if (shown) controller.enqueue(shown);
  };
  const stream = new TransformStream<string, string>({
    transform: async (piece, controller) => pass(await viewer.add(piece), controller),
    flush: async (controller) => pass(await viewer.end(), controller),
  });
  holdUntilEnd(turn, stream.readable);
  return stream;
}
