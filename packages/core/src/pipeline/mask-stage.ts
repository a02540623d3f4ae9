// The stages that only a handoff inside a flow has.
import type { HandoffIssue } from "../errors";
import { apart } from "../labels/layouts";
import type { Lens } from "../labels/lens";
import type { Shown } from "../labels/shown";
import { valueAt } from "../shape/shape";
import type { Data } from "../slots/slot";
import type { Steps } from "../steps";
import { findMasks } from "../text/masks";
import type { Transcript } from "../transcript/transcript";
import { declaredWords } from "./declared-words";
import { blame, Refused } from "./findings";
import type { Passage } from "./hop";
import { keyOf, type Leak } from "./leaks";
import type { ContractModel } from "./model";
import { brokenMasks, cannotMask } from "./rewrites";
import { type Settled, settle, validatePicked } from "./shape-stages";
import { refitSlots } from "./slot-stages";

/** A ref is the host's, and would lead nowhere if part of it were masked. */
export function maskable({ record }: ContractModel, data: Data): Data {
  const { [record?.name ?? ""]: _, ...rest } = data;
  return rest;
}

/** The transcript's own keys are left out of it, since a label's path could be one of them. */
export function mapTranscript({ messages, calls }: Transcript, change: <Value>(value: Value) => Value): Transcript {
  return {
    messages: messages.map((message) => ({ ...message, text: change(message.text) })),
    calls: calls.map((call) => ({ ...call, input: change(call.input), output: change(call.output) })),
  };
}

export function* maskTranscript(lens: Lens, transcript: Transcript): Steps<Transcript> {
  const { messages, calls } = transcript;
  yield* lens.survey(
    apart([...messages.map(({ text }) => text), ...calls.flatMap(({ input, output }) => [input, output])]),
  );
  return mapTranscript(transcript, (value) => lens.conceal(value));
}

/** Leaves out what the guard found in a mask, or in a value that is about to become one. */
export function unmaskedLeaks({ lens }: Passage, leaks: readonly Leak[]): Leak[] {
  return leaks.flatMap(({ place, findings: all }) => {
    const key = place.kind === "key" ? "" : (keyOf(place) ?? "");
    const findings = all.filter((finding) => !lens.hides(place.text, key, finding));
    return findings.length ? { place, findings } : [];
  });
}

/** Says so where a field's rules fail on a mask, which the schema's own message would not. */
export function explainMasks(passage: Passage, issues: readonly HandoffIssue[], data: Data): HandoffIssue[] {
  return issues.map((issue) => {
    const value = valueAt(data, issue.path);
    const holdsMask = typeof value === "string" && findMasks(value).some(({ isBracketed }) => isBracketed);
    return holdsMask ? cannotMask(passage, issue.path) : issue;
  });
}

/** Masks what the reader may not see, and validates again. `shown` is what it is given in clear, by label. */
export function* maskPayload(
  model: ContractModel,
  passage: Passage,
  settled: Settled,
  hostFields: readonly string[],
): Steps<{ settled: Settled; shown: Shown }> {
  const fields = maskable(model, settled.data);
  const shown: Shown = {};
  yield* passage.lens.survey(fields);
  const masked = passage.lens.conceal(fields, shown, declaredWords(model.shape));
  if (masked === fields) return { settled, shown };
  // Nothing unmasked but the ref goes on, so a key that masking renamed is missed, and not sent as it was.
  const ref = Object.entries(settled.data).filter(([name]) => name === model.record?.name);
  const draft = refitSlots(model, { ...Object.fromEntries(ref), ...masked });
  const validated = validatePicked(model, draft, []);
  const again = settle(model, validated.data);
  const broken = validated.issues.length ? validated.issues : [...again.issues];
  if (!broken.length) broken.push(...brokenMasks(passage, draft, again.data));
  if (!broken.length) return { settled: again, shown };
  throw new Refused(blame(explainMasks(passage, broken, draft), hostFields));
}
