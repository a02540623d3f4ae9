import { authorsOf, type ContractModel } from "@handoff-contract/core/internal";
import type { Use } from "../input/contracts";
import { type Change, type Finding, isFailure, note, wider } from "./change";
import { compareHops } from "./compare-hops";
import { findGains } from "./gains";
import { isInList, pairUp } from "./pair-up";
import { counterpartOf, type Snapshot } from "./side";

/** One way across: a tool or an adapter, with its contract. */
interface Route extends Pick<Use, "name" | "filled" | "hop" | "sharedContext" | "isWayBack"> {
  /** Only routes of one role are compared with each other. */
  readonly role: string;
  /** What the module calls it. */
  readonly id: string;
  /** The contract, under this route's policy. */
  readonly contract: Snapshot & { readonly model: ContractModel };
}

function routesOf(side: readonly Snapshot[]): Route[] {
  return side.flatMap(({ model, ...snapshot }) =>
    snapshot.uses.flatMap(({ kind, isExecutor, exportedAs = "", policy, ...use }) => {
      const role = isExecutor ? "executor" : kind;
      const id = isInList(exportedAs) && kind === "tool" ? use.name : exportedAs;
      return model ? { ...use, role, id, contract: { ...snapshot, model: { ...model, policy } } } : [];
    }),
  );
}

/** A route that adds nothing to its contract. */
function bare(route: Route, { model, ...snapshot }: Snapshot): Route {
  return {
    ...route,
    filled: [],
    hop: undefined,
    sharedContext: [],
    contract: { ...snapshot, model: model as ContractModel },
  };
}

function compareRoutes(before: Route, after: Route): Finding[] {
  const { model } = after.contract;
  const { hostFields } = authorsOf(model, after.filled);
  const unfilled = before.filled.filter((field) => model.shape.fields.has(field) && !hostFields.includes(field));
  const filled = after.filled.filter((field) => !before.filled.includes(field));
  const shared = after.sharedContext?.filter((key) => !before.sharedContext?.includes(key)) ?? [];
  return [
    ...findGains(before.contract, after.contract),
    ...unfilled.map((field) => wider("no longer in fill, so the model writes it", ["fill"], field)),
    ...filled.map((field) => note("now in fill, so the host writes it", field)),
    ...shared.map((key) => wider(`shareContext now passes ${key} on, unchecked`, ["shareContext", key])),
    // An answer takes its request's hop, of which both ends are compared.
    ...(after.isWayBack ? [] : compareHops(before.hop, after.hop)),
  ];
}

function distance(before: Route, after: Route): number {
  return compareRoutes(before, after).filter(isFailure).length;
}

function isAlike(a: Route, b: Route): boolean {
  return a.role === b.role && a.isWayBack === b.isWayBack;
}

function isSibling(a: Route, b: Route): boolean {
  return isAlike(a, b) && a.contract.name === b.contract.name;
}

function hasSameId(a: Route, b: Route): boolean {
  return a.role === b.role && a.id === b.id && !isInList(a.id);
}

/** From the surest sign that two routes are one to the weakest. A route may be renamed, or given another contract. */
const SIGNS: readonly ((before: Route, after: Route) => boolean)[] = [
  (a, b) => isSibling(a, b) && hasSameId(a, b),
  (a, b) => isAlike(a, b) && hasSameId(a, b),
  (a, b) => isSibling(a, b) && a.name === b.name,
  isSibling,
];

/**
 * Compares the exported tools and adapters. `known` are the contracts' own changes, which are not repeated for each of
 * them.
 */
export function compareUses(
  before: readonly Snapshot[],
  after: readonly Snapshot[],
  known: readonly Change[],
): Change[] {
  if (![...before, ...after].every(({ model }) => model)) return [];
  const [oldRoutes, newRoutes] = [routesOf(before), routesOf(after)];
  const rounds = SIGNS.map((isMatch) => (a: Route, b: Route) => (isMatch(a, b) ? distance(a, b) : undefined));
  const { pairs, removed, added } = pairUp(oldRoutes, newRoutes, rounds);

  const keyOf = (contract: string, { kind, path, message, facts }: Finding): string =>
    JSON.stringify([contract, kind, path, message, facts]);
  const told = new Set(known.map((change) => keyOf(change.contract, change)));
  function changesOf({ role, id, isWayBack, contract }: Route, findings: Finding[], preface = ""): Change[] {
    const use = `${isWayBack ? "the answer to " : ""}${role} ${id}`;
    return findings
      .filter((finding) => !told.has(keyOf(contract.name, finding)))
      .map((finding) => ({ contract: contract.name, use, ...finding, message: preface + finding.message }));
  }

  function arrival(route: Route): Change[] {
    const contract = counterpartOf(route.contract, before);
    if (!contract) return [];
    // A second way across that guards less than the first lets more cross.
    const [sibling] = oldRoutes
      .filter((old) => isSibling(old, route))
      .sort((a, b) => distance(a, route) - distance(b, route));
    const failures = compareRoutes(sibling ?? bare(route, contract), route).filter(isFailure);
    const changes = changesOf(route, failures, sibling ? `new, and compared with ${sibling.id}: ` : "");
    return changes.length ? changes : changesOf(route, [note("new")]);
  }

  function departure(route: Route): Change[] {
    if (route.isWayBack && newRoutes.some((other) => hasSameId(route, other) || other.name === route.name)) {
      return changesOf(route, [wider("returns was dropped, so the receiver's answer crosses unchecked", ["returns"])]);
    }
    const contract = counterpartOf(route.contract, after);
    if (!contract) return [];
    // It may still be in use, out of sight.
    const failures = compareRoutes(route, bare(route, contract)).filter(isFailure);
    const changes = changesOf(route, failures, "no longer exported, and without it: ");
    return changes.length ? changes : changesOf(route, [note("no longer exported")]);
  }

  return [
    ...pairs.flatMap(([old, current]) => {
      const isMoved = old.contract.name !== current.contract.name;
      return changesOf(current, compareRoutes(old, current), isMoved ? `used ${old.contract.name} before: ` : "");
    }),
    ...added.flatMap(arrival),
    ...removed.flatMap(departure),
  ];
}
