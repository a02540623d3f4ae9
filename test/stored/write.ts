// Writes this release's stored formats to test/stored/v<version>. Run it once for a release: tsx test/stored/write.ts
// Given a path, it writes there instead.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMissTracker } from "handoff-contract";
import { createCapsuleClient, registerAgent } from "handoff-contract/capsules";
import { keyValueArchive } from "handoff-contract/tools";
import { startServer } from "handoff-contract-server";
import manifest from "../../package.json" with { type: "json" };
import { cliArguments, connectToProcess } from "../../packages/server/src/test-support/mcp";
import { REPOSITORY, run } from "../support/run";
import { writeFlow } from "./flows";
import { contract, draft, type Keys, note, secondHandTranscript, TEXT, transcript, WIDENING_DIFF } from "./samples";
import { writeHistories } from "./write-histories";

const folder = process.argv[2] ?? join(REPOSITORY, "test/stored", `v${manifest.version}`);
// Fails if the folder exists: a release's files are never written twice.
mkdirSync(folder);
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);

write("envelope.json", contract.serialize(contract.parse(draft)));
write("schema.json", JSON.stringify(contract.jsonSchema()));

const tracker = createMissTracker();
await tracker.record(contract, draft);
write("misses.json", tracker.save());

const entries: Record<string, string> = {};
const archive = keyValueArchive({
  getItem: () => undefined,
  setItem: (key, value) => void Object.assign(entries, { [key]: value }),
});
const [ref, secondHandRef] = [await archive.put(transcript), await archive.put(secondHandTranscript)];
write("archive.json", JSON.stringify(entries));

write("flow-plain.json", JSON.stringify(await writeFlow(false)));
write("flow-sealed.json", JSON.stringify(await writeFlow(true)));
await run(process.execPath, [...WIDENING_DIFF, "--approvals", join(folder, "approvals.json"), "--approve", TEXT]);

await writeHistories(join(folder, "histories"));

const database = `file:${join(folder, "handoffs.db")}`;
const session = await connectToProcess(database);
await session.ok("save", note);
await session.ok("add_comment", { key: note.key, content: TEXT });
await session.client.close();
write("notes.jsonl", (await run(process.execPath, [...cliArguments, "export", "--database", database])).stdout);

const server = await startServer({ database, port: 0, log: () => {} });
const { accessToken } = await registerAgent({ url: server.url, name: "author" });
const relay = createCapsuleClient({ url: server.url, accessToken });
const link = await relay.put({ title: "A capsule", body: TEXT, mode: "one-shot" });
const handoffLink = await relay.send(contract, contract.parse(draft));
await server.close();
// Disk space that the server holds back, with no data in it.
rmSync(join(folder, "handoffs.db-reserve"));

const keys: Keys = {
  ref,
  secondHandRef,
  agentToken: accessToken,
  capsuleToken: link.url.split("/").at(-1) as string,
  handoffToken: handoffLink.url.split("/").at(-1) as string,
  writtenAt: Date.now(),
};
write("keys.json", JSON.stringify(keys));
