// A gateway logs each request with the whole history so far. This tells what a record adds to those before it.
import { hash } from "node:crypto";
import type { ToolCall, Transcript } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";
import { type Identity, isRandomId } from "./identity";
import { RecentMarks } from "./recent-marks";

/** What earlier records have shown of this one. Calls are named by their refs. */
export interface Overlap {
  /** Whether it begins a run, goes on with one, or holds nothing new. */
  readonly kind: "new" | "continues" | "repeats";
  /** The calls that were met before. */
  readonly repeated: readonly string[];
  /** The calls that are new, although they were met with the same random id after another history. */
  readonly doubtful: readonly string[];
  /** How many of its first messages were met before, with their calls and results. System messages may differ. */
  readonly knownMessages: number;
  /** The call with which the run had seemed to end. */
  readonly formerEnd?: string | undefined;
  /** Whether some earlier records are no longer remembered. */
  readonly hasForgotten: boolean;
}

/** A message's text, a call, or a result. */
interface Step {
  /** The position of its message. */
  readonly message: number;
  /** A digest of the conversation up to here, without system messages, which change with the agent and the hour. */
  readonly path: string;
  /** The call that a record ends with, if it ends here. */
  readonly closing?: string | undefined;
  /** For a call: whether its id is random, and its digests alone and with everything before it. */
  readonly call?: { readonly ref: string; readonly isRandom: boolean; readonly own: string; readonly exact: string };
}

const digest = (...parts: string[]): string => hash("sha256", parts.join("\0"));

const MAX_DEPTH = 500;

/** A database or a gateway may put the keys in another order. */
function sorted(value: unknown, depth = 0): unknown {
  // A stack that overflows does not always throw a RangeError.
  if (depth > MAX_DEPTH) throw new RangeError("nested too deeply");
  if (Array.isArray(value)) return value.map((item) => sorted(item, depth + 1));
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key], depth + 1)]));
}

function argumentsOf({ input }: ToolCall): string {
  return JSON.stringify(sorted(input));
}

function stepsOf({ messages, calls }: Transcript, { trial, callIds }: Identity): Step[] {
  const positions = new Map(calls.map(({ ref }, index) => [ref, index]));
  const steps: Step[] = [];
  let path = trial;
  // What the path leaves out.
  let rest = "";
  for (const [message, { role, text, calls: refs = [] }] of messages.entries()) {
    if (role === "system") rest = digest(rest, text);
    else if (text.trim()) {
      path = digest(path, role, text.trim());
      steps.push({ message, path });
    }
    const results: string[] = [];
    for (const ref of refs) {
      const position = positions.get(ref) as number;
      const [call, id = ""] = [calls[position] as ToolCall, callIds[position]];
      const own = digest("call", id, call.tool, argumentsOf(call));
      path = digest(path, own);
      steps.push({
        message,
        path,
        closing: ref,
        call: { ref, isRandom: isRandomId(id), own, exact: digest(path, rest) },
      });
      if (call.pending) continue;
      // A response has the calls of a turn without their results, so those join the path after the last call.
      rest = digest(rest, call.output);
      results.push(digest(call.output));
    }
    for (const result of results) {
      path = digest(path, "result", result);
      steps.push({ message, path, closing: refs.at(-1) });
    }
  }
  return steps;
}

/**
 * The records form a tree of steps, and each leaf is a run, in whatever order they come. A step's mark counts the runs
 * that end there so far. Only digests are kept, and only the latest.
 */
export class Repeats {
  constructor(private readonly marks = new RecentMarks()) {}

  add(transcript: Transcript, identity: Identity): Overlap {
    const { marks } = this;
    const steps = stepsOf(transcript, identity);
    const nodes = steps.map(({ path }) => digest("step", identity.session, path));
    const known = nodes.findLastIndex((node) => marks.get(node) !== undefined) + 1;
    const isLonger = known < steps.length;
    const endingThere = known && (marks.get(nodes[known - 1] as string) as number);
    // One of the two records is the start of the other. Anything else may be another run that began alike.
    const isOneRun = isLonger ? endingThere > 0 : !endingThere;

    const repeated: string[] = [];
    const doubtful: string[] = [];
    for (const [index, { call }] of steps.entries()) {
      if (!call) continue;
      // A random id outranks the session's, but not the history: a model with a seed draws the same ids in every run.
      const isKnown = marks.meet(call.isRandom ? call.exact : digest(call.exact, identity.session, identity.turn));
      const isCallKnown = call.isRandom && marks.meet(digest(identity.trial, call.own));
      if (isKnown || (isOneRun && index < known)) repeated.push(call.ref);
      else if (isCallKnown) doubtful.push(call.ref);
    }

    const hasNewCall = repeated.length < transcript.calls.length;
    const kind = isLonger && isOneRun ? "continues" : isLonger || hasNewCall || !known ? "new" : "repeats";
    for (const [index, node] of nodes.entries()) {
      const gained = Number(kind !== "repeats" && index === nodes.length - 1);
      const lost = Number(kind === "continues" && index === known - 1);
      marks.set(node, (marks.get(node) ?? 0) + gained - lost);
    }
    return {
      kind,
      repeated,
      doubtful,
      knownMessages: steps[known]?.message ?? transcript.messages.length,
      formerEnd: kind === "continues" ? steps[known - 1]?.closing : undefined,
      hasForgotten: marks.hasForgotten,
    };
  }
}
