import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "./scoring";

test.each(["tuning", "held-out"] as const)("the docs give what the %s half scores", async (half) => {
  const figures = Object.values(await score(half)).map((value) => value.toFixed(2));
  const docs = readFileSync(new URL("../../docs/misses.md", import.meta.url), "utf8");
  expect(docs).toContain(`| ${half} | ${figures.join(" | ")} |`);
});
