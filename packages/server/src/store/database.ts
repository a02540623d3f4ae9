import { Kysely, type Transaction } from "kysely";
import type { CapsuleTables } from "./capsule-tables";
import type { DialectName, Engine } from "./engine";
import { locate } from "./location";
import { migrate, readVersion } from "./migrate";
import type { NoteTables } from "./note-tables";
import { sharingCommits } from "./shared-commit";

export type Tables = NoteTables & CapsuleTables;

/**
 * An open, migrated database. Any call may throw a `StoreError` (see `isOutage`); a later call tries afresh.
 * `bigint` columns come back as numbers on both dialects.
 */
export interface Database {
  /** Stays valid across `reopen`. SQLite has one connection: inside a transaction, use only `tx`. */
  readonly db: Kysely<Tables>;
  readonly dialect: DialectName;
  /** One transaction, on disk once this resolves. It holds SQLite's write lock; on PostgreSQL, lock what you read. */
  write<T>(work: (tx: Transaction<Tables>) => Promise<T>): Promise<T>;
  /** Like `write`, for short work. On SQLite it may share its commit with others, and still fails or succeeds whole. */
  writeBriefly<T>(work: (tx: Transaction<Tables>) => Promise<T>): Promise<T>;
  /**
   * Like `write`, but SQLite answers once the system has the data, and flushes it a moment later. The write
   * survives any crash of a process; a power cut in that moment undoes it whole.
   */
  writeThenFlush<T>(work: (tx: Transaction<Tables>) => Promise<T>): Promise<T>;
  /** Reads that all see one moment. */
  snapshot<T>(work: (tx: Transaction<Tables>) => Promise<T>): Promise<T>;
  /** A cheap proof that the database answers and has a schema that this server knows. */
  check(): Promise<void>;
  /** Connects afresh and checks the database. The data stays. */
  reopen(): Promise<void>;
  close(): Promise<void>;
}

// Each driver loads on demand: PostgreSQL needs no native addon, and SQLite starts faster alone.
async function openEngine(url: string | undefined): Promise<Engine> {
  const location = locate(url);
  if (location.dialect === "postgres") return (await import("./postgres")).openPostgres(location.url);
  return (await import("./sqlite")).openSqlite(location.path);
}

/** Opens `file:PATH` or `postgres://…`; by default, a SQLite file in the user's data folder. */
export async function openDatabase(url?: string): Promise<Database> {
  const engine = await openEngine(url);
  const db = new Kysely<Tables>({ dialect: engine.dialect });
  try {
    await migrate(db, engine.name);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  async function check(): Promise<void> {
    await readVersion(db);
  }
  const write: Database["write"] = (work) => db.transaction().execute(work);
  return {
    db,
    dialect: engine.name,
    write,
    // PostgreSQL groups commits by itself.
    writeBriefly: engine.name === "sqlite" ? sharingCommits(write) : write,
    writeThenFlush: (work) =>
      db.connection().execute((held) => engine.flushingLater(() => held.transaction().execute(work))),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(work),
    check,
    async reopen() {
      await engine.verify();
      // Holding SQLite's one connection keeps transactions out while it is swapped.
      await db.connection().execute(() => engine.reopen());
      await check();
    },
    close: () => db.destroy(),
  };
}
