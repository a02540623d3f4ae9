import { DefinitionError } from "../errors";
import { DEFAULT_MAX_BYTES } from "../limits";
import { type Fields, readFields } from "../shape/read-fields";
import { type Field, isObject, type ObjectShape } from "../shape/shape";
import { defaultSlots, readSlots, requireField, type Slots } from "../slots/read-slots";
import { extendPolicy, POLICY_KEYS, type Policy } from "./policy";
import type { BaseDefinition } from "./types";

/** What is known of a payload that passed a contract's checks. */
export interface Provenance {
  /** Made on first use: most payloads are never given one. */
  id: string | undefined;
  readonly json: string;
  /** The refs of the cited calls that failed, or `undefined` when evidence was not checked. */
  readonly failedCalls: ReadonlySet<string> | undefined;
}

/** A definition, checked and read into the form that everything else works from. */
export interface ContractModel {
  readonly name: string;
  readonly version: number;
  readonly description: string | undefined;
  readonly maxBytes: number;
  readonly shape: ObjectShape;
  /** The user's validator, then the default slots' own. */
  readonly validators: readonly Fields[];
  readonly slots: Slots;
  /** From each option to the fields that it needs, which are none when `decides` is a list. */
  readonly decides: ReadonlyMap<string, readonly string[]>;
  readonly upgrades: ReadonlyMap<number, (payload: unknown) => unknown>;
  readonly policy: Policy;
  readonly checked: WeakMap<object, Provenance>;
}

/** The key under which a contract holds its model. Registered, so that another copy of the library finds it. */
export const MODEL: unique symbol = Symbol.for("handoff-contract.model");

export function isContract(value: unknown): boolean {
  return isObject(value) && MODEL in value;
}

export function modelOf(contract: unknown): ContractModel {
  if (!isContract(contract)) throw new DefinitionError("expected a contract from defineContract or defineAllowlist");
  return (contract as { [MODEL]: ContractModel })[MODEL];
}

function readDecides(decides: unknown, fields: ReadonlyMap<string, Field>, slots: Slots): ContractModel["decides"] {
  const entries: [unknown, unknown][] = Array.isArray(decides)
    ? decides.map((option) => [option, []])
    : Object.entries(isObject(decides) ? decides : {});
  const options = new Map(entries as [string, string[]][]);
  const isWellFormed = entries.every(([option, needs]) => option && typeof option === "string" && Array.isArray(needs));
  if (!entries.length || !isWellFormed || options.size < entries.length) {
    const fix =
      "list the receiver's distinct options, or map each to the fields it needs. With no decision, use defineAllowlist";
    throw new DefinitionError(fix, ["decides"]);
  }
  if (Array.isArray(decides)) return options;
  const needed = [...options.values()].flat();
  for (const name of needed) requireField(fields, name, "decides");
  const idle = [...fields.keys()].find((name) => !needed.includes(name) && !slots.names.has(name));
  if (idle)
    throw new DefinitionError("no option in `decides` needs this field. Remove it, or name the option that does", [
      idle,
    ]);
  return options;
}

function readUpgrades(upgrades: object, version: number): ContractModel["upgrades"] {
  const steps = new Map(Object.entries(upgrades).map(([from, upgrade]) => [Number(from), upgrade]));
  for (const [from, upgrade] of steps) {
    const leadsOn = from + 1 === version || steps.has(from + 1);
    if (!isCount(from) || from >= version || typeof upgrade !== "function" || !leadsOn) {
      throw new DefinitionError(
        `upgrades[n] is a function from version n to n + 1, with no gap up to version ${version}`,
      );
    }
  }
  return steps;
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

const DEFINITION_KEYS = ["name", "version", "description", "fields", "upgrades", "maxBytes", ...POLICY_KEYS];

/** `withSlots` is what sets a contract apart from an allowlist. */
export function buildModel(
  definition: BaseDefinition & { fields: unknown; decides?: unknown },
  withSlots: boolean,
): ContractModel {
  const { name, version = 1, description, maxBytes = DEFAULT_MAX_BYTES, upgrades = {} } = definition;
  const policy = extendPolicy({}, definition, withSlots ? [...DEFINITION_KEYS, "decides"] : DEFINITION_KEYS);
  if (typeof name !== "string" || !/^[^\p{C}"]{1,100}$/u.test(name) || name !== name.trim()) {
    throw new DefinitionError('name must be 1 to 100 printable characters, such as "triage-to-repair"');
  }
  if (!isCount(version) || !isCount(maxBytes))
    throw new DefinitionError("version and maxBytes must be whole numbers from 1");

  const own = readFields(definition.fields);
  const validators = withSlots ? [own, readFields(defaultSlots(own.shape.fields, own.zodShape))] : [own];
  const fields = new Map(validators.flatMap(({ shape }) => [...shape.fields]));
  const slots = readSlots(fields, Object.assign({}, ...validators.map(({ zodShape }) => zodShape)));
  return {
    name,
    version,
    description,
    maxBytes,
    shape: { kind: "object", fields, description: description ?? own.shape.description },
    validators,
    slots,
    decides: withSlots ? readDecides(definition.decides, fields, slots) : new Map(),
    upgrades: readUpgrades(upgrades, version),
    policy,
    checked: new WeakMap(),
  };
}
