import * as z from "zod/v4";
import { ignoreOverride, zodToJsonSchema } from "zod-to-json-schema";
import { type Marks, marksOf } from "./marks";
import { LOOSE_OBJECT, MULTILINE, REFUSED, UNCHECKED } from "./read-shape";
import type { JsonSchema } from "./shape";
import { inputJsonSchema } from "./zod-json-schema";
import { type Zod3Schema, zod3Fields, zod4FieldsIn } from "./zod3";

const IN_MAP = "Declare the type that crosses, and convert in an adapter's map";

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
  checks?: { _zod: { def: { error?: unknown; fn?: object; tx?: object; pattern?: RegExp } } }[];
  pattern?: RegExp;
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

/** Put on a JSON Schema node whose schema may not leave its own output as it is. */
export const OVERWRITES = "x-overwrites";

/**
 * zod's `trim` and its changes of case are overwrites too, which only their source tells from a user's. They are
 * harmless unless a check comes before them, which their output might fail.
 */
function mayUnsettle({ checks = [] }: Zod4Definition): boolean {
  if (!checks.some(({ _zod }) => _zod.def.tx)) return false;
  const sourceOf = ({ _zod }: { _zod: { def: object } }): string => `${(_zod.def as { tx?: object }).tx}`;
  const tidying = [z.trim(), z.toLowerCase(), z.toUpperCase()].map(sourceOf);
  const last = checks.findLastIndex(({ _zod }) => _zod.def.tx);
  return checks.slice(0, last + 1).some((check) => !tidying.includes(sourceOf(check)));
}

/** A pipe's JSON Schema is that of its first half, and a model must also be told what the second demands. */
function addPipeRules(jsonSchema: JsonSchema, out: z.core.$ZodType): void {
  const { $schema: _, type, enum: values, ...rules } = inputJsonSchema(out);
  if (type !== jsonSchema.type || (type !== "string" && type !== "number")) return;
  // As a pattern, so that the projector leaves "High" for `toLowerCase()` to mend.
  const escaped = (values as string[] | undefined)?.map((value) => `${value}`.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  Object.assign(jsonSchema, rules, escaped && type === "string" && { pattern: `^(?:${escaped.join("|")})$` });
}

/** JSON Schema drops a pattern's flags, and `m` changes what a reviewer may conclude from `^` and `$`. */
function markMultiline(jsonSchema: JsonSchema, patterns: readonly (RegExp | undefined)[]): void {
  const sources = patterns.flatMap((pattern) => (pattern?.multiline ? pattern.source : []));
  if (sources.length) jsonSchema[MULTILINE] = sources;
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
  const root = inputJsonSchema(z.core.clone(object, object._zod.def), (zodSchema, jsonSchema) => {
    const def = zodSchema._zod.def as Zod4Definition;
    for (const check of def.checks ?? []) {
      const { error } = check._zod.def;
      if (typeof error === "function" && error.length === 0) fixedMessages.add(error());
    }
    const { unchecked } = marksOf(zodSchema);
    const refused = refusalOf(def);
    if (refused) jsonSchema[REFUSED] = refused;
    else if (def.out) addPipeRules(jsonSchema, def.out);
    else if (isComputed(def, jsonSchema)) delete jsonSchema.default;
    const defs = def.out ? [def, def.out._zod.def as Zod4Definition] : [def];
    markMultiline(
      jsonSchema,
      defs.flatMap(({ pattern, checks = [] }) => [pattern, ...checks.map(({ _zod }) => _zod.def.pattern)]),
    );
    if (mayUnsettle(def)) jsonSchema[OVERWRITES] = true;
    if (unchecked) {
      const { $schema: _, ...own } = inputJsonSchema(zodSchema);
      Object.assign(jsonSchema, { $comment: UNCHECKED + unchecked, allOf: [own] });
    }
  });
  return { ...root, description: z.globalRegistry.get(object)?.description };
}

interface Zod3Definition {
  /** Absent from a zod 4 definition. */
  typeName?: string;
  coerce?: boolean;
  effect?: { type: string };
  description?: string;
  checks?: { regex?: RegExp }[];
  handoffMarks?: Marks;
}

const ZOD_4_IN_3 = "a zod 3 schema cannot hold this zod 4 one. Make it a top-level field of a plain shape";

function zod3RefusalOf({ typeName, coerce, effect }: Zod3Definition): string | undefined {
  if (!typeName) return ZOD_4_IN_3;
  if (typeName === "ZodDate") return REFUSALS.date?.replace("z.iso", "z.string()");
  const isTransform = effect && effect.type !== "refinement";
  return REFUSALS[coerce ? "coerce" : isTransform ? "transform" : typeName.slice(3).toLowerCase()];
}

/** The JSON Schema of a zod 3 object. Given a zod 4 schema, the converter would return one that accepts anything. */
export function readZod3(object: Zod3Schema, fixedMessages: Set<string>): JsonSchema {
  const { properties, $defs } = readZod4(z.object(zod4FieldsIn(object)), fixedMessages);
  const inZod4 = new Map(Object.entries(properties as Record<string, JsonSchema>));
  const root = zodToJsonSchema(object, {
    override: (definition, { currentPath: [, keyword, name = "", ...deeper] }) => {
      const def = definition as Zod3Definition;
      const written = keyword === "properties" && !deeper.length && inZod4.get(name);
      if (written)
        return "_parse" in (zod3Fields(object)[name] as object)
          ? written
          : { [REFUSED]: written[REFUSED] ?? ZOD_4_IN_3 };
      const reason = def.typeName && def.handoffMarks?.unchecked;
      if (reason) {
        const { $schema: _, ...own } = zodToJsonSchema({ _def: def } as Zod3Schema);
        return { $comment: UNCHECKED + reason, allOf: [own], description: def.description };
      }
      const refused = zod3RefusalOf(def);
      return refused ? ({ [REFUSED]: refused } as object) : ignoreOverride;
    },
    postProcess(written, definition) {
      const patterns = (definition as Zod3Definition).checks?.map(({ regex }) => regex);
      if (written && patterns) markMultiline(written as JsonSchema, patterns);
      return written;
    },
  });
  return { ...root, $defs };
}
