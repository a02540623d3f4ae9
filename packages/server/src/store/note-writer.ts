import type { Insertable } from "kysely";
import { commentNumber, type NoteRecord } from "./note";
import { findRecord } from "./note-reader";
import { toRow } from "./note-rows";
import type { NoteRow, NoteTables } from "./note-tables";
import { precompiled, type Scope } from "./precompiled";
import { toStored } from "./stored-text";

type Body = NoteTables["note_bodies"];

// The update changes nothing, but takes the row's lock on PostgreSQL.
const lockOwner = precompiled((db, { owner }: { owner: string }) =>
  db
    .insertInto("note_owners")
    .values({ owner, note_count: 0 })
    .onConflict((conflict) =>
      conflict.column("owner").doUpdateSet(({ ref }) => ({ note_count: ref("note_owners.note_count") })),
    )
    .returning("note_count"),
);
const setCount = precompiled((db, { owner, note_count }: NoteTables["note_owners"]) =>
  db.updateTable("note_owners").set({ note_count }).where("owner", "=", owner),
);
const insertRow = precompiled((db, row: Insertable<NoteRow>) => db.insertInto("notes").values(row).returning("id"));
const insertBody = precompiled((db, body: Body) => db.insertInto("note_bodies").values(body));

function toBody(id: number, { note, openSecret }: NoteRecord): Body {
  return {
    note_id: id,
    conversation: toStored(note.conversation),
    open_secret: openSecret ? toStored(openSecret) : null,
  };
}

/** One owner's notes inside a write transaction. Nobody else can change them until it ends. */
export class NoteWriter {
  readonly #tx: Scope;
  readonly #owner: string;
  #count: number;

  private constructor(tx: Scope, owner: string, count: number) {
    this.#tx = tx;
    this.#owner = owner;
    this.#count = count;
  }

  static async lock(tx: Scope, owner: string): Promise<NoteWriter> {
    const [{ note_count }] = (await lockOwner(tx, { owner })) as [{ note_count: number }];
    return new NoteWriter(tx, owner, note_count);
  }

  get count(): number {
    return this.#count;
  }

  find(key: string): Promise<NoteRecord | undefined> {
    return findRecord(this.#tx, this.#owner, key);
  }

  async insert(record: NoteRecord): Promise<void> {
    const [{ id }] = (await insertRow(this.#tx, toRow(this.#owner, record))) as [{ id: number }];
    await insertBody(this.#tx, toBody(id, record));
    const tags = record.note.tags.map((tag) => ({ note_id: id, tag }));
    if (tags.length > 0) await this.#tx.db.insertInto("note_tags").values(tags).execute();
    await this.#insertComments(id, record);
    await this.#addToCount(1);
  }

  /** Stores a change to an existing note's conversation. */
  async updateConversation(record: NoteRecord): Promise<void> {
    const id = await this.#update(record, ["conversation_bytes", "message_count", "total_bytes", "indexed"]);
    const { note_id, ...body } = toBody(id, record);
    await this.#tx.db.updateTable("note_bodies").set(body).where("note_id", "=", note_id).execute();
  }

  /** Stores a change to an existing note's comments. */
  async updateComments(record: NoteRecord): Promise<void> {
    const id = await this.#update(record, ["comment_count", "last_comment_number", "total_bytes"]);
    await this.#tx.db.deleteFrom("note_comments").where("note_id", "=", id).execute();
    await this.#insertComments(id, record);
  }

  /** Returns how many notes were deleted. */
  async delete(which: { key: string } | "all"): Promise<number> {
    const owned = this.#tx.db.deleteFrom("notes").where("owner", "=", this.#owner);
    const query = which === "all" ? owned : owned.where("key", "=", which.key);
    const deleted = Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
    await this.#addToCount(-deleted);
    return deleted;
  }

  async #update(record: NoteRecord, columns: (keyof NoteRow)[]): Promise<number> {
    const row = toRow(this.#owner, record);
    const { id } = await this.#tx.db
      .updateTable("notes")
      .set(Object.fromEntries(columns.map((column) => [column, row[column]])))
      .where("owner", "=", this.#owner)
      .where("key", "=", record.note.key)
      .returning("id")
      .executeTakeFirstOrThrow();
    return id;
  }

  async #insertComments(id: number, { note }: NoteRecord): Promise<void> {
    const rows = note.comments.map((comment) => ({
      note_id: id,
      number: commentNumber(comment.id),
      author: toStored(comment.author),
      content: toStored(comment.content),
      created_at: Date.parse(comment.created_at),
    }));
    if (rows.length > 0) await this.#tx.db.insertInto("note_comments").values(rows).execute();
  }

  async #addToCount(change: number): Promise<void> {
    this.#count += change;
    await setCount(this.#tx, { owner: this.#owner, note_count: this.#count });
  }
}
