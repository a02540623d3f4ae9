import { createReadStream } from "node:fs";

const MAX_LINE_LENGTH = 64 * 1024 * 1024;

/** Unlike `readline`, this refuses broken UTF-8 instead of mending it, and splits at line feeds only. */
export async function* readLines(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let unfinished = "";
  for await (const bytes of createReadStream(path)) {
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_LINE_LENGTH) throw new Error("The file has a line of more than 64 MiB.");
    yield* lines;
  }
  yield unfinished + decoder.decode();
}
