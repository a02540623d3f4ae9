import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { AnyContract } from "@handoff-contract/core";
import { type ContractModel, didYouMean, isContract, modelOf } from "@handoff-contract/core/internal";
import { createJiti } from "jiti";
import { messageOf, UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { readText } from "./text";

export interface Named {
  readonly name: string;
  /** The name under which the module exports it. */
  readonly exportedAs: string | undefined;
}

export interface Loaded extends Named {
  readonly contract: AnyContract;
  readonly model: ContractModel;
}

export function isModulePath(path: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(path);
}

/** The error's own words, with the module's line if the error or its stack gives one. */
function loadError(path: string, filename: string, error: unknown): UsageError {
  const message = messageOf(error).replace(/\nRequire stack:.*/s, "");
  const trace = `${message}\n${error instanceof Error ? error.stack : ""}`;
  const line = /^\d+/.exec(trace.split(`${filename}:`)[1] ?? "")?.[0];
  const words = message.split(`${filename}:`)[0] as string;
  return new UsageError(`${path}${line ? `:${line}` : ""}: cannot be loaded: ${words.trim()}`);
}

async function importModule(path: string, terminal: Terminal): Promise<unknown> {
  if (!isModulePath(path)) {
    throw new UsageError(`${path}: expected a .ts or .js module that exports contracts`);
  }
  const source = await readText(path, terminal.host);
  const filename = realpathSync(path);
  try {
    // A loader for each module, since each side of a diff may have a tsconfig of its own.
    const jiti = createJiti(filename, { tsconfigPaths: dirname(filename), interopDefault: false, jsx: true });
    return await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
  } catch (error) {
    throw loadError(path, filename, error);
  }
}

/** Contracts are exported alone, or inside a handoff tool, an array or an object. */
function findContracts(exports: unknown): Map<AnyContract, string> {
  const found = new Map<AnyContract, string>();
  let level: [string, unknown][] = [["default", exports]];
  // Level by level, so that a contract is known by its own export's name.
  for (let depth = 0; depth < 5; depth++) {
    for (const [name, value] of level) {
      if (isContract(value) && !found.has(value as AnyContract)) found.set(value as AnyContract, name);
    }
    level = level.flatMap(([, value]) => (value === exports || isPlain(value) ? Object.entries(value ?? {}) : []));
  }
  return found;
}

function isPlain(value: unknown): boolean {
  if (typeof value !== "object" || value === null || isContract(value)) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Runs a module and returns its contracts, of which there is at least one. */
export async function loadContracts(path: string, terminal: Terminal): Promise<Loaded[]> {
  const found = findContracts(await importModule(path, terminal));
  if (!found.size) {
    throw new UsageError(`${path}: exports no contract. Export what defineContract or defineAllowlist returns`);
  }
  return [...found].map(([contract, exportedAs]) => ({
    name: contract.name,
    exportedAs,
    contract,
    model: modelOf(contract),
  }));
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

export function onlyOne(chosen: readonly Loaded[], place: string): Loaded {
  if (chosen.length === 1) return chosen[0] as Loaded;
  const choices = chosen.map(({ name, exportedAs }) =>
    chosen.filter((other) => other.name === name).length > 1 ? exportedAs : name,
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
