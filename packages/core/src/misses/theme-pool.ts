import { absorb, type Theme } from "./themes";

// Among more themes than this, nearly any remark shares a word with one of them by chance.
const CROWD = 50;

function lengthOf({ stems, vector }: Theme): number {
  let squares = 0;
  for (const value of vector.length ? vector : stems.values()) squares += value * value;
  return Math.sqrt(squares);
}

/** At most `capacity` themes, the least recently seen first. */
export class ThemePool {
  private readonly themes = new Set<Theme>();
  private readonly byStem = new Map<string, Set<Theme>>();

  constructor(private readonly capacity: number) {}

  [Symbol.iterator](): Iterator<Theme> {
    return this.themes.values();
  }

  /** The theme most like `added`, by cosine, if any reaches `similarity`. */
  closest(added: Theme, similarity: number): Theme | undefined {
    let closest: Theme | undefined;
    // The margin is for rounding, so that equal vectors meet a similarity of 1.
    let best = similarity * lengthOf(added) - 1e-9;
    for (const [theme, product] of added.vector.length ? this.vectorProducts(added) : this.stemProducts(added)) {
      const score = product / lengthOf(theme);
      if (score >= best) [closest, best] = [theme, score];
    }
    return closest;
  }

  /** Adds a theme to `match`, or else as a new one, and returns the theme that now holds it. */
  add(added: Theme, match: Theme | undefined): Theme {
    if (match) {
      this.remove(match);
      absorb(match, added);
    }
    if (this.themes.size >= this.capacity) this.remove(this.leastMissed());
    const theme = match ?? added;
    this.themes.add(theme);
    for (const stem of theme.stems.keys())
      this.byStem.set(stem, (this.byStem.get(stem) ?? new Set<Theme>()).add(theme));
    return theme;
  }

  private remove(theme: Theme): void {
    if (!this.themes.delete(theme)) return;
    for (const stem of theme.stems.keys()) {
      const holders = this.byStem.get(stem) as Set<Theme>;
      holders.delete(theme);
      if (!holders.size) this.byStem.delete(stem);
    }
  }

  /** The smallest of the older half. The newer half is spared, so that a new theme can grow among large ones. */
  private leastMissed(): Theme {
    let smallest: Theme | undefined;
    let left = Math.ceil(this.capacity / 2);
    for (const theme of this.themes) {
      if (!smallest || theme.count < smallest.count) smallest = theme;
      if (smallest.count === 1 || !--left) break;
    }
    return smallest as Theme;
  }

  private stemProducts({ stems }: Theme): [Theme, number][] {
    const products = new Map<Theme, number>();
    const sharingTwo = new Set<Theme>();
    for (const [stem, count] of stems) {
      const holders = this.byStem.get(stem);
      if (!holders) continue;
      // A word that many themes hold says little about which one is meant.
      const weight = count * (1 - Math.log(holders.size) / Math.log(this.themes.size + 1));
      for (const theme of holders) {
        if (products.has(theme)) sharingTwo.add(theme);
        products.set(theme, (products.get(theme) ?? 0) + weight * (theme.stems.get(stem) as number));
      }
    }
    const isOneWord = (theme: Theme): boolean => stems.size === 1 && theme.stems.size === 1;
    return [...products].filter(([theme]) => this.themes.size <= CROWD || sharingTwo.has(theme) || isOneWord(theme));
  }

  private vectorProducts({ vector }: Theme): [Theme, number][] {
    return [...this.themes].map((theme) => [
      theme,
      theme.vector.reduce((sum, value, at) => sum + value * (vector[at] as number), 0),
    ]);
  }
}
