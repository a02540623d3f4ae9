import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REPOSITORY } from "../support/run";
import { reportTarget } from "./measure";

const BATCH = 10_000;
// Far less than the log, so the run dies if it holds on to what it reads.
const HEAP_CAP = "--max-old-space-size=64";
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
const PARSE_ONLY = `const input = fs.createReadStream(process.argv[1]);
  readline.createInterface({ input }).on("line", (line) => JSON.parse(line));`;

const read = (path: string): string[] => readFileSync(join(REPOSITORY, path), "utf8").trim().split("\n");
const template = JSON.parse(read("packages/cli/src/fixtures/handoffs.jsonl")[0] as string);
const observations = read("test/misses/tuning.jsonl").map((line): string => JSON.parse(line).text);

/** One line in five is a miss. Half of those are new words each time, so the tracker is always full and evicting. */
function lineAt(index: number): string {
  const word = (Math.imul(index, 0x9e3779b1) >>> 0).toString(36).replace(/\d/g, "q");
  const miss =
    index % 10 ? `${word} ${[...word].reverse().join("")}` : observations[(index / 10) % observations.length];
  const payload = { ...template.payload, unmodeled_observations: index % 5 ? "" : miss };
  return `${JSON.stringify({ ...template, id: `h${index}`, payload })}\n`;
}

function runNode(...args: string[]): { seconds: number; megabytes: number; stdout: string } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [HEAP_CAP, "--import", "tsx", "--import", PRINT_PEAK, ...args],
    {
      cwd: REPOSITORY,
      encoding: "utf8",
    },
  );
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
    stdout,
  };
}

const folder = mkdtempSync(join(tmpdir(), "handoff-misses-"));
const log = join(folder, "handoffs.jsonl");
let written = 0;

function runMisses(lines: number): ReturnType<typeof runNode> {
  for (; written < lines; written += BATCH) {
    appendFileSync(log, Array.from({ length: BATCH }, (_, at) => lineAt(written + at)).join(""));
  }
  const result = runNode("packages/cli/src/main.ts", "misses", log, "--json");
  if (JSON.parse(result.stdout).contracts[0].handoffs !== lines) throw new Error("Not every line was counted.");
  console.log(
    `  ${`${lines} lines`.padEnd(48)} ${result.seconds.toFixed(1)} s, peak ${result.megabytes.toFixed(0)} MB`,
  );
  return result;
}

try {
  console.log("\nhandoff-contract misses, on generated envelopes of which a fifth are misses, with a 64 MB heap");
  const small = runMisses(100_000);
  const large = runMisses(1_000_000);
  const bare = runNode("--eval", PARSE_ONLY, log);
  console.log(
    `  ${"time, over readline and JSON.parse alone".padEnd(48)} ${(large.seconds / bare.seconds).toFixed(1)}`,
  );
  reportTarget("peak memory, a million lines over 100,000", large.megabytes / small.megabytes, { atMost: 1.25 });
} finally {
  rmSync(folder, { recursive: true });
}
