import { wordsOf } from "./words";

export const MAX_EXAMPLES = 5;
export const MAX_EXAMPLE_LENGTH = 500;
export const MAX_STEMS = 48;
export const LEXICAL_SIMILARITY = 0.2;

/** Observations that seem to be about one thing. A single observation is a theme of one. */
export interface Theme {
  count: number;
  examples: string[];
  /** How many of the observations hold each stem. */
  stems: Map<string, number>;
  /** The sum of the observations' unit embeddings. Empty when grouping is lexical. */
  vector: number[];
  suggested: boolean;
}

export function themeOf(observation: string, embedding: number[] = []): Theme {
  // Joining makes a copy, where a slice would keep the whole observation alive.
  const example =
    observation.length > MAX_EXAMPLE_LENGTH
      ? [...observation.slice(0, MAX_EXAMPLE_LENGTH - 1).replace(/\p{Cs}$/u, ""), "…"].join("")
      : observation;
  const stems = [...wordsOf(example).keys()].slice(0, MAX_STEMS);
  const length = Math.hypot(...embedding);
  return {
    count: 1,
    examples: [example],
    // With no telling word, as in "503", only the same text is alike.
    stems: new Map((stems.length ? stems : [example]).map((stem) => [stem, 1])),
    vector: embedding.map((value) => value / length),
    suggested: false,
  };
}

/** The theme most like `added`, by cosine, if any reaches `similarity`. */
export function closestTheme(themes: readonly Theme[], added: Theme, similarity: number): Theme | undefined {
  const products = new Map<Theme, number>();
  const isLexical = !added.vector.length;
  if (isLexical) {
    for (const [stem, count] of added.stems) {
      const holders = themes.filter(({ stems }) => stems.has(stem));
      // A word that many themes hold says little about which one is meant.
      const weight = count * (1 - Math.log(holders.length) / Math.log(themes.length + 1));
      for (const theme of holders) {
        products.set(theme, (products.get(theme) ?? 0) + weight * (theme.stems.get(stem) as number));
      }
    }
  } else {
    for (const theme of themes) {
      products.set(
        theme,
        theme.vector.reduce((sum, value, at) => sum + value * (added.vector[at] as number), 0),
      );
    }
  }
  const lengthOf = ({ stems, vector }: Theme): number => {
    let squares = 0;
    for (const value of isLexical ? stems.values() : vector) squares += value * value;
    return Math.sqrt(squares);
  };
  let closest: Theme | undefined;
  // The margin is for rounding, so that equal vectors meet a similarity of 1.
  let best = similarity * lengthOf(added) - 1e-9;
  for (const [theme, product] of products) {
    const score = product / lengthOf(theme);
    if (score >= best) [closest, best] = [theme, score];
  }
  return closest;
}

export function absorb(theme: Theme, added: Theme): void {
  theme.count += added.count;
  theme.suggested ||= added.suggested;
  theme.examples = [...new Set([...theme.examples, ...added.examples])].slice(0, MAX_EXAMPLES);
  theme.vector = theme.vector.map((value, at) => value + (added.vector[at] as number));
  for (const [stem, count] of added.stems) theme.stems.set(stem, (theme.stems.get(stem) ?? 0) + count);
  if (theme.stems.size > MAX_STEMS) {
    theme.stems = new Map([...theme.stems].sort((a, b) => b[1] - a[1]).slice(0, MAX_STEMS));
  }
}

/** Keeps `themes` in order of last use. When it is full, the smallest of the older half goes, so new themes can grow. */
export function keep(themes: Theme[], theme: Theme, maxThemes: number): void {
  let dropped = themes.indexOf(theme);
  if (dropped < 0 && themes.length >= maxThemes) {
    const counts = themes.slice(0, Math.ceil(maxThemes / 2)).map(({ count }) => count);
    dropped = counts.indexOf(Math.min(...counts));
  }
  if (dropped >= 0) themes.splice(dropped, 1);
  themes.push(theme);
}

/** The theme's two commonest words, in the order of its examples. */
export function fieldNameOf({ examples, stems }: Theme): string {
  const words = [...wordsOf(examples.join(" "))];
  const commonest = [...words].sort(([a], [b]) => (stems.get(b) ?? 0) - (stems.get(a) ?? 0)).slice(0, 2);
  const chosen = words.filter((word) => commonest.includes(word));
  return chosen.map(([, word]) => word.slice(0, 30)).join("_") || "unnamed";
}
