import type { HandoffError, Transcript } from "@handoff-contract/core";
import { formatIssues } from "@handoff-contract/core/internal";

/** Starts every feedback, so that earlier refusals can be counted from the transcript. */
export const REFUSAL_MARK = "The handoff was refused.";

const HOST_FAULT = `${REFUSAL_MARK} The fault is in the host program, not in your arguments.`;
const MAX_LISTED_CALLS = 40;

/** Recognises feedback, and the error's message, which some hosts give the model instead. */
export function isRefusalText(text: string): boolean {
  return text.includes(REFUSAL_MARK) || /Handoff \\?"[^"]{1,100}" refused:/.test(text);
}

function citableCalls(transcript: Transcript): string {
  const calls = transcript.calls.filter(({ pending }) => !pending);
  if (!calls.length) return "You have made no calls that can be cited, so evidence must be empty.";
  const listed = calls.slice(-MAX_LISTED_CALLS);
  const earlierTools = new Set(calls.slice(0, -MAX_LISTED_CALLS).map(({ tool }) => tool));
  const names = [
    ...[...earlierTools].slice(-MAX_LISTED_CALLS),
    ...listed.map(({ ref, failed }) => (failed ? `${ref} (failed)` : ref)),
  ];
  return `Calls that evidence can cite, by tool name or as listed: ${names.join(", ")}.`;
}

/** `transcript` is given when the model can cite from it. */
export function modelFeedback(
  error: HandoffError,
  toolName: string,
  retry: boolean,
  transcript: Transcript | undefined,
): string {
  const next = retry
    ? `Fix these and call ${toolName} again with all of its arguments:`
    : `No attempts are left, so do not call ${toolName} again. The problems were:`;
  const lines = [`${REFUSAL_MARK} ${next}`, formatIssues(error.issues)];
  if (retry && transcript) lines.push(citableCalls(transcript));
  return lines.join("\n");
}

export function hostFaultFeedback(toolName: string): string {
  return `${HOST_FAULT} Do not call ${toolName} again.`;
}

/** Whether a refusal was the host's fault, as opposed to the model's or the end of its attempts. */
export function isHostFault(refused: { readonly feedback: string }): boolean {
  return refused.feedback.startsWith(HOST_FAULT);
}
