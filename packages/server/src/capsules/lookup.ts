import { sql } from "kysely";
import type { CapsulesTable } from "../store/capsule-tables";
import type { Database } from "../store/database";
import { currentTime } from "./clock";

export type Found = CapsulesTable & { seen_at: number };
export type Lookup = (tokenHash: string) => Promise<Found | undefined>;

const MAX_BATCH = 128;

async function select(database: Database, hashes: string[]): Promise<Map<string, Found>> {
  const isWanted =
    database.dialect === "sqlite"
      ? sql`token_hash in (select value from json_each(${JSON.stringify(hashes)}))`
      : sql`token_hash = any(${hashes})`;
  const query = sql<Found>`select *, ${currentTime(database)} as seen_at from capsules where ${isWanted}`;
  const { rows } = await query.execute(database.db);
  return new Map(rows.map((row) => [row.token_hash, row]));
}

/**
 * Finds capsules by hash. Lookups made in one turn of the event loop share a query. Nothing is cached: each
 * query starts after every request that it answers has arrived.
 */
export function createLookup(database: Database): Lookup {
  let open: { hashes: string[]; rows: Promise<Map<string, Found>> } | undefined;
  return async (tokenHash) => {
    if (!open || open.hashes.length >= MAX_BATCH) {
      const hashes: string[] = [];
      const rows = new Promise((resolve) => setImmediate(resolve)).then(() => {
        if (open?.hashes === hashes) open = undefined;
        return select(database, hashes);
      });
      open = { hashes, rows };
    }
    open.hashes.push(tokenHash);
    return (await open.rows).get(tokenHash);
  };
}
