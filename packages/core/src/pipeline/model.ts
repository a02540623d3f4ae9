import type * as z from "zod/v4";
import { DefinitionError } from "../errors";
import type { Shown } from "../labels/shown";
import { processWide } from "../process-wide";
import type { Fields } from "../shape/read-fields";
import { isObject, type ObjectShape } from "../shape/shape";
import type { Slot } from "../slots/slot";
import type { Policy } from "./policy";

/** What is known of a payload that passed a contract's checks. What arrives in an envelope is only claimed. */
export interface Provenance {
  /** Made on first use: most payloads are never given one. */
  id: string | undefined;
  readonly json: string;
  /** What each slot learnt of its value, by the field's name. */
  readonly sources: Readonly<Record<string, unknown>>;
  /** The fields that a handoff tool took from its host, and not from the model. */
  readonly hostFields?: readonly string[];
  /** The labelled values that it holds in clear. */
  readonly labels?: Shown | undefined;
}

/** The field that holds the ref of the sender's record. */
export interface RecordField extends NonNullable<Slot["record"]> {
  readonly name: string;
  readonly optional: boolean;
  readonly schema: z.core.$ZodType;
}

/** A definition, checked and read into the form that everything else works from. */
export interface ContractModel {
  readonly name: string;
  readonly version: number;
  readonly description: string | undefined;
  readonly maxBytes: number;
  readonly mode: "enforce" | "observe";
  readonly shape: ObjectShape;
  /** The user's validator, then the standard slots' own. */
  readonly validators: readonly Fields[];
  /** By the field's name. A plain field that only has a slot's name is not one. */
  readonly slots: ReadonlyMap<string, Slot>;
  readonly record: RecordField | undefined;
  /** From each option to the fields that it needs, which are none when `decides` is a list. */
  readonly decides: ReadonlyMap<string, readonly string[]>;
  readonly upgrades: ReadonlyMap<number, (payload: unknown) => unknown>;
  readonly policy: Policy;
  readonly checked: WeakMap<object, Provenance>;
}

/**
 * The key under which a contract holds its model. Registered, so that another copy of the library finds it, and
 * numbered, so that a copy which expects another form of model does not.
 */
export const MODEL: unique symbol = Symbol.for("handoff-contract.model.2");

export function isContract(value: unknown): boolean {
  return isObject(value) && MODEL in value;
}

export function modelOf(contract: unknown): ContractModel {
  if (!isContract(contract)) throw new DefinitionError("expected a contract from defineContract or defineAllowlist");
  return (contract as { [MODEL]: ContractModel })[MODEL];
}

/** The contracts of the payloads that came from an envelope or through a flow, for `flow.turn`, which is given none. */
export const arrivals: WeakMap<object, ContractModel> = processWide("arrivals.1", () => new WeakMap());

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0;
}

export function idOf(provenance: Provenance): string {
  // Browsers have randomUUID on secure pages only.
  provenance.id ??= crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  return provenance.id;
}
