import type { ConcreteShape, NumberShape, StringShape } from "@handoff-contract/core/internal";

export function stringCovers(outer: StringShape, inner: StringShape, knowsFlags: boolean): boolean {
  // With the flag `m`, one matching line lets any text through.
  const isLooser = (pattern: string): boolean =>
    knowsFlags && Boolean(inner.multiline?.includes(pattern)) && !outer.multiline?.includes(pattern);
  return (
    (outer.minLength ?? 0) <= (inner.minLength ?? 0) &&
    (outer.maxLength ?? Infinity) >= (inner.maxLength ?? Infinity) &&
    (outer.format === undefined || outer.format === inner.format) &&
    // Two different expressions cannot be ordered, so only the same one counts.
    outer.patterns.every((pattern) => inner.patterns.includes(pattern) && !isLooser(pattern))
  );
}

/** The lower bound, or with `sign` -1 the negated upper bound, and whether it is itself allowed. */
function boundOf(shape: NumberShape, sign: 1 | -1): { value: number; isAllowed: boolean } {
  const bounds = sign > 0 ? [shape.minimum, shape.exclusiveMinimum] : [shape.maximum, shape.exclusiveMaximum];
  const [closed, open] = bounds.map((bound) => (bound === undefined ? -Infinity : bound * sign)) as [number, number];
  if (shape.integer) return { value: Math.max(Math.ceil(closed), Math.floor(open) + 1), isAllowed: true };
  return { value: Math.max(closed, open), isAllowed: closed > open || open === -Infinity };
}

export function numberCovers(outer: NumberShape, inner: NumberShape): boolean {
  const isWithin = ([1, -1] as const).every((sign) => {
    const [limit, reach] = [boundOf(outer, sign), boundOf(inner, sign)];
    return limit.value < reach.value || (limit.value === reach.value && (limit.isAllowed || !reach.isAllowed));
  });
  const step = inner.multipleOf ?? (inner.integer ? 1 : Number.NaN);
  const isOnSteps = outer.multipleOf === undefined || Number.isInteger(step / outer.multipleOf);
  return isWithin && isOnSteps && (inner.integer || !outer.integer);
}

function matches(pattern: string, text: string): boolean {
  // A schema does not record an expression's flags, and some compile under one reading only.
  try {
    return new RegExp(pattern, pattern.includes("\\p{") ? "u" : "").test(text);
  } catch {
    return false;
  }
}

/** Whether a shape is known to accept one listed value. */
export function acceptsValue(shape: ConcreteShape, value: unknown): boolean {
  switch (shape.kind) {
    case "enum":
      return (shape.values as unknown[]).includes(value);
    case "boolean":
      return typeof value === "boolean";
    case "number": {
      if (typeof value !== "number") return false;
      const only = { minimum: value, maximum: value, multipleOf: value };
      return numberCovers(shape, { kind: "number", integer: Number.isInteger(value), ...only });
    }
    case "string": {
      if (typeof value !== "string" || (shape.format && !shape.patterns.length)) return false;
      const isInBounds = value.length >= (shape.minLength ?? 0) && value.length <= (shape.maxLength ?? Infinity);
      return isInBounds && shape.patterns.every((pattern) => matches(pattern, value));
    }
    default:
      return false;
  }
}
