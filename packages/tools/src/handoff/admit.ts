import { HandoffError, type HandoffIssue, redactTranscript, type Transcript } from "@handoff-contract/core";
import {
  type Accepted,
  check,
  guardFor,
  hookFailure,
  isObject,
  type Request,
  refusal,
} from "@handoff-contract/core/internal";
import { withoutAttemptArguments, withoutAttempts } from "./attempts";
import { type Gate, REF } from "./gate";
import { type Repairs, repairArguments } from "./repair";

export const NO_HISTORY: Transcript = Object.freeze({ messages: Object.freeze([]), calls: Object.freeze([]) });

/** A refusal that the model can mend. Anything else thrown on the way is the host's fault. */
export class ModelFault {
  constructor(readonly error: HandoffError) {}
}

export async function awaitHook<Result>(hook: string, run: () => Result): Promise<Awaited<Result>> {
  try {
    return await run();
  } catch (cause) {
    throw hookFailure(hook, cause);
  }
}

/** Fills in what a model may leave out of a citation. */
function completeCitation(item: unknown, index: number, leastFresh: string, repairs: Repairs): unknown {
  if (!isObject(item)) return item;
  if (item.quote === "") repairs.push({ path: `evidence[${index}].quote`, repair: "dropped_empty_quote" });
  return { ...item, freshness: item.freshness ?? leastFresh, quote: item.quote === "" ? undefined : item.quote };
}

function readArguments({ argumentShape, model }: Gate, args: unknown): ReturnType<typeof repairArguments> {
  try {
    const { value, repairs } = repairArguments(args, argumentShape, model.maxBytes);
    const leastFresh = model.slots.freshness?.at(-1);
    if (!leastFresh || !Array.isArray(value.evidence) || value.evidence.length > model.maxBytes)
      return { value, repairs };
    const evidence = value.evidence.map((item, index) => completeCitation(item, index, leastFresh, repairs));
    return { value: { ...value, evidence }, repairs };
  } catch (thrown) {
    throw thrown instanceof HandoffError ? new ModelFault(thrown) : thrown;
  }
}

/** The limit is passed at whichever field comes last, so the host is to blame only if its fields pass it alone. */
function isHostTooLarge({ hostFields, model }: Gate, input: Record<string, unknown>): boolean {
  return new TextEncoder().encode(JSON.stringify(hostFields.map((name) => input[name]))).length > model.maxBytes;
}

/** Checks the model's part and the host's together, and works out whose fault a refusal is. */
function checkTogether(gate: Gate, request: Request, trespasses: HandoffIssue[]): Accepted {
  const isHostIssue = ({ code, path }: HandoffIssue): boolean =>
    code === "too_large"
      ? isHostTooLarge(gate, request.input as Record<string, unknown>)
      : code === "hook_failed" || gate.hostFields.includes(path[0] as string);
  let issues = trespasses;
  try {
    const accepted = check(gate.model, request);
    if (!issues.length) return accepted;
  } catch (thrown) {
    if (!(thrown instanceof HandoffError) || thrown.issues.some(isHostIssue)) throw thrown;
    issues = [...trespasses, ...thrown.issues];
  }
  throw new ModelFault(new HandoffError(issues));
}

/** Everything between a model's arguments and an accepted payload: repair, fill, check, archive. */
export async function admit(
  gate: Gate,
  args: unknown,
  state: unknown,
  transcript: Transcript | undefined,
): Promise<{ accepted: Accepted; request: Request }> {
  const { archive, policy } = gate;
  const { value, repairs } = readArguments(gate, args);
  const trespasses = gate.hostFields
    .filter((name) => value[name] !== undefined)
    .map((name) => ({ code: "unlisted_field", path: [name], message: "the host sets this field. Leave it out" }));

  const input = { ...value };
  for (const name of gate.hostFields) {
    const read = gate.fill.get(name);
    input[name] = await awaitHook(`fill.${name}`, () => read?.({ state, transcript: transcript ?? NO_HISTORY }));
    if (read && input[name] === undefined && !gate.model.shape.fields.get(name)?.optional) {
      const hint = state === undefined ? ", and no state was given" : "";
      throw refusal("hook_failed", `fill.${name} returned undefined. It is called with { state, transcript }${hint}`);
    }
  }
  // A stand-in for the ref, so that a refused attempt archives nothing.
  if (archive) input[REF] = "trace://pending";
  const history = withoutAttemptArguments(transcript ?? NO_HISTORY, gate.name);
  const guard = guardFor(policy, state, history);
  const citable = transcript && withoutAttempts(transcript, gate.name);
  const request: Request = { input, direction: "send", state, policy, transcript: citable, repairs, guard };
  const accepted = checkTogether(gate, request, trespasses);
  if (!archive) return { accepted, request };

  const { sensitive, notSecret, fragments } = policy;
  const redacted = redactTranscript(history, { sensitive, notSecret, fragments, state });
  input[REF] = await awaitHook("archive.put", () => archive.put(withoutAttempts(redacted, gate.name)));
  return { accepted: checkTogether(gate, request, []), request };
}
