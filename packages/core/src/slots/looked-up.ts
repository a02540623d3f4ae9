import { callHook, DefinitionError, type Path, refusal } from "../errors";
import { type AnyZod, itemSchemaOf } from "../shape/find-slots";
import { checkOptionNames } from "../shape/option-names";
import { type Field, isObject, type ObjectShape, optionsOf, type Shape } from "../shape/shape";
import { abandon, isThenable } from "../steps";
import type { Transcript } from "../transcript/transcript";
import {
  aroundSchema,
  type FromTranscript,
  type Resolving,
  type Scripting,
  type Slot,
  type SlotIssue,
  withInstruction,
} from "./slot";
import { answered, checkTools, MAX_SOUGHT, originOf } from "./sources/calls";
import { canonical, fitInFlow, fitterOf, hasDefault } from "./sources/fitter";
import { type Found, keyText, Records } from "./sources/records";
import { doubtFinder } from "./sources/staleness";

const NAME = "lookedUp";
const TEXT: Shape = { kind: "string", patterns: [], isKey: true };
const TOO_MANY = { code: "too_large", path: [], message: `at most ${MAX_SOUGHT} records can be looked up` };

/** A Standard Schema, such as one of zod's, that takes a tool's record and gives `Output`. */
interface Converter<Output> {
  readonly "~standard": {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Output } | undefined;
  };
}

type InputOf<Schema extends AnyZod> = NonNullable<NonNullable<Schema["~standard"]["types"]>["input"]>;
type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : Value;

interface Lookup {
  readonly tools: readonly string[];
  readonly parts: readonly string[];
  readonly convert: Converter<unknown> | undefined;
  readonly fit: (object: unknown) => unknown;
}

/** One record: the call that it was copied from, if any was, and why it may be stale. */
interface Source {
  readonly path: Path;
  readonly ref: string | null;
  readonly doubt?: string | undefined;
}

type Sources = readonly Source[] | "too_many";

function converted(convert: Converter<unknown>, object: unknown): unknown {
  const result = callHook("convert", () => convert["~standard"].validate(object));
  if (!isThenable(result))
    return (result as { issues?: unknown }).issues ? undefined : (result as { value: unknown }).value;
  // zod answers a transform that throws with a promise too.
  abandon(result);
  throw refusal("hook_failed", "convert threw, or returned a promise. It must be a synchronous schema");
}

function entriesOf(value: unknown): [Path, unknown][] {
  if (Array.isArray(value)) return value.map((item, index) => [[index], item]);
  return value === undefined || value === null ? [] : [[[], value]];
}

/** The shape of one record, and the field's shape with something else in each record's place. */
function recordIn(shape: Shape): { record: Shape | undefined; replace(other: Shape): Shape } {
  const options = optionsOf(shape);
  const [only, ...others] = options.filter((one) => one.kind !== "enum" || `${one.values}` !== "");
  const isList = only?.kind === "array";
  const record = others.length || (isList && only.prefix.length) ? undefined : isList ? only.items : only;
  const replace = (other: Shape): Shape => {
    const own = isList ? { ...only, items: other } : other;
    const whole: Shape = options.length > 1 ? { kind: "union", options: [own, { kind: "enum", values: [null] }] } : own;
    return shape.description ? { ...whole, description: shape.description } : whole;
  };
  return { record, replace };
}

function acceptsKeyAlone({ parts, convert }: Lookup, records: readonly ObjectShape[]): boolean {
  if (!convert)
    return records.some(({ fields }) => [...fields].every(([name, { optional }]) => optional || parts.includes(name)));
  return ["1", 1].some((value) => {
    try {
      return converted(convert, Object.fromEntries(parts.map((part) => [part, value]))) !== undefined;
    } catch {
      return false;
    }
  });
}

function define(lookup: Lookup, field: Field, name: string): Field {
  const { record } = recordIn(field.shape);
  const records = record ? optionsOf(record) : [];
  if (!records.length || !records.every((one) => one.kind === "object") || field.shape.default !== undefined) {
    throw new DefinitionError("lookedUp() takes an object or a list of objects, with no default", [name]);
  }
  if (records.some((one) => hasDefault(one))) {
    throw new DefinitionError("a default would be shown as copied from the tool. Make that field optional", [name]);
  }
  if (acceptsKeyAlone(lookup, records)) {
    const schema = lookup.convert ? "convert" : "the record";
    throw new DefinitionError(`${schema} must require a field besides the key, or an error would pass for a record`, [
      name,
    ]);
  }
  return field;
}

