/** The items of two sides, matched. */
export interface Pairing<Item> {
  readonly pairs: (readonly [before: Item, after: Item])[];
  readonly removed: Item[];
  readonly added: Item[];
}

/**
 * Matches each item at most once. Each of `rounds` gives the distance between two items that are still free, or
 * undefined if they do not match, and the closest are taken first.
 */
export function pairUp<Item>(
  before: readonly Item[],
  after: readonly Item[],
  rounds: readonly ((before: Item, after: Item) => number | undefined)[],
): Pairing<Item> {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: [Item, Item][] = [];
  for (const distanceOf of rounds) {
    const candidates = [...removed].flatMap((old) =>
      [...added].flatMap((current) => {
        const distance = distanceOf(old, current);
        return distance === undefined ? [] : { old, current, distance };
      }),
    );
    for (const { old, current } of candidates.sort((a, b) => a.distance - b.distance)) {
      if (!removed.has(old) || !added.has(current)) continue;
      pairs.push([old, current]);
      removed.delete(old);
      added.delete(current);
    }
  }
  return { pairs, removed: [...removed], added: [...added] };
}

/** Whether an export's path holds a position in a list, which says nothing lasting about what stands there. */
export function isInList(exportedAs: string): boolean {
  return /\.\d+(?:\.|$)/.test(exportedAs);
}
