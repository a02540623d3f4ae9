import { score } from "./scoring";

console.log("Lexical grouping of model-labelled observations, pooled over 200 orders of arrival");
for (const half of ["tuning", "held-out"] as const) {
  const figures = Object.entries(await score(half)).map(([name, value]) => `${name} ${value.toFixed(2)}`);
  console.log(`  ${half.padEnd(9)} ${figures.join("  ")}`);
}
