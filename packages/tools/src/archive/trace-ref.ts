const TRACE_REF = /^trace:\/\/([a-p]{32})$/;

/** Random letters from a to p, four bits each. With no digits, they match no pattern for keys or account numbers. */
export function randomLetters(length: number): string {
  return String.fromCharCode(...crypto.getRandomValues(new Uint8Array(length)).map((byte) => 97 + (byte & 15)));
}

/** A ref with 128 random bits. */
export function newTraceRef(): string {
  return `trace://${randomLetters(32)}`;
}

/** The random part of a ref, safe to use as a key or file name. Undefined for anything `newTraceRef` cannot make. */
export function traceId(ref: unknown): string | undefined {
  return typeof ref === "string" ? TRACE_REF.exec(ref)?.[1] : undefined;
}
