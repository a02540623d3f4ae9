import { DefinitionError } from "@handoff-contract/core";
import { childrenAt, MAX_DEPTH, optionsOf, type Path, type Shape } from "@handoff-contract/core/internal";
import { kindOf } from "../kinds";
import { entriesOf } from "./edit";

/** A path from `reads` or `withheld`. */
export interface PathRule {
  readonly option: "reads" | "withheld";
  readonly text: string;
  readonly keys: readonly string[];
}

/** A value in a state. */
export interface Spot {
  readonly path: Path;
  readonly value: unknown;
}

/** An object or Map that can take a key which the contract does not list. */
export interface Site extends Spot {
  /** What the contract declares here. */
  readonly shape: Shape;
  readonly isWithheld: boolean;
}

/** A state, sorted into what may cross and what may not. */
export interface Survey {
  readonly crossing: Spot[];
  /** The withheld values that hold no others. */
  readonly leaves: Spot[];
  /** Everything that is withheld as a whole, containers too. */
  readonly withheld: Spot[];
  readonly sites: Site[];
  readonly matched: Set<PathRule>;
}

const MAX_VALUES = 20_000;
const NOTHING: Shape = { kind: "union", options: [] };

export function readRules(option: PathRule["option"], given: unknown = []): PathRule[] {
  if (!Array.isArray(given) || !given.every((text) => typeof text === "string" && text)) {
    throw new DefinitionError('expected a list of paths in the state, such as ["customer.id"]', [option]);
  }
  return given.map((text: string) => ({ option, text, keys: text.replace(/\[(\d+|\*)\]/g, ".$1").split(".") }));
}

function matches([key, ...keys]: readonly string[], path: Path): boolean {
  if (key === "**") return path.some((_, skipped) => matches(keys, path.slice(skipped)));
  if (key === undefined || !path.length) return key === undefined && !path.length;
  return (key === "*" || key === String(path[0])) && matches(keys, path.slice(1));
}

/** A rule holds for everything under it until a deeper rule says otherwise. Where two meet, `withheld` wins. */
export function surveyState(state: unknown, root: Shape, rules: readonly PathRule[]): Survey {
  const survey: Survey = { crossing: [], leaves: [], withheld: [], sites: [], matched: new Set() };
  const ancestors = new Set<unknown>();
  let count = 0;

  /** Returns whether the whole value is withheld. */
  function visit(value: unknown, path: Path, declared: Shape, inherited: PathRule["option"] | undefined): boolean {
    if (++count > MAX_VALUES || path.length > MAX_DEPTH) {
      throw new DefinitionError(`a sample may hold ${MAX_VALUES} values, ${MAX_DEPTH} levels deep. Trim it`, ["state"]);
    }
    const own = rules.filter(({ keys }) => matches(keys, path));
    for (const rule of own) survey.matched.add(rule);
    const options = optionsOf(declared);
    const isOpen = options.some(({ kind }) => kind === "unchecked");
    const ruling =
      (own.find(({ option }) => option === "withheld") ?? own[0])?.option ??
      inherited ??
      (isOpen ? "reads" : undefined);
    let isWithheld = ruling ? ruling === "withheld" : !options.length;

    const entries = entriesOf(value);
    if (ancestors.has(value)) return true;
    if (!entries) (isWithheld ? survey.leaves : survey.crossing).push({ path, value });
    ancestors.add(value);
    for (const [key, child] of entries ?? []) {
      const shape: Shape = options.length ? { kind: "union", options: childrenAt(declared, key) } : NOTHING;
      if (!visit(child, [...path, key], shape, ruling)) isWithheld = false;
    }
    ancestors.delete(value);
    const takesKeys = entries && !["Array", "Set"].includes(kindOf(value));
    if (takesKeys && ruling !== "reads") survey.sites.unshift({ path, value, shape: declared, isWithheld });
    if (isWithheld) survey.withheld.push({ path, value });
    return isWithheld;
  }

  visit(state, [], root, undefined);
  return survey;
}
