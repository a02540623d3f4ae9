import { DefinitionError } from "@handoff-contract/core";
import {
  type ArrayShape,
  type Field,
  isObject,
  type ObjectShape,
  type Path,
  readShape,
  type Shape,
} from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { patternOf } from "../paths";
import { numberArbitrary } from "./numbers";
import { stringArbitrary, word } from "./strings";

type Values = fc.Arbitrary<unknown>;

/** Where in a payload a value is being made. */
export interface Place {
  readonly path: Path;
  /** How many more recursive types may be entered. */
  readonly recursions: number;
  /** The arbitrary that replaces the generated one at a path, if any does. */
  readonly overrideAt: (pattern: string) => Values | undefined;
}

const EXTRA_ITEMS = 4;

function inside(place: Place, key: string | number): Place {
  return { ...place, path: [...place.path, key] };
}

export function withoutAbsent(names: readonly string[], values: readonly unknown[]): Record<string, unknown> {
  return Object.fromEntries(
    names.flatMap((name, index) => (values[index] === undefined ? [] : [[name, values[index]]])),
  );
}

/** A field's values, with `undefined` for its absence. An override decides for itself whether the field is there. */
export function fieldArbitrary({ shape, optional }: Field, place: Place): Values | undefined {
  const values = shapeArbitrary(shape, place);
  if (!optional || place.overrideAt(place.path.join("."))) return values;
  return values ? fc.option(values, { nil: undefined, freq: 4 }) : fc.constant(undefined);
}

function objectArbitrary({ fields }: ObjectShape, place: Place): Values | undefined {
  const children = [...fields].map(([name, field]) => fieldArbitrary(field, inside(place, name)));
  if (children.includes(undefined)) return undefined;
  const names = [...fields.keys()];
  return fc.tuple(...(children as Values[])).map((values) => withoutAbsent(names, values));
}

function arrayArbitrary({ prefix, items, minItems = 0, maxItems }: ArrayShape, place: Place): Values | undefined {
  const head = prefix.map((shape, index) => shapeArbitrary(shape, inside(place, index)));
  const item = items && shapeArbitrary(items, inside(place, "*"));
  const minLength = Math.max(0, minItems - prefix.length);
  if (head.includes(undefined) || (minLength && !item)) return undefined;
  const maxLength = Math.max(minLength, Math.min((maxItems ?? Infinity) - prefix.length, minLength + EXTRA_ITEMS));
  const tail = item ? fc.array(item, { minLength, maxLength }) : fc.constant([]);
  return prefix.length ? fc.tuple(fc.tuple(...(head as Values[])), tail).map((both) => both.flat()) : tail;
}

/** The open schemas that `unchecked` admits: records, loose objects, and anything at all. */
function openArbitrary(given: unknown, place: Place): Values | undefined {
  const schema = isObject(given) ? given : {};
  try {
    return shapeArbitrary(readShape(schema), { ...place, overrideAt: () => undefined });
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
  }
  const open = (child: unknown): Values => openArbitrary(child, place) ?? fc.constant(null);
  const options = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(options)) return fc.oneof(...options.map(open));
  if (schema.type === "array") {
    const { minItems = 0, maxItems = Infinity } = schema as Pick<ArrayShape, "minItems" | "maxItems">;
    return fc.array(open(schema.items), { minLength: minItems, maxLength: Math.min(maxItems, minItems + EXTRA_ITEMS) });
  }
  if (schema.type !== "object") return fc.jsonValue({ maxDepth: 1 });
  const declared = Object.entries(schema.properties ?? {});
  const names = declared.map(([name]) => name);
  const key = schema.propertyNames ? (open(schema.propertyNames) as fc.Arbitrary<string>) : word();
  const rest = fc.dictionary(key, open(schema.additionalProperties), { maxKeys: schema.additionalProperties ? 3 : 0 });
  return fc
    .tuple(rest, fc.tuple(...declared.map(([, child]) => open(child))))
    .map(([extra, values]) => ({ ...extra, ...withoutAbsent(names, values) }));
}

/** Values of a shape, or `undefined` when it has none within the recursions that are left. */
function shapeArbitrary(shape: Shape, place: Place): Values | undefined {
  const override = place.overrideAt(place.path.join(".")) ?? place.overrideAt(patternOf(place.path));
  if (override) return override;
  switch (shape.kind) {
    case "string":
      return stringArbitrary(shape);
    case "number":
      return numberArbitrary(shape);
    case "boolean":
      return fc.boolean();
    case "enum":
      return shape.values.length ? fc.constantFrom(...shape.values) : undefined;
    case "array":
      return arrayArbitrary(shape, place);
    case "object":
      return objectArbitrary(shape, place);
    case "unchecked":
      return openArbitrary(shape.schema, place);
    case "recursive":
      return place.recursions
        ? shapeArbitrary(shape.link.shape, { ...place, recursions: place.recursions - 1 })
        : undefined;
    case "union": {
      const options = shape.options.flatMap((option) => shapeArbitrary(option, place) ?? []);
      return options.length ? fc.oneof(...options) : undefined;
    }
  }
}
