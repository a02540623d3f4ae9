import { base, Faker } from "@faker-js/faker";

/** Seeded choices. */
export class Random {
  private readonly faker = new Faker({ locale: base });

  constructor(seed: number) {
    this.faker.seed(seed);
  }

  /** Choices of its own for work that runs in parallel, so that they do not depend on who is first. */
  fork(): Random {
    return new Random(this.between(0, 2 ** 31));
  }

  between(min: number, max: number): number {
    return this.faker.number.int({ min, max });
  }

  chance(probability: number): boolean {
    return this.faker.datatype.boolean(probability);
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.faker.helpers.arrayElement(items);
  }

  some<Item>(items: readonly Item[], min: number, max: number): Item[] {
    return this.faker.helpers.arrayElements(items, {
      min: Math.min(min, items.length),
      max: Math.min(max, items.length),
    });
  }

  times<Item>(min: number, max: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(min, max) }, make);
  }

  /** `#` becomes a digit, and `?` a capital. */
  fill(pattern: string): string {
    return this.faker.helpers.replaceSymbols(pattern);
  }

  card(): string {
    return this.faker.helpers.replaceCreditCardSymbols("4### #### #### ###L");
  }
}
