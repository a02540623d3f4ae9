/** A parsed value and everything in it. It does not recurse, since a state may be nested to any depth. */
export function* partsOf(root: unknown): Generator<unknown> {
  const pending = [root];
  while (pending.length) {
    const part = pending.pop();
    yield part;
    if (typeof part === "object" && part !== null) for (const child of Object.values(part)) pending.push(child);
  }
}

function ownBytes(part: unknown): number {
  if (typeof part === "symbol") return part.description?.length ?? 0;
  if (typeof part !== "object" || part === null) return Buffer.byteLength(JSON.stringify(part));
  const keys = Object.keys(part);
  const punctuation = 2 + Math.max(0, keys.length - 1);
  return Array.isArray(part) ? punctuation : keys.reduce((sum, key) => sum + ownBytes(key) + 1, punctuation);
}

/** The size of a parsed value as compact JSON. */
export function compactBytes(value: unknown): number {
  let bytes = 0;
  for (const part of partsOf(value)) bytes += ownBytes(part);
  return bytes;
}
