/** Work to time. It gets a counter, so that it can rotate its inputs. */
export type Candidate = (iteration: number) => unknown;

export interface MeasureOptions {
  rounds?: number;
  /** Roughly how long each candidate runs in each round. */
  roundMs?: number;
}

// Results land here so that the engine cannot drop the work.
export let sink: unknown;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

async function timeBatch(candidate: Candidate, count: number): Promise<number> {
  const start = performance.now();
  for (let iteration = 0; iteration < count; iteration++) {
    sink = candidate(iteration);
    if (sink instanceof Promise) sink = await sink;
  }
  return (performance.now() - start) / count;
}

async function batchSize(candidate: Candidate, roundMs: number): Promise<number> {
  // Sized on cold code, a batch would be far too short once the engine has compiled it.
  const warmUntil = performance.now() + roundMs * 10;
  while (performance.now() < warmUntil) await timeBatch(candidate, 1);
  let count = 1;
  while ((await timeBatch(candidate, count)) * count < roundMs) count *= 2;
  return count;
}

/** Median milliseconds per call. Candidates take turns in every round, so that drift hits them alike. */
export async function measure<Name extends string>(
  candidates: Record<Name, Candidate>,
  { rounds = 21, roundMs = 20 }: MeasureOptions = {},
): Promise<Record<Name, number>> {
  const runs: { name: string; candidate: Candidate; count: number; times: number[] }[] = [];
  for (const [name, candidate] of Object.entries<Candidate>(candidates)) {
    runs.push({ name, candidate, count: await batchSize(candidate, roundMs), times: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const run of runs) run.times.push(await timeBatch(run.candidate, run.count));
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function printTimes(title: string, times: Record<string, number>): void {
  console.log(`\n${title}`);
  for (const [name, ms] of Object.entries(times)) {
    console.log(`  ${name.padEnd(48)} ${ms < 1 ? `${(ms * 1000).toFixed(1)} µs` : `${ms.toFixed(2)} ms`}`);
  }
}

/** Prints a figure beside its target. A miss makes the process exit with 1. */
export function reportTarget(name: string, value: number, target: { atMost: number } | { atLeast: number }): void {
  const met = "atMost" in target ? value <= target.atMost : value >= target.atLeast;
  const bound = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`  ${met ? "met   " : "MISSED"} ${name}: ${Number(value.toPrecision(3))} (target: ${bound})`);
  if (!met) process.exitCode = 1;
}
