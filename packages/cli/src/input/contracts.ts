import { didYouMean } from "@handoff-contract/core/internal";
import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { type Exported, findAllExported, findExported, type Loaded, type Named } from "./exported";
import { importModule } from "./import-module";

export type { Exported, Loaded, LoadedFlow, LoadedHop, Named, Use } from "./exported";

function noContract(path: string, { unlisted }: Exported): UsageError {
  const gap = unlisted.length ? `. Could not read ${unlisted[0]}` : "";
  return new UsageError(`${path}: exports no contract. Export what defineContract or defineAllowlist returns${gap}`);
}

/** Runs a module and returns its contracts and flows. It has at least one of either. */
export async function loadModule(path: string, terminal: Terminal): Promise<Exported> {
  const found = await findAllExported(await importModule(path, terminal));
  if (!found.contracts.length && !found.flows.length) throw noContract(path, found);
  return found;
}

/** Runs a module and returns the `wanted` contracts, of which there is at least one. No agent is asked, unless that is needed. */
export async function loadContracts(path: string, wanted: string | undefined, terminal: Terminal): Promise<Loaded[]> {
  const exports = await importModule(path, terminal);
  let found = findExported(exports);
  const isWanted = ({ name, exportedAs }: Named): boolean =>
    wanted === undefined || [name, exportedAs].includes(wanted);
  if (!found.contracts.some(isWanted)) found = await findAllExported(exports);
  if (!found.contracts.length) throw noContract(path, found);
  return select(found.contracts, wanted);
}

/** What `--contract` chooses, which is everything when it is not given. */
export function select<Item extends Named>(all: readonly Item[], wanted: string | undefined): Item[] {
  if (wanted === undefined) return [...all];
  const byName = all.filter(({ name }) => name === wanted);
  const chosen = byName.length ? byName : all.filter(({ exportedAs }) => exportedAs === wanted);
  if (chosen.length) return chosen;
  const names = [...new Set(all.map(({ name }) => name))];
  throw new UsageError(
    `no contract is named "${wanted}"${didYouMean(wanted, names) || `. There is: ${names.join(", ")}`}`,
  );
}

/** The one contract meant. One that the module exports itself outranks those that only its tools use. */
export function onlyOne(chosen: readonly Loaded[], place: string): Loaded {
  const exported = chosen.filter(({ exportedAs }) => exportedAs !== undefined);
  const [first, second] = exported.length ? exported : chosen;
  if (first && !second) return first;
  const choices = chosen.map(({ name, exportedAs }) =>
    chosen.filter((other) => other.name === name).length > 1 ? (exportedAs ?? name) : name,
  );
  throw new UsageError(`${place}: there are several contracts. Choose with --contract: ${choices.join(", ")}`);
}

/** The one of that version, or else the newest. */
export function closestVersion<Item>(
  items: readonly Item[],
  versionOf: (item: Item) => number,
  version: unknown,
): Item | undefined {
  return items.find((item) => versionOf(item) === version) ?? items.toSorted((a, b) => versionOf(b) - versionOf(a))[0];
}
