import { DefinitionError, type Path } from "../errors";
import { type Field, isObject, type JsonSchema, NUMBER_BOUNDS, type Scalar, type Shape, valueAt } from "./shape";

/** Put on a JSON Schema node by a reader that saw something JSON Schema would hide. Its value says what. */
export const REFUSED = "x-refused";
/** Put on a string's node by a reader that saw the flag `m`. It lists the patterns that have it. */
export const MULTILINE = "x-multiline-patterns";
/** Starts the `$comment` of an unchecked subtree, so that a saved schema reads back the same. */
export const UNCHECKED = "unchecked: ";

const OPEN_FIX = "Declare what may cross, or wrap it in unchecked(schema, reason)";
export const LOOSE_OBJECT: string = `a loose object or string-keyed record lets any key through. ${OPEN_FIX}`;

interface Reading {
  readonly root: JsonSchema;
  /** The references being read. One that is met again is recursive. */
  readonly open: Map<string, { link: { shape: Shape }; depth: number }>;
  readonly recursive: Map<string, { shape: Shape }>;
}

function definedOf(node: JsonSchema, keys: readonly string[]): object {
  return Object.fromEntries(keys.filter((key) => node[key] !== undefined).map((key) => [key, node[key]]));
}

function resolve(root: JsonSchema, ref: string): unknown {
  const [start, ...keys] = ref.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return start === "#" ? valueAt(root, keys) : undefined;
}

function readReference(ref: string, path: Path, reading: Reading): Shape {
  const open = reading.open.get(ref);
  if (open?.depth === path.length) throw new DefinitionError("a type cannot be one of its own options", path);
  if (open) reading.recursive.set(ref, open.link);
  const link = reading.recursive.get(ref) ?? { shape: { kind: "boolean" } };
  if (!reading.recursive.has(ref)) {
    reading.open.set(ref, { link, depth: path.length });
    link.shape = readNode(resolve(reading.root, ref), path, reading);
    reading.open.delete(ref);
  }
  return reading.recursive.has(ref) ? { kind: "recursive", link } : link.shape;
}

function readObject(node: JsonSchema, path: Path, reading: Reading): Shape {
  const { additionalProperties: rest, propertyNames, patternProperties, required = [] } = node;
  let properties = Object.entries(node.properties ?? {});
  const names = propertyNames === undefined ? undefined : readNode(propertyNames, path, reading);
  if (names?.kind === "enum" && rest) properties = names.values.map((name) => [String(name), rest]);
  else if (rest || names || patternProperties) {
    throw new DefinitionError(LOOSE_OBJECT, path);
  }
  const fields = new Map<string, Field>();
  for (const [name, property] of properties) {
    if (name in Object.prototype)
      throw new DefinitionError("every object inherits this name. Rename it", [...path, name]);
    const shape = readNode(property, [...path, name], reading);
    fields.set(name, { shape, optional: !(required as string[]).includes(name) });
  }
  return { kind: "object", fields };
}

function readArray(node: JsonSchema, path: Path, reading: Reading): Shape {
  // Draft 7 writes a tuple as a list under `items`.
  const [prefix, rest] = Array.isArray(node.items)
    ? [node.items, node.additionalItems]
    : [node.prefixItems, node.items];
  const isClosedTuple = prefix !== undefined && !rest;
  return {
    kind: "array",
    prefix: ((prefix ?? []) as unknown[]).map((item, index) => readNode(item, [...path, index], reading)),
    ...(!isClosedTuple && { items: readNode(rest, [...path, "*"], reading) }),
    ...definedOf(node, ["minItems", "maxItems"]),
  };
}

