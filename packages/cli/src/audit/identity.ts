// The ids in a log that tell two runs apart when their words are the same. A transcript keeps none of them.
import type { ToolCall } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";

type Item = Record<string, unknown>;

/** What a record says of the run that it belongs to. */
export interface Identity {
  /** A benchmark's task and trial. Two trials are separate, even if a cache gave both the same answers. */
  readonly trial: string;
  /** The conversation and its user. Some gateways make up a session's id for each request. */
  readonly session: string;
  /** A run's id, which may be that of one turn. */
  readonly turn: string;
  /** The id of each call, or nothing where the log has none. */
  readonly callIds: readonly string[];
}

const TRIAL_KEY = /^(?:trial|epoch|episode|repetition|rollout|sample|task)(?:_?(?:id|idx|index|num|number))?$/i;
const SESSION_KEY = /^(?:(?:conversation|thread|session|chat|user)_?id|user)$/i;
const TURN_KEY = /^run_?id$/i;

/** A string or number as text. Anything else is empty. */
export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function idsIn(holders: readonly Item[], pattern: RegExp): string {
  const entries = holders.flatMap((holder) => Object.entries(holder));
  const ids = entries.filter(([key, value]) => pattern.test(key) && textOf(value));
  return JSON.stringify(ids.map(([key, value]) => `${key}=${value}`).sort());
}

/** Every format keeps a call's id beside its tool's name and its arguments, or beside a `function` that has them. */
function callIdsIn(content: unknown): Map<unknown, string[]> {
  const byTool = new Map<unknown, string[]>();
  const pending = [content];
  while (pending.length) {
    const value = pending.pop();
    if (typeof value !== "object" || !value) continue;
    const item = value as Item;
    const body = isObject(item.function) ? item.function : item;
    const tool = textOf(body.name ?? body.toolName);
    const id = textOf(item.call_id ?? item.callId ?? item.toolCallId ?? item.toolUseId ?? item.id);
    if (value !== content && tool && id && ("arguments" in body || "args" in body || "input" in body)) {
      if (!byTool.get(tool)?.push(id)) byTool.set(tool, [id]);
    } else for (const member of Object.values(value)) pending.push(member);
  }
  // The walk goes from the end, so each list has its first id last.
  return byTool;
}

/** `holders` are the objects that the run's messages lie in. */
export function identityOf(content: unknown, holders: readonly Item[], calls: readonly ToolCall[]): Identity {
  const all = holders.flatMap((holder) => [holder, holder.metadata]).filter(isObject);
  const byTool = callIdsIn(content);
  return {
    trial: idsIn(all, TRIAL_KEY),
    session: idsIn(all, SESSION_KEY),
    turn: idsIn(all, TURN_KEY),
    callIds: calls.map(({ tool }) => byTool.get(tool)?.pop() ?? ""),
  };
}

/** Whether an id is one that a provider drew at random, and not one like `call_1`. */
export function isRandomId(id: string): boolean {
  const drawn = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]{16,}/i.exec(id.slice(0, 200))?.[0];
  return new Set(drawn).size >= 10;
}
