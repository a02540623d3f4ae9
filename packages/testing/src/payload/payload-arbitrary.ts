import { type AnyContract, DefinitionError, type Draft, HandoffError, type Payload } from "@handoff-contract/core";
import {
  type ContractModel,
  check,
  checkOptionNames,
  didYouMean,
  type Field,
  modelOf,
} from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import type { ReadonlyDeep } from "type-fest";
import { Holdable, Retrying } from "./retrying";
import { type Candidate, searchPayload } from "./search";
import { fieldArbitrary, type Place, withoutAbsent } from "./shapes";
import { word } from "./strings";

/** The options of `payloadArbitrary` and `stateArbitrary`. */
export interface ArbitraryOptions<Of extends AnyContract> {
  /**
   * Arbitraries to use in place of the generated ones, by field or by path (`"items.*.sku"`). Their values are
   * checked like any other. One that gives `undefined` leaves an optional field out.
   */
  overrides?:
    | ({ [Name in keyof Draft<Of>]?: fc.Arbitrary<ReadonlyDeep<Draft<Of>[Name]>> } & {
        [path: `${string}.${string}`]: fc.Arbitrary<unknown>;
      })
    | undefined;
}

type Overrides = ReadonlyMap<string, fc.Arbitrary<unknown>>;

const RECURSIONS = { usual: 3, most: 8 };

/** These slots take nearly any string, but code that handles them expects the real thing. */
function slotValues({ slots, shape }: ContractModel): Overrides {
  const values = new Map<string, fc.Arbitrary<unknown>>();
  if (slots.freshness) {
    const ref = fc.tuple(word(), fc.integer({ min: 1, max: 99 })).map((parts) => parts.join("#"));
    values.set("evidence.*.source_call", ref);
  }
  if (slots.names.has("raw_transcript_ref")) {
    const uri = fc.nat(9999).map((run) => `trace://run/${run}`);
    const isOptional = shape.fields.get("raw_transcript_ref")?.optional;
    values.set("raw_transcript_ref", isOptional ? fc.option(uri, { nil: undefined }) : uri);
  }
  return values;
}

function topLevelArbitrary(name: string, field: Field, overrideAt: Place["overrideAt"]): fc.Arbitrary<unknown> {
  for (let recursions = RECURSIONS.usual; recursions <= RECURSIONS.most; recursions++) {
    const values = fieldArbitrary(field, { path: [name], recursions, overrideAt });
    if (values) return values;
  }
  throw new DefinitionError("no finite value of this type was found. Pass an arbitrary for it in overrides", [name]);
}

function fieldArbitraries(model: ContractModel, overrides: Overrides): Map<string, Holdable<unknown>> {
  const defaults = slotValues(model);
  const known = new Set<string>();
  const overrideAt: Place["overrideAt"] = (pattern) => {
    known.add(pattern);
    return overrides.get(pattern) ?? defaults.get(pattern);
  };
  const fields = new Map<string, Holdable<unknown>>();
  for (const [name, field] of model.shape.fields) {
    fields.set(name, new Holdable(topLevelArbitrary(name, field, overrideAt)));
  }
  for (const [pattern, values] of overrides) {
    const path = ["overrides", pattern];
    if (typeof values?.generate !== "function") throw new DefinitionError("expected a fast-check arbitrary", path);
    if (known.has(pattern)) continue;
    throw new DefinitionError(
      `not a field of "${model.name}", or inside another override${didYouMean(pattern, known)}`,
      path,
    );
  }
  return fields;
}

/** Runs the contract's own check, which tells no `onReceipt` or `onRefusal`: these are not handoffs. */
function tryPayload(model: ContractModel, draft: Record<string, unknown>): Candidate {
  const { ruledOutOf } = model.slots;
  if (ruledOutOf !== undefined && Array.isArray(draft.ruled_out)) {
    draft.ruled_out = draft.ruled_out.filter((value) => value !== draft[ruledOutOf]);
  }
  try {
    const policy = { ...model.policy, leaks: "reject" } as const;
    return { draft, payload: check(model, { input: draft, direction: "receive", policy }).payload };
  } catch (error) {
    if (error instanceof HandoffError) return { draft, error };
    throw error;
  }
}

/**
 * Valid payloads of a contract, frozen. They stay valid as they shrink. Where 2,000 tries do not satisfy a
 * refinement, it throws a DefinitionError that names the field to override.
 *
 * @example
 * payloadArbitrary(toRefund, { overrides: { iban: fc.constantFrom("DE89370400440532013000") } });
 */
export function payloadArbitrary<Of extends AnyContract>(
  contract: Of,
  options: ArbitraryOptions<NoInfer<Of>> = {},
): fc.Arbitrary<Payload<Of>> {
  const model = modelOf(contract);
  checkOptionNames(options, ["overrides"]);
  const overrides = Object.entries(options.overrides ?? {}).filter(([, values]) => values !== undefined);
  const fields = fieldArbitraries(model, new Map(overrides) as Overrides);
  const names = [...fields.keys()];
  const candidates = fc.tuple(...fields.values()).map((values) => tryPayload(model, withoutAbsent(names, values)));
  return new Retrying(
    candidates,
    ({ error }) => !error,
    (draw) => searchPayload(model, fields, draw),
  ).map(({ payload }) => payload as Payload<Of>);
}
