import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REPOSITORY } from "../support/run";
import { reportTarget } from "./measure";

const BATCH = 500;
// Less than the large logs, so the run dies if it holds on to what it reads.
const HEAP_CAP = "--max-old-space-size=80";
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
const POLICY = "Be brief, and check the order before you promise anything to the customer. ".repeat(40);

const [template = ""] = readFileSync(join(REPOSITORY, "examples/demo/support-runs.jsonl"), "utf8").split("\n");

/** Every run has values and a key of its own, so that every table that could grow does. */
function messagesAt(index: number): object[] {
  const word = (Math.imul(index + 1, 0x9e3779b1) >>> 0)
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[+digit] ?? "");
  const run = template.replace(/kafor/g, word).replaceAll("4821", `${index}`).replace("plan", `x${word}_email`);
  return [{ role: "system", content: POLICY }, ...JSON.parse(run).messages];
}

const LAYOUTS: Record<string, (index: number) => object[]> = {
  "a run on each line": (index) => [{ messages: messagesAt(index) }],
  "a gateway's request on each line": (index) => {
    const messages = messagesAt(index);
    return [messages.slice(0, 2), messages, [...messages, { role: "user", content: "Thanks." }]].map((some) => ({
      request: { messages: some },
    }));
  },
  "an event on each line": (index) => messagesAt(index).map((message) => ({ session_id: `s${index}`, message })),
};

const folder = mkdtempSync(join(tmpdir(), "handoff-audit-"));

function peakOf(layout: (index: number) => object[], runs: number): number {
  const log = join(folder, "runs.jsonl");
  const draft = join(folder, "draft.ts");
  for (let written = 0; written < runs; written += BATCH) {
    const records = Array.from({ length: BATCH }, (_, at) => layout(written + at)).flat();
    appendFileSync(log, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  }
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [
      HEAP_CAP,
      "--import",
      "tsx",
      "--import",
      PRINT_PEAK,
      "packages/cli/src/main.ts",
      "audit",
      log,
      "--json",
      "--draft",
      draft,
    ],
    { cwd: REPOSITORY, encoding: "utf8" },
  );
  const seconds = (performance.now() - start) / 1000;
  if (!stdout || JSON.parse(stdout).tools[0].draft.replayed !== runs)
    throw new Error(`Not every run was replayed.\n${stderr}`);
  const megabytes = Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024;
  const title = `${runs} runs, ${(statSync(log).size / 1e6).toFixed(0)} MB`;
  console.log(`  ${title.padEnd(48)} ${seconds.toFixed(1)} s, peak ${megabytes.toFixed(0)} MB`);
  for (const file of [log, draft]) rmSync(file);
  return megabytes;
}

try {
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    console.log(`\nhandoff-contract audit --draft, ${name}, each run with a handoff, with an 80 MB heap`);
    const small = peakOf(layout, 2500);
    reportTarget("peak memory, ten times the runs", peakOf(layout, 25_000) / small, { atMost: 1.25 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
