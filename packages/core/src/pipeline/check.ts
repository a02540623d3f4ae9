import { checkTranscriptSize } from "../guard/transcript-values";
import { shownIn } from "../labels/shown";
import { findDroppedFields } from "../shape/validate";
import type { UnlistedKey } from "../shape/walk";
import type { SlotIssue } from "../slots/slot";
import type { Steps } from "../steps";
import { readTranscript } from "../transcript/read-transcript";
import type { Transcript } from "../transcript/transcript";
import type { Handoff, Submission } from "./handoff";
import type { Passage } from "./hop";
import { explainMasks, mapTranscript } from "./mask-stage";
import type { ContractModel, Provenance } from "./model";
import type { Receipt } from "./receipt";
import { brokenMasks, learnRespelt } from "./rewrites";
import { pickSubmitted, type Settled, settle, validatePicked, withinLimits } from "./shape-stages";
import { checkSlots, locateSlots, resolveSlots } from "./slot-stages";

/** A payload that has its contract's shape, or the issues that say why not. */
interface Checked extends Pick<Provenance, "sources">, Pick<Receipt, "repairs"> {
  readonly settled: Settled;
  readonly issues: readonly SlotIssue[];
  readonly unlisted: readonly UnlistedKey[];
  /** Where the guard looks for sensitive values. Its masks are opened as the payload's are. */
  readonly history: Transcript | undefined;
}

/** Pick, resolve, open masks, validate, check the slots, and pick again. */
export function* check(
  model: ContractModel,
  handoff: Handoff,
  submission: Submission,
  passage: Passage | undefined,
): Steps<Checked> {
  const { policy, direction } = handoff;
  const { state, written } = submission;
  const { value: picked, walk } = withinLimits(model, submission, () =>
    pickSubmitted(model, submission, direction === "send"),
  );
  const transcript = submission.transcript === undefined ? undefined : readTranscript(submission.transcript);
  if (transcript) checkTranscriptSize(transcript);
  const history = written?.history ?? transcript;
  if (passage) yield* passage.learn({ state, transcript: history, claimed: shownIn(submission.labels, picked) });
  const remembered = passage?.remembered;
  const { sources, repairs, unresolved } = resolveSlots(model, picked, { transcript, policy, written, remembered });
  const opened = passage ? passage.lens.open(picked) : picked;
  const known = [...walk.issues, ...unresolved];
  const validated = validatePicked(model, opened, known);
  const issues = [...known, ...(passage ? explainMasks(passage, validated.issues, opened) : validated.issues)];
  if (!issues.length) issues.push(...findDroppedFields(walk.contested, opened, validated.data));
  if (passage && !issues.length) {
    issues.push(...brokenMasks(passage, opened, validated.data));
    learnRespelt(passage.lens, opened, validated.data);
  }
  if (transcript) {
    // A value that the sender knew by its mask is sought as that mask.
    const asWritten = Object.entries(picked).filter(([name, value]) => value !== opened[name]);
    locateSlots(model, { ...validated.data, ...Object.fromEntries(asWritten) }, sources, {
      transcript,
      broken: issues,
    });
  }
  const slotIssues = checkSlots(model, validated.data, sources);
  const settled = withinLimits(model, { input: picked, written }, () => settle(model, validated.data));
  return {
    settled,
    sources,
    repairs,
    unlisted: walk.unlisted,
    issues: [...(issues.length ? issues : settled.issues), ...slotIssues],
    history: passage && history ? mapTranscript(history, (value) => passage.lens.open(value)) : history,
  };
}
