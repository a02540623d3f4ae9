import type { AnyContract } from "@handoff-contract/core";
import {
  type ContractModel,
  type FlowTerms,
  flowTermsOf,
  type Hop,
  hopModelOf,
  isContract,
  modelOf,
  type UseTerms,
  usesOf,
} from "@handoff-contract/core/internal";
import { findHeldTools } from "./held-tools";
import { listMastraTools } from "./mastra-tools";

/** What `--contract` can choose. */
export interface Named {
  readonly name: string;
  /** The name under which the module exports it. Undefined for a contract that only a tool or an adapter brings. */
  readonly exportedAs: string | undefined;
}

/** A tool's `hop`. */
export interface LoadedHop {
  readonly from: string;
  readonly to: string;
  readonly terms: FlowTerms;
  /** The export of its flow, if the module exports that. */
  readonly flow: string | undefined;
}

/**
 * An exported tool or adapter. Inside an object or a list, `exportedAs` is its whole path, such as `tools.billing`.
 * Inside an agent, it is the agent's export and the tool's name.
 */
export interface Use extends Omit<UseTerms, "contract" | "hop">, Named {
  readonly hop?: LoadedHop | undefined;
  /** Whether `filled` names any field. */
  readonly fills: boolean;
}

/** A contract of a module, with the exported tools and adapters that use it. */
export interface Loaded extends Named {
  readonly contract: AnyContract;
  readonly model: ContractModel;
  readonly uses: readonly Use[];
}

/** An exported flow. */
export interface LoadedFlow {
  readonly exportedAs: string;
  readonly terms: FlowTerms;
}

/** What a module exports. */
export interface Exported {
  readonly contracts: Loaded[];
  readonly flows: LoadedFlow[];
  /** The tools that are known to be out of sight, each as a phrase. */
  readonly unlisted: string[];
}

interface Entry {
  readonly key: string;
  readonly path: string;
  readonly value: unknown;
}

const MAX_LEVELS = 5;

function isPlain(value: unknown): boolean {
  if (typeof value !== "object" || value === null || isContract(value) || flowTermsOf(value)) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Each value once, level by level, so that it is known by its own export's name. */
function entriesOf(exports: unknown): Entry[] {
  const entries = new Map<unknown, Entry>();
  let level: Entry[] = [{ key: "default", path: "default", value: exports }];
  for (let depth = 0; depth < MAX_LEVELS; depth++) {
    level = level.flatMap((entry) => {
      const { path, value } = entry;
      if (entries.has(value)) return [];
      entries.set(value, entry);
      if (depth && !isPlain(value)) return [];
      return Object.entries(value ?? {}).map(([key, child]) => ({
        key,
        path: depth ? `${path}.${key}` : key,
        value: child,
      }));
    });
  }
  return [...entries.values()];
}

function loadHop(hop: Hop, flows: readonly LoadedFlow[]): LoadedHop {
  const { terms } = hopModelOf(hop);
  const flow = flows.find((one) => one.terms.readers === terms.readers)?.exportedAs;
  return { from: hop.from, to: hop.to, terms, flow };
}

/**
 * Finds contracts, tools, adapters and flows that are exported alone, or inside an array or an object, and
 * the tools that exported agents hold. Those of Mastra's agents are found only if they are `listed`.
 */
export function findExported(exports: unknown, listed: ReadonlyMap<unknown, unknown> = new Map()): Exported {
  const entries = entriesOf(exports);
  const flows = entries.flatMap(({ path, value }) => {
    const terms = flowTermsOf(value);
    return terms ? [{ exportedAs: path, terms }] : [];
  });
  const contracts = new Map<ContractModel, Loaded & { uses: Use[] }>();
  const loadedOf = (contract: unknown, exportedAs?: string): Loaded & { uses: Use[] } => {
    const model = modelOf(contract);
    const found = { name: model.name, exportedAs, contract: contract as AnyContract, model, uses: [] };
    if (!contracts.has(model)) contracts.set(model, found);
    return contracts.get(model) ?? found;
  };
  for (const { key, value } of entries) if (isContract(value)) loadedOf(value, key);
  const held = findHeldTools(entries, listed);
  for (const { path, value } of [...entries, ...held.found]) {
    for (const { contract, hop: given, ...use } of usesOf(value)) {
      const name = use.kind === "adapter" ? path : use.name;
      const hop = given && loadHop(given, flows);
      loadedOf(contract).uses.push({ ...use, name, hop, exportedAs: path, fills: use.filled.length > 0 });
    }
  }
  const unlisted = held.closed.map(({ path }) => `the tools of the Mastra agent in ${path}, whose listTools() failed`);
  return { contracts: [...contracts.values()], flows, unlisted: [...new Set(unlisted)] };
}

/** The same, after asking Mastra's agents for their tools. That runs an agent's `tools`, if it is a function. */
export async function findAllExported(exports: unknown): Promise<Exported> {
  const { closed } = findHeldTools(entriesOf(exports), new Map());
  return findExported(exports, await listMastraTools(closed.map(({ value }) => value)));
}
