import type { Comment, Note } from "../../store/note";
import { announce, button, deleteButton, element } from "./dom";
import { age, facts } from "./facts";
import { app, callTool } from "./host";

interface Told {
  message: string;
}

function section(title: string, ...content: HTMLElement[]): HTMLElement {
  return element("section", {}, element("h2", {}, title), ...content);
}

function prose(text: string): HTMLElement {
  return element("p", { class: "prose", dir: "auto" }, text);
}

function commentsSection(note: Note): HTMLElement {
  const { key } = note;
  const list = element("ul", { class: "comments" });
  const draft = element("textarea", { "aria-label": "New comment", placeholder: "Add a comment", rows: "2" });

  async function changed({ message }: Told): Promise<void> {
    list.replaceChildren(...(await callTool<Note>("load", { key })).comments.map(item));
    announce(message);
    draft.focus();
  }
  function item({ id, author, content, created_at }: Comment): HTMLElement {
    const remove = async (): Promise<void> => changed(await callTool("delete_comment", { key, comment_id: id }));
    const byline = element("span", { class: "facts" }, element("bdi", {}, author), age(created_at));
    return element("li", {}, element("header", {}, byline, deleteButton(`comment ${id}`, remove)), prose(content));
  }
  async function add(): Promise<void> {
    const told = await callTool<Told>("add_comment", { key, content: draft.value, author: "user" });
    draft.value = "";
    await changed(told);
  }

  list.append(...note.comments.map(item));
  return section("Comments", list, element("div", { class: "controls" }, draft, button({}, add, "Comment")));
}

// Only the key is sent. The note's text must reach the model as a tool's result, never as the user's own words.
async function continueInChat(key: string): Promise<void> {
  const text = `Load the handoff "${key}" with handoff_load.`;
  const { isError } = await app.sendMessage({ role: "user", content: [{ type: "text", text }] });
  if (isError) throw new Error("The chat did not accept the message.");
}

export function noteView(note: Note, back: () => Promise<void>): HTMLElement {
  async function remove(): Promise<void> {
    const { message } = await callTool<Told>("clear", { key: note.key });
    await back();
    announce(message);
  }
  const actions = element(
    "span",
    { class: "actions" },
    deleteButton("handoff", remove),
    app.getHostCapabilities()?.message && button({ class: "primary" }, () => continueInChat(note.key), "Load in chat"),
  );
  return element(
    "article",
    {},
    element("header", {}, button({ class: "quiet" }, back, "← All handoffs"), actions),
    element("h1", { dir: "auto", tabindex: "-1" }, note.title),
    facts(note, note.key),
    section("Summary", prose(note.summary)),
    note.next_action !== undefined && section("Next action", prose(note.next_action)),
    section("Conversation", element("pre", { tabindex: "0" }, note.conversation)),
    commentsSection(note),
  );
}
