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
import { rulesOf, setOf, shapeFacts } from "./facts";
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
  /** The same without words, followed by the union branches that it lies in. */
  readonly facts: readonly unknown[];
  /** The outermost field on its path. */
  readonly field?: string;
}

const MAX_REPORTED = 200;

function under(key: string, found: readonly Excess[]): Excess[] {
  return found.map((one) => ({ ...one, path: joinPath(key, one.path), field: key }));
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
  if (shape.kind === "array" && shape.items) return `${describeShape(shape)}, each item ${describe(shape.items)}`;
  if (shape.kind === "union") return shape.options.map(describe).join(", or ");
  if (shape.kind === "string" && shape.multiline)
    return `${describeShape(shape)} with the flag m, so one line need match`;
  if (shape.kind !== "object") return describeShape(shape);
  const names = [...shape.fields.keys()].map((name) => (tagOf(shape, name) ? `${name} = ${tagOf(shape, name)}` : name));
  return `an object with ${names.join(", ") || "no fields"}`;
}

/** Notes which branch of a union each excess lies in: by its tags, or else by the names of its fields. */
function within(branch: ConcreteShape, found: readonly Excess[]): Excess[] {
  if (branch.kind !== "object") return [...found];
  const names = [...branch.fields.keys()];
  const tags = names.flatMap((name) => (tagOf(branch, name) ? `${name}=${tagOf(branch, name)}` : []));
  return found.map((one) => ({ ...one, facts: [...one.facts, setOf(tags.length ? tags : names)] }));
}

/** What is left out of a long list still counts, as one excess. */
function shortened(found: Excess[], shape: Shape, other: Shape): Excess[] {
  if (found.length <= MAX_REPORTED) return found;
  const facts = [shapeFacts(shape), shapeFacts(other)];
  const rest: Excess = { path: "", kind: "option", accepts: "more than is listed here", facts };
  return [...found.slice(0, MAX_REPORTED - 1), rest];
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
      facts: [shapeFacts(shape), shapeFacts(other)],
    },
  ];
}

class Comparison {
  private readonly known = new Map<Shape, Map<Shape, readonly Excess[]>>();
  /** The pairs found equal so far, each perhaps on the assumption that a pair still open is. */
  private readonly assumed: [Shape, Shape][] = [];

  constructor(private readonly knowsFlags: boolean) {}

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
    const found = shortened(this.compareOptions(optionsOf(shape), optionsOf(other)), shape, other);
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
          ? [
              {
                path: "",
                kind: "option",
                accepts: extra.map((value) => JSON.stringify(value)).join(", "),
                facts: setOf(extra),
              },
            ]
          : [];
      }
      const [closest] = others
        .filter((other) => (isUnion ? corresponds(option, other) : option.kind === other.kind))
        .map((other) => this.compareAlike(option, other))
        .sort((a, b) => a.length - b.length);
      if (!isUnion) return closest ?? rule(option, others[0] ?? option);
      if (closest) return within(option, closest);
      return [{ path: "", kind: "option", accepts: describe(option), facts: [shapeFacts(option)] }];
    });
  }

  private compareAlike(shape: ConcreteShape, other: ConcreteShape): Excess[] {
    if (shape.kind === "object") return this.compareObjects(shape, other as ObjectShape);
    if (shape.kind === "array") return this.compareArrays(shape, other as ArrayShape);
    const isCovered =
      (shape.kind === "string" && stringCovers(other as typeof shape, shape, this.knowsFlags)) ||
      (shape.kind === "number" && numberCovers(other as typeof shape, shape)) ||
      (shape.kind === "unchecked" && isDeepStrictEqual(rulesOf(shape.schema), rulesOf((other as typeof shape).schema)));
    return isCovered ? [] : rule(shape, other);
  }

  private compareObjects(shape: ObjectShape, other: ObjectShape): Excess[] {
    const found = [...shape.fields].flatMap(([path, field]): Excess[] => {
      const counterpart = other.fields.get(path);
      return counterpart
        ? under(path, this.compare(field.shape, counterpart.shape))
        : [{ path, kind: "field", accepts: describe(field.shape), facts: [shapeFacts(field.shape)], field: path }];
    });
    for (const [path, { optional }] of other.fields) {
      if (!optional && (shape.fields.get(path)?.optional ?? true))
        found.push({ path, kind: "absence", accepts: "", facts: [] });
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

/**
 * What `shape` accepts and `other` does not. Where that cannot be decided, it counts as an excess. A saved
 * schema has no flags on its patterns, so a comparison with one is made without `knowsFlags`.
 */
export function excessOf(shape: Shape, other: Shape, knowsFlags = true): readonly Excess[] {
  return new Comparison(knowsFlags).compare(shape, other);
}
