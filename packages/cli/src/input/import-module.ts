import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { createJiti } from "jiti";
import { messageOf, UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { readText } from "./text";

/** Whether a path names code to run, and not data to read. */
export function isModulePath(path: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(path);
}

/** The error's own words, with the module's line if the error or its stack gives one. */
function loadError(path: string, filename: string, error: unknown): UsageError {
  const message = messageOf(error).replace(/\nRequire stack:.*/s, "");
  const trace = `${message}\n${error instanceof Error ? error.stack : ""}`;
  const line = /^\d+/.exec(trace.split(`${filename}:`)[1] ?? "")?.[0];
  const words = message.split(`${filename}:`)[0] as string;
  return new UsageError(`${path}${line ? `:${line}` : ""}: cannot be loaded: ${words.trim()}`);
}

/** Runs a module and returns its exports. */
export async function importModule(path: string, terminal: Terminal): Promise<unknown> {
  if (!isModulePath(path)) {
    throw new UsageError(`${path}: expected a .ts or .js module that exports contracts`);
  }
  const source = await readText(path, terminal.host);
  const filename = realpathSync(path);
  try {
    // A loader for each module, since each side of a diff may have a tsconfig of its own.
    const jiti = createJiti(filename, { tsconfigPaths: dirname(filename), interopDefault: false, jsx: true });
    return await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
  } catch (error) {
    throw loadError(path, filename, error);
  }
}
