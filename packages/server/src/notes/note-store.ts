import type { Database } from "../store/database";
import { commentId, type Note, type NoteRecord, type NoteSummary } from "../store/note";
import { indexScheduler } from "../store/note-index";
import { countNotes, type NoteUsage, readNote, readUsage } from "../store/note-reader";
import { findNotes } from "../store/note-search";
import { NoteWriter } from "../store/note-writer";
import { admit, draftMerge, draftNote } from "./compose";
import { toCursor, toFilter } from "./filter";
import { countMessages } from "./messages";
import { NoteError } from "./note-error";
import type { MergeRequest, SaveRequest, SearchRequest } from "./requests";
import { createRestart, type Restart } from "./restart";
import { type Redaction, SecretFilter } from "./secret-filter";
import { type NoteSettings, readNoteSettings } from "./settings";
import { assertBytes, assertCommentCount, assertKeySyntax, assertRoom, assertValidComment } from "./validate";

/** The owner of every note saved over stdio. */
export const LOCAL_OWNER = "local";

// A check reads the whole store, which every identity shares.
const RESTART_PAUSE_MS = 60_000;

export interface Written {
  note: Note;
  redactions: Redaction[];
}

function notFound(key: string): NoteError {
  return new NoteError(`Handoff not found: "${key.slice(0, 200)}". handoff_list shows the keys.`);
}

async function mustFind(writer: NoteWriter, key: string): Promise<NoteRecord> {
  assertKeySyntax(key);
  const record = await writer.find(key);
  if (!record) throw notFound(key);
  return record;
}

/**
 * Each owner's notes, on either database. Every change is one transaction, which outlives the process once it resolves.
 * A refused request throws a `NoteError`, a failing database a `StoreError`.
 */
export class NoteStore {
  readonly database: Database;
  readonly settings: NoteSettings;
  readonly #indexSoon: () => void;
  readonly #restart: Restart;

  constructor(database: Database, settings: NoteSettings = readNoteSettings()) {
    this.database = database;
    this.settings = settings;
    this.#indexSoon = indexScheduler(database);
    this.#restart = createRestart(database);
  }

  /** A note that is replaced keeps its comments, and is returned as `replaced`. */
  async save(owner: string, request: SaveRequest): Promise<Written & { replaced?: Note }> {
    const secrets = new SecretFilter(this.settings.secrets);
    const { note, openSecret } = admit(draftNote(request), this.settings.limits, secrets);
    return this.#write(owner, async (writer) => {
      const old = await writer.find(note.key);
      if (old) await writer.delete({ key: note.key });
      else assertRoom(writer.count, this.settings.limits);
      note.comments = old?.note.comments ?? [];
      await writer.insert({ note, openSecret, lastCommentNumber: old?.lastCommentNumber ?? 0 });
      return { note, redactions: secrets.redactions, replaced: old?.note };
    });
  }

  async load(owner: string, key: string): Promise<Note> {
    assertKeySyntax(key);
    const note = await readNote(this.database, owner, key);
    if (!note) throw notFound(key);
    return note;
  }

  async append(owner: string, key: string, chunk: string): Promise<Written> {
    const { limits } = this.settings;
    const secrets = new SecretFilter(this.settings.secrets);
    return this.#write(owner, async (writer) => {
      const record = await mustFind(writer, key);
      const stored = { conversation: record.note.conversation, openSecret: record.openSecret };
      assertBytes("conversation", stored.conversation + chunk, "maxConversationBytes", limits);
      const { conversation, openSecret } = secrets.append("conversation", stored, chunk);
      assertBytes("conversation", conversation, "maxConversationBytes", limits);
      // The sender may have declared the count of the whole conversation with its first chunk.
      const message_count = Math.max(record.note.message_count, countMessages(conversation));
      const note = { ...record.note, conversation, message_count };
      await writer.updateConversation({ ...record, note, openSecret });
      return { note, redactions: secrets.redactions };
    });
  }

  async merge(owner: string, request: MergeRequest): Promise<Written> {
    const { limits } = this.settings;
    const secrets = new SecretFilter(this.settings.secrets);
    if (new Set(request.keys).size < request.keys.length) throw new NoteError("keys must name each handoff once.");
    return this.#write(owner, async (writer) => {
      const sources: Note[] = [];
      for (const key of request.keys) sources.push((await mustFind(writer, key)).note);
      const { note } = admit(draftMerge(sources, request, limits), limits, secrets);
      if (request.delete_sources) for (const key of request.keys) await writer.delete({ key });
      else assertRoom(writer.count, limits);
      if (await writer.find(note.key)) throw new NoteError(`new_key "${note.key}" is in use. Nothing was merged.`);
      await writer.insert({ note, lastCommentNumber: note.comments.length });
      return { note, redactions: secrets.redactions };
    });
  }

  async addComment(owner: string, key: string, author: string, content: string): Promise<Written & { id: string }> {
    const { limits } = this.settings;
    const secrets = new SecretFilter(this.settings.secrets);
    assertValidComment({ author, content }, limits);
    const text = { author: secrets.text("author", author), content: secrets.text("content", content) };
    assertValidComment(text, limits);
    return this.#write(owner, async (writer) => {
      const record = await mustFind(writer, key);
      assertCommentCount(record.note.comments.length + 1, limits);
      const id = commentId(++record.lastCommentNumber);
      record.note.comments.push({ id, ...text, created_at: new Date().toISOString() });
      await writer.updateComments(record);
      return { id, note: record.note, redactions: secrets.redactions };
    });
  }

  deleteComment(owner: string, key: string, id: string): Promise<void> {
    return this.#write(owner, async (writer) => {
      const record = await mustFind(writer, key);
      const index = record.note.comments.findIndex((comment) => comment.id === id);
      if (index < 0) throw new NoteError(`Comment not found on "${key}". handoff_load shows the ids.`);
      record.note.comments.splice(index, 1);
      await writer.updateComments(record);
    });
  }

  async delete(owner: string, key: string): Promise<void> {
    assertKeySyntax(key);
    if ((await this.#write(owner, (writer) => writer.delete({ key }))) === 0) throw notFound(key);
  }

  deleteAll(owner: string): Promise<number> {
    return this.#write(owner, (writer) => writer.delete("all"));
  }

  async search(owner: string, request: SearchRequest): Promise<{ notes: NoteSummary[]; nextCursor?: string }> {
    // A process that ended soon after a write leaves notes to index.
    if (request.query) this.#indexSoon();
    const { notes, next } = await findNotes(this.database, owner, toFilter(request), request.limit);
    return { notes, nextCursor: next && toCursor(next) };
  }

  count(owner: string): Promise<number> {
    return countNotes(this.database, owner);
  }

  usage(owner: string): Promise<NoteUsage> {
    return readUsage(this.database, owner);
  }

  /** Reopens and checks the store. An HTTP identity may be given the outcome of an `earlier` check instead. */
  restart(owner: string): Promise<{ earlier: boolean }> {
    return this.#restart(owner === LOCAL_OWNER ? 0 : RESTART_PAUSE_MS);
  }

  async #write<T>(owner: string, work: (writer: NoteWriter) => Promise<T>): Promise<T> {
    const { dialect, writeThenFlush } = this.database;
    const result = await writeThenFlush(async (db) => work(await NoteWriter.lock({ db, dialect }, owner)));
    this.#indexSoon();
    return result;
  }
}
