import * as z from "zod";
import { DefinitionError } from "../errors";

/** What a helper recorded on a zod schema. */
export interface Marks {
  readonly unchecked?: string;
  readonly slot?: unknown;
}

// Marks live in the schema's definition because that survives `describe`, `max` and `refine`; a WeakMap entry does not.
export function mark<Schema extends z.core.$ZodType>(schema: Schema, marks: Marks): Schema {
  const marked = z.core.clone(schema, z.core.util.mergeDefs(schema._zod.def, { handoffMarks: marks }));
  const description = z.globalRegistry.get(schema)?.description;
  if (description) z.globalRegistry.add(marked, { description });
  return marked;
}

export function marksOf(schema: z.core.$ZodType): Marks {
  return (schema._zod.def as { handoffMarks?: Marks }).handoffMarks ?? {};
}

export function isZod4(value: unknown): value is z.core.$ZodType {
  return typeof value === "object" && value !== null && "_zod" in value;
}

/**
 * Lets an open schema into a contract: whatever plain JSON it accepts will cross. Its strings and keys are still
 * guarded. The reason is shown to reviewers by `handoff-contract check`.
 *
 * @example
 * labels: unchecked(z.record(z.string(), z.string()), "customers choose their own label names")
 */
export function unchecked<Schema extends z.core.$ZodType>(schema: Schema, reason: string): Schema {
  if (!isZod4(schema) || typeof reason !== "string" || !reason.trim()) {
    throw new DefinitionError("unchecked(schema, reason) takes a zod 4 schema and the reason that it may stay open");
  }
  return mark(schema, { unchecked: reason });
}
