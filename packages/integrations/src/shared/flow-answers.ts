import { type HandoffError, readTranscript } from "@handoff-contract/core";
import { type Hop, hopModelOf, runAwaiting, type Shown, type Steps, shownIn } from "@handoff-contract/core/internal";

/** What is known of an answer's values: the receiver's history, or what its service says of them. */
interface Behind {
  readonly messages?: unknown;
  readonly labels?: Shown | undefined;
}

/** An answer, and the labelled values that it holds in clear. */
interface Viewed {
  readonly text: string;
  readonly labels: Shown | undefined;
}

function* view(hop: Hop, answer: string, { messages, labels }: Behind): Steps<Viewed> {
  const passage = yield* hopModelOf(hopModelOf(hop).back).enter(`the answer of ${hop.to}`);
  const transcript = messages === undefined ? undefined : readTranscript(messages);
  yield* passage.learn({ transcript, claimed: shownIn(labels, answer) });
  const shown: Shown = {};
  const text = yield* passage.lens.view(answer, true, shown);
  yield* passage.save(text);
  return { text, labels: shownIn(shown, text) };
}

/** An answer that no contract checks, as the sender of `hop` may see it. */
export function viewAnswer(hop: Hop, answer: string, behind: Behind): Promise<Viewed> {
  return runAwaiting(view(hop, answer, behind));
}

/** Whether a refusal says that this program or its store has failed, and nothing of the data. */
export function isHostFault({ code }: HandoffError): boolean {
  return code === "hook_failed" || code === "lost_record" || code === "unreadable_record";
}
