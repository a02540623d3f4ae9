import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import split from "split2";

const MAX_LINE_LENGTH = 64 * 1024 * 1024;
// split2 looks through the whole unfinished line for each chunk.
const CHUNK_BYTES = 1024 * 1024;
const NOT_UTF8 =
  "The file is not valid for encoding utf-8. If it came from > in Windows PowerShell, which writes UTF-16, export again with a file name.";

/** Unlike `readline`, this refuses broken UTF-8 instead of mending it, and splits at line feeds only. */
export async function* readLines(path: string): AsyncGenerator<string> {
  const lines = split("\n", String, { maxLength: MAX_LINE_LENGTH });
  const utf8 = new TextDecoderStream("utf-8", { fatal: true }) as unknown as NodeJS.ReadWriteStream;
  try {
    yield* pipeline(createReadStream(path, { highWaterMark: CHUNK_BYTES }), utf8, lines, () => {});
  } catch (error) {
    if (Object(error).code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new Error(NOT_UTF8);
    throw "overflow" in lines && lines.overflow ? new Error("The file has a line of more than 64 MiB.") : error;
  }
}
