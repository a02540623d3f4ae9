import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.ts";
const folder = fileURLToPath(new URL(".", import.meta.url));
const available = readdirSync(folder).flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;

if (chosen.some((name) => !available.includes(name))) {
  console.error(`Usage: npm run bench -- [${available.join(" | ")}]…`);
  process.exit(2);
}

// A process each, so that one benchmark's heap and compiled code cannot sway the next.
const missed = chosen.filter((name) => {
  console.log(`\n== ${name} ==`);
  return (
    spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", folder + name + SUFFIX], { stdio: "inherit" })
      .status !== 0
  );
});
console.log(missed.length ? `\nMissed a target or failed: ${missed.join(", ")}` : "\nEvery target was met.");
process.exitCode = missed.length ? 1 : 0;
