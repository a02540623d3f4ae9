import { isObject, refusal } from "@handoff-contract/core/internal";
import type { Run } from "./open-runs";
import {
  AS_WRITTEN,
  callKey,
  type Entry,
  invalidHistory,
  isCall,
  type Part,
  partDigest,
  type Result,
  resultDigest,
  toolNameOf,
} from "./run-record";

// Providers refuse a call that has no result, and a model that saw no call at all might repeat it.
const NOT_APPROVED = "This call was not approved, and did not run.";
const INTERRUPTED = "This call was interrupted, and may or may not have run. Check before you repeat it.";

/** What the rest of the history says of one run. */
interface Setting {
  /** The run's place in the chat. */
  readonly index: number;
  readonly results: ReadonlyMap<string, Result>;
  /** Whether nothing follows it, so that its approvals can still be answered. */
  readonly isLast: boolean;
  /** Whether its agent held the conversation when it ended. */
  readonly isHolder: boolean;
}

/** A call with no result so far. */
export interface OpenCall {
  readonly key: string;
  readonly toolCallId: string;
  /** Its id in the browser. */
  readonly shownId: string;
  readonly toolName: string;
  /** The user's answer to its approval, if that is still to be acted on. `id` is unique among all chats. */
  readonly answer?: { readonly id: string; readonly approved: boolean } | undefined;
}

const canBeMissing = (entry: Entry | null): boolean => !entry || entry.optional === true;

/** The part as the model may read it, and the user's answer if it is an approval to act on. */
async function checkCall(
  { approval: given, providerExecuted: _, ...rest }: Part,
  { entry, result, run, isLast }: { entry: Entry; result: Result | undefined; run: Run; isLast: boolean },
): Promise<{ part: Part; approved?: boolean }> {
  const approval: Record<string, unknown> = isObject(given) ? { ...given, ...entry.asked } : {};
  const wasAsked = entry.approval !== undefined && approval.id === entry.approval;
  const input = rest.input ?? rest.rawInput ?? null;
  const part: Part = { ...rest, input, ...(entry.answeredBy === "provider" && { providerExecuted: true }) };
  // The SDK runs whatever seems approved, so an approval stays only where it is still needed.
  const settled = wasAsked && part.providerExecuted ? { ...part, approval } : part;

  if (result) {
    if (result.digest !== (await resultDigest(part))) throw invalidHistory("a tool's result was edited", run.message);
    if (part.state !== "output-denied") return { part: { ...settled, ...result.kept } };
    return {
      part: { ...part, approval: { id: entry.approval ?? "automatic", approved: false, reason: approval.reason } },
    };
  }
  if (isLast && part.state === "approval-responded" && !approval.isAutomatic) {
    if (!wasAsked || typeof approval.approved !== "boolean") {
      throw invalidHistory("it answers an approval that was not asked for", run.message);
    }
    return { part: { ...part, approval }, approved: approval.approved };
  }
  if (isLast && wasAsked && part.state === "approval-requested") {
    const problem = "a tool call still waits for approval. Answer every approval, or send a new message";
    throw refusal("approval_pending", problem, ["uiMessages", run.message]);
  }
  const hasOutput = part.state === "output-available" || part.state === "output-error";
  if (entry.answeredBy === "browser" && hasOutput) return { part };
  // A provider may send a result in a later step.
  if (entry.answeredBy === "provider" && run.record.ended && !hasOutput) return { part: settled };
  const reason = approval.approved === false && typeof approval.reason === "string" ? approval.reason : "";
  const notApproved = reason ? `${NOT_APPROVED} The user's reason: ${JSON.stringify(reason)}` : NOT_APPROVED;
  const errorText = wasAsked && approval.approved !== true ? notApproved : INTERRUPTED;
  return { part: { ...part, state: "output-error", output: undefined, errorText } };
}

/** Compares a run's parts with its record, and returns those that its agent may read. */
export async function checkParts(run: Run, setting: Setting): Promise<{ parts: Part[]; open: OpenCall[] }> {
  const { record, message } = run;
  const changed = (): Error => invalidHistory("a part of it was edited, added, dropped or moved", message);
  const parts: Part[] = [];
  const open: OpenCall[] = [];
  let next = 0;
  // A browser that stops a reply has text that no record covers. Behind a handoff, that could be another agent's.
  let keepsLooseText = setting.isHolder;

  for (const given of run.parts) {
    if (given.type === "step-start") {
      parts.push(given);
      continue;
    }
    const digest = await partDigest(given);
    let place = next;
    while (place < record.parts.length && record.parts[place]?.digest !== digest) {
      place = canBeMissing(record.parts[place] ?? null) ? place + 1 : record.parts.length;
    }
    const entry = record.parts[place];
    if (!entry) {
      if (record.ended) throw changed();
      keepsLooseText &&= !isCall(given);
      const { type, text } = given;
      if (keepsLooseText && type === "text" && typeof text === "string" && text.trim()) parts.push({ type, text });
      continue;
    }
    next = place + 1;
    if (!isCall(given)) {
      parts.push({ ...given, ...entry.original, [AS_WRITTEN]: true });
      continue;
    }
    const key = callKey(setting.index, place);
    const result = setting.results.get(key);
    const { part, approved } = await checkCall(given, { entry, result, run, isLast: setting.isLast });
    const shownId = given.toolCallId as string;
    const toolCallId = entry.callId ?? shownId;
    parts.push({ ...part, ...entry.original, toolCallId, [AS_WRITTEN]: true });
    if (result) continue;
    keepsLooseText = false;
    const answer = approved === undefined ? undefined : { id: `${record.id}.${place}`, approved };
    open.push({ key, toolCallId, shownId, toolName: toolNameOf(given), answer });
  }
  if (!record.parts.slice(next).every(canBeMissing)) throw changed();
  return { parts, open };
}
