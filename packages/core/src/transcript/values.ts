import { refusal } from "../errors";

/** A record from another program. Every field is checked where it is used. */
// biome-ignore lint/suspicious/noExplicitAny: the readers probe a dozen foreign shapes with optional chaining
export type Item = Record<string, any>;

export function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function typeOf({ type }: Item): string {
  return typeof type === "string" ? type : "";
}

/** The parsed value, or undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A call's arguments. A whole number too long for a double, such as a card's, becomes a string and keeps its digits. */
export function parseArguments(text: string): unknown {
  const parsed = parseJson(text);
  if (parsed === undefined || !/\d{16}/.test(text)) return parsed;
  let isInString = false;
  const exact = text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') isInString = !isInString;
    return !isInString && /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
  });
  return JSON.parse(exact);
}

/** Databases and trace attributes keep lists as JSON text. Text that is not JSON is returned as it is. */
export function fromStoredText(value: unknown): unknown {
  const parsed = typeof value === "string" && /^\s*(?:[[{]|null\s*$)/.test(value) ? parseJson(value) : undefined;
  return parsed === undefined ? value : parsed;
}

/** A tool's return value as text, or undefined when there is none. */
export function valueText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, member) => withoutBigInt(member));
  }
}

/** Database drivers return BigInts. As in arguments, one that is too long for a double keeps its digits in a string. */
function withoutBigInt(value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** A call's input as text, so that it is searched as outputs are. */
export function inputText(input: unknown): string {
  try {
    return JSON.stringify(input) ?? "null";
  } catch {
    return textWithBigInts(input);
  }
}

// A replacer makes JSON.stringify several times slower, so it is kept for the inputs that need one.
function textWithBigInts(input: unknown): string {
  try {
    return JSON.stringify(input, (_, value) => (typeof value === "bigint" ? String(value) : value)) ?? "null";
  } catch {
    throw refusal("invalid_transcript", "A tool call's input is not JSON data: it is cyclic, too deep or unreadable.");
  }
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

function withoutBinary(this: Item, key: string, value: unknown): unknown {
  const isEncoded = typeof value === "string" && value.length > 1024 && !/[^\w+/=:;,.-]/.test(value);
  // A Buffer has turned itself into a list by now, so the owner's value is asked.
  return isEncoded || ArrayBuffer.isView(this[key]) ? "[binary]" : withoutBigInt(value);
}

/** A block as JSON, less its bytes. */
export function blockText(block: unknown): string {
  return JSON.stringify(block, withoutBinary);
}

/** A result that may be made of content blocks, as text. Blocks that are not text stay as JSON. */
export function contentText(content: unknown): string | undefined {
  if (typeof content === "string") return content;
  const blocks: Item[] = Array.isArray(content) ? content : [content];
  if (blocks.some(isTextBlock))
    return blocks.map((block) => (isTextBlock(block) ? block.text : blockText(block))).join("\n");
  return blocks.some(isMediaBlock) ? blockText(content) : valueText(content);
}
