import type { NumberShape } from "@handoff-contract/core/internal";
import * as fc from "fast-check";

/** How far an open end reaches. */
const SPAN = 1_000_000;

function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: NumberShape): [number, number] {
  const low = Math.max(minimum ?? -Infinity, exclusiveMinimum ?? -Infinity);
  const high = Math.min(maximum ?? Infinity, exclusiveMaximum ?? Infinity);
  return [low === -Infinity ? Math.min(high, 0) - SPAN : low, high === Infinity ? Math.max(low, 0) + SPAN : high];
}

function multiples(step: number, shape: NumberShape): fc.Arbitrary<number>[] {
  const [low, high] = rangeOf(shape);
  // 3 * 0.1 is not 0.3.
  const times = (count: number): number =>
    Number.isInteger(step) ? count * step : Number((count * step).toPrecision(15));
  let min = Math.max(Math.ceil(low / step), Number.MIN_SAFE_INTEGER);
  let max = Math.min(Math.floor(high / step), Number.MAX_SAFE_INTEGER);
  if (times(min) === shape.exclusiveMinimum) min++;
  if (times(max) === shape.exclusiveMaximum) max--;
  return min <= max ? [fc.integer({ min, max }).map(times)] : [];
}

/** Numbers within the shape's bounds. Where there are none, the contract's own check refuses the result. */
export function numberArbitrary(shape: NumberShape): fc.Arbitrary<number> {
  const [min, max] = rangeOf(shape);
  const step = shape.multipleOf ?? (shape.integer ? 1 : undefined);
  const sources = step ? multiples(step, shape) : [...multiples(1, shape), ...multiples(0.01, shape)];
  if (!step && min < max) {
    const [minExcluded, maxExcluded] = [min === shape.exclusiveMinimum, max === shape.exclusiveMaximum];
    sources.push(fc.double({ min, max, minExcluded, maxExcluded, noNaN: true }));
  }
  return sources.length ? fc.oneof({ withCrossShrink: true }, ...sources) : fc.constant(min);
}
