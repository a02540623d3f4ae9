/** `JSON.stringify` that takes a bigint too. */
export function jsonOf(value: unknown): string | undefined {
  return JSON.stringify(value, (_, member) => (typeof member === "bigint" ? `${member}` : member));
}
