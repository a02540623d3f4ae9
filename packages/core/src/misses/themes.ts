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

/** The theme's two commonest words, in the order of its examples. */
export function fieldNameOf({ examples, stems }: Theme): string {
  const words = [...wordsOf(examples.join(" "))];
  const commonest = [...words].sort(([a], [b]) => (stems.get(b) ?? 0) - (stems.get(a) ?? 0)).slice(0, 2);
  const chosen = words.filter((word) => commonest.includes(word));
  return chosen.map(([, word]) => word.slice(0, 30)).join("_") || "unnamed";
}
