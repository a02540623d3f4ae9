import * as z from "zod";
import { ignoreOverride, zodToJsonSchema } from "zod-to-json-schema";
import { marksOf } from "./marks";
import { LOOSE_OBJECT, REFUSED, UNCHECKED } from "./read-shape";
import type { JsonSchema } from "./shape";

const IN_MAP = "Declare the type that crosses, and convert in an adapter's map";
const MISPLACED_SLOT = "a slot must be a top-level field, not nested or wrapped in optional(), nullable() or default()";

/** By zod's name for a construct, lower-cased. JSON Schema would hide these, or call them merely open. */
const REFUSALS: Record<string, string> = {
  date: "JSON has no Date. Use z.iso.datetime(), which accepts a Date in the state",
  bigint: "JSON has no bigint. Use a string or an integer",
  map: "JSON has no Map. Use an array of objects",
  set: "JSON has no Set. Use an array",
  catch: "catch() hides invalid values. Remove it, or use default()",
  coerce: `coercion turns wrong values into plausible ones. ${IN_MAP}`,
  transform: `a transform, preprocess or codec can emit anything. ${IN_MAP}`,
};

interface Zod4Definition {
  type: string;
  coerce?: boolean;
  transform?: unknown;
  in?: z.core.$ZodType;
  out?: z.core.$ZodType;
  catchall?: z.core.$ZodType;
  innerType?: z.core.$ZodType;
  defaultValue?: unknown;
  shape?: object;
  checks?: { _zod: { def: { error?: unknown; fn?: object } } }[];
}

function refusalOf(def: Zod4Definition): string | undefined {
  // JSON Schema shows this too, except in an intersection.
  if (def.catchall && def.catchall._zod.def.type !== "never") return LOOSE_OBJECT;
  if (def.coerce || (def.out?._zod.def as Zod4Definition | undefined)?.coerce) return REFUSALS.coerce;
  if (def.transform || [def.in, def.out].some((side) => side?._zod.def.type === "transform")) return REFUSALS.transform;
  if (def.checks?.some((check) => check._zod.def.fn?.constructor.name === "AsyncFunction")) {
    return "contracts validate synchronously. Run this refinement before the handoff";
  }
  if (def.shape && Object.hasOwn(def.shape, "__proto__")) return "a field cannot be named __proto__. Rename it";
  // zod does not validate a default, so the sender would pass what the receiver then refuses.
  if (def.type === "default" && def.innerType && !z.safeParse(def.innerType, def.defaultValue).success) {
    return "the default does not pass its own schema. Change one of them";
  }
  return REFUSALS[def.type];
}

const AS_INPUT = { io: "input", unrepresentable: "any" } as const;

/** A pipe's JSON Schema is that of its first half, and a model must also be told what the second demands. */
function addPipeRules(jsonSchema: JsonSchema, out: z.core.$ZodType): void {
  const { $schema: _, type, enum: values, ...rules } = z.toJSONSchema(out, AS_INPUT) as JsonSchema;
  if (type !== jsonSchema.type || (type !== "string" && type !== "number")) return;
  // As a pattern, so that the projector leaves "High" for `toLowerCase()` to mend.
  const escaped = (values as string[] | undefined)?.map((value) => `${value}`.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  Object.assign(jsonSchema, rules, escaped && type === "string" && { pattern: `^(?:${escaped.join("|")})$` });
}

/** A default made by a function, such as an id or the time, would be advertised as one fixed value. */
function isComputed(def: Zod4Definition, { format }: JsonSchema): boolean {
  // biome-ignore lint/suspicious/noSelfCompare: each read runs the function again
  return `${format}`.startsWith("date") || JSON.stringify(def.defaultValue) !== JSON.stringify(def.defaultValue);
}

/**
 * The JSON Schema of a zod 4 object, with what it would hide marked on it. Adds to `fixedMessages` the error
 * messages that were written as plain strings, which alone are known to hold no value.
 */
export function readZod4(object: z.core.$ZodObject, fixedMessages: Set<string>): JsonSchema {
  // A copy has no `id`, which would turn the root into a reference.
  const root = z.toJSONSchema(z.core.clone(object, object._zod.def), {
    ...AS_INPUT,
    override: ({ zodSchema, jsonSchema }) => {
      const def = zodSchema._zod.def as Zod4Definition;
      for (const check of def.checks ?? []) {
        const { error } = check._zod.def;
        if (typeof error === "function" && error.length === 0) fixedMessages.add(error());
      }
      const { unchecked, slot } = marksOf(zodSchema);
      const refused = slot ? MISPLACED_SLOT : refusalOf(def);
      if (refused) jsonSchema[REFUSED] = refused;
      else if (def.out) addPipeRules(jsonSchema, def.out);
      else if (isComputed(def, jsonSchema)) delete jsonSchema.default;
      if (unchecked) {
        const { $schema: _, ...own } = z.toJSONSchema(zodSchema, AS_INPUT);
        Object.assign(jsonSchema, { $comment: UNCHECKED + unchecked, allOf: [own] });
      }
    },
  }) as JsonSchema;
  const properties = (root.properties ?? {}) as Record<string, JsonSchema>;
  for (const [name, field] of Object.entries(object._zod.def.shape)) {
    if (marksOf(field).slot)
      properties[name] = {
        ...z.toJSONSchema(z.core.clone(field, field._zod.def), AS_INPUT),
        description: z.globalRegistry.get(field)?.description,
      };
  }
  return { ...root, description: z.globalRegistry.get(object)?.description };
}

/** The JSON Schema of a `zod/v3` object. Given a zod 4 schema, the converter would return one that accepts anything. */
export function readZod3(object: unknown): JsonSchema {
  return zodToJsonSchema(object as Parameters<typeof zodToJsonSchema>[0], {
    override: (definition) => {
      const { typeName, coerce, effect } = definition as { typeName: string; coerce?: true; effect?: { type: string } };
      const isTransform = effect && effect.type !== "refinement";
      const refused = REFUSALS[coerce ? "coerce" : isTransform ? "transform" : typeName.slice(3).toLowerCase()];
      return refused ? ({ [REFUSED]: refused } as object) : ignoreOverride;
    },
  });
}
