import type Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import type { Engine } from "./engine";
import { checkEveryPage } from "./sqlite-check";
import { logFlusher, openSqliteFile, whenUnlocked } from "./sqlite-file";
import { StoreError } from "./store-error";

const MAX_CACHED_STATEMENTS = 200;

/** The file as Kysely sees it: it keeps prepared statements, and outlives a reopen. */
class Handle implements SqliteDatabase {
  readonly #statements = new Map<string, SqliteStatement>();
  #file: Sqlite.Database;

  constructor(file: Sqlite.Database) {
    this.#file = file;
  }

  get inTransaction(): boolean {
    return this.#file.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    const statement = this.#statements.get(sql) ?? this.#file.prepare(sql);
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    this.#statements.set(sql, statement);
    return statement;
  }

  async withoutFlushing<T>(work: () => Promise<T>): Promise<T> {
    this.#file.exec("pragma synchronous = normal");
    try {
      return await work();
    } finally {
      if (this.#file.open) this.#file.exec("pragma synchronous = full");
    }
  }

  replace(file: Sqlite.Database): void {
    this.close();
    this.#file = file;
  }

  close(): void {
    this.#statements.clear();
    this.#file.close();
  }
}

class SharedFileDriver extends SqliteDriver {
  readonly #handle: Handle;

  constructor(handle: Handle) {
    super({ database: handle });
    this.#handle = handle;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    // Time in the queue counts, or each of the requests behind a locked file would wait out a timeout in turn.
    const waitingSince = performance.now();
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => whenUnlocked(() => connection.executeQuery(query), waitingSince),
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  // A transaction that reads before it takes the write lock must fail if another process wrote in between.
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }

  // SQLite rolls back by itself when the disk is full, and a second rollback's error would hide that one.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#handle.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** Only the operator sees a failure to start, and needs to know which file it is about. */
async function openAtStart(path: string): Promise<Sqlite.Database> {
  try {
    return await openSqliteFile(path, "start");
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new StoreError(error.code, `${path}: ${error.message}`, { cause: error.cause });
  }
}

export async function openSqlite(path: string): Promise<Engine> {
  const handle = new Handle(await openAtStart(path));
  const flushSoon = logFlusher(path);
  class SharedFileDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new SharedFileDriver(handle);
    }
  }
  return {
    name: "sqlite",
    dialect: new SharedFileDialect({ database: handle }),
    verify: () => whenUnlocked(() => checkEveryPage(path)),
    reopen: async () => handle.replace(await openSqliteFile(path, "reopen")),
    flushingLater: (work) => handle.withoutFlushing(work).finally(flushSoon),
  };
}
