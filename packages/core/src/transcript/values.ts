/** A record from another program. Every field is checked where it is used. */
// biome-ignore lint/suspicious/noExplicitAny: the readers probe a dozen foreign shapes with optional chaining
export type Item = Record<string, any>;

export function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The parsed value, or undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A tool's return value as text. */
export function valueText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function isTextBlock(block: Item | undefined): boolean {
  return typeof block?.text === "string" && /^(in|out)put_text$|^text$/.test(block.type);
}

function isMediaBlock(block: Item | undefined): boolean {
  return /image|audio|file|media|document|screenshot/.test(block?.type);
}

function withoutBinary(_key: string, value: unknown): unknown {
  const isEncoded = typeof value === "string" && value.length > 1024 && !/\s/.test(value);
  return isEncoded || ArrayBuffer.isView(value) ? "[binary]" : value;
}

/** A result that may be made of content blocks, as text. Blocks that are not text stay as JSON, less their bytes. */
export function contentText(content: unknown): string {
  const blocks: Item[] = Array.isArray(content) ? content : [content];
  if (typeof content === "string" || !(blocks.some(isTextBlock) || blocks.every(isMediaBlock))) {
    return valueText(content);
  }
  return blocks.map((block) => (isTextBlock(block) ? block.text : JSON.stringify(block, withoutBinary))).join("\n");
}

/** A format's failure flag, or undefined when it is absent. */
export function flag(value: unknown): boolean | undefined {
  return typeof value === "boolean" ? value : undefined;
}
