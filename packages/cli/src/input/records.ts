import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import { type JsonRecord, JsonSplitter } from "./json-splitter";
import { nameOf, streamText } from "./text";

export function placeOf({ file, line }: Pick<JsonRecord, "file" | "line">): string {
  return `${file}:${line}`;
}

/** Every JSON value in the files, streamed, with progress on a terminal. */
export async function* readRecords(paths: readonly string[], terminal: Terminal): AsyncGenerator<JsonRecord> {
  if (paths.filter((path) => path === "-").length > 1) throw new UsageError("- can be given only once");
  let count = 0;
  try {
    for (const path of paths) {
      const splitter = new JsonSplitter(nameOf(path));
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
