import type { Evidence } from "@handoff-contract/core";
import { type AgentInputItem, type HandoffInputData, RunHandoffOutputItem, RunInputItem } from "@openai/agents";
import { countInputs, writeMarker } from "./marker";
import type { AnyAgent } from "./run-log";

/** What one call of a handoff comes to: who runs next, and on what input. */
export interface Transfer {
  readonly next: AnyAgent;
  filter(data: HandoffInputData): HandoffInputData;
}

export function itemsOf({ inputHistory, preHandoffItems, newItems }: HandoffInputData): AgentInputItem[] {
  const input: AgentInputItem[] =
    typeof inputHistory === "string" ? [{ type: "message", role: "user", content: inputHistory }] : inputHistory;
  const generated = [...preHandoffItems, ...newItems].filter(({ type }) => type !== "tool_approval_item");
  return [...input, ...generated.map(({ rawItem }) => rawItem as AgentInputItem)];
}

/** The handoff's own result, which the SDK puts last. */
export function outputOf({ newItems }: HandoffInputData): RunHandoffOutputItem {
  return newItems.at(-1) as RunHandoffOutputItem;
}

/** The sender's history, with `text` as the result of its handoff call. */
export function answered(data: HandoffInputData, text: string, next: AnyAgent): HandoffInputData {
  const { rawItem, sourceAgent } = outputOf(data);
  const output = new RunHandoffOutputItem({ ...rawItem, output: { type: "text", text } }, sourceAgent, next);
  return { ...data, newItems: [...data.newItems.slice(0, -1), output] };
}

/**
 * A RunInputItem in all but its class. The SDK stores that class ahead of the run's own input, which would put the
 * user's first message on the receiver's side of the marker.
 */
function inputItem(rawItem: AgentInputItem, agent: AnyAgent): RunInputItem {
  const item = new RunInputItem(rawItem, agent);
  return { ...item, toJSON: () => item.toJSON() } as RunInputItem;
}

/**
 * The receiver's input, built from nothing. It is made of run items because a session stores those, and would not
 * store a rewritten `inputHistory`.
 */
export function receiverInput(
  { data, prompt }: { data: Record<string, unknown>; prompt: string },
  route: {
    sender: AnyAgent;
    receiver: AnyAgent;
    hops: number;
    id: string | undefined;
    ownHistory: readonly AgentInputItem[];
  },
): HandoffInputData {
  const { sender, receiver, hops, id, ownHistory } = route;
  const body: AgentInputItem[] = [...ownHistory, { type: "message", role: "user", content: prompt }];
  const ref = data.raw_transcript_ref;
  const evidence: readonly Evidence[] = Array.isArray(data.evidence) ? data.evidence : [];
  const appeal = typeof ref === "string" && { ref, cited: [...new Set(evidence.map((piece) => piece?.source_call))] };
  const marker = writeMarker({ from: sender.name, to: receiver.name, hops, inputs: countInputs(body), id, ...appeal });
  const items = [marker, ...body].map((item) => inputItem(item, receiver));
  return { inputHistory: [], preHandoffItems: items, newItems: [] };
}
