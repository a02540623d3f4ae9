import type * as z from "zod/v4";
import { DefinitionError, type HandoffIssue, type Path } from "../errors";
import type { AnyZod, PlacedSlot } from "../shape/find-slots";
import { mark, marksOf, type Placeable } from "../shape/marks";
import type { Field } from "../shape/shape";
import { didYouMean } from "../shape/suggest";
import { isZod3, isZod4, type SchemaOf } from "../shape/zod3";
import type { ToolCall, Transcript } from "../transcript/transcript";

export type Data = Readonly<Record<string, unknown>>;
export type FieldMap = ReadonlyMap<string, Field>;

/** A problem that a slot found in its field. Its path starts inside that field. */
export interface SlotIssue extends HandoffIssue {
  /** Set where the value has the right shape, and only what it rests on is in doubt. `mode: "observe"` lets it cross. */
  readonly waivable?: boolean;
}

/** One limit on what agents may do, and who set it. */
export interface Constraint {
  text: string;
  by: "host" | "user" | "agent";
}

/** What a flow remembers of a whole conversation, for the slots that outlast one transcript. */
export interface Remembered {
  readonly limits: readonly Constraint[];
  /** How many more limits models may add. */
  readonly room: number;
  /** Whether this is one of `limits`, however its values are masked. */
  has(text: string): boolean;
  /** Whether the user wrote this, as whole sentences. */
  isUsersOwn(text: string): boolean;
  /** The calls of wrapped tools, oldest first. */
  readonly calls: readonly Pick<ToolCall, "tool" | "input" | "failed" | "pending">[];
  /** Whether the sender's calls of this tool are among `calls`. */
  records(tool: string): boolean;
  /** Opens the masks that the receiver is cleared for, so that the data can be put through a schema. */
  open<Value>(value: Value, keepsTypes?: boolean): Value;
  /** Opens every mask, for comparing values and never for showing one. */
  unmasked<Value>(value: Value): Value;
}

/** What a slot may use to resolve its value. */
export interface Resolving {
  readonly transcript: Transcript | undefined;
  /** Whether a model wrote the value, to the slot's `written` shape. */
  readonly byModel: boolean;
  /** Whether a handoff tool is making the payload. */
  readonly inTool: boolean;
  /** Set inside a flow. */
  readonly remembered: Remembered | undefined;
  /** The host's label for how current a call was. */
  readonly freshnessOf: ((call: ToolCall) => string | undefined) | undefined;
  /** Notes in the receipt that something a model wrote was mended. */
  repaired(path: Path, repair: string): void;
}

/** The parts of a value that the transcript bears out. `note` says how, and names the calls. */
export interface Traced {
  readonly parts: readonly { readonly path: Path; readonly note: string; readonly warning?: string | undefined }[];
  /** Whether the parts leave nothing that is only stated. */
  readonly isWhole: boolean;
}

/** A made-up conversation, to which a slot adds what its value needs. */
export interface Scripting {
  call(made: { tool: string; input?: unknown; output: unknown; status?: "returned" | "failed" | "pending" }): void;
  /** Adds a message of the user's. */
  say(text: string): void;
  /** A record as a tool would return it. It throws unless the result `fits`. */
  asToolRecord(record: unknown, fits: (object: unknown) => boolean): Data;
}

/**
 * A kind of field that the library knows more of than its shape. It travels on the field's schema, and the rest of the
 * library asks it. `Sources` is what it learns of one value, as plain data that is kept with the payload.
 */
export interface Slot<Value = unknown, Sources = unknown> extends Placeable {
  /** The name that its field must have, if it must have one. */
  readonly name?: string;
  /** Checks what the slot refers to when the contract is defined, and returns its field, which it may narrow. */
  define?(field: Field, name: string, fields: FieldMap): Field;
  /** For a slot that stands `"inside"`: the one slot of a field that holds these. */
  gather?(placed: readonly PlacedSlot<Slot>[]): Slot;

