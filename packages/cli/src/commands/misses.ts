import { type LoggedMisses, readMissLog, restOfThemes } from "../input/miss-log";
import type { Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import { counted, excerpt, percent, titleOf } from "../wording";
import type { Options } from "./options";

const MAX_SHOWN = 10;

function printContract(logged: LoggedMisses, terminal: Terminal): void {
  const { contract, version, handoffs, misses, rate, themes, recordsMisses } = logged;
  terminal.print(
    { bold: titleOf(contract, version) },
    recordsMisses
      ? `: ${counted(misses, "miss", "misses")} in ${counted(handoffs, "handoff")} (${percent(rate)})`
      : `: ${counted(handoffs, "handoff")} with no field for observations, so misses are not known`,
  );
  for (const { field, count, examples, suggested } of themes.slice(0, MAX_SHOWN)) {
    const label = suggested ? { yellow: "suggested field" } : { dim: "theme" };
    terminal.print("  ", label, ` ${field}: ${counted(count, "observation")}`);
    for (const example of examples.slice(0, suggested ? 3 : 1)) terminal.print(`    - ${excerpt(example, 110)}`);
  }
  const rest = restOfThemes(logged, MAX_SHOWN);
  if (rest) terminal.print(`  and ${rest}`);
}

export async function misses(
  terminal: Terminal,
  paths: string[],
  options: Options & { suggestAt: number },
): Promise<Verdict> {
  const names = options.contract === undefined ? undefined : [options.contract];
  const { contracts, skipped } = await readMissLog(paths, { names, suggestAt: options.suggestAt }, terminal);
  const ok = !contracts.some(({ themes }) => themes.some(({ suggested }) => suggested));
  if (options.json) terminal.printJson({ ok, contracts, skipped });
  else for (const contract of contracts) printContract(contract, terminal);
  return ok ? 0 : 1;
}
