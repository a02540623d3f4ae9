// Finds the runs in one record of a log, whatever a benchmark, an export or a gateway has put around them.
import { holdsMessages, isObject } from "@handoff-contract/core/internal";
import { exchangeIn } from "./exchange";
import { textOf } from "./identity";

/** The messages of one run, before they are read. */
export interface Logged {
  readonly content: unknown;
  /** The objects that they lie in, the outermost first. */
  readonly holders: readonly Record<string, unknown>[];
  /** Whether a benchmark recorded it, so that no other record holds a part of it. */
  readonly isWhole?: boolean;
  readonly hasUnreadResponse?: boolean;
}

/** Where benchmarks and exports keep a run, or a list of runs. tau-bench has `traj`. */
const WRAPPERS = ["traj", "trajectory", "transcript", "conversation", "chat_history", "conversations"];
const LISTS = ["runs", "simulations", "sessions", "traces", "results", "data"];
const OF_A_BENCHMARK = ["traj", "trajectory", "simulations"];

function wrappedIn(value: Record<string, unknown>, holders: Logged["holders"]): Logged[] | undefined {
  // Events have `data` and `results` too.
  for (const key of value.type ? WRAPPERS : [...WRAPPERS, ...LISTS]) {
    const inner = value[key];
    let runs: Logged[] | undefined;
    if (!Array.isArray(inner)) runs = runsIn(inner, holders);
    else if (runsIn(inner[0], holders))
      runs = inner.flatMap((content) => runsIn(content, holders) ?? { content, holders });
    else if (WRAPPERS.includes(key)) runs = [{ content: inner, holders }];
    if (runs) return OF_A_BENCHMARK.includes(key) ? runs.map((run) => ({ ...run, isWhole: true })) : runs;
  }
  return undefined;
}

/** The runs that a value holds, or undefined when it is an event. */
export function runsIn(value: unknown, outer: Logged["holders"] = []): Logged[] | undefined {
  // LangChain takes a [role, content] pair for a message.
  if (Array.isArray(value)) return typeof value[0] === "string" ? undefined : [{ content: value, holders: outer }];
  // A tool's result can look like a response body.
  if (!isObject(value) || value.role || /_(?:call|output|result)$/.test(textOf(value.type))) return undefined;
  const holders = [...outer, value];
  const isBody = holdsMessages(value);
  const wrapped = isBody || outer.length > 2 ? undefined : wrappedIn(value, holders);
  if (wrapped) return wrapped;
  const exchange = exchangeIn(value);
  if (exchange === null) return [];
  if (!exchange) return isBody ? [{ content: value, holders }] : undefined;
  const { body, hasUnreadResponse } = exchange;
  return [{ content: body, holders: [...holders, body], hasUnreadResponse }];
}
