import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import { type JsonRecord, JsonSplitter, type Reading } from "./json-splitter";
import { nameOf, streamText } from "./text";

export function placeOf({ file, line }: Pick<JsonRecord, "file" | "line">): string {
  return `${file}:${line}`;
}

/** Every JSON value in the files, streamed, with progress on a terminal. */
export async function* readRecords(
  paths: readonly string[],
  terminal: Terminal,
  reading?: Reading,
): AsyncGenerator<JsonRecord> {
  if (paths.filter((path) => path === "-").length > 1) throw new UsageError("- can be given only once");
  let count = 0;
  try {
    for (const path of paths) {
      const splitter = new JsonSplitter(nameOf(path), reading);
      for await (const text of streamText(path, terminal.host)) {
        for (const record of splitter.push(text)) {
          count++;
          yield record;
        }
        terminal.showProgress(`${counted(count, "record")} read, now in ${nameOf(path)}`);
      }
      yield* splitter.end();
    }
  } finally {
    terminal.endProgress();
  }
}

/** The one value in a file, or undefined if it is empty. `what` names it in an error. */
export async function readOneRecord(
  path: string,
  what: string,
  terminal: Terminal,
  reading?: Reading,
): Promise<JsonRecord | undefined> {
  let first: JsonRecord | undefined;
  for await (const record of readRecords([path], terminal, reading)) {
    if (first) throw new UsageError(`${placeOf(record)}: a second value starts here; expected one ${what}`);
    first = record;
  }
  return first;
}
