// The `mcp` command's server, plus a tool that does nothing for the benchmark to compare with.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "../mcp/create-server";
import { LOCAL_OWNER, NoteStore } from "../notes/note-store";
import { openDatabase } from "../store/database";

const notes = new NoteStore(await openDatabase(process.env.HANDOFF_DATABASE_URL));

serveStdio(() =>
  createMcpServer({
    notes,
    owner: LOCAL_OWNER,
    register: (server) => server.registerTool("handoff_nothing", {}, () => ({ content: [] })),
  }),
);
