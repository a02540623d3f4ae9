import type { AnyContract, Draft } from "@handoff-contract/core";
import { modelOf } from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { type ArbitraryOptions, payloadArbitrary } from "../payload/payload-arbitrary";
import { applyEdits } from "./edit";
import { planEdits, plantingArbitrary } from "./plan";
import { surveyState } from "./survey";

/** A payload's fields among others that the contract does not list. */
export type GeneratedState<Of extends AnyContract> = Draft<Of> & Record<string, unknown>;

/**
 * States that project to a valid payload, each with withheld data planted beside the declared fields, at any depth:
 * text, objects, lists and message histories, under ordinary and awkward keys. Every planted text holds `canary`.
 */
export function stateArbitrary<Of extends AnyContract>(
  contract: Of,
  options: ArbitraryOptions<NoInfer<Of>> = {},
): fc.Arbitrary<GeneratedState<Of>> {
  const { shape } = modelOf(contract);
  return fc.tuple(plantingArbitrary(), payloadArbitrary(contract, options)).map(([planting, payload]) => {
    const edits = planEdits(surveyState(payload, shape, []), planting);
    return applyEdits(payload, edits, 0) as GeneratedState<Of>;
  });
}
