/** Markup made by `html`. Anything else that is put into a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function write(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(write).join("");
  if (content === false || content === undefined) return "";
  return `${content}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + write(contents[at])).join(""));
}

/** A name, which may break after a dot, an underscore or a slash. */
export function breakable(name: string): Markup {
  return html`${name.split(/(?<=[._/])/).map((piece) => html`${piece}<wbr>`)}`;
}

export function pathCode(path: string): Markup {
  return html`<code>${breakable(path)}</code>`;
}

/** A contract's name and version. */
export function title(name: string, version: number): Markup {
  return html`${breakable(name)} <span class="quiet">v${version}</span>`;
}

export function commaSeparated(items: readonly Content[]): Markup {
  return html`${items.map((item, at) => html`${at > 0 && ", "}${item}`)}`;
}
