import { HandoffError, type Transcript } from "@handoff-contract/core";
import {
  blame,
  hopModelOf,
  Refused,
  refusal,
  type Steps,
  type Submission,
  waitFor,
} from "@handoff-contract/core/internal";
import { traceId } from "../archive/trace-ref";
import { blankAttempts } from "./attempts";
import type { Gate } from "./gate";
import { repairArguments } from "./repair";

export const NO_HISTORY: Transcript = Object.freeze({ messages: Object.freeze([]), calls: Object.freeze([]) });

function repair({ argumentShape, model }: Gate, args: unknown): ReturnType<typeof repairArguments> {
  try {
    return repairArguments(args, argumentShape, model.maxBytes);
  } catch (thrown) {
    throw thrown instanceof HandoffError ? new Refused(blame(thrown.issues, [])) : thrown;
  }
}

function* fill(gate: Gate, state: unknown, transcript: Transcript): Steps<Record<string, unknown>> {
  const filled: Record<string, unknown> = {};
  for (const name of gate.hostFields) {
    const read = gate.fill.get(name);
    filled[name] = read && (yield* waitFor(`fill.${name}`, () => read({ state, transcript })));
    if (read && filled[name] === undefined && !gate.model.shape.fields.get(name)?.optional) {
      const hint = state === undefined ? ", and no state was given" : "";
      throw refusal("hook_failed", `fill.${name} returned undefined. It is called with { state, transcript }${hint}`);
    }
  }
  return filled;
}

/** Without a history, an empty list of actions would be a lie, and no key could be looked up. */
function requireNoCheckedField({ model }: Gate): void {
  const [name] = [...model.slots].find(([, slot]) => slot.traced) ?? [];
  if (name)
    throw refusal("hook_failed", "this field is checked against the history. Pass messages to accept()", [name]);
}

/** A record is masked when it is archived, for that handoff's receiver, and an appeal shows it as it is. */
function refuseForwardedRecord({ hop, model: { record }, fill }: Gate, input: Record<string, unknown>): void {
  if (!hop || !record || !fill.has(record.name) || !traceId(input[record.name])) return;
  if (hopModelOf(hopModelOf(hop).back).senderSeesAll) return;
  const message = `fill gave the ref of a record that was not masked for "${hop.to}". Give this handoff the archive instead`;
  throw refusal("hook_failed", message, [record.name]);
}

/** A handoff tool's stages before the pick: it repairs the model's arguments, and fills in the host's. */
export function* submit(
  gate: Gate,
  args: unknown,
  state: unknown,
  transcript: Transcript | undefined,
): Steps<Submission> {
  const { model, hostFields, archive } = gate;
  if (!transcript) requireNoCheckedField(gate);
  const { value, repairs } = repair(gate, args);
  const trespasses = hostFields
    .filter((name) => value[name] !== undefined)
    .map((name) => ({ code: "unlisted_field", path: [name], message: "the host sets this field. Leave it out" }));
  const input = { ...value, ...(yield* fill(gate, state, transcript ?? NO_HISTORY)) };
  refuseForwardedRecord(gate, input);
  const { guarded, citable } = blankAttempts(transcript ?? NO_HISTORY, gate.name);
  return {
    input,
    state,
    transcript: transcript && citable,
    ref: archive && model.record?.standIn,
    written: {
      shape: gate.writtenShape,
      hostFields,
      findings: blame(trespasses, []),
      repairs,
      history: guarded,
    },
  };
}
