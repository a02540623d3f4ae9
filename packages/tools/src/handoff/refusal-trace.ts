import type { HandoffError, Policy, ToolCall, Transcript } from "@handoff-contract/core";
import {
  findCredentials,
  hopModelOf,
  maskTranscript,
  redactUnder,
  refusal,
  type Steps,
  type Trace,
  waitFor,
} from "@handoff-contract/core/internal";
import type { TranscriptArchive } from "../archive/archive";
import type { Gate } from "./gate";
import { repairArguments } from "./repair";

/** An id goes into logs, so only as much of it is kept as looks like one. */
export function callTrace(tool: string, callId: unknown): Pick<Trace, "tool" | "callId"> {
  const id = typeof callId === "string" ? /^[\w.:|-]{1,128}/.exec(callId)?.[0] : undefined;
  return { tool, ...(id && !findCredentials(id).length && { callId: id }) };
}

/** Tells `onRefusal` of a refusal that was held back until its call's id was known. It never rejects. */
export type Tell = (callId: string | undefined) => Promise<void>;

export function holdingRefusals(policy: Policy, hold: (tell: Tell) => void): Policy {
  const onRefusal: Policy["onRefusal"] = (error, context) =>
    hold(async (callId) => {
      try {
        await policy.onRefusal?.(error, { ...context, ...callTrace(context.tool as string, callId) });
      } catch {
        // The refusal's reason matters more than the listener's.
      }
    });
  return { ...policy, onRefusal };
}

/** The arguments as data where they can be read, so that the guard sees their keys. */
function recordedInput({ argumentShape, model }: Gate, args: unknown): unknown {
  let input = args;
  try {
    input = repairArguments(args, argumentShape, model.maxBytes).value;
  } catch {
    // Text that is no JSON is kept as it came.
  }
  try {
    return JSON.parse(JSON.stringify(input));
  } catch {
    return null;
  }
}

/** Stores a history with the refused call at its end, which many frameworks have not yet added. Returns the ref. */
export function* recordRefusal(
  gate: Gate,
  archive: TranscriptArchive,
  { args, state, error }: { args: unknown; state: unknown; error: HandoffError },
  { messages, calls }: Transcript,
): Steps<string> {
  const { name: tool, policy } = gate;
  const ref = `${tool}#${calls.length + 1}`;
  const call: ToolCall = { ref, tool, input: recordedInput(gate, args), output: error.message, failed: true };
  const redacted = yield* redactUnder(policy, state, {
    messages: [...messages, { role: "assistant", text: "", calls: [ref] }],
    calls: [...calls, call],
  });
  // Whoever reads a refusal's record is no reader of the flow.
  const passage = gate.hop && (yield* hopModelOf(gate.hop).enter("the record of a refusal", true));
  if (passage) yield* passage.learn({ state });
  const record = passage ? yield* maskTranscript(passage.lens, redacted) : redacted;
  if (passage) yield* passage.save(undefined);
  const stored = yield* waitFor("archive.put", () => archive.put(record));
  if (typeof stored !== "string") throw refusal("invalid_value", "archive.put must return a URI");
  return stored;
}
