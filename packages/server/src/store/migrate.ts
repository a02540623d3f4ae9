import { type Kysely, sql } from "kysely";
import type { DialectName } from "./engine";
import { migrations } from "./migrations";
import { StoreError } from "./store-error";

export const MIGRATIONS_TABLE = "handoff_migrations";
// Any number will do, as long as every version of the server takes the same one.
const POSTGRES_LOCK = 0x68616e64;

export function assertKnownVersion(version: number): void {
  if (version <= migrations.length) return;
  throw new StoreError(
    "newer",
    `The database has schema version ${version}, and this server knows ${migrations.length}. ` +
      "It was left untouched. Upgrade handoff-contract-server.",
  );
}

/** The number of migrations applied. Throws if a later release applied some. */
export async function readVersion<Tables>(db: Kysely<Tables>): Promise<number> {
  const query = sql<{ version: number | null }>`select max(version) as version from ${sql.table(MIGRATIONS_TABLE)}`;
  const version = (await query.execute(db)).rows[0]?.version ?? 0;
  assertKnownVersion(version);
  return version;
}

/** The tables of the schema that ours go in, apart from those that an extension brought. */
async function postgresTables<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const { rows } = await sql<{ relname: string }>`
    select relname from pg_class c join pg_namespace n on n.oid = relnamespace
    where nspname = current_schema() and relkind in ('r', 'p') and not exists (
      select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')`.execute(db);
  return rows.map(({ relname }) => relname);
}

/** Takes this process's turn, and returns whether the schema is already the server's. */
async function claimPostgresSchema<Tables>(tx: Kysely<Tables>): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
  const tables = await postgresTables(tx);
  if (tables.includes(MIGRATIONS_TABLE)) return true;
  if (tables.length === 0) return false;
  throw new StoreError(
    "unsuitable",
    "The database holds another program's tables and was left untouched. Give the server a database or schema of its own.",
  );
}

/**
 * Applies the missing migrations, all or none. Processes that start together take turns, which Kysely's own
 * migrator does not arrange on SQLite.
 */
export async function migrate<Tables>(db: Kysely<Tables>, dialect: DialectName): Promise<void> {
  const table = sql.table(MIGRATIONS_TABLE);
  await db.transaction().execute(async (tx) => {
    const create = sql`create table if not exists ${table} (version integer primary key, applied_at bigint not null)`;
    // Even "if not exists" needs the right to create tables, which a role that only serves may lack.
    if (dialect === "sqlite" || !(await claimPostgresSchema(tx))) await create.execute(tx);
    let version = await readVersion(tx);
    for (const migration of migrations.slice(version)) {
      await migration.up(tx as unknown as Kysely<unknown>, dialect);
      await sql`insert into ${table} values (${++version}, ${Date.now()})`.execute(tx);
    }
  });
}
