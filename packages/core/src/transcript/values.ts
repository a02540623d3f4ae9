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

// What providers and frameworks put on a text block. Any other key is a tool's own data, which must not be lost.
const TEXT_BLOCK_KEY = /^(type|text|annotations|citations|detail|image_url|_meta|provider\w+|\w*cache\w+)$/i;

function isTextBlock(block: Item | undefined): boolean {
  return (
    typeof block?.text === "string" &&
    /^((in|out)put_)?text$/.test(block.type) &&
    Object.keys(block).every((key) => TEXT_BLOCK_KEY.test(key))
  );
}

function isMediaBlock(block: Item | undefined): boolean {
  return /image|audio|file|media|document|screenshot/.test(block?.type);
}

function withoutBinary(_key: string, value: unknown): unknown {
  const isEncoded = typeof value === "string" && value.length > 1024 && !/[^\w+/=:;,.-]/.test(value);
  return isEncoded || ArrayBuffer.isView(value) ? "[binary]" : value;
}

/** A result that may be made of content blocks, as text. Blocks that are not text stay as JSON, less their bytes. */
export function contentText(content: unknown): string {
  if (typeof content === "string") return content;
  const blocks: Item[] = Array.isArray(content) ? content : [content];
  if (blocks.some(isTextBlock))
    return blocks.map((block) => (isTextBlock(block) ? block.text : JSON.stringify(block, withoutBinary))).join("\n");
  return blocks.some(isMediaBlock) ? JSON.stringify(content, withoutBinary) : valueText(content);
}

/** A format's failure flag, or undefined when it is absent. */
export function flag(value: unknown): boolean | undefined {
  return typeof value === "boolean" ? value : undefined;
}
