import type { Path } from "@handoff-contract/core/internal";

/** Extends a path as JavaScript writes it, so that a key with a dot or a space stays unambiguous. */
export function appendKey(at: string, key: string | number): string {
  if (typeof key === "number") return `${at}[${key}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? `${at}.${key}` : `${at}[${JSON.stringify(key)}]`;
}

export function showPath(root: string, path: Path): string {
  return path.reduce<string>(appendKey, root);
}

/** A path as options name it, with `*` for each position in a list: `items.*.sku`. */
export function patternOf(path: Path): string {
  return path.map((key) => (typeof key === "number" ? "*" : key)).join(".");
}
