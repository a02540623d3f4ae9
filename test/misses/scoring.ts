import { readFileSync } from "node:fs";
import { createMissTracker } from "handoff-contract";
import { ThemePool } from "../../packages/core/src/misses/theme-pool";
import { LEXICAL_SIMILARITY, type Theme, themeOf } from "../../packages/core/src/misses/themes";

export type Half = "tuning" | "held-out";

interface Labelled {
  contract: string;
  /** Null for an observation that is like no other. */
  theme: string | null;
  text: string;
}

export interface Score {
  /** Of the pairs that were grouped, the share with one label. */
  precision: number;
  /** Of the pairs with one label, the share that were grouped. */
  recall: number;
  /** Of the suggestions, the share with two or three examples of one label. */
  suggestionsRight: number;
  /** Of the labelled themes, the share that got such a suggestion. */
  themesFound: number;
}

function readHalf(half: Half): Labelled[][] {
  const lines = readFileSync(new URL(`${half}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const all = lines.map((line): Labelled => JSON.parse(line));
  return [...new Set(all.map(({ contract }) => contract))].map((name) =>
    all.filter(({ contract }) => contract === name),
  );
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** A report keeps five examples of a theme, so membership is taken from the steps that the tracker is made of. */
function assign(observations: readonly Labelled[], similarity: number): Theme[] {
  const themes = new ThemePool(observations.length);
  return observations.map(({ text }) => {
    const added = themeOf(text);
    return themes.add(added, themes.closest(added, similarity));
  });
}

/** For each suggestion, the label that most of its examples have, if there is one. */
async function suggestedLabels(observations: readonly Labelled[], similarity: number): Promise<(string | undefined)[]> {
  const found: (string | undefined)[] = [];
  const tracker = createMissTracker({
    similarity,
    onSuggestion({ examples }) {
      const labels = examples.flatMap((example) => observations.find(({ text }) => text === example)?.theme ?? []);
      found.push(labels.find((label, at) => labels.indexOf(label) < at));
    },
  });
  for (const { contract, text } of observations) {
    await tracker.record({ name: contract, version: 1 }, { unmodeled_observations: text });
  }
  return found;
}

/** Grouping depends on the order of arrival, so the counts are pooled over seeded shuffles. */
export async function score(half: Half, { similarity = LEXICAL_SIMILARITY, orders = 200 } = {}): Promise<Score> {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed;
  };
  const sum = { grouped: 0, alike: 0, both: 0, suggestions: 0, right: 0, themes: 0, found: 0 };
  for (const contract of readHalf(half)) {
    for (let order = 0; order < orders; order++) {
      const observations = shuffled(contract, random);
      const groups = assign(observations, similarity);
      observations.forEach(({ theme }, a) => {
        for (let b = 0; b < a; b++) {
          const isGrouped = groups[a] === groups[b];
          const isAlike = theme !== null && theme === observations[b]?.theme;
          sum.grouped += Number(isGrouped);
          sum.alike += Number(isAlike);
          sum.both += Number(isGrouped && isAlike);
        }
      });
      const labels = await suggestedLabels(observations, similarity);
      sum.suggestions += labels.length;
      sum.right += labels.filter(Boolean).length;
      sum.found += new Set(labels.filter(Boolean)).size;
      sum.themes += new Set(observations.flatMap(({ theme }) => theme ?? [])).size;
    }
  }
  return {
    precision: sum.both / sum.grouped,
    recall: sum.both / sum.alike,
    suggestionsRight: sum.right / sum.suggestions,
    themesFound: sum.found / sum.themes,
  };
}
