import type { FlowStore } from "handoff-contract/flow";
import pg from "pg";

// Run this once, with your migrations. A hash index takes an id of any length.
export const SCHEMA = `
  create table flow_entries (conversation text not null, entry text not null, added timestamptz not null default now());
  create index on flow_entries using hash (conversation)`;

export function postgresStore(connectionString: string, timeout = 5000) {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: timeout, query_timeout: timeout });
  // Without a listener, an idle connection that breaks would end the process.
  pool.on("error", (error) => console.error(`Flow store: ${error.message}`));
  // As JSON, since a text column can hold neither NUL nor half of a surrogate pair.
  const key = (id: string) => JSON.stringify(id);

  const store: FlowStore = {
    async read(id) {
      const { rows } = await pool.query("select entry from flow_entries where conversation = $1", [key(id)]);
      return rows.map((row) => row.entry);
    },
    append: (id, entries) => pool.query("insert into flow_entries select $1, unnest($2::text[])", [key(id), entries]),
  };
  return {
    ...store,
    delete: (id: string) => pool.query("delete from flow_entries where conversation = $1", [key(id)]),
    deleteIdle: (days: number) =>
      pool.query(
        `delete from flow_entries where conversation in
           (select conversation from flow_entries group by 1 having max(added) < now() - $1 * interval '1 day')`,
        [days],
      ),
    close: () => pool.end(),
  };
}
