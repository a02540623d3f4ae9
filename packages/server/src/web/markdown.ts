import MarkdownIt from "markdown-it";

// Raw HTML stays text. Reference definitions are off: they hide text from a person that an agent
// would read, and one long address used many times would blow up the page.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable("reference");
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

markdown.validateLink = (address) => /^(?:https?:\/\/|mailto:)/i.test(address);

markdown.core.ruler.push("fit_page", ({ tokens }) => {
  for (const token of tokens) {
    // The note's title is the page's only first-level heading.
    if (token.type.startsWith("heading_")) token.tag = `h${Math.min(Number(token.tag[1]) + 1, 6)}`;
    // The page's policy allows no style attributes.
    const alignment = token.attrGet("style");
    if (alignment) token.attrs = [["class", alignment.replace("text-align:", "align-")]];
    for (const child of token.children ?? []) {
      if (child.type === "link_open") child.attrSet("rel", "noreferrer noopener nofollow");
    }
  }
});

rules.image = (tokens, index) => {
  const description = `${tokens[index]?.content} ${tokens[index]?.attrGet("src")}`;
  return `<span class="image">[image not loaded: ${escapeHtml(description.trim())}]</span>`;
};

// Wide tables scroll sideways, so a keyboard must be able to reach them.
rules.table_open = () => '<div class="scroll" tabindex="0"><table>\n';
rules.table_close = () => "</table></div>\n";
rules.fence = (tokens, index) => {
  const { info = "", content = "" } = tokens[index] ?? {};
  const label = info.trim() && `<span class="language">${escapeHtml(info.trim())}</span>`;
  return `<pre>${label}<code>${escapeHtml(content)}</code></pre>\n`;
};
rules.code_block = rules.fence;

/** A note as HTML that runs nothing and loads nothing. */
export function renderMarkdown(text: string): string {
  const tokens = markdown.parse(text, {});
  // The parser silently drops whatever is nested 100 deep, so such a note is shown as it was written.
  if (tokens.some((token) => token.level >= 99)) return `<pre>${escapeHtml(text)}</pre>`;
  return markdown.renderer.render(tokens, markdown.options, {});
}

export { escapeHtml };
