import { type Draft, readTranscript } from "handoff-contract";
import { reservationIds, SENSITIVE, toDesk, userId } from "./desk-contract";
import { countPrivate, KINDS } from "./private-values";
import { type Section, sum } from "./report";
import { type Run, resultsOf } from "./runs";

/** Forwards real free text, which is where a private value can hide in a declared field. */
function map(run: Run): Draft<typeof toDesk> {
  const transcript = readTranscript(run.traj);
  const said = (role: string) => transcript.messages.filter((turn) => turn.role === role && turn.text);
  return {
    user_id: userId(transcript),
    reservation_ids: reservationIds(transcript),
    summary: said("user")[0]?.text ?? "",
    evidence: [],
    ruled_out: [],
    unmodeled_observations: said("assistant").at(-1)?.text ?? "",
  };
}

function pairedCalls(run: Run): number {
  const { calls } = readTranscript(run.traj);
  return sum(resultsOf(run), ({ ref, output }) => calls.some((call) => call.ref === ref && call.output === output));
}

/** Hands each whole record through an adapter, and counts the private values on either side. */
export function checkWholeRecords(runs: readonly Run[]): Section {
  const guarded = toDesk.adapter({ map, sensitive: SENSITIVE, leaks: "redact" });
  const fieldsOnly = toDesk.adapter({ map });
  const row = (name: string, send: (run: Run) => unknown) => {
    const sent = runs.map((run) => ({ run, text: JSON.stringify(send(run)) ?? "" }));
    const counts = sent.map(({ run, text }) => countPrivate(run, text));
    const found = KINDS.map((kind) => sum(counts, (count) => count[kind]));
    const crossed = sum(sent, ({ text }) => text !== "");
    const cells = [name, crossed, sum(sent, ({ text }) => Buffer.byteLength(text)), ...found];
    return { cells, crossed, found: sum(found, Number) };
  };
  const before = row("whole record (control)", (run) => run);
  const unguarded = row("contract, nothing sensitive", (run) => dataOf(fieldsOnly.safe(run)));
  const after = row("contract", (run) => dataOf(guarded.safe(run)));
  const results = sum(runs, (run) => resultsOf(run).length);
  const paired = sum(runs, pairedCalls);
  return {
    title: `Whole records through an adapter (${runs.length} runs)`,
    rows: [["sent as", "runs", "bytes", ...KINDS], before.cells, unguarded.cells, after.cells],
    expectations: {
      "the search finds private values in the whole records": before.found > 0,
      "every run crosses": after.crossed === runs.length,
      [`${after.found} private values crossed`]: after.found === 0,
      [`${paired} of ${results} calls pair with their own results`]: paired === results,
    },
  };
}

function dataOf(result: { success: boolean; data?: unknown }): unknown {
  return result.success ? result.data : undefined;
}
