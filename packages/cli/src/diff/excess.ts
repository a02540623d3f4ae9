import { isDeepStrictEqual } from "node:util";
import {
  type ArrayShape,
  type ConcreteShape,
  describeShape,
  type ObjectShape,
  optionsOf,
  type Shape,
} from "@handoff-contract/core/internal";
import { joinPath } from "../paths";
import { acceptsValue, numberCovers, stringCovers } from "./scalars";

/** One way in which a shape accepts what another does not. */
export interface Excess {
  readonly path: string;
  /**
   * `field`: it has a field that the other lacks. `absence`: it does without one that the other requires.
   * `option`: it has a value, type or branch that the other lacks. `rule`: its rules let in more, or may.
   */
  readonly kind: "field" | "absence" | "option" | "rule";
  /** What it accepts there, and what the other does, in words. */
  readonly accepts: string;
  readonly other?: string;
}

const MAX_REPORTED = 200;

function under(key: string, found: readonly Excess[]): Excess[] {
  return found.map((one) => ({ ...one, path: joinPath(key, one.path) }));
}

function tagOf(shape: ObjectShape, name: string): string | undefined {
  const field = shape.fields.get(name)?.shape;
  return field?.kind === "enum" && field.values.length === 1 ? JSON.stringify(field.values[0]) : undefined;
}

/** Whether two options are of one kind and, if they are tagged objects, have the same tags. */
function corresponds(a: ConcreteShape, b: ConcreteShape): boolean {
  if (a.kind !== "object" || b.kind !== "object") return a.kind === b.kind;
  return [...a.fields.keys()].every((name) => !tagOf(a, name) || !tagOf(b, name) || tagOf(a, name) === tagOf(b, name));
}

function describe(shape: Shape): string {
  if (shape.kind === "unchecked") return `unchecked JSON (${shape.reason})`;
  if (shape.kind !== "object") return describeShape(shape);
  const names = [...shape.fields.keys()].map((name) => (tagOf(shape, name) ? `${name} = ${tagOf(shape, name)}` : name));
  return `an object with ${names.join(", ") || "no fields"}`;
}

/** The schema as a saved file holds it, less the words for readers. */
function rulesOf(schema: object): unknown {
  const { description: _, ...rules } = JSON.parse(JSON.stringify(schema));
  return rules;
}

function isAnything(shape: ConcreteShape): boolean {
  return shape.kind === "unchecked" && isDeepStrictEqual(rulesOf(shape.schema), {});
}

function rule(shape: ConcreteShape, other: ConcreteShape): Excess[] {
  const [accepts, otherWords] = [describe(shape), describe(other)];
  return [
    {
      path: "",
      kind: "rule",
      accepts: accepts === otherWords ? `${accepts}, by other rules` : accepts,
      other: otherWords,
    },
  ];
}

class Comparison {
  private readonly known = new Map<Shape, Map<Shape, readonly Excess[]>>();
  /** The pairs found equal so far, each perhaps on the assumption that a pair still open is. */
  private readonly assumed: [Shape, Shape][] = [];

  compare(given: Shape, givenOther: Shape): readonly Excess[] {
    const [shape, other] = [given, givenOther].map((one) => (one.kind === "recursive" ? one.link.shape : one)) as [
      Shape,
      Shape,
    ];
    const results = this.known.get(shape) ?? new Map<Shape, readonly Excess[]>();
    this.known.set(shape, results);
    const earlier = results.get(other);
    if (earlier) return earlier;
    // A recursive type meets this pair again, and is there taken to be no wider.
    results.set(other, []);
    const mark = this.assumed.push([shape, other]) - 1;
    const found = this.compareOptions(optionsOf(shape), optionsOf(other)).slice(0, MAX_REPORTED);
    if (found.length)
      for (const [a, b] of this.assumed.splice(mark))
        if (!this.known.get(a)?.get(b)?.length) this.known.get(a)?.delete(b);
    results.set(other, found);
    return found;
  }

  private compareOptions(options: ConcreteShape[], others: ConcreteShape[]): Excess[] {
    if (others.some(isAnything)) return [];
    const isUnion = options.length > 1 || others.length > 1;
    return options.flatMap((option): Excess[] => {
      if (option.kind === "enum" || option.kind === "boolean") {
        const values = option.kind === "enum" ? option.values : [true, false];
        const extra = values.filter((value) => !others.some((other) => acceptsValue(other, value)));
        return extra.length
          ? [{ path: "", kind: "option", accepts: extra.map((value) => JSON.stringify(value)).join(", ") }]
          : [];
      }
      const [closest] = others
        .filter((other) => (isUnion ? corresponds(option, other) : option.kind === other.kind))
        .map((other) => this.compareAlike(option, other))
        .sort((a, b) => a.length - b.length);
      return (
        closest ??
        (isUnion ? [{ path: "", kind: "option", accepts: describe(option) }] : rule(option, others[0] ?? option))
      );
    });
  }

  private compareAlike(shape: ConcreteShape, other: ConcreteShape): Excess[] {
    if (shape.kind === "object") return this.compareObjects(shape, other as ObjectShape);
    if (shape.kind === "array") return this.compareArrays(shape, other as ArrayShape);
    const isCovered =
      (shape.kind === "string" && stringCovers(other as typeof shape, shape)) ||
      (shape.kind === "number" && numberCovers(other as typeof shape, shape)) ||
      (shape.kind === "unchecked" && isDeepStrictEqual(rulesOf(shape.schema), rulesOf((other as typeof shape).schema)));
    return isCovered ? [] : rule(shape, other);
  }

  private compareObjects(shape: ObjectShape, other: ObjectShape): Excess[] {
    const found = [...shape.fields].flatMap(([path, field]): Excess[] => {
      const counterpart = other.fields.get(path);
      return counterpart
        ? under(path, this.compare(field.shape, counterpart.shape))
        : [{ path, kind: "field", accepts: describe(field.shape) }];
    });
    for (const [path, { optional }] of other.fields) {
      if (!optional && (shape.fields.get(path)?.optional ?? true)) found.push({ path, kind: "absence", accepts: "" });
    }
    return found;
  }

  private compareArrays(shape: ArrayShape, other: ArrayShape): Excess[] {
    const most = ({ items, prefix, maxItems = Infinity }: ArrayShape): number =>
      Math.min(maxItems, items ? Infinity : prefix.length);
    const isWithin = most(shape) <= most(other) && (shape.minItems ?? 0) >= (other.minItems ?? 0);
    const found = isWithin ? [] : rule(shape, other);
    const listed = Math.max(shape.prefix.length, other.prefix.length);
    for (let index = 0; index <= listed && index < most(shape); index++) {
      const [item, counterpart] = [shape, other].map(({ prefix, items }) => prefix[index] ?? items);
      if (item && counterpart)
        found.push(...under(index < listed ? `[${index}]` : "[]", this.compare(item, counterpart)));
    }
    return found;
  }
}

/** What `shape` accepts and `other` does not. Where that cannot be decided, it counts as an excess. */
export function excessOf(shape: Shape, other: Shape): readonly Excess[] {
  return new Comparison().compare(shape, other);
}
