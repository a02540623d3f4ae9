import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMissTracker } from "handoff-contract";
import { createCapsuleClient } from "handoff-contract/capsules";
import { keyValueArchive } from "handoff-contract/tools";
import { startServer } from "handoff-contract-server";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { openDatabase } from "../../packages/server/src/store/database";
import { readVersion } from "../../packages/server/src/store/migrate";
import { cliArguments, connectToProcess } from "../../packages/server/src/test-support/mcp";
import { REPOSITORY, run } from "../support/run";
import { DIAGNOSIS, flowOver, handOff, LIMITS, SAID, toPayments } from "./flows";
import { historiesSuite } from "./histories-suite";
import { contract, draft, note, secondHandTranscript, TEXT, transcript, WIDENING_DIFF } from "./samples";

const STORED = join(REPOSITORY, "test/stored");
const releases = readdirSync(STORED).filter((name) => /^v\d/.test(name));

// What the next release would store is written here and opened like the rest, so that write.ts is ready when needed.
const scratch = mkdtempSync(join(tmpdir(), "handoff-written-"));
const folders = [...releases.map((name) => [name, join(STORED, name)]), ["this checkout", join(scratch, "next")]];
beforeAll(async () => {
  const { code, stderr } = await run(process.execPath, [
    "--import",
    "tsx",
    "test/stored/write.ts",
    join(scratch, "next"),
  ]);
  expect(code, stderr).toBe(0);
});
afterAll(() => rmSync(scratch, { recursive: true }));

function scratchDatabase(copyOf) {
  const folder = mkdtempSync(join(tmpdir(), "handoff-stored-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (copyOf) copyFileSync(copyOf, join(folder, "handoffs.db"));
  return `file:${join(folder, "handoffs.db")}`;
}

async function expectNoteIn(database) {
  const session = await connectToProcess(database);
  try {
    expect(await session.ok("load", { key: note.key })).toMatchObject({ ...note, comments: [{ content: TEXT }] });
    expect(await session.found({ query: "再実行" })).toEqual([note.key]);
    expect(await session.found({ query: "second zoe" })).toEqual([note.key]);
  } finally {
    await session.client.close();
  }
}

it("has files from this release", () => {
  expect(releases).toContain(`v${manifest.version}`);
});

describe.each(folders)("what %s stored still opens", (release, folder) => {
  const isFirst = release === "v0.1.0";
  const pathOf = (name) => join(folder, name);
  const read = (name) => readFileSync(pathOf(name), "utf8");
  const keys = () => JSON.parse(read("keys.json"));

  it("an envelope", () => {
    expect(contract.deserialize(read("envelope.json"))).toEqual(draft);
  });

  it("a saved schema", async () => {
    const diff = await run(process.execPath, [
      "--import",
      "tsx",
      "packages/cli/src/main.ts",
      "diff",
      pathOf("schema.json"),
      "test/stored/samples.ts",
    ]);
    expect(diff.code, diff.stdout + diff.stderr).toBe(0);
  });

  it("an archive's entries", async () => {
    const entries = JSON.parse(read("archive.json"));
    const archive = keyValueArchive({ getItem: (key) => entries[key], setItem: () => {} });
    expect(await archive.get(keys().ref)).toEqual(transcript);
    if (!isFirst) expect(await archive.get(keys().secondHandRef)).toEqual(secondHandTranscript);
  });

  // The histories of 0.1.0 were written later, by its own code, and a release's folder is never changed.
  describe("a framework's history", () =>
    historiesSuite(isFirst ? join(STORED, "histories-0.1.0") : pathOf("histories"), isFirst));

  describe.skipIf(isFirst).each(["plain", "sealed"])("a flow's %s record", (form) => {
    const stored = () => JSON.parse(read(`flow-${form}.json`));

    it("has its masks, limits, calls and the user's sentences", async () => {
      const { entries, mask } = stored();
      const flow = flowOver(entries, form === "sealed");
      await flow.turn({ conversation: "stored" }, async () => {
        expect(await flow.view(mask, { to: "clinical" })).toBe(DIAGNOSIS);
        expect(await handOff(flow, "payments", [SAID])).toMatchObject({
          note: `It is for ${mask}.`,
          limits: [...Object.entries(LIMITS), ["user", SAID]].map(([by, text]) => ({ by, text })),
          done: [{ tool: "refund", input: { order: "A17" }, status: "returned" }],
        });
      });
    });

    it("sent an envelope whose labels tell another service what to mask", async () => {
      const input = toPayments.deserialize(stored().envelope);
      expect(input.note).toContain(DIAGNOSIS);
      const options = { conversation: "other", first: true, to: "payments", input };
      expect(await flowOver([], false).turn(options, ({ note }) => note)).toMatch(/^It is for \[health_[a-z]{8}\]\.$/);
    });
  });

  it.skipIf(isFirst)("an approvals file", async () => {
    expect((await run(process.execPath, WIDENING_DIFF)).code).toBe(1);
    const diff = await run(process.execPath, [...WIDENING_DIFF, "--approvals", pathOf("approvals.json")]);
    expect(diff.code, diff.stdout + diff.stderr).toBe(0);
  });

  it("a miss tracker's state", async () => {
    const tracker = createMissTracker();
    await tracker.merge(read("misses.json"));
    expect(tracker.report()).toMatchObject([
      { handoffs: 1, misses: 1, themes: [{ examples: [draft.unmodeled_observations] }] },
    ]);
  });

  it("a database's notes", () => expectNoteIn(scratchDatabase(pathOf("handoffs.db"))));

  it("a database's notes, exported without a change to the file", async () => {
    const database = scratchDatabase(pathOf("handoffs.db"));
    const { stdout } = await run(process.execPath, [...cliArguments, "export", "--database", database]);
    expect(stdout).toBe(read("notes.jsonl"));
    expect(readFileSync(database.slice("file:".length)).equals(readFileSync(pathOf("handoffs.db")))).toBe(true);
  });

  it("a database has the migrations of its release", async () => {
    const options = { onlyToRead: true };
    const store = await openDatabase(scratchDatabase(pathOf("handoffs.db")), options);
    onTestFinished(() => store.close());
    expect(await readVersion(store.db)).toBeGreaterThanOrEqual(isFirst ? 2 : 3);
  });

  it("an export", async () => {
    const database = scratchDatabase();
    await run(process.execPath, [...cliArguments, "import", pathOf("notes.jsonl"), "--database", database]);
    await expectNoteIn(database);
  });

  it("a database's agents and capsules", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: keys().writtenAt });
    const server = await startServer({ database: scratchDatabase(pathOf("handoffs.db")), port: 0, log: () => {} });
    try {
      const relay = createCapsuleClient({ url: server.url, accessToken: keys().agentToken });
      expect(await relay.listAgents()).toMatchObject([{ name: "author" }]);
      expect(await relay.get(keys().capsuleToken)).toMatchObject({ title: "A capsule", body: TEXT });
      if (isFirst) return;
      expect(await relay.receive(contract, keys().handoffToken)).toEqual(draft);
      const { display } = JSON.parse((await relay.get(keys().handoffToken)).body);
      expect(display).toMatchObject({ format: 1, decides: [{ option: "go" }] });
    } finally {
      await server.close();
      vi.useRealTimers();
    }
  });
});
