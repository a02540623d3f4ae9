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

/** A field's path, which may break after a dot or an underscore. */
export function pathCode(path: string): Markup {
  return html`<code>${path.split(/(?<=[._])/).map((piece) => html`${piece}<wbr>`)}</code>`;
}
