import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { call, outcome, setClock, startRelay } from "../http/fixtures/relay";
import { describeEachStore, sqliteStore } from "../test-support/stores";
import { sweep, TOMBSTONE_MS } from "./sweeper";

describeEachStore("the sweeper", (store) => {
  test("erases an expired capsule that nobody reads, and later forgets its token", async () => {
    const relay = await startRelay(store);
    const database = await store.open(relay.database);
    const stored = database.db.selectFrom("capsules").select("id").where("sealed", "is not", null);
    const [short, long] = [await relay.put({ ttlSeconds: 60 }), await relay.put()];
    await call("GET", (await relay.put({ mode: "one-shot" })).readUrl);
    await call("DELETE", (await relay.put()).readUrl, { agent: relay.author });
    expect(await stored.execute()).toHaveLength(2);

    setClock(Date.parse(short.expiresAt));
    await vi.waitFor(async () => expect(await stored.execute()).toEqual([{ id: long.id }]), { timeout: 60_000 });
    expect(outcome(await call("GET", short.readUrl))).toBe("410 HANDOFF_EXPIRED");

    setClock(Date.parse(short.expiresAt) + TOMBSTONE_MS);
    await sweep(database);
    expect(outcome(await call("GET", short.readUrl))).toBe("404 NOT_FOUND");
    expect(outcome(await call("GET", long.readUrl))).toBe("410 HANDOFF_EXPIRED");
  });

  test("clears a backlog in one sweep, and only the nonces that are past use", async () => {
    const database = await store.open();
    const row = { id: "", author_id: "", mode: "one-shot", state: "live", created_at: 0, expires_at: Date.now() };
    const rows = Array.from({ length: 1200 }, (_, index) => ({ ...row, token_hash: String(index), sealed: "x" }));
    await database.db.insertInto("capsules").values(rows).execute();
    const nonces = [-1, 600_000].map((ms) => ({ agent_id: "a", nonce: String(ms), expires_at: Date.now() + ms }));
    await database.db.insertInto("agent_nonces").values(nonces).execute();

    expect(await sweep(database)).toBe(1200);
    expect(await database.db.selectFrom("agent_nonces").selectAll().execute()).toEqual([nonces[1]]);
  });
});

test("a sweep leaves SQLite's wait for locks as it was", async () => {
  const database = await sqliteStore.open();
  const wait = async () => (await sql`pragma busy_timeout`.execute(database.db)).rows[0].timeout;
  const before = await wait();
  for (const _ of [1, 2, 3]) await sweep(database);
  expect(before).toBeGreaterThan(0);
  expect(await wait()).toBe(before);
});
