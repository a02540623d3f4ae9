// Cuts logs into runs. A record is a whole run, holds several, or is one event of a run that is still open.
import { HandoffError, readTranscript, type Transcript } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";
import type { JsonRecord } from "../input/json-splitter";
import { readLoggedNumber } from "../input/numbers";
import { placeOf, readRecords } from "../input/records";
import { MAX_CHARACTERS, nameOf, tooLarge } from "../input/text";
import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { identityOf, textOf } from "./identity";
import { type Logged, runsIn } from "./layouts";
import { type Overlap, Repeats } from "./repeats";

/** One conversation, or why it cannot be read. */
export interface Run {
  /** The file and line where it starts. */
  readonly place: string;
  readonly transcript?: Transcript;
  readonly problem?: string | undefined;
  /** Whether its earlier events were read as a run of their own, to keep memory flat. */
  readonly isContinued?: boolean;
  /** What earlier records have shown of it. A benchmark's run, or one made of events, stands alone. */
  readonly overlap?: Overlap | undefined;
  /** Whether it is a request that refers to an earlier response in place of its history. */
  readonly isChained?: boolean;
  readonly hasUnreadResponse?: boolean | undefined;
}

// The widest first, since some logs give every turn of a conversation a run id of its own.
const RUN_ID_KEYS = ["conversation", "thread", "session", "chat", "run", "trace"].flatMap((word) => [
  `${word}_id`,
  `${word}Id`,
]);
/** How much is held of the runs whose events may still come. */
const MAX_OPEN_CHARACTERS = 8 * 1024 * 1024;
const MAX_OPEN_RUNS = 5000;
const MAX_REMEMBERED = 20_000;

function runIdOf(event: unknown): string | undefined {
  if (!isObject(event)) return undefined;
  // Codex and pi name a session in its first line alone.
  if (event.type === "session_meta" && isObject(event.payload)) return textOf(event.payload.id);
  if (event.type === "session") return textOf(event.id);
  const id = RUN_ID_KEYS.map((key) => textOf(event[key])).find(Boolean);
  return id?.slice(0, 200);
}

/** Why a run cannot be read or searched. */
export function problemOf(error: unknown): string {
  if (error instanceof RangeError) return "It is nested too deeply.";
  if (!(error instanceof HandoffError)) throw error;
  // The guard's own advice is about a contract's options.
  if (error.code === "too_large") return "Its records hold over 500,000 values, or 16 million characters.";
  // The reader names an unknown type or key, and here even that may be private.
  return (error.issues[0]?.message ?? "").replace(/ \((?:type|key) "[^"]*"\)/, "");
}

function read(place: string, content: unknown): Run {
  try {
    // Text would be taken for a log of its own.
    return { place, transcript: readTranscript(typeof content === "string" ? [content] : content) };
  } catch (error) {
    return { place, problem: problemOf(error) };
  }
}

interface OpenRun {
  readonly place: string;
  readonly events: unknown[];
  readonly isContinued: boolean;
  characters: number;
}

/** Gathers events into runs by their session's id. The sessions of a busy service are interleaved. */
class EventRuns {
  /** In the order of their latest events. */
  private readonly open = new Map<string, OpenRun>();
  private readonly closed = new Set<string>();
  private latest = "";
  private characters = 0;

  *add(record: JsonRecord): Generator<Run> {
    const id = runIdOf(record.value) || this.latest;
    // What comes before the first id belongs to that session. Claude Code gives a resumed session a new id.
    const isResumed = isObject(record.value) && record.value.parentUuid;
    const knownAs = this.open.has(id) ? id : isResumed && !this.closed.has(id) ? this.latest : "";
    const run = this.open.get(knownAs) ?? this.start(id, record);
    this.open.delete(knownAs);
    this.open.set(id, run);
    this.latest = id;
    const size = sizeOf(record.value);
    run.events.push(record.value);
    run.characters += size;
    this.characters += size;
    if (run.characters > MAX_CHARACTERS) throw tooLarge(`${run.place}: the run that starts here`);
    while (this.characters - run.characters > MAX_OPEN_CHARACTERS || this.open.size > MAX_OPEN_RUNS)
      yield this.closeOldest();
  }

  *end(): Generator<Run> {
    while (this.open.size) yield this.closeOldest();
    this.closed.clear();
    this.latest = "";
  }

  private start(id: string, record: JsonRecord): OpenRun {
    return { place: placeOf(record), events: [], isContinued: this.closed.has(id), characters: 0 };
  }

  private closeOldest(): Run {
    const [id, run] = this.open.entries().next().value as [string, OpenRun];
    this.open.delete(id);
    this.characters -= run.characters;
    this.closed.add(id);
    if (this.closed.size > MAX_REMEMBERED) this.closed.delete(this.closed.values().next().value as string);
    return { ...read(run.place, run.events), isContinued: run.isContinued };
  }
}

/** About as many characters as its JSON has, without the recursion that deep input would overflow. */
function sizeOf(event: unknown): number {
  let size = 0;
  const pending = [event];
  while (pending.length) {
    const value = pending.pop();
    size += typeof value === "string" ? value.length + 16 : 16;
    if (typeof value === "object" && value) for (const member of Object.values(value)) pending.push(member);
  }
  return size;
}

/** Every run in the files, streamed. A run of events never goes on from one file, or one top-level array, into the next. */
export async function* readRuns(paths: readonly string[], terminal: Terminal): AsyncGenerator<Run> {
  const events = new EventRuns();
  const repeats = new Repeats();
  let previous: JsonRecord | undefined;
  let item = 0;
  for await (const record of readRecords(paths, terminal, { readNumber: readLoggedNumber })) {
    if (record.file !== previous?.file || record.list !== previous.list) {
      yield* events.end();
      item = 0;
    }
    previous = record;
    // A whole array may be on one line.
    const place = record.list ? `${placeOf(record)}, item ${item + 1}` : placeOf(record);
    const runs = runsOf(record.value, place, repeats);
    item++;
    if (runs) yield* runs;
    else yield* events.add(record);
  }
  yield* events.end();
  if (!previous) throw new UsageError(`${paths.map(nameOf).join(", ")}: found nothing to audit`);
}

/** The provider keeps the history of such a request, and the log has only its latest turn. */
function isChained(body: unknown): boolean {
  return isObject(body) && Boolean(body.previous_response_id ?? body.previous_interaction_id);
}

function readLogged(place: string, { content, holders, isWhole, hasUnreadResponse }: Logged, repeats: Repeats): Run {
  const { transcript, problem } = read(place, content);
  if (!transcript) return { place, problem };
  try {
    const overlap = isWhole ? undefined : repeats.add(transcript, identityOf(content, holders, transcript.calls));
    return { place, transcript, overlap, hasUnreadResponse, isChained: isChained(content) };
  } catch (error) {
    return { place, problem: problemOf(error) };
  }
}

function runsOf(value: unknown, place: string, repeats: Repeats): Run[] | undefined {
  let runs: Logged[] | undefined;
  try {
    runs = runsIn(value);
  } catch {
    // A format met a member of a type that it cannot have. The reader says so, in words without values.
    runs = [{ content: value, holders: [] }];
  }
  return runs?.map((run, index, all) =>
    readLogged(all.length > 1 ? `${place}, run ${index + 1}` : place, run, repeats),
  );
}
