import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { commentNumber, commentSchema, type Note, noteSchema } from "../store/note";
import { updateIndex } from "../store/note-index";
import { visitNotes } from "../store/note-reader";
import { NoteWriter } from "../store/note-writer";
import { admit } from "./compose";
import { NoteError } from "./note-error";
import type { NoteStore } from "./note-store";
import { SecretFilter } from "./secret-filter";
import { assertRoom } from "./validate";

export const CONFLICT_CHOICES = ["fail", "skip", "replace"] as const;

export interface ImportOptions {
  /** Gives every note to this owner instead of its own. */
  owner?: string;
  /** What to do when a key already holds a different note. */
  onConflict: (typeof CONFLICT_CHOICES)[number];
}

export type ImportReport = Record<"added" | "unchanged" | "skipped" | "replaced" | "redactions", number>;

const FILE_VERSION = 1;
const instant = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());
const ownerSchema = z.string().regex(/^[\w-]{1,100}$/);

// Strict, so that a field this release does not know is never dropped without a word.
const lineSchema = z.strictObject({
  version: z.literal(FILE_VERSION),
  owner: ownerSchema,
  ...noteSchema.shape,
  created_at: instant,
  message_count: z.int().min(0),
  comments: z
    .array(z.strictObject({ ...commentSchema.shape, id: z.string().regex(/^c-[1-9]\d{0,8}$/), created_at: instant }))
    .refine((comments) => new Set(comments.map(({ id }) => id)).size === comments.length, "Two have the same id"),
});

/** Writes each note as one line of JSON, and returns how many there were. */
export async function exportNotes(
  notes: NoteStore,
  onlyOwner: string | undefined,
  write: (line: string) => Promise<unknown>,
): Promise<number> {
  let count = 0;
  await visitNotes(notes.database, onlyOwner, async (owner, note) => {
    await write(`${JSON.stringify({ version: FILE_VERSION, owner, ...note })}\n`);
    count++;
  });
  return count;
}

function parseLine(line: string): { owner: string; note: Note } {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    // The parser's own message quotes the text.
    throw new NoteError("It is not JSON.");
  }
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new NoteError(`${issue?.path.join(".") || "note"}: ${issue?.message.slice(0, 200)}.`);
  }
  const { version: _, owner, ...note } = parsed.data;
  return { owner, note };
}

/** Adds the notes of an export in one transaction: if any line is refused, nothing is imported. */
export async function importNotes(
  { database, settings }: NoteStore,
  lines: AsyncIterable<string> | Iterable<string>,
  options: ImportOptions,
): Promise<ImportReport> {
  if (!ownerSchema.optional().safeParse(options.owner).success) {
    throw new NoteError("The owner must be local or an agent's id.");
  }
  const report: ImportReport = { added: 0, unchanged: 0, skipped: 0, replaced: 0, redactions: 0 };

  async function importNote(writer: NoteWriter, draft: Note): Promise<keyof ImportReport> {
    const secrets = new SecretFilter(settings.secrets);
    const { note } = admit(draft, settings.limits, secrets);
    const old = await writer.find(note.key);
    if (old) {
      if (isDeepStrictEqual(old.note, note)) return "unchanged";
      if (options.onConflict === "skip") return "skipped";
      if (options.onConflict === "fail") {
        throw new NoteError(`"${note.key}" holds a different handoff. Choose --on-conflict skip or replace.`);
      }
      await writer.delete({ key: note.key });
    } else assertRoom(writer.count, settings.limits);
    const numbers = note.comments.map(({ id }) => commentNumber(id));
    await writer.insert({ note, lastCommentNumber: Math.max(old?.lastCommentNumber ?? 0, ...numbers) });
    for (const { count } of secrets.redactions) report.redactions += count;
    return old ? "replaced" : "added";
  }

  await database.write(async (tx) => {
    const writers = new Map<string, NoteWriter>();
    let lineNumber = 0;
    for await (const line of lines) {
      lineNumber++;
      if (!/\S/.test(line)) continue;
      try {
        const parsed = parseLine(line);
        const owner = options.owner ?? parsed.owner;
        const writer = writers.get(owner) ?? (await NoteWriter.lock({ db: tx, dialect: database.dialect }, owner));
        writers.set(owner, writer);
        report[await importNote(writer, parsed.note)]++;
      } catch (error) {
        if (!(error instanceof NoteError)) throw error;
        throw new NoteError(`Nothing was imported. Line ${lineNumber}: ${error.message}`);
      }
    }
  });
  await updateIndex(database);
  return report;
}
