import { createGuard, type Guard } from "../guard/guard";
import { redactWith } from "../guard/redact-transcript";
import { shownIn } from "../labels/shown";
import type { Data } from "../slots/slot";
import { type Steps, waitFor } from "../steps";
import type { Transcript } from "../transcript/transcript";
import { archiveRecord } from "./archive-stage";
import { check } from "./check";
import { decide, notByModel } from "./decide";
import { blame } from "./findings";
import type { Handoff, Submission } from "./handoff";
import { hopModelOf, type Passage } from "./hop";
import { unlistedIssues } from "./key-names";
import { findLeaks, undeclaredSecrets } from "./leaks";
import { lookalikeFilter } from "./lookalikes";
import { maskable, maskPayload, maskTranscript, unmaskedLeaks } from "./mask-stage";
import { arrivals, type ContractModel } from "./model";
import type { Receipt } from "./receipt";
import { type Refusal, refuse } from "./refuse";
import { learnRedacted } from "./rewrites";
import { addedLimits } from "./slot-stages";
import { writeReceipt } from "./write-receipt";

export type Outcome = { readonly success: true; readonly data: Data; readonly receipt: Receipt | undefined } | Refusal;

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  for (const child of Object.values(value)) freeze(child);
  return Object.freeze(value);
}

function* admit(model: ContractModel, handoff: Handoff, submission: Submission, passage?: Passage): Steps<Outcome> {
  const { policy, direction, archive } = handoff;
  const { state, selects, written, isStored } = submission;
  const hostFields = written?.hostFields ?? [];
  const { settled, sources, repairs, unlisted, issues, history } = yield* check(model, handoff, submission, passage);

  // Inspect. It comes before masking, which would break up the copy of a sensitive text that holds a labelled value.
  const { sensitive, notSecret, mayContain, fragments } = policy;
  const lens = passage?.lens;
  const unchecked = direction === "send" && !selects ? undeclaredSecrets(settled.data, settled.texts) : undefined;
  const guarding = { sensitive, notSecret, fragments, state, unchecked, transcript: history, isStored };
  const guard: Guard = createGuard(guarding);
  const unlike = lookalikeFilter(model, settled.data, sources, guarding);
  const excuse: typeof unlike = passage ? (some) => unmaskedLeaks(passage, unlike(some)) : unlike;
  if (lens) yield* lens.survey(maskable(model, settled.data));
  const leaks = excuse(yield* findLeaks(settled.texts, guard, mayContain));
  const strangers = selects || !unlisted.length ? [] : yield* unlistedIssues(unlisted, guard, lens);
  const findings = [...(written?.findings ?? []), ...blame([...strangers, ...issues], hostFields)];

  // Decide, mask and archive.
  let decision = yield* decide(model, { settled, findings, leaks, guard, hostFields, sources, excuse }, policy);
  let { labels } = submission;
  if (passage) {
    if (archive || decision.redactions.length) learnRedacted(passage.lens, guard);
    const masked = yield* maskPayload(model, passage, decision.settled, notByModel(model, hostFields));
    decision = { ...decision, settled: masked.settled };
    labels = masked.shown;
  }
  if (archive) {
    const redacted = yield* redactWith(guard, history as Transcript);
    const record = lens ? yield* maskTranscript(lens, redacted) : redacted;
    decision = yield* archiveRecord(model, decision, guard, mayContain, () => archive(record));
  }

  // Seal. Only once `onReceipt` has been told does the payload count as checked.
  const data = freeze(decision.settled.data);
  if (passage) yield* passage.save(data, { added: addedLimits(model, data, sources), byModel: written !== undefined });
  const provenance = {
    id: submission.id,
    json: decision.settled.json,
    sources,
    hostFields,
    labels: shownIn(labels, data),
  };
  const { redactions, wouldRefuse } = decision;
  const sealed = { data, provenance, redactions, wouldRefuse, repairs, guard, lens, unlisted };
  const receipt =
    handoff.needsReceipt || policy.onReceipt ? yield* writeReceipt(model, handoff, submission, sealed) : undefined;
  if (policy.onReceipt) yield* waitFor("onReceipt", () => policy.onReceipt?.(receipt as Receipt), true);
  model.checked.set(data, provenance);
  if (isStored || passage) arrivals.set(data, model);
  if (handoff.deliver) yield* handoff.deliver(data, receipt as Receipt);
  return { success: true, data, receipt };
}

/** Every way of making a payload runs this, by `runNow` or `runAwaiting`. It throws only on a mistake or a pause. */
export function* runHandoff(model: ContractModel, handoff: Handoff): Steps<Outcome> {
  try {
    const passage = handoff.hop && (yield* hopModelOf(handoff.hop).enter(`handoff "${model.name}"`));
    const submitted = handoff.submit();
    return yield* admit(model, handoff, "input" in submitted ? submitted : yield* submitted, passage);
  } catch (thrown) {
    return yield* refuse(model, thrown, handoff);
  }
}