function written({ tools, parts }: Lookup, field: Field): Field {
  const fields = new Map(parts.map((part) => [part, { shape: TEXT, optional: false }]));
  const shape = recordIn(field.shape).replace(parts.length > 1 ? { kind: "object", fields } : TEXT);
  const instruction = `Give only the ${parts.join(" and ")} of a record that ${tools.join(" or ")} returned. The receiver is given the record itself.`;
  return withInstruction({ ...field, shape }, instruction);
}

function problemWith(found: Found | undefined, { tools, parts }: Lookup): Omit<SlotIssue, "path"> | undefined {
  const key = parts.join(" and ");
  if (!found) {
    const message = `no result of ${tools.join(" or ")} holds a record with this ${key}. Copy it exactly, or look it up first`;
    return { code: "not_in_source", message };
  }
  if (!("problem" in found)) return undefined;
  const { ref } = found.call;
  return found.problem === "twins"
    ? {
        code: "ambiguous_value",
        message: `${ref} holds differing records with this ${key}. Look it up alone, or leave it out`,
      }
    : {
        code: "not_in_source",
        message: `${ref}, the latest result for this ${key}, holds no whole record. Look it up again, or leave it out`,
      };
}

function recordsOf(lookup: Lookup, { calls }: Transcript): Records {
  return new Records(answered(calls, lookup.tools), lookup.parts, lookup.fit);
}

/** Puts each key's record in its place. If any has none, nulls stand in for them all. */
function copyRecords(lookup: Lookup, value: unknown, transcript: Transcript, { repaired }: Resolving) {
  const entries = entriesOf(value);
  // A key that was left in place would be validated as a record, and reported again.
  const holes = Array.isArray(value) ? value.map(() => null) : null;
  if (entries.length > MAX_SOUGHT) return { value: holes, issues: [TOO_MANY] };
  const [records, doubtOf] = [recordsOf(lookup, transcript), doubtFinder(lookup.tools, transcript)];
  const issues: SlotIssue[] = [];
  const distinct = new Map<string, Found & { record: unknown }>();
  for (const [path, given] of entries) {
    const key = isObject(given) ? lookup.parts.map((part) => given[part]) : [given];
    // A key of the wrong type has been reported already.
    if (key.includes(undefined)) return { value: holes, issues };
    const found = records.get(key);
    const problem = problemWith(found, lookup);
    if (problem) issues.push({ ...problem, path });
    else if (distinct.has(canonical(key))) repaired(path, "dropped_repeat");
    else distinct.set(canonical(key), found as Found & { record: unknown });
  }
  if (issues.length) return { value: holes, issues };
  const [all, isList] = [[...distinct.values()], Array.isArray(value)];
  const sources = all.map((found, at) => ({
    path: isList ? [at] : [],
    ref: originOf(found.call),
    doubt: doubtOf(found),
  }));
  return { value: isList ? all.map(({ record }) => record) : (all[0]?.record ?? value), sources };
}

/** For records that a program wrote: each must equal the latest record of a key that no other has used. */
function matchRecords(lookup: Lookup, value: unknown, transcript: Transcript): Sources {
  const entries = entriesOf(value);
  if (entries.length > MAX_SOUGHT) return "too_many";
  const doubtOf = doubtFinder(lookup.tools, transcript);
  const alike = new Map<string, Found[]>();
  for (const found of recordsOf(lookup, transcript).all()) {
    const text = "record" in found && canonical(found.record);
    if (text && !alike.get(text)?.push(found)) alike.set(text, [found]);
  }
  return entries.map(([path, record]) => {
    const unused = alike.get(canonical(record)) ?? [];
    // It could be any of them, so it is as doubtful as the most doubtful.
    const [found] = unused.splice(Math.max(0, unused.findIndex(doubtOf)), 1);
    return { path, ref: found ? originOf(found.call) : null, doubt: found && doubtOf(found) };
  });
}

