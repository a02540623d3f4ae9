import { existsSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { Command, Option } from "commander";
import { findAgentId } from "../identity/agents";
import { agentId } from "../identity/schemas";
import { LOCAL_OWNER, NoteStore } from "../notes/note-store";
import { CONFLICT_CHOICES, exportNotes, type ImportOptions, importNotes } from "../notes/transfer";
import { plural } from "../notes/wording";
import { openDatabase } from "../store/database";
import { locate } from "../store/location";
import { databaseOption } from "./options";
import { readLines } from "./read-lines";

interface TransferOptions {
  database?: string;
  owner?: string;
}

async function withNotes<T>(url: string | undefined, work: (notes: NoteStore) => Promise<T>): Promise<T> {
  const database = await openDatabase(url);
  try {
    return await work(new NoteStore(database));
  } finally {
    await database.close();
  }
}

// Notes given to a misspelt owner would be nobody's to read.
async function findOwner({ database }: NoteStore, owner: string | undefined): Promise<string | undefined> {
  if (owner === undefined || owner === LOCAL_OWNER) return owner;
  const id = await findAgentId(database, owner);
  if (!id) throw new Error("--owner must be local, or the id or name of an agent in this database.");
  return id;
}

// Opening a mistyped path would create a store, and its empty export would pass for a backup.
function assertExists(url: string | undefined): void {
  const location = locate(url);
  if (location.dialect === "postgres" || existsSync(location.path)) return;
  throw new Error(`There is no database at ${location.path}.`);
}

function exportToStdout(notes: NoteStore, owner: string | undefined): Promise<number> {
  // The write's callback reports a closed pipe; unheard, the event would end the process with a stack trace.
  process.stdout.on("error", () => {});
  return exportNotes(
    notes,
    owner,
    promisify<string, void>((line, done) => process.stdout.write(line, done)),
  );
}

async function exportToFile(notes: NoteStore, owner: string | undefined, path: string): Promise<number> {
  const file = await open(path, "wx", 0o600);
  try {
    const count = await exportNotes(notes, owner, (line) => file.writeFile(line));
    await file.sync();
    return count;
  } catch (error) {
    // Half an export would pass for a whole one.
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
}

export function exportCommand(): Command {
  return new Command("export")
    .description("write the notes as JSON Lines")
    .argument("[file]", "a new file (default: standard output)")
    .addOption(databaseOption())
    .option("--owner <id>", "only this owner's notes: local, or an agent's id or name")
    .action(async (path: string | undefined, { database, owner }: TransferOptions) => {
      assertExists(database);
      const count = await withNotes(database, async (notes) => {
        // An import may have brought notes whose agent is registered elsewhere.
        const only = agentId.safeParse(owner).data ?? (await findOwner(notes, owner));
        return path === undefined ? exportToStdout(notes, only) : exportToFile(notes, only, path);
      });
      console.error(`Exported ${plural(count, "note")}.`);
    });
}

export function importCommand(): Command {
  const onConflict = new Option("--on-conflict <choice>", "when a key holds a different note");
  return new Command("import")
    .description("add the notes of an export, all or none")
    .argument("<file>", "made by export")
    .addOption(databaseOption())
    .option("--owner <id>", "give every note to this owner: local, or an agent's id or name")
    .addOption(onConflict.choices(CONFLICT_CHOICES).default("fail"))
    .action(async (path: string, options: TransferOptions & ImportOptions) => {
      const report = await withNotes(options.database, async (notes) =>
        importNotes(notes, readLines(path), { ...options, owner: await findOwner(notes, options.owner) }),
      );
      const { added, replaced, unchanged, skipped, redactions } = report;
      console.error(
        `Added ${plural(added, "note")}; ${replaced} replaced, ${unchanged} unchanged, ${skipped} skipped.`,
      );
      if (redactions > 0) console.error(`Redacted ${plural(redactions, "credential")}.`);
    });
}
