type Child = Node | string | false | undefined;

/** Strings become text nodes. The viewer never parses stored text as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

function setText(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

export function announce(news: string): void {
  setText("news", news);
}

export function show(view: HTMLElement): void {
  document.getElementById("view")?.replaceChildren(view);
}

/** Runs something the user asked for, and shows why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  setText("problem", "");
  announce("");
  try {
    await action();
  } catch (error) {
    setText("problem", error instanceof Error ? error.message : String(error));
  }
}

/** Hosts' sandboxes may forbid forms, so every action is a plain button. It ignores clicks while it works. */
export function button(
  attributes: Record<string, string>,
  action: () => unknown,
  ...label: Child[]
): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, ...label);
  node.addEventListener("click", async ({ detail: clicks }) => {
    // A double click on "Delete" must not also confirm it.
    if (node.ariaBusy === "true" || clicks > 1) return;
    node.ariaBusy = "true";
    await attempt(action);
    node.ariaBusy = null;
  });
  return node;
}

/** Asks in place, as sandboxes forbid `confirm()` too. */
export function deleteButton(name: string, action: () => unknown): HTMLElement {
  const holder = element("span", { class: "actions" });
  function swap(...buttons: HTMLButtonElement[]): void {
    holder.replaceChildren(...buttons);
    buttons.at(-1)?.focus();
  }
  const ask = button(
    { class: "quiet", "aria-label": `Delete ${name}` },
    () =>
      swap(
        button({ class: "danger" }, action, "Delete for good"),
        button({}, () => swap(ask), "Keep"),
      ),
    "Delete",
  );
  holder.append(ask);
  return holder;
}
