import type { Transaction } from "kysely";
import type { Tables } from "./database";
import { commentNumber, type NoteRecord } from "./note";
import { findRecord } from "./note-reader";
import { toRow } from "./note-rows";
import { toStored } from "./stored-text";

function toBody({ note, openSecret }: NoteRecord): { conversation: string; open_secret: string | null } {
  return { conversation: toStored(note.conversation), open_secret: openSecret ? toStored(openSecret) : null };
}

/** One owner's notes inside a write transaction. Nobody else can change them until it ends. */
export class NoteWriter {
  readonly #tx: Transaction<Tables>;
  readonly #owner: string;
  #count: number;

  private constructor(tx: Transaction<Tables>, owner: string, count: number) {
    this.#tx = tx;
    this.#owner = owner;
    this.#count = count;
  }

  static async lock(tx: Transaction<Tables>, owner: string): Promise<NoteWriter> {
    // The update changes nothing, but takes the row's lock on PostgreSQL.
    const { note_count } = await tx
      .insertInto("note_owners")
      .values({ owner, note_count: 0 })
      .onConflict((conflict) =>
        conflict.column("owner").doUpdateSet(({ ref }) => ({ note_count: ref("note_owners.note_count") })),
      )
      .returning("note_count")
      .executeTakeFirstOrThrow();
    return new NoteWriter(tx, owner, note_count);
  }

  get count(): number {
    return this.#count;
  }

  find(key: string): Promise<NoteRecord | undefined> {
    return findRecord(this.#tx, this.#owner, key);
  }

  async insert(record: NoteRecord): Promise<void> {
    const tx = this.#tx;
    const row = toRow(this.#owner, record);
    const { id } = await tx.insertInto("notes").values(row).returning("id").executeTakeFirstOrThrow();
    await tx
      .insertInto("note_bodies")
      .values({ note_id: id, ...toBody(record) })
      .execute();
    const tags = record.note.tags.map((tag) => ({ note_id: id, tag }));
    if (tags.length > 0) await tx.insertInto("note_tags").values(tags).execute();
    await this.#insertComments(id, record);
    await this.#addToCount(1);
  }

  /** Stores a change to an existing note's conversation. */
  async updateConversation(record: NoteRecord): Promise<void> {
    const id = await this.#update(record, ["conversation_bytes", "message_count", "total_bytes", "indexed"]);
    await this.#tx.updateTable("note_bodies").set(toBody(record)).where("note_id", "=", id).execute();
  }

  /** Stores a change to an existing note's comments. */
  async updateComments(record: NoteRecord): Promise<void> {
    const id = await this.#update(record, ["comment_count", "last_comment_number", "total_bytes"]);
    await this.#tx.deleteFrom("note_comments").where("note_id", "=", id).execute();
    await this.#insertComments(id, record);
  }

  /** Returns how many notes were deleted: the one with this key, or else all. */
  async delete(which: { key: string } | "all"): Promise<number> {
    const owned = this.#tx.deleteFrom("notes").where("owner", "=", this.#owner);
    const query = which === "all" ? owned : owned.where("key", "=", which.key);
    const deleted = Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
    await this.#addToCount(-deleted);
    return deleted;
  }

  async #update(record: NoteRecord, columns: (keyof ReturnType<typeof toRow>)[]): Promise<number> {
    const row = toRow(this.#owner, record);
    const { id } = await this.#tx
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
    if (rows.length > 0) await this.#tx.insertInto("note_comments").values(rows).execute();
  }

  async #addToCount(change: number): Promise<void> {
    this.#count += change;
    await this.#tx
      .updateTable("note_owners")
      .set({ note_count: this.#count })
      .where("owner", "=", this.#owner)
      .execute();
  }
}
