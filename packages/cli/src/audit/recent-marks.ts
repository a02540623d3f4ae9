const SLOTS = 2 ** 20;

/** An open-addressed table, since a Map of this size would take ten times the memory. */
class Table {
  readonly keys: Float64Array;
  readonly values: Uint8Array;
  size = 0;

  constructor(slots: number) {
    this.keys = new Float64Array(slots);
    this.values = new Uint8Array(slots);
  }

  /** Where a key is, or else the free slot where it belongs. */
  slotOf(key: number): number {
    const { keys } = this;
    let slot = key % keys.length;
    while (keys[slot] && keys[slot] !== key) slot = (slot + 1) % keys.length;
    return slot;
  }

  get(key: number): number | undefined {
    const slot = this.slotOf(key);
    return this.keys[slot] ? this.values[slot] : undefined;
  }
}

const keyOf = (digest: string): number => Number.parseInt(digest.slice(0, 13), 16) + 1;

/** A small count for each of the latest hexadecimal digests. When one table is full, the one before it is emptied. */
export class RecentMarks {
  hasForgotten = false;
  private current: Table;
  private previous: Table | undefined;

  constructor(private readonly slots = SLOTS) {
    this.current = new Table(slots);
  }

  get(digest: string): number | undefined {
    const key = keyOf(digest);
    return this.current.get(key) ?? this.previous?.get(key);
  }

  set(digest: string, count: number): void {
    if (this.current.size >= this.slots * 0.75) this.turnOver();
    const key = keyOf(digest);
    const slot = this.current.slotOf(key);
    if (!this.current.keys[slot]) this.current.size++;
    this.current.keys[slot] = key;
    this.current.values[slot] = Math.min(count, 255);
  }

  /** Marks a digest, and returns whether it had a mark. */
  meet(digest: string): boolean {
    const count = this.get(digest);
    this.set(digest, count ?? 0);
    return count !== undefined;
  }

  private turnOver(): void {
    const emptied = this.previous ?? new Table(this.slots);
    this.hasForgotten ||= emptied.size > 0;
    emptied.keys.fill(0);
    emptied.size = 0;
    this.previous = this.current;
    this.current = emptied;
  }
}
