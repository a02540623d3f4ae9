import { type AnyContract, DefinitionError } from "@handoff-contract/core";
import { isObject, modelOf, type Shape } from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { payloadArbitrary } from "../payload/payload-arbitrary";
import { applyEdits } from "../state/edit";
import { type PathRule, readRules, type Survey, surveyState } from "../state/survey";
import type { LeakTestOptions } from "./options";

/** A state before anything is planted in it. */
export interface Sample {
  readonly base: unknown;
  readonly survey: Survey;
}

/** Makes a `withheld` path exist in a generated state, so that code which expects the field finds it. */
function addPath(holder: unknown, [key, ...keys]: readonly string[]): void {
  if (key === undefined || key in {} || typeof holder !== "object" || holder === null) return;
  if (key === "*") for (const child of Object.values(holder)) addPath(child, keys);
  else if (key === "**") addPath(holder, keys);
  else {
    if (isObject(holder) && holder[key] === undefined) holder[key] = keys.length ? {} : "withheld";
    addPath(Reflect.get(holder, key), keys);
  }
}

/** The samples for one test: the user's own, those built from payloads, or the payloads themselves. */
export class Samples {
  private readonly shape: Shape;
  private readonly rules: readonly PathRule[];
  private readonly unmatched: Set<PathRule>;
  /** The user's sample, when there is one. */
  readonly fixed: Sample | undefined;
  /** What each sample is made from. */
  readonly payloads: fc.Arbitrary<unknown>;

  constructor(private readonly options: LeakTestOptions<AnyContract, unknown>) {
    const { contract, state, overrides } = options;
    this.shape = modelOf(contract).shape;
    this.rules = [...readRules("reads", options.reads), ...readRules("withheld", options.withheld)];
    this.unmatched = new Set(this.rules);
    this.payloads = state ? fc.constant(null) : payloadArbitrary(contract, { overrides });
    this.fixed = state ? this.survey(state) : undefined;
    if (!this.fixed) return;
    this.checkRules();
    if (!this.fixed.survey.crossing.length) {
      throw new DefinitionError("it has none of the contract's fields. List the paths that send uses in reads", [
        "state",
      ]);
    }
  }

  from(payload: unknown): Sample {
    if (this.fixed) return this.fixed;
    const { build } = this.options;
    if (!build && !this.rules.length) return this.survey(payload);
    const draft = applyEdits(payload, [], 0);
    if (!build) for (const { option, keys } of this.rules) if (option === "withheld") addPath(draft, keys);
    const base = build ? build(draft) : draft;
    if (typeof base !== "object" || base === null || "then" in base) {
      throw new DefinitionError("build must return the state, an object, and cannot be async");
    }
    return this.survey(base);
  }

  /** A misspelt path would test nothing, or blame the wrong field. */
  checkRules(): void {
    const [rule] = this.unmatched;
    if (rule) throw new DefinitionError(`"${rule.text}" matches nothing in the state`, [rule.option]);
  }

  private survey(base: unknown): Sample {
    const survey = surveyState(base, this.shape, this.rules);
    for (const rule of survey.matched) this.unmatched.delete(rule);
    return { base, survey };
  }
}
