import * as fc from "fast-check";

/** Draws values with `draw` until one will do or it is time to stop. */
export type Search<Value> = (draw: () => fc.Value<Value>) => fc.Value<Value>;

/** `filter`, except that the caller decides when to give up: fast-check's own would search for ever. */
export class Retrying<Value> extends fc.Arbitrary<Value> {
  constructor(
    private readonly source: fc.Arbitrary<Value>,
    private readonly accepts: (value: Value) => boolean,
    private readonly search: Search<Value>,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Value> {
    return this.search(() => this.source.generate(random, bias));
  }

  canShrinkWithoutContext(_value: unknown): _value is Value {
    return false;
  }

  // The source's own `filter` is used because fast-check 4 shrinks to a Stream and 5 to an iterator.
  shrink(value: Value, context: unknown): ReturnType<fc.Arbitrary<Value>["shrink"]> {
    return this.source.shrink(value, context).filter((smaller) => this.accepts(smaller.value));
  }
}

/** Repeats its last value while it is held, so that one field can be drawn again without losing the others. */
export class Holdable<Value> extends fc.Arbitrary<Value> {
  isHeld = false;
  private last: fc.Value<Value> | undefined;

  constructor(private readonly source: fc.Arbitrary<Value>) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Value> {
    if (!this.isHeld || !this.last) this.last = this.source.generate(random, bias);
    return this.last;
  }

  canShrinkWithoutContext(value: unknown): value is Value {
    return this.source.canShrinkWithoutContext(value);
  }

  shrink(value: Value, context: unknown): ReturnType<fc.Arbitrary<Value>["shrink"]> {
    return this.source.shrink(value, context);
  }
}
