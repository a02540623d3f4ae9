import { Console } from "node:console";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { Command } from "commander";
import { relayedCapsuleTools } from "../mcp/capsule-tools";
import { createMcpServer } from "../mcp/create-server";
import { loadHandoffTools } from "../mcp/load-handoff-tools";
import { LOCAL_OWNER, NoteStore } from "../notes/note-store";
import { readNoteSettings } from "../notes/settings";
import { openDatabase } from "../store/database";
import { databaseOption, toolsOption } from "./options";

// Clients keep standard error in a log file, and only these errors' messages are known to quote no note.
const QUOTABLE = ["StoreError", "HandoffError"];

function logFailure(error: unknown): void {
  if (!(error instanceof Error)) return;
  if (QUOTABLE.includes(error.name)) console.error(`error: ${error.message}`);
  else console.error(`error: ${error.name}`, ...(error.stack?.match(/\n {4}at .*/g) ?? []));
}

async function serve(options: { database?: string; tools?: string }): Promise<void> {
  // Standard output belongs to the protocol, whatever the user's module logs.
  globalThis.console = new Console(process.stderr);
  const settings = readNoteSettings();
  const handoffTools = options.tools === undefined ? [] : await loadHandoffTools(options.tools);
  const register = relayedCapsuleTools();
  const database = await openDatabase(options.database);
  const notes = new NoteStore(database, settings);
  serveStdio(() => createMcpServer({ notes, owner: LOCAL_OWNER, handoffTools, register, onError: logFailure }), {
    onerror: logFailure,
  });
  // Closing folds SQLite's log into the file. Nothing acknowledged depends on it.
  process.once("beforeExit", () => database.close());
}

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("serve the note tools over standard input and output")
    .addOption(databaseOption())
    .addOption(toolsOption())
    .action(serve);
}
