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
import { openSqliteFile, translateSqliteError } from "./sqlite-file";

const MAX_CACHED_STATEMENTS = 200;

function translating<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw translateSqliteError(error);
  }
}

/** The connection as Kysely sees it: it keeps prepared statements, and outlives a reopen. */
class Connection implements SqliteDatabase {
  readonly #statements = new Map<string, SqliteStatement>();
  #file: Sqlite.Database;

  constructor(file: Sqlite.Database) {
    this.#file = file;
  }

  get inTransaction(): boolean {
    return this.#file.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    const prepared = translating(() => this.#file.prepare(sql));
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (parameters) => translating(() => prepared.all(parameters)),
      run: (parameters) => translating(() => prepared.run(parameters)),
      iterate: (parameters) => prepared.iterate(parameters),
    };
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    this.#statements.set(sql, statement);
    return statement;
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

class ImmediateDriver extends SqliteDriver {
  // A transaction that reads before it takes the write lock fails, without waiting, if another process wrote between.
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === "read only" ? "begin" : "begin immediate"),
    );
  }
}

export async function openSqlite(path: string): Promise<Engine> {
  const database = new Connection(await openSqliteFile(path, "start"));
  class ImmediateDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new ImmediateDriver({ database });
    }
  }
  return {
    name: "sqlite",
    dialect: new ImmediateDialect({ database }),
    reopen: async () => database.replace(await openSqliteFile(path, "reopen")),
  };
}
