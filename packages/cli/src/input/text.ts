import { createReadStream } from "node:fs";
import { fileError, UsageError } from "../outcome";
import type { Host } from "../terminal";

/** The most that is held at once: one JSON value, a transcript or a module. */
export const MAX_CHARACTERS = 64 * 1024 * 1024;

export function nameOf(path: string): string {
  return path === "-" ? "stdin" : path;
}

export function tooLarge(place: string): UsageError {
  return new UsageError(`${place}: over the limit of 64 million characters`);
}

/** Goes by the byte order mark, or else by the zero bytes that ASCII has in UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** A file's text, piece by piece. It may be UTF-8 or UTF-16; `-` is stdin. */
export async function* streamText(path: string, host: Host): AsyncGenerator<string> {
  if (path === "-" && host.stdin.isTTY) throw new UsageError("- reads stdin, but nothing is piped in");
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Uint8Array = new Uint8Array();
  let line = 1;

  function decode(bytes: Uint8Array, stream: boolean): string {
    decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    try {
      const text = decoder.decode(bytes, { stream });
      line += countLines(text);
      return text;
    } catch {
      // Either end of the piece may be half a character. With no fault between, it lies where the last piece ended.
      const lenient = new TextDecoder(decoder.encoding).decode(bytes, { stream }).replace(/^\ufffd+/, "");
      const at = line + countLines(lenient.slice(0, Math.max(0, lenient.indexOf("\ufffd"))));
      throw new UsageError(`${nameOf(path)}:${at}: not UTF-8 or UTF-16 text. Save it as UTF-8`);
    }
  }

  try {
    for await (const chunk of path === "-" ? host.stdin : createReadStream(path)) {
      held = held.length ? Buffer.concat([held, chunk]) : chunk;
      if (!decoder && held.length < 2) continue;
      yield decode(held, true);
      held = new Uint8Array();
    }
    yield decode(held, false);
  } catch (error) {
    throw fileError(nameOf(path), error);
  }
}

export async function readText(path: string, host: Host): Promise<string> {
  let text = "";
  for await (const piece of streamText(path, host)) {
    text += piece;
    if (text.length > MAX_CHARACTERS) throw tooLarge(nameOf(path));
  }
  return text;
}
