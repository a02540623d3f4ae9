// Writes this release's stored formats to test/stored/v<version>. Run it once for a release: tsx test/stored/write.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMissTracker } from "handoff-contract";
import { createCapsuleClient, registerAgent } from "handoff-contract/capsules";
import { keyValueArchive } from "handoff-contract/tools";
import { startServer } from "handoff-contract-server";
import manifest from "../../package.json" with { type: "json" };
import { cliArguments, connectToProcess } from "../../packages/server/src/test-support/mcp";
import { REPOSITORY, run } from "../support/run";
import { contract, draft, type Keys, note, TEXT, transcript } from "./samples";

const folder = join(REPOSITORY, "test/stored", `v${manifest.version}`);
// Fails if the folder exists: a release's files are never written twice.
mkdirSync(folder);
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);

write("envelope.json", contract.serialize(contract.parse(draft)));
write("schema.json", JSON.stringify(contract.jsonSchema()));

const tracker = createMissTracker();
await tracker.record(contract, draft);
write("misses.json", tracker.save());

const ref = await keyValueArchive({
  getItem: () => undefined,
  setItem: (key, value) => write("archive.json", JSON.stringify({ [key]: value })),
}).put(transcript);

const database = `file:${join(folder, "handoffs.db")}`;
const session = await connectToProcess(database);
await session.ok("save", note);
await session.ok("add_comment", { key: note.key, content: TEXT });
await session.client.close();
write("notes.jsonl", (await run(process.execPath, [...cliArguments, "export", "--database", database])).stdout);

const server = await startServer({ database, port: 0, log: () => {} });
const { accessToken } = await registerAgent({ url: server.url, name: "author" });
const link = await createCapsuleClient({ url: server.url, accessToken }).put({
  title: "A capsule",
  body: TEXT,
  mode: "one-shot",
});
await server.close();

const keys: Keys = {
  ref,
  agentToken: accessToken,
  capsuleToken: link.url.split("/").at(-1) as string,
  writtenAt: Date.now(),
};
write("keys.json", JSON.stringify(keys));
