import { HandoffError, refusal } from "../errors";
import { copyTranscript, isTranscriptLike } from "./copy-transcript";
import type { Contents, Placed } from "./format";
import { FORMATS } from "./format-table";
import { parseLog } from "./json-log";
import { RecordReader } from "./record-reader";
import { refuseStoredParts } from "./stored-parts";
import type { Transcript } from "./transcript";
import { Unreadable } from "./unreadable";
import { type Item, isItem } from "./values";

const made = new WeakSet<object>();

/**
 * Reads a conversation into one form, whichever provider, framework or coding agent wrote it. It is read whole or
 * refused: a tool call or result in an unknown shape is never passed over.
 *
 * @param input A list of messages, a request body or session, either as JSON or JSONL text, or a `Transcript`.
 * @throws HandoffError with the code `invalid_transcript`, naming the line or item but never its content.
 */
export function readTranscript(input: unknown): Transcript {
  if (made.has(input as object)) return input as Transcript;
  try {
    const log = typeof input === "string" ? parseLog(input) : { document: input };
    const transcript = "lines" in log ? readRecords(log.lines, "line") : readDocument(log.document);
    made.add(transcript);
    return transcript;
  } catch (error) {
    throw error instanceof HandoffError ? error : unreadable("input", error);
  }
}

/** What else was thrown may quote the input, as a getter's error can, so it is dropped. */
function unreadable(place: string, error: unknown): HandoffError {
  const { part, problem } = error instanceof Unreadable ? error : new Unreadable();
  return refusal("invalid_transcript", `The transcript's ${place}${part ? `, part ${part},` : ""} ${problem}.`);
}

function readDocument(document: unknown): Transcript {
  if (isItem(document) && isTranscriptLike(document)) return copyTranscript(document);
  const { records, system } = contentsOf(document);
  return readRecords(
    (records as unknown[]).map((record, index): Placed => [index, record]),
    "item",
    system,
  );
}

function opened(container: Item): Contents | undefined {
  for (const { open } of FORMATS) {
    const contents = open?.(container);
    if (contents && Array.isArray(contents.records)) return contents;
  }
  return undefined;
}

/** Whether an object holds a list of messages, as a request body or a session does. */
export function holdsMessages(container: Item): boolean {
  return opened(container) !== undefined;
}

function contentsOf(document: unknown): Contents {
  if (Array.isArray(document)) return { records: document };
  if (!isItem(document)) throw new Unreadable();
  const contents = opened(document);
  if (contents) return contents;
  // A log of one line is valid JSON too.
  if (document.role || document.type) return { records: [document] };
  throw new Unreadable();
}

function readRecords(records: readonly Placed[], unit: string, system?: unknown): Transcript {
  const storedCalls = new Set<unknown>();
  const read = new RecordReader();
  if (system)
    read.record(isItem(system) && system.role ? { ...system, role: "system" } : { role: "system", content: system });
  read.hasConversation = !records.length;
  for (const [index, record] of FORMATS.reduce((revised, { revise }) => revise?.(revised) ?? revised, records)) {
    try {
      refuseStoredParts(record, storedCalls);
      read.record(record);
    } catch (error) {
      throw unreadable(`${unit} ${index + 1}`, error);
    }
  }
  if (read.hasConversation) return read.builder.finish();
  throw refusal("invalid_transcript", `The transcript's ${unit}s hold no message in a known transcript format.`);
}
