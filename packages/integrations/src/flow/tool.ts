import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import { isObject, isPause, refusal, runAwaiting, type Spares } from "@handoff-contract/core/internal";
import type { FlowModel } from "./definition";
import type { CallFact } from "./entries";
import { jsonOf } from "./json";
import { heldGenerator } from "./streams";
import { type Turn, turnOf } from "./turn";

/** A wrapped tool's name, the agent that calls it, and the reader that the tool is. */
export interface ToolEnds<Reader extends string = string> {
  /** The name that the model knows the tool by, and that `actionsTaken` lists. */
  name: string;
  /** The agent that calls it, and reads its results and errors. */
  from: Reader;
  /** The reader that gets its arguments. */
  to: Reader;
}

type Execute = (...args: unknown[]) => unknown;

/** Every turn reads the whole record, so a file's content does not belong in it. */
const MAX_KEPT_ARGUMENT = 4096;

function keptArguments(input: unknown): unknown {
  if (!isObject(input)) return undefined;
  const kept = Object.entries(input).flatMap(([name, value]) => {
    const json = jsonOf(value);
    return json && json.length <= MAX_KEPT_ARGUMENT ? [[name, JSON.parse(json)]] : [];
  });
  return Object.fromEntries(kept);
}

/** An error's message and name, and then each way in which a framework may print it. */
function printedForms(error: Error): [message: string, name: string, ...printed: string[]] {
  const json = "toJSON" in error && typeof error.toJSON === "function" ? error.toJSON() : undefined;
  const options = { depth: 8, maxStringLength: null, maxArrayLength: null, breakLength: Infinity };
  return [error.message, error.name, String(error), inspect(error, options), inspect(json, options)];
}

/** One call of a wrapped tool, which the store knows of before it runs. */
class Call {
  private id: string | undefined;

  constructor(
    private readonly turn: Turn,
    private readonly ends: ToolEnds,
  ) {}

  /** The arguments as the tool may see them. */
  async begin(given: unknown): Promise<unknown> {
    const { turn } = this;
    const { name: tool, from, to } = this.ends;
    await runAwaiting(turn.refresh());
    // A miscopied mask in a labelled field has been masked in its turn.
    const lens = turn.lensOf(to);
    if (lens.holdsStrangeMask([given, lens.open(given)])) {
      const message = `${tool} did not run: an argument holds a mask that this conversation does not know. Copy the mask exactly`;
      throw refusal("unknown_mask", message);
    }
    const input = keptArguments(given);
    const isResumed = (call: CallFact): boolean =>
      call.status === "paused" && call.tool === tool && JSON.stringify(call.input) === JSON.stringify(input);
    this.id = turn.conversation.calls.find(isResumed)?.id ?? randomUUID();
    turn.conversation.noteCall({ id: this.id, status: "pending", tool, from, input });
    // The tool's schema named its parameters, and the tool would miss one whose name was masked.
    const isParameter: Spares = ({ text, isKey }) => Boolean(isKey) && isObject(given) && Object.hasOwn(given, text);
    return runAwaiting(turn.show(given, to, `the arguments of ${tool}`, false, isParameter));
  }

  /** A result as the agent may see it. */
  show(result: unknown): Promise<unknown> {
    return this.turn.view(result, this.ends.from, `the result of ${this.ends.name}`);
  }

  end(status: CallFact["status"]): void {
    if (this.id) this.turn.conversation.noteCall({ id: this.id, status });
  }

  /** What to throw in place of the tool's error, which frameworks show to the model. */
  async fail(thrown: unknown): Promise<unknown> {
    const { turn, ends } = this;
    // LangGraph pauses and moves control by throwing.
    const isControl = Reflect.get(Object(thrown), "is_bubble_up") === true;
    this.end(isPause(thrown) ? "paused" : isControl ? "returned" : "failed");
    if (isControl) {
      await runAwaiting(turn.conversation.save());
      return thrown;
    }
    const via = `the error of ${ends.name}`;
    if (!(thrown instanceof Error)) return turn.view(thrown, ends.from, via);
    const forms = printedForms(thrown);
    const shown = await turn.view(forms, ends.from, via);
    if (shown === forms) return thrown;
    // Its stack, cause and members hold the value too, so none of them goes along.
    const masked = Object.assign(new Error(shown[0]), { name: shown[1] });
    return Object.defineProperty(masked, "revealCause", { value: () => thrown });
  }
}

async function runOnce(turn: Turn, call: Call, execute: Execute, [input, ...rest]: unknown[]): Promise<unknown> {
  const release = turn.hold();
  try {
    let result: unknown;
    try {
      const shown = await call.begin(input);
      result = await execute(shown, ...rest);
    } catch (thrown) {
      throw await call.fail(thrown);
    }
    call.end("returned");
    return await call.show(result);
  } finally {
    release();
  }
}

/** A tool that reports its progress, as the AI SDK allows. */
async function* runYielding(
  turn: Turn,
  call: Call,
  execute: Execute,
  [input, ...rest]: unknown[],
): AsyncGenerator<unknown> {
  try {
    for await (const result of execute(await call.begin(input), ...rest) as AsyncIterable<unknown>) {
      yield await call.show(result);
    }
  } catch (thrown) {
    throw await call.fail(thrown);
  }
  call.end("returned");
  await runAwaiting(turn.conversation.save());
}

export function wrapTool(flow: FlowModel, ends: ToolEnds, execute: Execute): Execute {
  const what = `the tool ${ends.name}`;
  flow.wrapped.set(ends.name, (flow.wrapped.get(ends.name) ?? new Set<string>()).add(ends.from));
  const enter = (): Turn => {
    const turn = turnOf(flow, what);
    turn.callers.checkCall(ends.name, ends.from);
    return turn;
  };
  if (Reflect.get(execute, Symbol.toStringTag) === "AsyncGeneratorFunction") {
    return (...args) => {
      const turn = enter();
      return turn.callers.runAs(undefined, () =>
        heldGenerator(turn, runYielding(turn, new Call(turn, ends), execute, args)),
      );
    };
  }
  return async (...args) => {
    const turn = enter();
    // What a tool gets from other tools reaches its caller only through its own result.
    return turn.callers.runAs(undefined, () => runOnce(turn, new Call(turn, ends), execute, args));
  };
}
