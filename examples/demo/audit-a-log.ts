import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../../packages/cli/src/run";

const ARGS = ["audit", "support-runs.jsonl", "--draft", "contract.draft.ts"];

/** Runs the command on four made-up conversations, in a folder that is then removed. */
export async function auditALog(): Promise<void> {
  console.log(`3. A team with no contract audits its logs\n\n$ handoff-contract ${ARGS.join(" ")}`);
  const home = process.cwd();
  const folder = mkdtempSync(join(tmpdir(), "handoff-demo-"));
  try {
    copyFileSync(new URL("support-runs.jsonl", import.meta.url), join(folder, "support-runs.jsonl"));
    process.chdir(folder);
    const { stdin, stdout, stderr, env } = process;
    // Exit code 1 means that private data was found.
    assert.equal(await run(ARGS, { stdin, stdout, stderr, env }), 1);
    const draft = readFileSync("contract.draft.ts", "utf8");
    assert.match(draft, /customer_id: z\.string\(\)/);
    console.log(`\n$ cat contract.draft.ts\n${draft.trimEnd()}`);
  } finally {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  }
}
