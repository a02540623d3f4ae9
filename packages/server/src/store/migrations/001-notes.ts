import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import type { DialectName } from "../engine";

function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

function ofNote(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references("notes.id").onDelete("cascade");
}

async function createSearchIndex(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  const statements =
    dialect === "sqlite"
      ? [
          sql`create virtual table note_terms using fts5(
            terms, content='', contentless_delete=1, detail=none, tokenize='ascii')`,
          sql`create trigger note_terms_cleanup after delete on notes
            begin delete from note_terms where rowid = old.id; end`,
        ]
      : [
          sql`create table note_terms (
            rowid bigint primary key references notes (id) on delete cascade, terms integer[] not null)`,
          sql`create index note_terms_by_term on note_terms using gin (terms)`,
        ];
  for (const statement of statements) await statement.execute(db);
}

export async function up(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  const { schema } = db;
  // Only a column typed exactly "integer" is SQLite's 64-bit row id.
  const id = dialect === "sqlite" ? "integer" : "bigint";
  await schema
    .createTable("note_owners")
    .addColumn("owner", "text", (column) => column.primaryKey())
    .addColumn("note_count", "integer", required)
    .execute();
  await schema
    .createTable("notes")
    .addColumn("id", dialect === "sqlite" ? "integer" : "bigserial", (column) => column.primaryKey())
    .addColumn("owner", "text", required)
    .addColumn("key", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("indexed", "integer", required)
    .addColumn("status", "text", required)
    .addColumn("format", "text", required)
    .addColumn("message_count", "bigint", required)
    .addColumn("conversation_bytes", "integer", required)
    .addColumn("comment_count", "integer", required)
    .addColumn("last_comment_number", "integer", required)
    .addColumn("total_bytes", "integer", required)
    .addColumn("from_ai", "text", required)
    .addColumn("from_project", "text", required)
    .addColumn("tags", "text", required)
    .addColumn("spawner_dispatch_id", "text")
    .addColumn("sender_agent_id", "text")
    .addColumn("title", "text", required)
    .addColumn("next_action", "text")
    .addColumn("summary", "text", required)
    .addUniqueConstraint("notes_by_key", ["owner", "key"])
    .execute();
  await schema.createIndex("notes_by_age").on("notes").columns(["owner", "created_at", "id"]).execute();
  await schema
    .createIndex("notes_by_project")
    .on("notes")
    .columns(["owner", "from_project", "created_at", "id"])
    .execute();
  await sql`create index notes_to_index on notes (owner) where indexed = 0`.execute(db);
  await schema
    .createTable("note_bodies")
    .addColumn("note_id", id, (column) => ofNote(column).primaryKey())
    .addColumn("open_secret", "text")
    .addColumn("conversation", "text", required)
    .execute();
  await schema
    .createTable("note_tags")
    .addColumn("note_id", id, ofNote)
    .addColumn("tag", "text", required)
    .addPrimaryKeyConstraint("note_tags_by_note", ["note_id", "tag"])
    .execute();
  await schema.createIndex("note_tags_by_tag").on("note_tags").columns(["tag", "note_id"]).execute();
  await schema
    .createTable("note_comments")
    .addColumn("note_id", id, ofNote)
    .addColumn("number", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("author", "text", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("note_comments_by_note", ["note_id", "number"])
    .execute();
  await createSearchIndex(db, dialect);
}
