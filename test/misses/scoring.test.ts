import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "./scoring";

// A little under what the grouping reaches. A change that falls below one is a loss, whatever the docs are made to say.
const FLOORS = {
  tuning: { precision: 0.5, recall: 0.22, suggestionsRight: 0.85, themesFound: 0.6 },
  "held-out": { precision: 0.28, recall: 0.12, suggestionsRight: 0.55, themesFound: 0.3 },
};

const belowFloor = (half, scores) => Object.keys(FLOORS[half]).filter((name) => !(scores[name] >= FLOORS[half][name]));

test.each(["tuning", "held-out"] as const)("the %s half scores above its floors, and as the docs say", async (half) => {
  const scores = await score(half);
  expect(belowFloor(half, scores)).toEqual([]);
  const figures = Object.values(scores).map((value) => value.toFixed(2));
  const docs = readFileSync(new URL("../../docs/misses.md", import.meta.url), "utf8");
  expect(docs).toContain(`| ${half} | ${figures.join(" | ")} |`);
});

test.each([
  [0.01, "precision"],
  [0.9, "recall"],
])("grouping at a similarity of %d falls below the floor for %s", async (similarity, name) => {
  expect(belowFloor("tuning", await score("tuning", { similarity, orders: 20 }))).toContain(name);
});
