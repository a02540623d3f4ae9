import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { loadModule, select } from "../input/contracts";
import { readMissLog } from "../input/miss-log";
import { fileError, UsageError, type Verdict } from "../outcome";
import { renderPage } from "../report/page";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import type { Options } from "./options";

export async function report(
  terminal: Terminal,
  module: string,
  paths: string[],
  { contract, json, out, suggestAt }: Options & { out: string; suggestAt: number },
): Promise<Verdict> {
  // `--out logs/*.jsonl` would otherwise write over the first log.
  if (!/\.html?$/i.test(out)) throw new UsageError(`${out}: --out must end in .html`);
  const exported = await loadModule(module, terminal);
  const contracts = select(exported.contracts, contract);
  const names = contracts.map(({ name }) => name);
  if (paths.length && !names.length) throw new UsageError(`${module}: exports no contract to read the logs by`);
  const log = paths.length ? await readMissLog(paths, { names, suggestAt }, terminal) : undefined;
  const page = renderPage({ ...exported, contracts }, log, suggestAt);
  await mkdir(dirname(out), { recursive: true })
    .then(() => writeFile(out, page))
    .catch((error) => {
      throw fileError(out, error);
    });
  const handoffs = log?.contracts.reduce((sum, one) => sum + one.handoffs, 0) ?? 0;
  if (json) terminal.printJson({ out, contracts: contracts.length, handoffs });
  else terminal.print(`Wrote ${out}: ${counted(contracts.length, "contract")}, ${counted(handoffs, "logged handoff")}`);
  return 0;
}
