// Usage: npm run flow-walks -- [hops] [first seed]
import { hopsIn, walk } from "./walk";

const [hops = 10_000, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(hops) || hops < 1 || !Number.isInteger(seed)) {
  console.error("Usage: npm run flow-walks -- [hops] [first seed]");
  process.exit(2);
}
const counts = await walk(hops, seed);
console.log(`${hopsIn(counts)} hops kept every invariant.`);
console.table(counts);
