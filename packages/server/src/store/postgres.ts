import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import type { Engine } from "./engine";
import { damaged, diskFull, StoreError, unavailable } from "./store-error";

// SQLSTATE classes: connection, rolled back, resources, lock or state, operator intervention, system, and a standby.
const OUTAGE_STATE = /^(08|40|53|55|57|58|25006|25P03)/;

function ignore(): void {}

function translate(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError)) {
    return unavailable((error as NodeJS.ErrnoException).code ?? "the connection was lost or timed out", error);
  }
  const state = error.code ?? "";
  if (state === "53100") return diskFull(error);
  if (state === "XX001" || state === "XX002") return damaged(error);
  return OUTAGE_STATE.test(state) ? unavailable(`SQLSTATE ${state}`, error) : error;
}

function refusedConnection(error: unknown): unknown {
  if ((error as NodeJS.ErrnoException).code === "ERR_INVALID_URL") {
    return new StoreError("unsuitable", "The database URL is malformed. Percent-encode any / # or ? in its password.");
  }
  const state = error instanceof pg.DatabaseError ? (error.code ?? "") : undefined;
  if (state === undefined) return translate(error);
  if (state.startsWith("28")) return unavailable("the user name or password was refused", error);
  return unavailable(state === "3D000" ? "no database has that name" : `SQLSTATE ${state}`, error);
}

function createPool(url: string): pg.Pool {
  const types = new pg.TypeOverrides();
  // Ids, counts and times in milliseconds all fit a double, and SQLite gives numbers too.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "handoff-contract-server",
    types,
    keepAlive: true,
    allowExitOnIdle: true,
    connectionTimeoutMillis: 5_000,
    // The server gives up first, so that a statement reported as failed does not take effect later.
    statement_timeout: 10_000,
    query_timeout: 12_000,
    idle_in_transaction_session_timeout: 30_000,
  });
  // Unheard, these events would end the process. The query that meets a dead connection reports it.
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  return pool;
}

async function checkOut(pool: pg.Pool): Promise<PostgresPoolClient> {
  let client: pg.PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    throw refusedConnection(error);
  }
  let outage: StoreError | undefined;
  async function query(sql: string, parameters: unknown[]): Promise<unknown> {
    // A rollback would wait out a second timeout. Dropping the connection rolls back as well.
    if (outage) throw outage;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      const translated = translate(error);
      if (translated instanceof StoreError) outage = translated;
      throw translated;
    }
  }
  return {
    query: query as PostgresPoolClient["query"],
    release: (discard?: boolean) => client.release(Boolean(discard || outage)),
  };
}

async function assertUnicode(pool: pg.Pool): Promise<void> {
  const client = await checkOut(pool);
  try {
    const { rows } = await client.query<{ server_encoding: string }>("show server_encoding", []);
    // SQL_ASCII stores whatever bytes it is given.
    if (!["UTF8", "SQL_ASCII"].includes(rows[0]?.server_encoding ?? "")) {
      throw new StoreError("unsuitable", "The database cannot hold all text. Create it with ENCODING 'UTF8'.");
    }
  } finally {
    client.release();
  }
}

async function openPool(url: string): Promise<pg.Pool> {
  const pool = createPool(url);
  try {
    await assertUnicode(pool);
    return pool;
  } catch (error) {
    await pool.end();
    throw error;
  }
}

export async function openPostgres(url: string): Promise<Engine> {
  const current = await openPool(url);
  const pool: PostgresPool = { connect: () => checkOut(current), end: () => current.end() };
  return {
    name: "postgres",
    dialect: new PostgresDialect({ pool }),
    // The pool replaces broken connections by itself, so all that is left to prove is that a new one can be made.
    verify: async () => (await openPool(url)).end(),
    reopen: async () => {},
    // Here an unflushed commit would be lost with the database's process, not only with the power.
    flushingLater: (work) => work(),
  };
}
