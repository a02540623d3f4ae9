import { callHook, type HandoffIssue, refusal } from "../errors";
import { MAX_EVIDENCE } from "../limits";
import { isObject } from "../shape/shape";
import type { Slots } from "../slots/read-slots";
import { findCitedCalls } from "../transcript/citation";
import type { ToolCall, Transcript } from "../transcript/transcript";
import type { Policy } from "./policy";

type Data = Record<string, unknown>;

export function checkRuledOut({ ruledOutOf }: Slots, data: Data, issues: HandoffIssue[]): void {
  if (ruledOutOf === undefined || data[ruledOutOf] === undefined || !Array.isArray(data.ruled_out)) return;
  const index = data.ruled_out.indexOf(data[ruledOutOf]);
  if (index < 0) return;
  issues.push({
    code: "invalid_value",
    path: ["ruled_out", index],
    message: `the chosen ${ruledOutOf} cannot also be ruled out`,
  });
}

/** A sender's state seldom holds the ref, so its schema is no help: say where it comes from. */
export function explainMissingRef(issues: HandoffIssue[]): void {
  const index = issues.findIndex(({ code, path }) => code === "missing_field" && path[0] === "raw_transcript_ref");
  const message = "missing. Pass { transcriptRef }, or declare it as transcriptRef({ optional: true })";
  if (index >= 0) issues[index] = { code: "missing_field", path: ["raw_transcript_ref"], message };
}

/** When a citation fits several calls, any of them may be the source, so the least fresh counts. */
function leastFresh(calls: readonly ToolCall[], claimed: unknown, labels: readonly string[], policy: Policy): unknown {
  const ranks = calls.map((call) => {
    const label = callHook("freshnessOf", () => policy.freshnessOf?.(call));
    if (label === undefined || labels.includes(label)) return labels.indexOf(label ?? (claimed as string));
    throw refusal("hook_failed", `freshnessOf must return undefined or one of ${labels.join(", ")}`);
  });
  return labels[ranks.reduce((a, b) => Math.max(a, b))];
}

/** Checks each citation, and writes its ref and the host's freshness into `data`. Returns the refs that failed. */
export function checkEvidence(
  labels: readonly string[],
  data: Data,
  transcript: Transcript,
  policy: Policy,
  issues: HandoffIssue[],
): Set<string> {
  const failedCalls = new Set<string>();
  const items: unknown[] = Array.isArray(data.evidence) ? data.evidence : [];
  for (const [index, item] of items.slice(0, MAX_EVIDENCE).entries()) {
    if (!isObject(item) || typeof item.source_call !== "string") continue;
    const citation = findCitedCalls(transcript, item.source_call, item.quote as string | undefined);
    if ("problem" in citation) {
      const [field, message] =
        citation.problem === "unknown_call"
          ? ["source_call", "no such call has a result in the transcript"]
          : ["quote", "not in that call's result. Quote one unbroken excerpt exactly, or leave the quote out"];
      issues.push({ code: citation.problem, path: ["evidence", index, field], message });
      continue;
    }
    const latest = citation.calls.at(-1) as ToolCall;
    item.source_call = latest.ref;
    item.freshness = leastFresh(citation.calls, item.freshness, labels, policy);
    if (latest.failed) failedCalls.add(latest.ref);
  }
  return failedCalls;
}
