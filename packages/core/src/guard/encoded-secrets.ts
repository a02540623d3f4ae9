// Kubernetes and its kind print secrets in base64, which a sender may decode before it repeats them.
import type { KeyedValue } from "../text/keyed-values";

const BASE64 = "[A-Za-z\\d+/]{6,16384}={0,2}";
const WHOLE = new RegExp(`^${BASE64}$`);
const END = String.raw`(?![\w+/=.@-])`;
const AFTER_COLON = new RegExp(String.raw`(: ?\\{0,7}["']?)(${BASE64})${END}`, "y");

/** The readable text that `text` is the base64 of, if it is. The line break that `echo` adds is left off. */
export function fromBase64(text: string): string | undefined {
  if (text.length % 4 || !WHOLE.test(text)) return undefined;
  const decoded = new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  return /\ufffd|(?![\t\r\n])\p{C}/u.test(decoded) ? undefined : decoded.trim();
}

/** The value after the colon at `colon`, if it is readable text in base64. */
export function encodedValueAt(text: string, colon: number): KeyedValue | undefined {
  AFTER_COLON.lastIndex = colon;
  const [, gap = "", value = ""] = AFTER_COLON.exec(text) ?? [];
  const start = colon + gap.length;
  return fromBase64(value) ? { value, start, end: start + value.length, quote: "" } : undefined;
}
