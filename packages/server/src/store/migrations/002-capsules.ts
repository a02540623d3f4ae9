import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("agents")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("name_key", "text", (column) => column.notNull().unique())
    .addColumn("capabilities", "text", (column) => column.notNull())
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("public_key", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("disabled_at", "bigint")
    .addColumn("put_window_ends_at", "bigint", (column) => column.notNull())
    .addColumn("puts_in_window", "integer", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("agent_nonces")
    .addColumn("agent_id", "text", (column) => column.notNull())
    .addColumn("nonce", "text", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("agent_nonces_key", ["agent_id", "nonce"])
    .execute();
  await db.schema.createIndex("agent_nonces_by_expiry").on("agent_nonces").column("expires_at").execute();

  await db.schema
    .createTable("capsules")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("author_id", "text", (column) => column.notNull())
    .addColumn("recipient_id", "text")
    .addColumn("mode", "text", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .addColumn("sealed", "text")
    .execute();
  await db.schema.createIndex("capsules_by_expiry").on("capsules").columns(["state", "expires_at"]).execute();
  await db.schema
    .createIndex("capsules_by_author")
    .on("capsules")
    .columns(["author_id", "state", "expires_at"])
    .execute();
}
