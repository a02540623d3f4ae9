import { processWide } from "@handoff-contract/core/internal";
import { recallAppeals, type SpentAppeals } from "@handoff-contract/tools/internal";
import type { AgentInputItem } from "@openai/agents";

/**
 * The SDK names an agent to its tools only after the agent's start, so the history of one that the host starts cannot
 * be followed. Its appeals are counted for the whole process instead, where a tool that is built anew finds them.
 */
export const spentAppeals: SpentAppeals = processWide("openai-agents.appeals", () => new Map());

/** Catches up with the appeals in a session, which another process may have answered. */
export function recallSession(items: readonly AgentInputItem[]): void {
  const results = items.flatMap((item) => (item.type === "function_call_result" ? JSON.stringify(item.output) : []));
  recallAppeals(spentAppeals, results);
}
