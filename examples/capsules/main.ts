// Two processes hand over the triage contract. Only a link passes between them.
// Run it from the repository's root: npx tsx examples/capsules/main.ts
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { registerAgent } from "handoff-contract/capsules";
import { startServer } from "handoff-contract-server";

const folder = await mkdtemp(join(tmpdir(), "capsules-example-"));
const server = await startServer({ database: `file:${join(folder, "relay.db")}`, port: 0, log: () => {} });

async function runAgent(script: string, { accessToken }: { accessToken: string }, input: object): Promise<string> {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const env = { ...process.env, RELAY_URL: server.url, RELAY_TOKEN: accessToken, ...input };
  return (await promisify(execFile)(process.execPath, ["--import", "tsx", path], { env })).stdout.trim();
}

try {
  const triage = await registerAgent({ url: server.url, name: "triage" });
  const repair = await registerAgent({ url: server.url, name: "repair" });

  const link = await runAgent("triage.ts", triage, { RECIPIENT: repair.id });
  console.log(`Triage sends a one-shot link, addressed to repair:\n${link}\n`);

  const { status } = await fetch(link);
  assert.equal(status, 404);
  console.log(`Anyone else who opens it gets ${status}, and consumes nothing.\n`);

  const prompt = await runAgent("repair.ts", repair, { LINK: link });
  assert.match(prompt, /truncated_extract/);
  assert.doesNotMatch(prompt, /scheduler/);
  console.log(`Repair reads it, checks it and builds its prompt:\n${prompt}\n`);

  const again = await runAgent("repair.ts", repair, { LINK: link });
  assert.match(again, /HANDOFF_TAKEN/);
  console.log(`A second read fails closed:\n${again}`);
} finally {
  await server.close();
  await rm(folder, { recursive: true });
}
