import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const REPOSITORY: string = fileURLToPath(new URL("../..", import.meta.url));

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end. A failure is a result, so that a test can show what it printed. */
export function run(command: string, args: string[], cwd: string = REPOSITORY): Promise<Finished> {
  // The outer test runner's and npm's own variables would steer a nested one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(VITEST|NODE_PATH$|npm_(package|lifecycle|config_local_prefix))/.test(name),
    ),
  );
  return new Promise((resolve) => {
    execFile(command, args, { cwd, env, maxBuffer: 64 * 1024 * 1024 }, (error, stdout, stderr) => {
      resolve({ code: error ? (typeof error.code === "number" ? error.code : 1) : 0, stdout, stderr });
    }).stdin?.end();
  });
}
