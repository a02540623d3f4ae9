import { createMissTracker, HandoffError, type MissReport } from "@handoff-contract/core";
import { findCredentials } from "@handoff-contract/core/credentials";
import {
  isCount,
  isObject,
  isSchemaMiss,
  redactText,
  splitObservations,
  withObservations,
} from "@handoff-contract/core/internal";
import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { counted, titleOf } from "../wording";
import { placeOf, readRecords } from "./records";
import { nameOf } from "./text";

export interface LoggedMisses extends MissReport {
  /** Whether any of its envelopes had a field for observations. If none had, a rate of 0 says nothing. */
  readonly recordsMisses: boolean;
}

export interface MissLog {
  readonly contracts: LoggedMisses[];
  /** Records that are not envelopes. */
  readonly skipped: number;
  /** Envelopes of contracts that were not asked for. */
  readonly others: number;
}

function readEnvelope(value: unknown): { name: string; version: number; observation: string | undefined } | undefined {
  if (!isObject(value) || !isObject(value.payload)) return undefined;
  const { contract: name, version } = value;
  const observation = splitObservations(value.payload).observations ?? undefined;
  if (observation !== undefined && typeof observation !== "string") return undefined;
  return typeof name === "string" && name.length <= 100 && isCount(version)
    ? { name, version, observation }
    : undefined;
}

/** Accounts for the misses that are not in the `shown` largest themes. */
export function restOfThemes({ themes, dropped }: MissReport, shown: number): string | undefined {
  const rest = themes.slice(shown);
  const misses = counted(
    rest.reduce((sum, { count }) => sum + count, dropped),
    "more miss",
    "more misses",
  );
  if (dropped) return `${misses}, in too many themes to keep. The rarest were dropped, so a count may be too low`;
  return rest.length ? `${misses}, in ${counted(rest.length, "more theme")}` : undefined;
}

/** Streams logged envelopes through a miss tracker. `names` limits it to those contracts. */
export async function readMissLog(
  paths: readonly string[],
  { names, suggestAt }: { names: readonly string[] | undefined; suggestAt: number },
  terminal: Terminal,
): Promise<MissLog> {
  const tracker = createMissTracker({ suggestAt });
  const recording = new Set<string>();
  let skipped = 0;
  let firstSkipped = "";
  let others = 0;
  for await (const record of readRecords(paths, terminal)) {
    const envelope = readEnvelope(record.value);
    if (!envelope) {
      skipped++;
      firstSkipped ||= placeOf(record);
    } else if (names && !names.includes(envelope.name)) {
      others++;
    } else {
      if (envelope.observation !== undefined) recording.add(titleOf(envelope.name, envelope.version));
      // Nothing says that a logged line passed the guard, and its words are about to be printed.
      const { observation = "" } = envelope;
      const text = isSchemaMiss(observation) ? redactText(observation, findCredentials(observation)) : "";
      try {
        await tracker.record(envelope, withObservations(text));
      } catch (error) {
        if (!(error instanceof HandoffError)) throw error;
        throw new UsageError(`${placeOf(record)}: ${error.issues[0]?.message}. Choose one with --contract`);
      }
    }
  }
  const contracts = tracker
    .report()
    .map((one) => ({ ...one, recordsMisses: recording.has(titleOf(one.contract, one.version)) }))
    .sort((a, b) => a.contract.localeCompare(b.contract, "en") || a.version - b.version);
  if (!contracts.length) {
    const wanted = others ? `for ${names?.join(" or ")}` : "from serialize(): { contract, version, id, payload }";
    throw new UsageError(`${(!others && firstSkipped) || paths.map(nameOf).join(", ")}: found no envelope ${wanted}`);
  }
  if (skipped) {
    terminal.tell(
      { yellow: "warning:" },
      ` skipped ${counted(skipped, "record")} with no envelope, the first at ${firstSkipped}`,
    );
  }
  return { contracts, skipped, others };
}
