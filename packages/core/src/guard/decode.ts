/** One reading of a text. `locate` takes a span in the reading back to the original. */
export interface Reading {
  text: string;
  locate(start: number, end: number): { start: number; end: number };
}

const ESCAPE = /\\u[\da-f]{4}|\\[nrtbf]|%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;
// Base64 in either alphabet, possibly wrapped as in mail and PEM. Hex is a subset.
const ENCODED_RUN = /[\w+/-]{6,}(?:(?<=\S{60})\r?\n[\w+/-]+)*={0,2}/g;
const UNREADABLE = /[^\t\n\r -\ufffc]+/;

export function decodeBytes(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

function decodeHex(hex: string): string {
  const bytes = new Uint8Array(hex.length >> 1);
  for (let at = 0; at < bytes.length; at++) bytes[at] = Number.parseInt(hex.slice(at * 2, at * 2 + 2), 16);
  return decodeBytes(bytes);
}

function decodeBase64(digits: string): string {
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return decodeBytes(bytes);
}

/** The text with its JSON and URL escapes undone, when it has any. */
function unescaped(text: string): Reading | undefined {
  if (text.search(ESCAPE) < 0) return undefined;
  // The original offset of each decoded character.
  const offsets: number[] = [];
  let at = 0;
  const decoded = text.replace(ESCAPE, (sequence: string, index: number) => {
    let character = " ";
    if (sequence[0] === "%") character = decodeHex(sequence.replaceAll("%", ""));
    else if (sequence.length > 2) character = String.fromCharCode(Number.parseInt(sequence.slice(2), 16));
    while (at < index) offsets.push(at++);
    for (let unit = 0; unit < character.length; unit++) offsets.push(index);
    at += sequence.length;
    return character;
  });
  while (at <= text.length) offsets.push(at++);
  return { text: decoded, locate: (start, end) => ({ start: offsets[start] as number, end: offsets[end] as number }) };
}

/** What a run may encode. Every alignment is tried, since the encoded part may begin anywhere in it. */
function decodings(run: string): string[] {
  const digits = run.replace(/[\s=]/g, "").replaceAll("-", "+").replaceAll("_", "/");
  const decoded = [0, 1, 2, 3].map((offset) => decodeBase64(digits.slice(offset)));
  for (const hex of digits.match(/[\da-f]{8,}/gi) ?? []) decoded.push(decodeHex(hex), decodeHex(hex.slice(1)));
  // Short readable stretches turn up in any noise, so they count only when nothing else is there.
  return decoded.flatMap((text) => text.split(UNREADABLE).filter((part) => part.length >= 8 || part === text));
}

/** The text itself, then one layer of every encoding found in it. */
export function readings(text: string): Reading[] {
  const found: Reading[] = [{ text, locate: (start, end) => ({ start, end }) }];
  const plain = unescaped(text);
  if (plain) found.push(plain);
  for (let match = ENCODED_RUN.exec(text); match; match = ENCODED_RUN.exec(text)) {
    // Ordinary words and snake_case ids have no inner capital, no padding and no long hex run.
    if (!/.[A-Z=]|[\da-f]{8}/.test(match[0])) continue;
    const span = { start: match.index, end: ENCODED_RUN.lastIndex };
    for (const decoded of decodings(match[0])) found.push({ text: decoded, locate: () => span });
  }
  return found;
}
