import type { ToolCall, Transcript } from "../../transcript/transcript";
import { argumentsOf, givenTo, shownRef } from "./calls";
import { occurrencesIn } from "./occurrence";
import type { Found } from "./records";

/** Says which call may have changed a record since it was read, or brought news of it in another form. */
export function doubtFinder(
  tools: readonly string[],
  { calls, messages }: Transcript,
): (found: Found) => string | undefined {
  const tests = new Map<ToolCall, ((value: string) => boolean)[]>();
  const testsOf = (call: ToolCall): ((value: string) => boolean)[] => {
    const own = tests.get(call) ?? [givenTo(call), ...(tools.includes(call.tool) ? [occurrencesIn(call.output)] : [])];
    tests.set(call, own);
    return own;
  };
  const turns = new Map(messages.flatMap((message) => (message.calls ?? []).map((ref) => [ref, message] as const)));
  return ({ call, key }) => {
    const at = calls.indexOf(call);
    const later = calls.slice(at + 1).findLast((other) => testsOf(other).some((holds) => key.every(holds)));
    if (later) return `${shownRef(later)} named this record afterwards.`;
    // The calls of one turn may run in any order, whichever is listed first.
    const turn = turns.get(call.ref);
    const isRepeat = (other: ToolCall): boolean => other.tool === call.tool && argumentsOf(other) === argumentsOf(call);
    const beside = calls
      .slice(0, at)
      .findLast(
        (other) =>
          turn &&
          turns.get(other.ref) === turn &&
          key.every(testsOf(other)[0] as (value: string) => boolean) &&
          !isRepeat(other),
      );
    return beside && `${shownRef(beside)} named this record in the same turn, and may have run afterwards.`;
  };
}