  /** What a model is asked to write, where that is not the field itself. */
  written?(field: Field): Field;
  /** Set where a model writes nothing of it, and `resolve` supplies the whole value. */
  readonly isUnwritten?: boolean;
  /** Set where what crosses is copied from the transcript, so that a model cannot mend a leak in it. */
  readonly isCopied?: boolean;
  /**
   * Turns what was written into what crosses. `value` is a fresh copy, with a hole wherever it had a wrong type.
   * `issues` are for the parts that could not be turned, and are never waived.
   */
  resolve?(value: unknown, context: Resolving): { value: unknown; sources?: Sources; issues?: SlotIssue[] };
  /** Finds the sources of a value as the user's schema left it, where `resolve` gave neither sources nor issues. */
  locate?(value: unknown, transcript: Transcript): Sources;
  /** Changes nothing. `data` is the whole payload, and may have holes too. */
  check?(value: unknown, context: { data: Data; sources: Sources | undefined }): SlotIssue[];
  /** Whether a flow remembered the item at `index`. A leak in it is redacted, since it would refuse every later handoff. */
  isRemembered?(index: number, sources: Sources): boolean;
  /** Leaves out the optional parts that no longer fit their schema once they are masked or redacted. */
  refit?(value: Value): Value;
  /** The limits in an accepted value that its flow does not know yet. */
  added?(value: Value, sources: Sources): Constraint[];
  /** A sentence for a handoff tool's default description. */
  readonly hint?: string;
  /** A line for a model whose arguments were refused, given the issues in this field. */
  advice?(transcript: Transcript, issues: readonly HandoffIssue[]): string | undefined;

  /** The slot's own section of the prompt. Sections follow the facts, lowest `order` first. One below 0 opens the prompt. */
  readonly prompt?: { readonly order: number; lines(value: Value, sources: Sources | undefined): string[] };
  /** Makes it a checked field: a handoff tool needs a transcript for it, and `fill` cannot set it. */
  traced?(value: Value, sources: Sources): Traced;
  /** Whether the prompt lists the value among the facts. */
  isFact?(value: Value): boolean;
  /** A warning to put under the field named `other`. */
  warning?(value: Value, name: string, other: string): string | undefined;

  /** The name under which a receipt lists the slot's check, when that had sources to go by. */
  readonly checkName?: string;
  /** For reviewers, in words: each thing that is checked, with the sources that may satisfy it. */
  readonly terms?: { readonly summary?: string; readonly demands: ReadonlyMap<string, readonly string[]> };
  /** Whether the value says that the schema lacks a field. */
  isMiss?(value: Value): boolean;
  /** Set on the slot that holds the ref of the sender's record. The host or an archive sets it, and it is never redacted. */
  readonly record?: { readonly label: string; readonly ifMissing: string; readonly standIn: string };

  /** For the testing kit: a realistic value for each number, by its path inside the field (`""` for the field itself). */
  readonly samples?: Readonly<Record<string, (number: number) => unknown>>;
  /** For the testing kit: a generated value, changed so that it passes `check`. */
  mendSample?(value: Value, data: Data): Value;
  /** For the testing kit: makes up the calls that bear a value out, and returns what a model would then write. */
  script?(value: Value, scripting: Scripting): unknown;
}

/** Exists in types only: the names of the sibling fields that a slot refers to. */
export interface RefersTo<Kind extends string, Name extends string> {
  readonly "~refersTo"?: { readonly kind: Kind; readonly name: Name };
}

/** Exists in types only: marks a checked field. */
export type FromTranscript = RefersTo<"transcript", never>;

/** Makes a user's schema a slot. Its description stays the user's. */
export function aroundSchema<Schema extends AnyZod, Value, Sources>(
  helper: string,
  schema: Schema,
  slot: Slot<Value, Sources>,
): Schema {
  if (!(isZod4(schema) || isZod3(schema)) || marksOf(schema).slot) {
    throw new DefinitionError(`${helper}() takes a zod schema that is not a slot already`);
  }
  return mark(schema, { slot });
}

/** A field whose description also tells a model how to write it. */
export function withInstruction(field: Field, instruction: string): Field {
  const own = field.shape.description?.trim().replace(/(?<![.!?。])$/, ".");
  return { ...field, shape: { ...field.shape, description: own ? `${own} ${instruction}` : instruction } };
}

/** Makes `schema` a slot. Models on both sides read `description`. */
export function asSlot<Schema extends SchemaOf<unknown>, Value, Sources>(
  schema: Schema,
  description: string,
  slot: Slot<Value, Sources>,
): Schema {
  return mark(schema, { slot }).describe(description);
}

export function slotOf(schema: z.core.$ZodType): Slot | undefined {
  return marksOf(schema).slot as Slot | undefined;
}

export function requireField(fields: FieldMap, name: string, referrer: string): Field {
  const field = fields.get(name);
  if (field) return field;
  throw new DefinitionError(`"${name}" is not a field of this contract${didYouMean(name, fields.keys())}`, [referrer]);
}
