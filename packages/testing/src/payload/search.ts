import { DefinitionError, type HandoffError } from "@handoff-contract/core";
import { type ContractModel, isObject, type Path, valueAt } from "@handoff-contract/core/internal";
import type * as fc from "fast-check";
import { patternOf } from "../paths";
import type { Holdable } from "./retrying";

/** A drawn payload, and what the contract made of it. */
export interface Candidate {
  readonly draft: Record<string, unknown>;
  readonly payload?: unknown;
  readonly error?: HandoffError;
}

const MAX_ATTEMPTS = 2000;

function reaches(value: unknown, [key, ...rest]: Path): boolean {
  if (key === undefined) return value !== undefined;
  if (typeof key === "number") return Array.isArray(value) && value.some((item) => reaches(item, rest));
  return isObject(value) && reaches(value[key], rest);
}

/** The contract reports a refinement that throws without its field, so each field is tried alone. */
function findThrower({ validators }: ContractModel, draft: Candidate["draft"]): Path {
  const name = Object.keys(draft).find((one) => {
    try {
      for (const { validate } of validators) validate({ [one]: draft[one] });
      return false;
    } catch {
      return true;
    }
  });
  return name === undefined ? [] : [name];
}

function giveUp(model: ContractModel, refusals: readonly Candidate[]): DefinitionError {
  const tally = new Map<string, { count: number; message: string }>();
  for (const { draft, error } of refusals) {
    for (const { code, path, message } of error?.issues ?? []) {
      const threw = code === "hook_failed";
      const pattern = patternOf(threw && !path.length ? findThrower(model, draft) : path);
      tally.set(pattern, {
        count: (tally.get(pattern)?.count ?? 0) + 1,
        message: threw ? "a refinement threw" : message,
      });
    }
  }
  const [pattern, worst] = [...tally].sort(([, a], [, b]) => b.count - a.count)[0] ?? [];
  const fix = pattern
    ? `Pass overrides: { ${JSON.stringify(pattern)}: anArbitraryOfValidValues }`
    : "Pass overrides for the fields that this rule of the whole payload is about";
  const problem = `no valid value for "${model.name}" in ${MAX_ATTEMPTS} tries (${worst?.message}). ${fix}`;
  return new DefinitionError(problem, pattern ? [pattern] : []);
}

/** Draws until the contract accepts, each time drawing only the fields that it refused. */
export function searchPayload(
  model: ContractModel,
  fields: ReadonlyMap<string, Holdable<unknown>>,
  draw: () => fc.Value<Candidate>,
): fc.Value<Candidate> {
  // Leaving a refused value out would pass too, and that field would then quietly never be tested.
  const owed = new Map<unknown, Path>();
  const refusals: Candidate[] = [];
  let refused: unknown[] = [undefined];
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    // A held field may be the reason that another is refused, so now and then everything is drawn afresh.
    const startsOver = refused.includes(undefined) || (attempt > 4 && Number.isInteger(Math.log2(attempt)));
    for (const [name, field] of fields) field.isHeld = !startsOver && !refused.includes(name);
    const drawn = draw();
    const { draft, error } = drawn.value;
    const paths = error?.issues.map(({ path }) => path) ?? [];
    for (const path of paths) if (!owed.has(path[0]) && valueAt(draft, path) !== undefined) owed.set(path[0], path);
    refused = [...paths, ...[...owed.values()].filter((path) => !reaches(draft, path))].map(([name]) => name);
    if (!refused.length) return drawn;
    refusals.push(drawn.value);
  }
  throw giveUp(model, refusals);
}
