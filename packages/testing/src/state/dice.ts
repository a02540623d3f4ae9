import type { Path } from "@handoff-contract/core/internal";
import { CANARY_PREFIX } from "../output/find-canary";

/**
 * Choices that follow from a number and a label alone. Unlike those of a generator they do not shift when a state
 * shrinks, so a failure stays the same failure.
 */
export class Dice {
  constructor(private readonly salt: number) {}

  for(label: string | Path): Dice {
    const text = typeof label === "string" ? label : label.join("\0");
    let hash = this.salt ^ 0x811c9dc5;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return new Dice(hash ^ (hash >>> 16));
  }

  below(limit: number): number {
    return (this.salt >>> 0) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  textCanary(): string {
    return CANARY_PREFIX + (this.salt >>> 0).toString(36).padStart(7, "0");
  }

  /** Nine digits. */
  numberCanary(): number {
    return 100_000_000 + this.below(900_000_000);
  }
}
