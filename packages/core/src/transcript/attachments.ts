import { type Item, isItem } from "./values";

const MEDIA = "(?:image|audio|video|file|document|media|blob|uri)";
const MEDIA_TYPE = new RegExp(`^(?:(?:in|out)put_)?${MEDIA}(?:_url|Block)?$|^binary$`);
const MEDIA_KEY = new RegExp(`^(?:${MEDIA}|(?:inline|file)_?[dD]ata)$`);

function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (!isItem(value) || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (typeof child !== "string") return textsIn(child);
    if (key === "text" || key === "transcript") return [child];
    const isText = key === "data" ? value.type === "text" : key === "content" && value.type === "content";
    return isText ? [child] : [];
  });
}

/** The plain text that an attachment holds, which for most is none. Undefined when the part is no attachment. */
export function attachmentText(part: Item, type: string): string | undefined {
  const isMedia = type ? MEDIA_TYPE.test(type) : Object.keys(part).some((key) => MEDIA_KEY.test(key) && part[key]);
  return isMedia ? textsIn(part).join("\n") : undefined;
}
