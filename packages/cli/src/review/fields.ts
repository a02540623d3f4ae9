import {
  type ConcreteShape,
  type ContractModel,
  type ObjectShape,
  optionsOf,
  type Shape,
} from "@handoff-contract/core/internal";
import { joinPath } from "../paths";
import { holdsOf } from "./holds";
import { mostOpen, type Openness, opennessOf } from "./openness";

interface Place {
  readonly path: string;
  /** The last key in the path. */
  readonly name: string;
  /** The top-level field that it is part of. */
  readonly field: string;
  /** Whether it can be left out of the object or list that holds it. */
  readonly optional?: boolean;
  /** Set where only some branches of a union have it: `only when kind is "card"`. */
  readonly condition?: string | undefined;
}

/** One declared place in a payload. Where union branches share it, it stands for them all. */
export interface FieldRow extends Place {
  /** What it holds, in words. */
  readonly holds: string;
  /** Whether it can be null in place of that. */
  readonly nullable: boolean;
  /** Undefined for a list or an object, whose contents have rows of their own. */
  readonly openness: Openness | undefined;
  /** The same without a recursive type that is listed elsewhere. */
  readonly ownOpenness: Openness;
  readonly description: string | undefined;
  /** Why it is unchecked. */
  readonly reason: string | undefined;
  /** Whether it or anything in it is a string, a number or unchecked, and so could be a secret. */
  readonly carriesData: boolean;
  /** For a later use of a recursive type, the path at which its fields are listed. */
  readonly sameAs: string | undefined;
}

function listedValues({ fields }: ObjectShape, key: string): string[] | undefined {
  const field = fields.get(key);
  const options = field && !field.optional ? optionsOf(field.shape) : undefined;
  if (!options?.every((option) => option.kind === "enum")) return undefined;
  return options.flatMap(({ values }) => values.map((value) => JSON.stringify(value)));
}

/** Says which of a union's objects `some` are, by a field that tells them from the others if there is one. */
function conditionOf(some: readonly ObjectShape[], all: readonly ObjectShape[]): string | undefined {
  const others = all.filter((object) => !some.includes(object));
  if (!others.length) return undefined;
  for (const key of some[0]?.fields.keys() ?? []) {
    if (!all.every((object) => listedValues(object, key))) continue;
    const valuesIn = (objects: readonly ObjectShape[]): string[] =>
      objects.flatMap((one) => listedValues(one, key) ?? []);
    const own = [...new Set(valuesIn(some))];
    if (!valuesIn(others).some((value) => own.includes(value))) return `only when ${key} is ${own.join(" or ")}`;
  }
  return "only in some forms";
}

function descriptionOf(shape: Shape): string | undefined {
  if (shape.description || shape.kind !== "union") return shape.description;
  return shape.options.map(descriptionOf).find(Boolean);
}

function withoutNull(shape: ConcreteShape): ConcreteShape[] {
  if (shape.kind !== "enum") return [shape];
  const values = shape.values.filter((value) => value !== null);
  return values.length ? [{ ...shape, values }] : [];
}

function placesInside(options: readonly ConcreteShape[], { path, name, field }: Place): [Shape[], Place][] {
  const objects = options.filter((option) => option.kind === "object");
  const lists = options.filter((option) => option.kind === "array");
  const keys = [...new Set(objects.flatMap(({ fields }) => [...fields.keys()]))];
  const members = keys.map((key): [Shape[], Place] => {
    const holders = objects.filter(({ fields }) => fields.has(key));
    const declared = holders.flatMap(({ fields }) => fields.get(key) ?? []);
    const optional = declared.some((one) => one.optional);
    return [
      declared.map(({ shape }) => shape),
      { path: joinPath(path, key), name: key, field: field || key, optional, condition: conditionOf(holders, objects) },
    ];
  });
  const length = Math.max(0, ...lists.map(({ prefix }) => prefix.length));
  const positions = Array.from({ length }, (_, at): [Shape[], Place] => [
    lists.flatMap(({ prefix }) => prefix[at] ?? []),
    {
      path: `${path}[${at}]`,
      name,
      field,
      optional: lists.some(({ prefix, minItems = prefix.length }) => minItems <= at),
    },
  ]);
  const items = lists.flatMap((list) => list.items ?? []);
  return [
    ...members,
    ...positions,
    ...(items.length ? [[items, { path: `${path}[]`, name, field }] as [Shape[], Place]] : []),
  ];
}

/** Every declared field at every depth, in order. A recursive type is listed where it is first used. */
export function listFields({ shape: root, record }: ContractModel): FieldRow[] {
  const firstUse = new Map<object, string>();

  function rowsOf(shapes: readonly Shape[], place: Place): FieldRow[] {
    const repeated: Shape[] = [];
    let sameAs: string | undefined;
    const open = (shape: Shape): ConcreteShape[] => {
      if (shape.kind === "union") return shape.options.flatMap(open);
      if (shape.kind !== "recursive") return [shape];
      const earlier = firstUse.get(shape.link);
      if (earlier === undefined) {
        firstUse.set(shape.link, place.path);
        return open(shape.link.shape);
      }
      if (earlier !== place.path) {
        sameAs = earlier;
        repeated.push(shape);
      }
      return [];
    };
    const options = shapes.flatMap(open);
    const inside = placesInside(options, place).flatMap(([inner, at]) => rowsOf(inner, at));
    const besidesNull = options.flatMap(withoutNull);
    const values = besidesNull.filter(({ kind }) => kind !== "object" && kind !== "array");
    const levels = [...values, ...repeated].map(opennessOf);
    const holds = [
      ...(besidesNull.length ? [holdsOf(besidesNull)] : []),
      ...(sameAs === undefined ? [] : [`the same as ${sameAs || "the whole payload"}`]),
    ];
    const row: FieldRow = {
      ...place,
      holds: holds.join(" or ") || holdsOf(options),
      nullable: holds.length > 0 && options.some((one) => one.kind === "enum" && one.values.includes(null)),
      openness: levels.length || !inside.length ? mostOpen(levels) : undefined,
      ownOpenness: mostOpen(values.map(opennessOf)),
      description: shapes.map(descriptionOf).find(Boolean),
      reason: options.find((option) => option.kind === "unchecked")?.reason,
      carriesData:
        repeated.length > 0 ||
        values.some(({ kind }) => kind !== "enum" && kind !== "boolean") ||
        inside.some(({ carriesData }) => carriesData),
      sameAs,
    };
    // The record's ref is a URI that no model writes.
    return [
      place.path === record?.name ? { ...row, holds: "a URI from the host", openness: "unspaced" } : row,
      ...inside,
    ];
  }

  return rowsOf([root], { path: "", name: "", field: "" }).slice(1);
}
