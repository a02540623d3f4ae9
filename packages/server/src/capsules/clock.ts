import { type RawBuilder, sql } from "kysely";
import type { Database } from "../store/database";

/**
 * The time that decides expiry. PostgreSQL's clock counts as well as this host's, whichever is later, so an
 * instance whose clock is behind cannot serve a capsule that has ended.
 */
export function currentTime({ dialect }: Database): RawBuilder<number> {
  if (dialect === "sqlite") return sql`${Date.now()}`;
  return sql`greatest(${Date.now()}::bigint, (extract(epoch from clock_timestamp()) * 1000)::bigint)`;
}
