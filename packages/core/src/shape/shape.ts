import type { Path } from "../errors";

export type Scalar = string | number | boolean | null;
export type JsonSchema = Record<string, unknown>;

interface Annotations {
  readonly description?: string;
  readonly default?: unknown;
}

export interface StringShape extends Annotations {
  readonly kind: "string";
  readonly format?: string;
  /** Regular expressions that must all match. */
  readonly patterns: readonly string[];
  /** Those of them that are known to have the flag `m`, so that one matching line lets any text through. */
  readonly multiline?: readonly string[];
  readonly minLength?: number;
  readonly maxLength?: number;
  /** Set for a key that is compared as text, so that a model may as well write it as a number. */
  readonly isKey?: true;
}

export interface NumberShape extends Annotations {
  readonly kind: "number";
  readonly integer: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;
}

export interface BooleanShape extends Annotations {
  readonly kind: "boolean";
}

/** Enums, literals and null. */
export interface EnumShape extends Annotations {
  readonly kind: "enum";
  readonly values: readonly Scalar[];
}

/** A list has `items` alone, a tuple `prefix` alone, and a tuple with a rest both. */
export interface ArrayShape extends Annotations {
  readonly kind: "array";
  readonly prefix: readonly Shape[];
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
}

export interface Field {
  readonly shape: Shape;
  readonly optional: boolean;
}

export interface ObjectShape extends Annotations {
  readonly kind: "object";
  readonly fields: ReadonlyMap<string, Field>;
}

export interface UnionShape extends Annotations {
  readonly kind: "union";
  readonly options: readonly Shape[];
}

/** Stands wherever a recursive type is used. Other references are inlined. */
export interface RecursiveShape extends Annotations {
  readonly kind: "recursive";
  /** The same object at every use of one type. */
  readonly link: { shape: Shape };
}

export interface UncheckedShape extends Annotations {
  readonly kind: "unchecked";
  readonly reason: string;
  readonly schema: JsonSchema;
}

/** Everything a payload can hold. The set is closed: a schema that does not fit is refused when it is defined. */
export type Shape =
  | StringShape
  | NumberShape
  | BooleanShape
  | EnumShape
  | ArrayShape
  | ObjectShape
  | UnionShape
  | RecursiveShape
  | UncheckedShape;

export type ConcreteShape = Exclude<Shape, UnionShape | RecursiveShape>;

export const NUMBER_BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"] as const;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The alternatives that a shape stands for, with unions and recursion opened. */
export function optionsOf(shape: Shape): ConcreteShape[] {
  if (shape.kind === "recursive") return optionsOf(shape.link.shape);
  return shape.kind === "union" ? shape.options.flatMap(optionsOf) : [shape];
}

/** The shapes that can stand under one key or position. */
export function childrenAt(shape: Shape, key: string | number): Shape[] {
  return optionsOf(shape).flatMap((option) => {
    if (option.kind === "object") return option.fields.get(key as string)?.shape ?? [];
    return option.kind === "array" && typeof key === "number" ? (option.prefix[key] ?? option.items ?? []) : [];
  });
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);
}

export function withoutFields(shape: ObjectShape, names: readonly string[]): ObjectShape {
  return { ...shape, fields: new Map([...shape.fields].filter(([name]) => !names.includes(name))) };
}

export function acceptsNull(shape: Shape): boolean {
  return optionsOf(shape).some((one) => one.kind === "unchecked" || (one.kind === "enum" && one.values.includes(null)));
}
