import { HandoffError, type HandoffIssue } from "../../errors";
import { MAX_DEPTH } from "../../limits";
import type { AnyZod } from "../../shape/find-slots";
import { pick } from "../../shape/pick";
import { type Fields, readFields } from "../../shape/read-fields";
import { acceptsNull, childrenAt, isObject, optionsOf, type Shape } from "../../shape/shape";
import { validate } from "../../shape/validate";
import type { Remembered } from "../slot";

type Fit = (value: unknown) => unknown;

/** Tools write null where they have no value. For a field that is optional and takes no null, that means left out. */
function withoutNulls(value: unknown, shapes: readonly Shape[], depth = 0): unknown {
  if (!shapes.length || depth > MAX_DEPTH) return value;
  const shape: Shape = { kind: "union", options: shapes };
  if (Array.isArray(value)) return value.map((item, at) => withoutNulls(item, childrenAt(shape, at), depth + 1));
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const objects = optionsOf(shape).filter((option) => option.kind === "object");
  const entries = Object.entries(value).flatMap(([name, member]) => {
    const fields = objects.flatMap((object) => object.fields.get(name) ?? []);
    const own = fields.map((field) => field.shape);
    const isAbsent = member === null && fields.some(({ optional }) => optional) && !own.some(acceptsNull);
    return isAbsent ? [] : [[name, withoutNulls(member, own, depth + 1)]];
  });
  return Object.fromEntries(entries);
}

/** Copies a value through a schema, as a payload is copied. It gives `undefined` for a value that does not fit. */
export function fitterOf(schema: AnyZod): Fit {
  // Read on first use, so that a mistake in the schema is reported by the contract, under the field's name.
  let fields: Fields | undefined;
  return (value) => {
    fields ??= readFields({ value: schema });
    try {
      const { value: picked, walk } = pick(
        fields.shape,
        withoutNulls({ value }, [fields.shape]),
        Number.POSITIVE_INFINITY,
      );
      const isRounded = walk.texts.some(({ kind, text }) => kind === "number" && Math.abs(+text) >= 2 ** 53);
      if (!picked || walk.issues.length || isRounded) return undefined;
      const issues: HandoffIssue[] = [];
      const valid = validate(fields, picked, issues) as { value?: unknown };
      return issues.length ? undefined : valid.value;
    } catch (error) {
      if (error instanceof HandoffError && error.code === "too_deep") return undefined;
      throw error;
    }
  };
}

/** Fits what the receiver may see. If `fit` computes, what it makes of a mask, such as its last four letters, is no fit. */
export function fitInFlow(fit: Fit, { open, unmasked }: Remembered, computes: boolean): Fit {
  const meaning = (record: unknown): string => canonical(record ?? null).toLowerCase();
  return (value) => {
    const shown = open(value, true);
    const [record, real] = [fit(shown), computes ? unmasked(shown) : shown];
    return real === shown || meaning(unmasked(record)) === meaning(fit(real)) ? record : undefined;
  };
}

/** Whether a default stands anywhere in a shape. It would supply a value that the transcript does not hold. */
export function hasDefault(shape: Shape, seen = new Set<Shape>()): boolean {
  if (seen.has(shape)) return false;
  seen.add(shape);
  return shape.default !== undefined || shapesIn(shape).some((inner) => hasDefault(inner, seen));
}

function shapesIn(shape: Shape): readonly Shape[] {
  if (shape.kind === "object") return [...shape.fields.values()].map((field) => field.shape);
  if (shape.kind === "array") return shape.items ? [...shape.prefix, shape.items] : shape.prefix;
  if (shape.kind === "recursive") return [shape.link.shape];
  return shape.kind === "union" ? shape.options : [];
}

/** The same text for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, member) =>
    member?.constructor === Object
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
}
