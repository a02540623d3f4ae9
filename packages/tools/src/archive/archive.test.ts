import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DefinitionError, readTranscript } from "@handoff-contract/core";
import { findCredentials } from "@handoff-contract/core/credentials";
import { createStorage } from "unstorage";
import fsDriver from "unstorage/drivers/fs-lite";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { keyValueArchive } from "./key-value-archive";
import { memoryArchive } from "./memory-archive";

const record = (output = "0 rows – 零", input = { job: "orders" }) =>
  readTranscript([
    { role: "user", content: "Why?" },
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "read_log", input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: output }] },
  ]);
const mapStorage = (map = new Map()) => ({
  getItem: (key) => map.get(key),
  setItem: (key, text) => map.set(key, text),
});
const UNUSED_REF = `trace://${"a".repeat(32)}`;

describe.each([
  ["memoryArchive", () => memoryArchive()],
  ["keyValueArchive on unstorage", () => keyValueArchive(createStorage())],
  ["keyValueArchive on a store of plain text", () => keyValueArchive(mapStorage())],
])("%s", (_name, create) => {
  it("keeps a snapshot that neither writer nor reader can change", async () => {
    const archive = create();
    const transcript = record();
    const ref = await archive.put(transcript);
    transcript.calls[0].input.job = "changed";
    (await archive.get(ref)).calls[0].output = "changed";
    expect(await archive.get(ref)).toEqual(record());
  });

  it("gives every put a new ref that is not taken for a credential", async () => {
    const archive = create();
    const refs = await Promise.all(Array.from({ length: 500 }, () => archive.put(record())));
    expect(new Set(refs).size).toBe(500);
    for (const ref of refs) expect(ref).toMatch(/^trace:\/\/[a-p]{32}$/);
    expect(refs.flatMap(findCredentials)).toEqual([]);
  });

  it("has nothing for a ref it did not make", async () => {
    for (const ref of [UNUSED_REF, "", "__proto__", undefined]) expect(await create().get(ref)).toBeUndefined();
  });

  it("refuses what it could not give back", async () => {
    const cyclic = {};
    cyclic.self = cyclic;
    await expect(create().put(record("x", cyclic))).rejects.toMatchObject({ code: "invalid_transcript" });
    await expect(create().put({ turns: [] })).rejects.toMatchObject({ code: "invalid_transcript" });
  });
});

describe("memoryArchive", () => {
  async function survivors(archive, transcripts) {
    const refs = [];
    for (const transcript of transcripts) refs.push(await archive.put(transcript));
    return Promise.all(refs.map(async (ref) => Boolean(await archive.get(ref))));
  }

  it("drops the oldest beyond maxEntries", async () => {
    expect(await survivors(memoryArchive({ maxEntries: 2 }), [record(), record(), record()])).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("drops the oldest beyond maxBytes, counted in UTF-8", async () => {
    const large = record("零".repeat(1000));
    expect(await survivors(memoryArchive({ maxBytes: 7000 }), [large, large, large])).toEqual([false, true, true]);
  });

  it("refuses a transcript above maxBytes and keeps the others", async () => {
    const archive = memoryArchive({ maxBytes: 1000 });
    const ref = await archive.put(record());
    await expect(archive.put(record("x".repeat(1000)))).rejects.toMatchObject({ code: "too_large" });
    expect(await archive.get(ref)).toEqual(record());
  });

  it("expires after ttlMs", async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const archive = memoryArchive({ ttlMs: 1000 });
    const ref = await archive.put(record());
    vi.advanceTimersByTime(999);
    expect(await archive.get(ref)).toBeDefined();
    vi.advanceTimersByTime(1);
    expect(await archive.get(ref)).toBeUndefined();
  });

  it.each([{ maxEntries: 0 }, { maxBytes: Number.NaN }, { ttlMs: "5" }, { ttl: 5 }])(
    "refuses the options %j",
    (options) => {
      expect(() => memoryArchive(options)).toThrow(DefinitionError);
    },
  );
});

describe("keyValueArchive", () => {
  const holding = (entry) => keyValueArchive(mapStorage(new Map([[`handoff-transcript:${"a".repeat(32)}`, entry]])));

  it("opens a ref on the file driver after a restart", async () => {
    const base = await mkdtemp(join(tmpdir(), "archive-"));
    onTestFinished(() => rm(base, { recursive: true }));
    const before = createStorage({ driver: fsDriver({ base }) });
    const ref = await keyValueArchive(before).put(record());
    await before.dispose();

    vi.resetModules();
    const restarted = await import("./key-value-archive");
    expect(restarted.keyValueArchive).not.toBe(keyValueArchive);
    expect(await restarted.keyValueArchive(createStorage({ driver: fsDriver({ base }) })).get(ref)).toEqual(record());
  });

  it("opens an entry of version 1, under its version 1 key", async () => {
    const entry =
      '{"format":"handoff-contract/transcript","version":1,"messages":[{"role":"user","text":"Why?"},' +
      '{"role":"assistant","text":"","calls":["read_log#1"]}],' +
      '"calls":[{"ref":"read_log#1","tool":"read_log","input":{"job":"orders"},"output":"ok","failed":false}]}';
    expect(await holding(entry).get(UNUSED_REF)).toEqual(record("ok"));
  });

  it.each([
    ['{"format":"handoff-contract/transcript","version":2}', "version_too_new"],
    ['{"format":"handoff-contract/transcript","version":1,"mess', "invalid_transcript"],
    ['{"messages":[],"calls":[]}', "invalid_transcript"],
    ["", "invalid_transcript"],
  ])("refuses the entry %j", async (entry, code) => {
    await expect(holding(entry).get(UNUSED_REF)).rejects.toMatchObject({ code });
  });

  it("asks the store only about well-formed refs", async () => {
    const getItem = vi.fn();
    const archive = keyValueArchive({ getItem, setItem() {} });
    for (const ref of ["trace://../settings", `${UNUSED_REF}\n`, `${UNUSED_REF}:x`, "settings"]) await archive.get(ref);
    expect(getItem).not.toHaveBeenCalled();
    await archive.get(UNUSED_REF);
    expect(getItem).toHaveBeenCalledOnce();
  });

  it("gives no ref when the store fails", async () => {
    const archive = keyValueArchive({ getItem() {}, setItem: () => Promise.reject(new Error("disk full")) });
    await expect(archive.put(record())).rejects.toThrow("disk full");
  });

  it("refuses something that is not a store", () => {
    expect(() => keyValueArchive(new Map())).toThrow(DefinitionError);
  });
});
