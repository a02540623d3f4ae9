type Opaque = Date | RegExp | ArrayBufferView | ((...args: never[]) => unknown);

/** A step, alone or followed by any path in its value. */
type Step<Key extends string, Value, Depth extends unknown[]> = Key | `${Key}.${PathsIn<Value, [...Depth, 0]>}`;

type ItemPaths<Item, Depth extends unknown[]> = Step<"*" | `${number}`, Item, Depth>;

/** Below four keys anything goes: recursive state has endless paths. */
type PathsIn<Value, Depth extends unknown[]> = unknown extends Value
  ? string
  : Value extends Opaque
    ? never
    : Value extends object
      ? Depth["length"] extends 4
        ? string
        : Value extends readonly (infer Item)[]
          ? ItemPaths<Item, Depth>
          : Value extends ReadonlyMap<unknown, infer Item>
            ? Step<string, Item, Depth>
            : Value extends ReadonlySet<infer Item>
              ? Step<"*", Item, Depth>
              : KeyPaths<Value, Depth>
      : never;

type KeyPaths<Value, Depth extends unknown[]> =
  | {
      [Key in keyof Value & (string | number)]: Value[Key] extends (...args: never[]) => unknown
        ? unknown extends Value[Key]
          ? Step<`${Key}`, unknown, Depth>
          : never
        : Step<`${Key}`, Value[Key], Depth>;
    }[keyof Value & (string | number)]
  | "*"
  | `*.${string}`;

/**
 * A path in `State`: keys joined by dots, with `*` for any key or index. `**.name` matches at any depth, and inside
 * JSON text. The first four keys are checked, except in the form `items[0].x`; any string passes when `State` is unknown.
 */
export type SensitivePath<State> = unknown extends State
  ? string
  : PathsIn<State, []> | `**.${string}` | `${string}[${number | "*"}]${string}`;
