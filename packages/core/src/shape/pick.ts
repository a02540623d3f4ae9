import { HandoffError, hookFailure } from "../errors";
import { copyJson } from "./copy-json";
import { describeShape } from "./describe";
import {
  type ArrayShape,
  type ConcreteShape,
  isObject,
  type ObjectShape,
  optionsOf,
  type Scalar,
  type Shape,
} from "./shape";
import { closestName } from "./suggest";
import { Walk } from "./walk";

// These keep their data out of properties, so reading fields from one would quietly find nothing.
const OPAQUE = /^\[object (Date|Map|Set|Promise|RegExp|ArrayBuffer|\w+\d+\w*Array)\]/;

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}

function fits(shape: ConcreteShape, value: unknown): boolean {
  switch (shape.kind) {
    case "string":
      return typeof value === "string" || (shape.format === "date-time" && isValidDate(value));
    case "number":
      return Number.isFinite(value);
    case "boolean":
      return typeof value === "boolean";
    case "enum":
      return shape.values.includes(value as Scalar);
    case "array":
      return Array.isArray(value);
    case "object":
      return isObject(value) && (Object.getPrototypeOf(value) === Object.prototype || !OPAQUE.test(tagOf(value)));
    case "unchecked":
      return true;
  }
}

function isValidDate(value: unknown): value is Date {
  return tagOf(value) === "[object Date]" && !Number.isNaN(Date.prototype.getTime.call(value));
}

function pickArray(shape: ArrayShape, value: readonly unknown[], walk: Walk): unknown[] | undefined {
  const { length } = value;
  if (!shape.items && length > shape.prefix.length) {
    return walk.fail("invalid_value", `expected at most ${shape.prefix.length} items`);
  }
  const picked: unknown[] = [];
  for (let index = 0; index < length; index++) {
    walk.path.push(index);
    picked.push(pickValue(shape.prefix[index] ?? (shape.items as Shape), value[index], walk));
    walk.path.pop();
  }
  return picked;
}

function pickObject(shape: ObjectShape, value: Record<string, unknown>, walk: Walk): Record<string, unknown> {
  const unlisted = Object.keys(value).filter((key) => !shape.fields.has(key));
  const parent = unlisted.length ? [...walk.path] : [];
  for (const key of unlisted) walk.unlisted.push({ key, parent, shape });

  const picked: Record<string, unknown> = {};
  for (const [name, field] of shape.fields) {
    walk.path.push(name);
    // Read once, through the prototype chain, so that a class's getters work and cannot answer twice.
    const child = value[name];
    if (child !== undefined) {
      walk.spend(name.length + 2);
      walk.taken?.add(JSON.stringify(walk.path));
      const pickedChild = pickValue(field.shape, child, walk);
      if (pickedChild !== undefined) picked[name] = pickedChild;
    } else if (!field.optional) {
      const hint = closestName(name, unlisted.slice(0, 100)) ? `. A key is close to "${name}": is it misspelt?` : "";
      walk.fail("missing_field", `missing; expected ${describeShape(field.shape)}${hint}`);
    }
    walk.path.pop();
  }
  return picked;
}

/** Drops the branches whose tag differs, a tag being a field that every branch limits to listed values. */
function narrowByTags(branches: ObjectShape[], value: Record<string, unknown>, walk: Walk): ObjectShape[] {
  let left = branches;
  for (const name of (branches[0] as ObjectShape).fields.keys()) {
    const tags = left.map((branch) => branch.fields.get(name));
    const isTag = tags.every((tag) => tag && optionsOf(tag.shape).every(({ kind }) => kind === "enum"));
    if (left.length === 1 || !isTag) continue;
    const given = value[name];
    const shapes = tags.map((tag) => tag?.shape as Shape);
    left = left.filter((_, at) =>
      given === undefined ? tags[at]?.optional : optionsOf(shapes[at] as Shape).some((option) => fits(option, given)),
    );
    if (left.length) continue;
    walk.path.push(name);
    const expected = describeShape({ kind: "union", options: shapes });
    walk.fail(given === undefined ? "missing_field" : "invalid_value", `expected ${expected}`);
    walk.path.pop();
    break;
  }
  return left;
}

/** Takes a branch only if it keeps every field that any other branch would, so a bad field never falls through. */
function pickWidest(branches: ConcreteShape[], value: unknown, walk: Walk): unknown {
  const trials = branches.map((branch) => {
    const trial = walk.startTrial();
    return { trial, picked: pickValue(branch, value, trial) };
  });
  const declared = new Set(trials.flatMap(({ trial }) => [...(trial.taken as Set<string>)]));
  const [best] = trials
    .filter(({ trial }) => trial.taken?.size === declared.size)
    .sort((a, b) => a.trial.issues.length - b.trial.issues.length);
  if (!best) return walk.fail("ambiguous_value", "it mixes fields of several branches of the union; send those of one");
  walk.adopt(best.trial);
  walk.contested.push([...walk.path]);
  return best.picked;
}

function mismatch(shape: Shape, walk: Walk): undefined {
  return walk.fail(shape.kind === "enum" ? "invalid_value" : "invalid_type", `expected ${describeShape(shape)}`);
}

function pickUnion(shape: Shape, value: unknown, walk: Walk): unknown {
  let branches = optionsOf(shape).filter((option) => fits(option, value));
  const [first] = branches;
  if (!first) return mismatch(shape, walk);
  const decisive = branches.find(({ kind }) => kind === "enum" || kind === "unchecked");
  if (decisive || (first.kind !== "object" && first.kind !== "array")) return pickValue(decisive ?? first, value, walk);
  if (first.kind === "object")
    branches = narrowByTags(branches as ObjectShape[], value as Record<string, unknown>, walk);
  if (branches.length > 1) return pickWidest(branches, value, walk);
  return branches[0] && pickValue(branches[0], value, walk);
}

function pickValue(shape: Shape, value: unknown, walk: Walk): unknown {
  if (shape.kind === "union" || shape.kind === "recursive") return pickUnion(shape, value, walk);
  walk.spend(1);
  if (!fits(shape, value)) return mismatch(shape, walk);
  switch (shape.kind) {
    case "string": {
      const text = typeof value === "string" ? value : Date.prototype.toISOString.call(value);
      walk.addText(text, "string");
      return text;
    }
    case "array":
      return pickArray(shape, value as unknown[], walk);
    case "object":
      return pickObject(shape, value as Record<string, unknown>, walk);
    case "unchecked":
      return copyJson(value, walk);
    default:
      if (shape.kind === "number") walk.addText(`${value}`, "number");
      // JSON has no -0.
      return value === 0 ? 0 : value;
  }
}

/** A shape's default with declared fields only: a validator passes a default on as it was written. */
export function pickDefault(shape: Shape): unknown {
  return shape.default === undefined ? undefined : pickValue(shape, shape.default, new Walk(Number.POSITIVE_INFINITY));
}

export interface Picked {
  /** Fresh JSON with declared fields only. Where there is an issue, that part is left out. */
  readonly value: Record<string, unknown> | undefined;
  readonly walk: Walk;
}

/** The allowlist itself: builds a copy from the shape, checking each value's type. Throws a HandoffError at a limit. */
export function pick(shape: ObjectShape, input: unknown, maxBytes: number): Picked {
  const walk = new Walk(maxBytes);
  try {
    return { value: pickValue(shape, input, walk) as Picked["value"], walk };
  } catch (error) {
    if (error instanceof HandoffError && (error.code === "too_large" || error.code === "too_deep")) throw error;
    throw hookFailure("a getter", error, walk.path.slice(0, 1));
  }
}
