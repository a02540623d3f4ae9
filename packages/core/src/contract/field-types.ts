import type { Simplify } from "type-fest";
import type * as z from "zod/v4";
import type { Zod3Schema } from "../shape/zod3";
import type { NarrowRuledOut } from "../slots/ruled-out";
import type { StandardSlots } from "../slots/standard";

/** A zod 4 object, a `zod/v3` object, or a Standard JSON Schema object (ArkType, Valibot). */
interface SchemaObject {
  readonly "~standard": { readonly types?: { readonly input: unknown; readonly output: unknown } | undefined };
}

/** A plain shape with zod 3 fields. Slots and other zod 4 fields may stand beside them. */
type MixedShape = Readonly<Record<string, z.core.$ZodType | Zod3Schema>>;

export type FieldsDefinition = SchemaObject | z.core.$ZodShape | MixedShape;

type Side = "input" | "output";

type ZodShapeOf<Fields> = Fields extends SchemaObject
  ? Fields extends { shape: infer Shape }
    ? Shape
    : object
  : Fields;

type ValueOf<Schema extends SchemaObject, Of extends Side> = NonNullable<Schema["~standard"]["types"]>[Of];

/** As zod 3 has it, a field may be left out when it accepts `undefined`. */
type MixedFields<Fields extends MixedShape, Of extends Side> = {
  -readonly [Name in keyof Fields as undefined extends ValueOf<Fields[Name], Of> ? never : Name]: ValueOf<
    Fields[Name],
    Of
  >;
} & {
  -readonly [Name in keyof Fields as undefined extends ValueOf<Fields[Name], Of> ? Name : never]?: ValueOf<
    Fields[Name],
    Of
  >;
};

/** zod types an empty object as one whose every key is `never`, which would hide the slots beside it. */
type OrEmpty<Data> = string extends keyof Data
  ? [Data[keyof Data]] extends [never]
    ? Record<never, never>
    : Data
  : Data;

export type OwnFields<Fields, Of extends Side> = Fields extends SchemaObject
  ? OrEmpty<NonNullable<Fields["~standard"]["types"]>[Of]>
  : Fields extends z.core.$ZodShape
    ? OrEmpty<z.ZodObject<{ -readonly [Name in keyof Fields]: Fields[Name] }>["_zod"][Of]>
    : Fields extends MixedShape
      ? MixedFields<Fields, Of>
      : never;

type ReferredBy<Schema, Kind = string> = "~refersTo" extends keyof Schema
  ? NonNullable<Schema["~refersTo"]> extends { kind: Kind; name: infer Name }
    ? Name
    : never
  : never;

export type AllowlistData<Fields, Of extends Side> = Simplify<
  NarrowRuledOut<OwnFields<Fields, Of>, Referred<ZodShapeOf<Fields>, "ruledOut">>
>;

export type ContractData<Fields, Of extends Side> = Simplify<
  AllowlistData<Fields, Of> & Omit<StandardSlots, keyof OwnFields<Fields, Of>>
>;

/** Resolves to nothing when `Offenders` is empty, and otherwise to a demand that reads as an error message. */
export type Complain<Sentence extends string, Offenders> = [Offenders] extends [never]
  ? unknown
  : { [Key in Sentence]: Offenders };

type Referred<Shape, Kind = string> = { [Name in keyof Shape]: ReferredBy<Shape[Name], Kind> }[keyof Shape];

export type CheckReferences<Fields> = Complain<
  "certainty() or ruledOut() names a field that the contract does not have",
  Exclude<Referred<ZodShapeOf<Fields>>, keyof ZodShapeOf<Fields>>
>;

type IsChecked<Schema> = "~refersTo" extends keyof Schema
  ? NonNullable<Schema["~refersTo"]> extends { kind: "transcript" }
    ? true
    : false
  : Schema extends { unwrap(): infer Inner }
    ? Schema extends { def: { type: "optional" | "nullable" } } | { _def: { typeName: "ZodOptional" | "ZodNullable" } }
      ? IsChecked<Inner>
      : false
    : false;

type CheckedNames<Shape> = { [Name in keyof Shape]: true extends IsChecked<Shape[Name]> ? Name : never }[keyof Shape];

/** Exists in types only: the names of a contract's checked fields, if it has any, which `fill` may not set. */
export type WithChecked<Fields> = [CheckedNames<ZodShapeOf<Fields>>] extends [never]
  ? unknown
  : { readonly "~checked"?: { readonly names: CheckedNames<ZodShapeOf<Fields>> } };

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
type ValueInAny<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;
type ItemOfAny<Union> = Union extends readonly (infer Item)[] ? Item : never;

/** The branches of `Allowed` that a value can be, so that a key from another branch counts as unlisted. */
type BranchesFor<Given, Allowed> = Allowed extends readonly unknown[]
  ? never
  : Allowed extends object
    ? Given extends Allowed
      ? Allowed
      : never
    : never;

type UnlistedInObject<Given, Allowed, Prefix extends string, Depth extends 0[]> = [Allowed] extends [never]
  ? never
  : {
      [Key in keyof Given & string]-?: [Given[Key]] extends [undefined]
        ? never
        : Key extends KeysOfAny<Allowed>
          ? UnlistedPaths<Given[Key], ValueInAny<Allowed, Key>, `${Prefix}${Key}.`, [...Depth, 0]>
          : `${Prefix}${Key}`;
    }[keyof Given & string];

/** The paths in `Given` that `Allowed` does not list, to a depth of eight. */
export type UnlistedPaths<
  Given,
  Allowed,
  Prefix extends string = "",
  Depth extends 0[] = [],
> = Depth["length"] extends 8
  ? never
  : unknown extends Allowed | Given
    ? never
    : Given extends readonly (infer Item)[]
      ? UnlistedPaths<Item, ItemOfAny<Allowed>, `${Prefix}*.`, [...Depth, 0]>
      : Given extends string | number | boolean | Date
        ? never
        : Given extends object
          ? UnlistedInObject<Given, BranchesFor<Given, Allowed>, Prefix, Depth>
          : never;