function readIntersection(parts: unknown[], path: Path, reading: Reading): Shape {
  const shapes = parts.map((part) => readNode(part, path, reading));
  if (shapes.length === 1) return shapes[0] as Shape;
  const fields = new Map<string, Field>();
  for (const shape of shapes) {
    if (shape.kind !== "object" || [...shape.fields.keys()].some((name) => fields.has(name))) {
      throw new DefinitionError(
        "only objects with different keys can be intersected. Use one schema, or extend()",
        path,
      );
    }
    for (const [name, field] of shape.fields) fields.set(name, field);
  }
  return { kind: "object", fields };
}

function readType(type: unknown, node: JsonSchema, path: Path, reading: Reading): Shape {
  switch (type) {
    case "string": {
      const parts = [node, ...((node.allOf ?? []) as JsonSchema[])];
      const patterns = parts.flatMap((part) => (part.pattern as string | undefined) ?? []);
      const multiline = node[MULTILINE] as string[] | undefined;
      const rules = definedOf(node, ["format", "minLength", "maxLength"]);
      return { kind: "string", patterns, ...(multiline && { multiline }), ...rules };
    }
    case "integer":
    case "number": {
      // zod bounds every integer by the safe range, which says nothing and which some providers reject.
      const bounds = NUMBER_BOUNDS.filter((bound) => Math.abs(node[bound] as number) !== Number.MAX_SAFE_INTEGER);
      return { kind: "number", integer: type === "integer", ...definedOf(node, bounds) };
    }
    case "boolean":
      return { kind: "boolean" };
    case "null":
      return { kind: "enum", values: [null] };
    case "array":
      return readArray(node, path, reading);
    case "object":
      return readObject(node, path, reading);
    default:
      throw new DefinitionError(`this type is open, or is not JSON. ${OPEN_FIX}`, path);
  }
}

function readStructure(node: JsonSchema, path: Path, reading: Reading): Shape {
  const { $comment, $ref, type, allOf } = node;
  if (typeof $comment === "string" && $comment.startsWith(UNCHECKED)) {
    const { $id: _, ...schema } = (allOf as JsonSchema[] | undefined)?.[0] ?? {};
    return { kind: "unchecked", reason: $comment.slice(UNCHECKED.length), schema };
  }
  if (node[REFUSED]) throw new DefinitionError(node[REFUSED] as string, path);
  if (typeof $ref === "string") {
    // Keywords beside a reference refine it, as in `named.max(3)`.
    const target = resolve(reading.root, $ref);
    const { $ref: _, ...siblings } = node;
    const isLeaf = isObject(target) && ["string", "number", "integer"].includes(target.type as string);
    if (isLeaf) return readNode({ ...target, ...siblings }, path, reading);
    const shape = readReference($ref, path, reading);
    return shape.kind === "array" ? { ...shape, ...definedOf(node, ["minItems", "maxItems"]) } : shape;
  }
  const values = ("const" in node ? [node.const] : node.enum) as Scalar[] | undefined;
  if (values?.every((value) => typeof value !== "object" || value === null)) return { kind: "enum", values };
  // zod/v3 writes "undefined" as a branch that nothing fits, and a string's alternative formats as branches.
  const options = ((node.anyOf ?? node.oneOf) as JsonSchema[] | undefined)?.filter((option) => !option?.not);
  if (options && type !== "string")
    return { kind: "union", options: options.map((option) => readNode(option, path, reading)) };
  if (Array.isArray(type)) return { kind: "union", options: type.map((one) => readType(one, node, path, reading)) };
  if (Array.isArray(allOf) && type !== "string") return readIntersection(allOf, path, reading);
  return readType(type, node, path, reading);
}

function readNode(node: unknown, path: Path, reading: Reading): Shape {
  const schema = isObject(node) ? node : {};
  return { ...readStructure(schema, path, reading), ...definedOf(schema, ["description", "default"]) };
}

/** Reads a JSON Schema (draft 7 or 2020-12) into a shape, or throws a DefinitionError at the first open construct. */
export function readShape(root: JsonSchema): Shape {
  return readNode(root, [], { root, open: new Map(), recursive: new Map() });
}
