import {
  applyDocumentTheme,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps/app-with-deps";
import type { Note } from "../../store/note";
import { attempt, show } from "./dom";
import { app, callTool } from "./host";
import { listView } from "./list-view";
import { noteView } from "./note-view";

const list = listView(openNote);

async function openList(focusKey?: string): Promise<void> {
  show(list.root);
  await list.refresh();
  if (focusKey) list.focus(focusKey);
}

async function openNote(key: string): Promise<void> {
  const view = noteView(await callTool<Note>("load", { key }), () => openList(key));
  show(view);
  view.querySelector("h1")?.focus();
}

function matchHost(context: McpUiHostContext | undefined): void {
  if (context?.theme) applyDocumentTheme(context.theme);
  if (context?.styles?.variables) applyHostStyleVariables(context.styles.variables);
}

app.onhostcontextchanged = matchHost;
// The page asks for its own data: the result that opened it is stale when an old chat is shown again.
await attempt(async () => {
  await app.connect();
  matchHost(app.getHostContext());
  await openList();
});
