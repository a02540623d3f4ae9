import { resolve } from "node:path";
import { type AnyContract, defineAllowlist } from "@handoff-contract/core";
import { pii } from "handoff-contract/pii";
import { createJiti } from "jiti";
import * as z from "zod/v4";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import { type Drafted, draftModule } from "./draft";
import { historyBefore, payloadOf } from "./examine";
import type { Run } from "./runs";
import type { Survey } from "./survey";

const MAX_LISTED = 5;

/** A drafted contract, and how the logged handoffs fare against it. */
export interface Replayed extends Omit<Drafted, "source"> {
  replayed: number;
  refused: number;
  /** For each issue code, the handoffs that it refused. */
  readonly reasons: Record<string, number>;
  /** Where the first few refused runs start. */
  readonly firstRefused: string[];
  /** How many more would be refused if the undecided paths were guarded. */
  undecidedWouldRefuse: number;
}

/** Runs the draft's own text, against this copy of the library, since the user may not have installed it yet. */
async function load(source: string): Promise<Record<string, AnyContract>> {
  const filename = resolve("contract.draft.ts");
  const virtualModules = { "handoff-contract": { defineAllowlist }, "handoff-contract/pii": { pii }, zod: z };
  const jiti = createJiti(filename, { virtualModules, fsCache: false, moduleCache: false, interopDefault: false });
  return (await jiti.evalModule(source, { filename, async: true, forceTranspile: true })) as never;
}

/** Drafts a contract for each surveyed tool, and passes it every logged handoff with the history before that. */
export async function draftAndReplay(
  survey: Survey,
  runs: AsyncIterable<Run>,
  terminal: Terminal,
): Promise<{ source: string; results: Replayed[] }> {
  const { source, contracts } = draftModule([...survey.tallies.values()], survey.names);
  const exports = await load(source);
  const results = contracts.map(
    ({ source: _, ...drafted }): Replayed => ({
      ...drafted,
      replayed: 0,
      refused: 0,
      reasons: {},
      firstRefused: [],
      undecidedWouldRefuse: 0,
    }),
  );
  const byTool = new Map([...survey.tallies.keys()].map((tool, index) => [tool, results[index]]));
  let count = 0;
  for await (const run of runs) {
    const { transcript: whole, place } = run;
    if (!whole || survey.unsearched.has(place)) continue;
    for (const call of survey.newHandoffsIn(run)) {
      const result = byTool.get(call.tool);
      if (!result) continue;
      const contract = exports[result.exportedAs] as AnyContract;
      const transcript = historyBefore(whole, call);
      const payload = payloadOf(call);
      const { error } = contract.safeParse(payload, { transcript });
      result.replayed++;
      if (error) {
        if (result.refused++ < MAX_LISTED && !result.firstRefused.includes(place)) result.firstRefused.push(place);
        for (const code of new Set(error.issues.map((issue) => issue.code)))
          result.reasons[code] = (result.reasons[code] ?? 0) + 1;
      } else if (result.undecided.length) {
        const stricter = contract.safeParse(payload, { transcript, sensitive: result.undecided });
        result.undecidedWouldRefuse += Number(!stricter.success);
      }
      terminal.showProgress(`${counted(++count, "handoff")} replayed`);
    }
  }
  return { source, results };
}