function script({ tools, parts, fit }: Lookup, value: unknown, { call, asToolRecord }: Scripting): unknown {
  const keys = entriesOf(value).map(([, record], index) => {
    const output = asToolRecord(record, (object) => fit(object) !== undefined);
    const input = Object.fromEntries(parts.map((part) => [part, output[part] ?? `key_${index + 1}`]));
    call({ tool: tools[0] as string, input, output: { ...output, ...input } });
    const texts = parts.map((part) => [part, keyText(input[part])] as const);
    return parts.length > 1 ? Object.fromEntries(texts) : texts[0]?.[1];
  });
  return Array.isArray(value) ? keys : (keys[0] ?? value);
}

function slotFor(lookup: Lookup): Slot<unknown, Sources> {
  const { tools, parts } = lookup;
  const keyOf = (record: Record<string, unknown>): unknown =>
    parts.every((part) => part in record) ? canonical(parts.map((part) => record[part])) : record;
  return {
    stands: "field",
    isCopied: true,
    define: (field, name) => define(lookup, field, name),
    written: (field) => written(lookup, field),
    resolve(value, context) {
      const { byModel, transcript, remembered } = context;
      if (!byModel || !transcript) return { value };
      const fit = remembered ? fitInFlow(lookup.fit, remembered, Boolean(lookup.convert)) : lookup.fit;
      return copyRecords({ ...lookup, fit }, value, transcript, context);
    },
    locate: (value, transcript) => matchRecords(lookup, value, transcript),
    check(_, { sources = [] }) {
      if (sources === "too_many") return [TOO_MANY];
      const message = `not the latest record that ${tools.join(" or ")} returned for any ${parts.join(" and ")}`;
      return sources.flatMap(({ path, ref }) => (ref ? [] : { code: "not_in_source", path, message, waivable: true }));
    },
    traced(_, sources) {
      const all = sources === "too_many" ? [] : sources;
      const found = all.flatMap(({ path, ref, doubt }) => {
        const warning = doubt && `may be stale: ${doubt}`;
        return ref ? { path, note: `copied from ${ref}`, warning } : [];
      });
      return { isWhole: found.length > 0 && found.length === all.length, parts: found };
    },
    checkName: NAME,
    terms: {
      summary: `copied from the results of ${tools.join(", ")}, by ${parts.join(" and ")}`,
      demands: new Map([
        [
          `it is the latest record for its ${parts.toSorted().join(" and ")}`,
          tools.map((tool) => `a result of ${tool}`),
        ],
      ]),
    },
    mendSample: (value) =>
      Array.isArray(value) ? [...new Map(value.map((one) => [keyOf(one), one])).values()] : value,
    script: (value, scripting) => script(lookup, value, scripting),
  };
}

/**
 * A record, or a list of them, that the model names by `key`. The library copies the latest one with that key from the
 * results of `tools`, through `schema`. `convert` is a schema from the tool's record to yours, where the two differ.
 *
 * @example
 * orders: lookedUp(z.array(z.object({ id: z.string(), total: z.number() })), { tools: ["get_order"], key: "id" })
 */
export function lookedUp<Schema extends AnyZod>(
  schema: Schema,
  options: {
    tools: readonly string[];
    /** The field of the tool's record that tells it from others, or several that do so together. */
    key: string | readonly string[];
    convert?: Converter<ItemOf<InputOf<NoInfer<Schema>>>>;
  },
): Schema & FromTranscript {
  checkOptionNames(options ?? {}, ["tools", "key", "convert"]);
  const { tools, key, convert } = options ?? {};
  const parts = [...new Set([key].flat())];
  checkTools(NAME, tools);
  if (!parts.length || parts.some((part) => typeof part !== "string" || !part || part in Object.prototype)) {
    throw new DefinitionError('lookedUp() needs key, the name of a field or a list of them: { key: "order_id" }');
  }
  if (convert !== undefined && typeof convert?.["~standard"]?.validate !== "function") {
    throw new DefinitionError("convert must be a schema, such as z.object({ … }).transform(…), so that it can refuse");
  }
  let fitRecord: Lookup["fit"] | undefined;
  const fit = (object: unknown): unknown => {
    fitRecord ??= fitterOf(itemSchemaOf(schema));
    return fitRecord(convert ? converted(convert, object) : object);
  };
  return aroundSchema(NAME, schema, slotFor({ tools: [...tools], parts, convert, fit }));
}
