#!/usr/bin/env node
import { Console } from "node:console";
import { fstatSync } from "node:fs";
import { messageOf } from "./outcome";
import { run } from "./run";
import { printable } from "./terminal";

// What the user's module logs must not mix with the results.
globalThis.console = new Console(process.stderr);

// After `| head` closes the pipe, the work goes on, so that the exit code is still the verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(error);
  });
}

function fail(error: unknown): never {
  process.stderr.write(`error: ${printable(messageOf(error))}\n`);
  process.exit(2);
}

// The user's module can fail in the background. Node would print a stack and exit with 1, which means a finding.
process.on("uncaughtException", fail);
process.on("beforeExit", () => fail("the module awaits something that never comes"));

function isStdinRedirected(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

const { stdin, stdout, stderr, env } = process;
const code = await run(process.argv.slice(2), { stdin, stdout, stderr, env, isStdinRedirected: isStdinRedirected() });

// The module may also have left a timer or a connection open.
await Promise.all([stdout, stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))));
process.exit(code);
