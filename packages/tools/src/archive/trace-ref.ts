const TRACE_REF = /^trace:\/\/([a-p]{32})$/;

/** A ref with 128 random bits, written as letters so that no pattern for keys or account numbers matches it. */
export function newTraceRef(): string {
  const letters = crypto.getRandomValues(new Uint8Array(32)).map((byte) => 97 + (byte & 15));
  return `trace://${String.fromCharCode(...letters)}`;
}

/** The random part of a ref, safe to use as a key or file name. Undefined for anything `newTraceRef` cannot make. */
export function traceId(ref: unknown): string | undefined {
  return typeof ref === "string" ? TRACE_REF.exec(ref)?.[1] : undefined;
}
