/** Joins two parts of a field's path. `[]` stands for any position in a list: `evidence[].claim`. */
export function joinPath(head: string, tail: string): string {
  return head && tail && !tail.startsWith("[") ? `${head}.${tail}` : head + tail;
}
