import { Console } from "node:console";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { Command } from "commander";
import { relayedCapsuleTools } from "../mcp/capsule-tools";
import { createMcpServer } from "../mcp/create-server";
import { loadHandoffTools } from "../mcp/load-handoff-tools";
import { stdioTransport } from "../mcp/stdio-transport";
import { NoteStore } from "../notes/note-store";
import { LOCAL_OWNER } from "../notes/owners";
import { databaseOption, toolsOption } from "./options";
import { onStopSignal } from "./stop-signals";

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
  const warn = (message: string): void => console.error(`warning: ${message}`);
  const handoffTools = options.tools === undefined ? [] : await loadHandoffTools(options.tools, warn);
  const register = relayedCapsuleTools();
  const notes = await NoteStore.open(options.database);
  serveStdio(() => createMcpServer({ notes, owner: LOCAL_OWNER, handoffTools, register, onError: logFailure }), {
    transport: stdioTransport(notes.settings.limits),
    onerror: logFailure,
  });
  // Closing moves SQLite's log into the file, so that a copy of the file alone is whole.
  const close = (): Promise<void> => notes.database.close().catch(logFailure);
  process.once("beforeExit", close);
  onStopSignal(() => close().then(() => process.exit()));
}

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("serve the note tools over standard input and output")
    .addOption(databaseOption())
    .addOption(toolsOption())
    .action(serve);
}
