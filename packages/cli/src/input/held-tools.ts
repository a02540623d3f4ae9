// Finds the tools that a module does not export, but that an exported agent or graph holds.
import { isProxy } from "node:util/types";
import { flowTermsOf, isContract, usesOf } from "@handoff-contract/core/internal";
import { isMastraAgent } from "./mastra-tools";

/** A value, and the export that it is or that holds it. */
export interface Held {
  readonly path: string;
  readonly value: unknown;
}

// A tool of an agent that is a node of a graph lies about ten levels down.
const MAX_LEVELS = 24;

function isSearchable(value: unknown): value is object {
  if (typeof value !== "object" || value === null || isProxy(value) || ArrayBuffer.isView(value)) return false;
  // These two lead to every module that is loaded, and so to the other side of a diff.
  return value !== globalThis && value !== process && !isContract(value) && !flowTermsOf(value);
}

/** No getter is run, since an agent's may connect or throw. */
function membersOf(object: object): unknown[] {
  if (object instanceof Map || object instanceof Set) return [...object.values()];
  return Object.values(Object.getOwnPropertyDescriptors(object)).map(({ value }) => value);
}

/**
 * The tools and adapters inside `exported` that are not exported themselves, each with the closest export. `listed` has
 * the tools of Mastra's agents, and `closed` is the agents that it lacks.
 */
export function findHeldTools(
  exported: readonly Held[],
  listed: ReadonlyMap<unknown, unknown>,
): { found: Held[]; closed: Held[] } {
  const seen = new Set(exported.map(({ value }) => value));
  // A framework may copy a tool, and the copy has the same list of uses.
  const known = new Set<unknown>(exported.map(({ value }) => usesOf(value)));
  const found: Held[] = [];
  const closed: Held[] = [];
  let level = exported;
  for (let depth = 0; depth < MAX_LEVELS && level.length; depth++) {
    const next: Held[] = [];
    for (const { path, value: holder } of level) {
      if (!isSearchable(holder)) continue;
      if (isMastraAgent(holder) && !listed.has(holder)) closed.push({ path, value: holder });
      for (const value of [...membersOf(holder), listed.get(holder)]) {
        if (Object(value) !== value || isProxy(value) || seen.has(value)) continue;
        seen.add(value);
        next.push({ path, value });
        const uses = usesOf(value);
        if (!uses[0] || known.has(uses)) continue;
        known.add(uses);
        found.push({ path: `${path}.${uses[0].name}`, value });
      }
    }
    level = next;
  }
  return { found, closed };
}
