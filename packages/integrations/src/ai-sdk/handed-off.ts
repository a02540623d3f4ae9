import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "@handoff-contract/core/internal";
import type { ModelMessage } from "ai";
import type { HandoffOutput } from "../shared/handoff-output";
import { STOPS_ON } from "./seat";

type Steps = readonly { readonly toolResults: readonly { readonly toolName: string; readonly output: unknown }[] }[];

// The SDK runs an approved call before its first step, and version 7 shows a stop condition nothing but steps. So the
// names of the tools that have handed off in that way travel in the run's async context.
const approved = processWide("ai-sdk.approved-handoffs", () => new AsyncLocalStorage<Set<string>>());

/** Node 20 follows only the promises that are made after a storage's first use, so this must come before any run. */
export function followRuns(): void {
  approved.run(new Set(), () => {});
}

/** The name under which an earlier run made this call. A call that needed no approval is not yet in `messages`. */
export function approvedAs(messages: readonly ModelMessage[], toolCallId: string | undefined): string | undefined {
  const parts = messages.flatMap(({ content }) => (typeof content === "string" ? [] : [...content]));
  const latest = parts.findLast(
    (part) => (part.type === "tool-call" || part.type === "tool-result") && part.toolCallId === toolCallId,
  );
  return latest?.type === "tool-call" ? latest.toolName : undefined;
}

/** Tells `handedOff` of an approved handoff. It must be called from `toModelOutput`, which the run itself calls. */
export function noteApproved(toolName: string): void {
  try {
    approved.enterWith(new Set([...(approved.getStore() ?? []), toolName]));
  } catch {
    // Cloudflare Workers have no `enterWith`. There the run goes on until another condition stops it.
  }
}

/**
 * A `stopWhen` condition that ends the sender's run once the named tool has accepted a handoff. The SDK's
 * `hasToolCall` would also end it on a refusal, before the model could mend its call.
 */
export function handedOff(toolName: string): (run: { steps: Steps }) => boolean {
  const condition = ({ steps }: { steps: Steps }): boolean =>
    (steps.length === 1 && approved.getStore()?.delete(toolName)) ||
    (steps.at(-1)?.toolResults ?? []).some(
      (result) => result.toolName === toolName && (result.output as HandoffOutput | undefined)?.accepted === true,
    );
  return Object.assign(condition, { [STOPS_ON]: toolName });
}
