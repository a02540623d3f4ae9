import { describeBytes, plural } from "../../notes/wording";
import type { NoteSummary } from "../../store/note";
import { attempt, button, element } from "./dom";
import { facts } from "./facts";
import { callTool } from "./host";

interface Page {
  handoffs: NoteSummary[];
  next_cursor?: string;
}

export interface ListView {
  root: HTMLElement;
  /** Shows the first page of the present search. */
  refresh(): Promise<void>;
  focus(key?: string): void;
}

const PAGE_SIZE = 20;
const TYPING_PAUSE_MS = 250;

function row(note: NoteSummary, open: (key: string) => Promise<void>): HTMLElement {
  const comments = note.comment_count > 0 ? plural(note.comment_count, "comment") : "";
  return element(
    "li",
    {},
    button(
      { class: "row", "data-key": note.key },
      () => open(note.key),
      element("strong", { dir: "auto" }, note.title),
      element("span", { class: "summary", dir: "auto" }, note.summary),
      facts(note, describeBytes(note.conversation_bytes), comments),
    ),
  );
}

export function listView(open: (key: string) => Promise<void>): ListView {
  const query = element("input", { type: "search", "aria-label": "Search", placeholder: "Search all text" });
  const status = element(
    "select",
    { "aria-label": "Status" },
    element("option", { value: "" }, "Any status"),
    ...["Active", "Pending", "Completed"].map((name) => element("option", { value: name.toLowerCase() }, name)),
  );
  const rows = element("ul", { class: "rows" });
  const footer = element("div", { class: "footer", "aria-live": "polite" });
  let latestRequest = 0;

  async function showPage(cursor?: string): Promise<void> {
    const request = ++latestRequest;
    const filter = { query: query.value.trim() || undefined, status: status.value || undefined };
    const page = await callTool<Page>("search", { ...filter, limit: PAGE_SIZE, cursor });
    // A slow answer must not replace that of a later search.
    if (request !== latestRequest) return;
    const added = page.handoffs.map((note) => row(note, open));
    if (cursor) {
      rows.append(...added);
      added[0]?.querySelector("button")?.focus();
    } else rows.replaceChildren(...added);
    const none =
      filter.query || filter.status ? "No handoffs match." : "No handoffs yet. Ask your assistant to save one.";
    const end = rows.childElementCount > 0 ? plural(rows.childElementCount, "handoff") : none;
    footer.replaceChildren(page.next_cursor ? button({}, () => showPage(page.next_cursor), "Show more") : end);
  }

  let typing: ReturnType<typeof setTimeout> | undefined;
  query.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => attempt(showPage), TYPING_PAUSE_MS);
  });
  status.addEventListener("change", () => attempt(showPage));

  const header = element("header", {}, element("h1", {}, "Handoffs"), button({ class: "quiet" }, showPage, "Refresh"));
  return {
    root: element("div", {}, header, element("div", { class: "controls" }, query, status), rows, footer),
    refresh: showPage,
    focus: (key) => ([...rows.querySelectorAll("button")].find(({ dataset }) => dataset.key === key) ?? query).focus(),
  };
}
