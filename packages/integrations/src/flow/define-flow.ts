import { DefinitionError } from "@handoff-contract/core";
import { checkOptionNames, FLOW, HOP, type Hop, type HopModel } from "@handoff-contract/core/internal";
import { clearanceOf, type FlowDefinition, type FlowModel, readDefinition } from "./definition";
import { runTurn, serve, type TurnOptions } from "./run-turn";
import { viewStream } from "./streams";
import { type ToolEnds, wrapTool } from "./tool";
import { turnOf } from "./turn";

/** Who may see what, over whole conversations. One object serves any number of them. */
export interface Flow<Reader extends string = string> {
  /**
   * Runs one turn of a conversation. Hops, wrapped tools and views work only inside it. It stays open while a stream
   * that `run` returns is being read.
   */
  turn<Result, Input = undefined, To extends string = Reader>(
    options: TurnOptions<string extends To ? To : To extends Reader ? To : Reader, Input>,
    run: (input: Input) => Result,
  ): Promise<Awaited<Result>>;
  /** The `hop` option of a handoff or of `contractExecutor`. `to` reads the payload, and `from` reads the answer. */
  hop(ends: { from: Reader; to: Reader }): Hop;
  /** Wraps a tool's function. `to` reads its first argument, and `from` reads its result or error. */
  tool<Input, Rest extends unknown[], Result>(
    ends: ToolEnds<Reader>,
    execute: (input: Input, ...rest: Rest) => Result,
  ): (input: Input, ...rest: Rest) => Result extends AsyncGenerator ? Result : Promise<Awaited<Result>>;
  /** A reply, or any data, as `to` may see it. A number that is masked becomes a string. */
  view<Value>(value: Value, options: { to: Reader }): Promise<Value>;
  /** The same for text that is streamed. It holds back about a dozen words, so that no split mask or value is missed. */
  viewStream(options: { to: Reader }): TransformStream<string, string>;
}

function makeHop(flow: FlowModel, from: string, to: string): Hop {
  const model: HopModel = {
    get back() {
      return makeHop(flow, to, from);
    },
    terms: { labels: flow.labels, readers: flow.readers, storesPlainText: flow.storesPlainText },
    senderSeesAll: Object.keys(flow.labels).every((label) => clearanceOf(flow, from).includes(label)),
    enter: (via, isBlind) => turnOf(flow, `the hop from "${from}" to "${to}"`).passage({ from, to }, via, isBlind),
    serve: (run) => serve(flow, run),
  };
  return Object.freeze({ from, to, [HOP]: model }) as unknown as Hop;
}

/** Checks that each of `names` is a reader. */
function checkEnds(flow: FlowModel, options: object, names: readonly string[], others: readonly string[] = []): void {
  checkOptionNames(options ?? {}, [...names, ...others]);
  for (const name of names) clearanceOf(flow, Reflect.get(options ?? {}, name));
}

/**
 * Labels values, and says who may see each label. A reader sees the values that it is cleared for, and a stable mask
 * such as `[payment_viqttish]` in place of each other one.
 *
 * @example
 * const flow = defineFlow({
 *   labels: { health: ["diagnosis"], payment: ["card", pii.card] },
 *   readers: { clinical: ["health"], payments: [], gateway: ["payment"], customer: ["health"] },
 * });
 */
export function defineFlow<Label extends string, Reader extends string>(
  definition: FlowDefinition<Label, Reader>,
): Flow<Reader> {
  const flow = readDefinition(definition ?? {});
  return Object.freeze({
    [FLOW]: {
      labels: flow.labels,
      readers: flow.readers,
      storesPlainText: flow.storesPlainText,
      watchers: flow.watchers,
    },
    turn: (options: TurnOptions<string, unknown>, run: (input: unknown) => unknown) =>
      runTurn(flow, options ?? {}, run, (reader) => makeHop(flow, reader, reader)),
    hop(ends: { from: string; to: string }) {
      checkEnds(flow, ends, ["from", "to"]);
      return makeHop(flow, ends.from, ends.to);
    },
    tool(ends: ToolEnds, execute: (...args: unknown[]) => unknown) {
      checkEnds(flow, ends, ["from", "to"], ["name"]);
      if (typeof ends.name !== "string" || !ends.name || typeof execute !== "function")
        throw new DefinitionError("flow.tool takes { name, from, to } and the tool's function");
      const wrapped = wrapTool(flow, { ...ends }, execute);
      flow.callers.set(wrapped, ends.from);
      return wrapped;
    },
    async view(value: unknown, options: { to: string }) {
      checkEnds(flow, options, ["to"]);
      return turnOf(flow, "flow.view").view(value, options.to, "view");
    },
    viewStream(options: { to: string }) {
      checkEnds(flow, options, ["to"]);
      return viewStream(turnOf(flow, "flow.viewStream"), options.to);
    },
  }) as Flow<Reader>;
}
