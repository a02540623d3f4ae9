import * as fc from "fast-check";
import { showPath } from "../paths";
import { applyEdits, type Side } from "../state/edit";
import type { Sent } from "./sender";
import type { Leak } from "./trial";

const MAX_STATE_LENGTH = 2000;
const MAX_PATHS = 5;

function showState({ trial }: Leak, side: Side): string {
  const text = fc.stringify(applyEdits(trial.base, trial.edits, side));
  return text.length > MAX_STATE_LENGTH ? `${text.slice(0, MAX_STATE_LENGTH)}…` : text;
}

export function table(heading: string, rows: readonly (readonly [label: string, text: string])[]): string {
  return [heading, ...rows.map(([label, text]) => `  ${label.padEnd(14)}${text}`)].join("\n");
}

const BY_APPEAL = [
  ["Why:", "the receiver appealed, and an appeal shows the whole of a cited call, less what is `sensitive`"],
  ["To stop it:", "have the cited tool return less, or mark the value `sensitive` in the handoff"],
  ["If intended:", "list the cited result's path in `reads`, and its `sensitive` parts in `withheld`"],
] as const;

function headingOf(contract: string, subject: string, byAppeal: boolean): string {
  return `Handoff "${contract}" leaks ${subject}${byAppeal ? " by appeal" : ""}`;
}

/** `replay` is the options that repeat the run. */
export function leakError(contract: string, leak: Leak, replay: string): Error {
  const last = ["Replay with:", replay] as const;
  if ("canary" in leak) {
    const { canary, sighting } = leak;
    const subject = `${canary.isKey ? "the name of " : ""}${showPath("state", canary.path)}`;
    return new Error(
      table(headingOf(contract, subject, sighting.byAppeal), [
        ["Found at:", `${sighting.at}, ${sighting.form}`],
        ["Excerpt:", sighting.excerpt],
        ["Shrunk state:", showState(leak, leak.side)],
        ...(sighting.byAppeal ? BY_APPEAL : []),
        last,
      ]),
    );
  }
  const { at, encodings, excerpts, byAppeal } = leak.difference;
  const changed = leak.trial.edits.filter(({ values: [a, b] }) => a !== b).map(({ path }) => showPath("state", path));
  const subject = changed.slice(0, MAX_PATHS).join(", ") + (changed.length > MAX_PATHS ? " and more" : "");
  const form = ["as something derived from it", ...encodings.map((encoding) => `inside ${encoding}`).reverse()];
  return new Error(
    table(headingOf(contract, subject, byAppeal), [
      ["Found at:", `${at}, ${form.join(", ")}`],
      ["Shrunk state:", showState(leak, 0)],
      ["gives:", excerpts[0]],
      ["Other state:", showState(leak, 1)],
      ["gives:", excerpts[1]],
      ...(byAppeal ? BY_APPEAL : [["If intended:", "list the path in `reads`"] as const]),
      last,
    ]),
  );
}

export function undeliveredError(contract: string, delivered: number, runs: number, last: Sent, replay: string): Error {
  const heading = `Handoff "${contract}" was not tested: send delivered in ${delivered} of ${runs} runs`;
  const thrown = last.failure?.thrown;
  const message = (thrown as Error | undefined)?.message ?? fc.stringify(thrown);
  const reason = last.failure
    ? (["It threw:", message] as const)
    : (["It returned:", "nothing. Return what the receiver saw"] as const);
  return new Error(table(heading, [reason, ["Replay with:", replay]]), last.failure && { cause: thrown });
}

export function unrelatedError(contract: string, replay: string): Error {
  return new Error(
    table(`Handoff "${contract}" was not tested: what send returns does not depend on the payload`, [
      ["Fix:", "use the state that send is given, and return what the receiver saw"],
      ["Replay with:", replay],
    ]),
  );
}
