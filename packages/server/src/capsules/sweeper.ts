import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "../store/database";

/** How long after its expiry time a token still answers 410, not 404. */
export const TOMBSTONE_MS = 7 * 24 * 3_600_000;
const SWEEP_INTERVAL_MS = 5_000;
const BATCH = 500;

// Small steps, so that a backlog holds up no request. With nothing due, it takes no write lock.
async function inBatches(due: { execute(): Promise<unknown[]> }, step: () => Promise<bigint>): Promise<number> {
  let total = 0;
  while ((await due.execute()).length > 0) {
    const count = Number(await step());
    if (count === 0) break;
    total += count;
    await nextTurn();
  }
  return total;
}

// Overwritten pages stay in SQLite's log until it is emptied. If another process is using it, the next sweep tries.
async function emptyWriteAheadLog({ db }: Database): Promise<void> {
  await db.connection().execute(async (connection) => {
    const { rows } = await sql<{ timeout: number }>`select timeout from pragma_busy_timeout`.execute(connection);
    const waitAtMost = (ms: number): Promise<unknown> => sql.raw(`pragma busy_timeout = ${ms}`).execute(connection);
    await waitAtMost(0);
    try {
      await sql`pragma wal_checkpoint(truncate)`.execute(connection);
    } finally {
      await waitAtMost(rows[0]?.timeout ?? 0);
    }
  });
}

/** Erases expired capsules, and forgets old tombstones and nonces. Returns how many capsules it erased. */
export async function sweep(database: Database): Promise<number> {
  const { db } = database;
  const now = Date.now();
  const batch = db.selectFrom("capsules").select("token_hash").limit(BATCH);

  const expired = batch.where("state", "=", "live").where("expires_at", "<=", now);
  const erase = db
    .updateTable("capsules")
    .set({ state: "expired", sealed: null })
    .where("token_hash", "in", expired)
    // PostgreSQL checks this again if a reader took the capsule meanwhile.
    .where(sql<boolean>`state not in ('taken', 'revoked')`);
  const erased = await inBatches(expired, async () => (await erase.executeTakeFirst()).numUpdatedRows);

  const old = batch.where("state", "in", ["expired", "taken", "revoked"]).where("expires_at", "<=", now - TOMBSTONE_MS);
  const forget = db.deleteFrom("capsules").where("token_hash", "in", old);
  await inBatches(old, async () => (await forget.executeTakeFirst()).numDeletedRows);

  const spent = db.selectFrom("agent_nonces").select("nonce").where("expires_at", "<=", now).limit(1);
  const dropNonces = db.deleteFrom("agent_nonces").where("expires_at", "<=", now);
  await inBatches(spent, async () => (await dropNonces.executeTakeFirst()).numDeletedRows);

  if (database.dialect === "sqlite") await emptyWriteAheadLog(database);
  return erased;
}

/** Sweeps now and then every few seconds, through any failure. Returns the function that stops it. */
export function startSweeper(
  database: Database,
  report: { erased(count: number): void; failed(error: unknown): void },
): () => Promise<void> {
  let running: Promise<void> | undefined;
  function run(): void {
    running ??= sweep(database)
      .then((count) => (count ? report.erased(count) : undefined), report.failed)
      .finally(() => {
        running = undefined;
      });
  }
  const timer = setInterval(run, SWEEP_INTERVAL_MS);
  run();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
