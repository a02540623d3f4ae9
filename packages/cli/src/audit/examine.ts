// Follows one run from its start, and says at each handoff what the history held and what the arguments took along.
import type { ToolCall, Transcript } from "@handoff-contract/core";
import {
  copyFinder,
  findCredentials,
  isObject,
  isSecretKey,
  occurrencesIn,
  readings,
  SensitiveValues,
} from "@handoff-contract/core/internal";
import { detect, type Find, findsIn, type Origin, scalarsIn } from "./finds";
import { kindOfKey, plainName } from "./kinds";
import type { Names } from "./names";

/** What is known of one logged handoff. */
export interface Examined {
  readonly call: ToolCall;
  readonly historyBytes: number;
  /** The private values in the history before the call. */
  readonly held: readonly Origin[];
  /** The values in the call's arguments: private ones, and copies from any record. */
  readonly crossed: readonly Origin[];
  /** Each id that the sender had passed to a tool, and whether the arguments hold any of its values. */
  readonly ids: readonly { key: string; sample: unknown; isKept: boolean }[];
}

const ID_KEY = /._(?:ids?|uuid|number|no|ref|reference)$|^(?:sku|confirmation_code|booking_code)$/;
const NOT_AN_ID = /^(?:line|page|row|column|port|step|tool_call|tool_use)_/;

/** A call's arguments as a payload. Those that are no object become one field. */
export function payloadOf({ input }: ToolCall): Record<string, unknown> {
  return isObject(input) ? input : input === null || input === "" ? {} : { input };
}

/** The values that a run has shown so far. Copies of them are found as the guard finds them. */
class History {
  readonly held = new Map<string, Origin>();
  readonly ids = new Map<string, Set<string | number>>();
  bytes = 0;
  private readonly origins = new Map<string, { origin: Origin; path: Parameters<SensitiveValues["add"]>[1] }>();
  private readonly values = new SensitiveValues();
  private readonly findCopies = copyFinder(this.values, false);

  constructor() {
    this.values.startTranscript();
  }

  add({ value, ...origin }: Find): void {
    const id = [origin.kind, origin.detector, origin.isPossible, origin.key].join();
    if (origin.kind) this.held.set(id, origin);
    // The key tells the guard how else a value is spelt.
    const known = this.origins.get(id) ?? {
      origin,
      path: { rule: id, id, keys: [origin.key || (origin.kind ?? "")], anyDepth: true },
    };
    this.origins.set(id, known);
    this.values.add(value, known.path);
  }

  addIds({ tool, input, failed }: ToolCall): void {
    if (failed || !isObject(input)) return;
    for (const [written, value] of Object.entries(input)) {
      // The `id` of `get_order` is an order's.
      const key = written === "id" ? `${plainName(tool).split("_").at(-1)}_id` : written;
      const name = plainName(key);
      if (!ID_KEY.test(name) || NOT_AN_ID.test(name) || kindOfKey(key) || isSecretKey(key)) continue;
      for (const id of [value].flat())
        if ((typeof id === "string" && id) || typeof id === "number")
          this.ids.set(key, (this.ids.get(key) ?? new Set()).add(id));
    }
  }

  copiesIn(texts: readonly string[]): Origin[] {
    const ids = new Set<string | undefined>();
    for (const text of texts) {
      this.findCopies(text, (_, sources) => {
        for (const { id } of sources) ids.add(id);
      });
    }
    return [...ids].flatMap((id) => this.origins.get(id as string)?.origin ?? []);
  }
}

/** A payload's strings and numbers, and the keys below its top, which may be data. */
function textsOf(payload: object): string[] {
  const keys: string[] = [];
  const pending: unknown[] = Object.values(payload);
  for (const value of pending) {
    if (typeof value !== "object" || !value) continue;
    for (const [key, member] of Object.entries(value)) {
      if (/[\d@ ]/.test(key) && !Array.isArray(value)) keys.push(key);
      pending.push(member);
    }
  }
  return [...scalarsIn(payload), ...keys];
}

function examine(call: ToolCall, history: History, own: readonly Find[]): Examined {
  const texts = textsOf(payloadOf(call));
  const all = readings(texts);
  const encoded = all.flatMap(({ text, run }): Origin[] =>
    run ? [...detect(text), ...findCredentials(text).map(() => ({ kind: "credential" as const }))] : [],
  );
  const occurs = occurrencesIn(texts.join("\n").toLowerCase());
  return {
    call,
    historyBytes: history.bytes,
    held: [...history.held.values()],
    crossed: [...history.copiesIn(all.map(({ text }) => text)), ...own.filter(({ kind }) => kind), ...encoded],
    ids: Array.from(history.ids, ([key, values]) => ({
      key,
      sample: values.values().next().value,
      isKept: [...values].some((id) => occurs(String(id).toLowerCase().replace(/^#/, ""))),
    })),
  };
}

/** The run's messages and calls, in order. */
function* stepsOf({ messages, calls }: Transcript): Generator<string | ToolCall> {
  const positions = new Map(calls.map(({ ref }, index) => [ref, index]));
  let next = 0;
  for (const { text, calls: refs = [] } of messages) {
    yield text;
    for (const ref of refs) while (next <= (positions.get(ref) as number)) yield calls[next++] as ToolCall;
  }
  yield* calls.slice(next);
}

/** The transcript as it was when `call` was made. */
export function historyBefore({ messages, calls }: Transcript, call: ToolCall): Transcript {
  const turn = messages.findIndex((message) => message.calls?.includes(call.ref));
  return {
    messages: messages.slice(0, turn < 0 ? undefined : turn + 1).map(({ role, text }) => ({ role, text })),
    calls: calls.slice(0, calls.indexOf(call)),
  };
}

/** Examines each of a run's `handoffs`. `names` learns the private values of the whole run. */
export function examineRun(transcript: Transcript, handoffs: ReadonlySet<ToolCall>, names: Names): Examined[] {
  const history = new History();
  const examined: Examined[] = [];
  const take = (text: string, finds: readonly Find[]): void => {
    for (const find of finds) names.learn(find);
    if (examined.length === handoffs.size) return;
    history.bytes += Buffer.byteLength(text);
    for (const find of finds) history.add(find);
  };
  for (const step of stepsOf(transcript)) {
    if (typeof step === "string") {
      names.learnProse(step);
      take(step, findsIn(step, "message"));
      continue;
    }
    const input = JSON.stringify(payloadOf(step));
    const own = findsIn(input, "arguments");
    if (handoffs.has(step)) {
      examined.push(examine(step, history, own));
      names.learnProse(input);
      // What one handoff said is no record that the next could copy from.
      take(
        input,
        own.filter(({ kind }) => kind),
      );
    } else {
      take(input, own);
      history.addIds(step);
    }
    take(step.output, findsIn(step.output, "result"));
  }
  return examined;
}
