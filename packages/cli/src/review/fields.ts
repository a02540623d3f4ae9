import { type ContractModel, describeShape, type Shape, type StringShape } from "@handoff-contract/core/internal";
import { joinPath } from "../paths";

/** How much a field can carry, from least to most. */
const OPENNESS = ["constrained", "free text", "unchecked"] as const;
export type Openness = (typeof OPENNESS)[number];

/** One declared place in a payload. Where union branches share it, it stands for them all. */
export interface FieldRow {
  readonly path: string;
  /** The last key in the path. */
  readonly name: string;
  /** What it holds, in words. Empty for a list or an object, whose contents have rows of their own. */
  readonly holds: Set<string>;
  optional: boolean;
  openness: Openness;
  description: string | undefined;
  /** Why it is unchecked. */
  reason: string | undefined;
  /** Whether it or anything in it is a string, a number or unchecked, and so could be a secret. */
  carriesData: boolean;
  /** For a later use of a recursive type, the path at which its fields are listed. */
  sameAs?: string;
}

const NARROW_FORMATS = /^(date|time|date-time|duration|email|hostname|ipv4|ipv6|uuid)$/;
const OPEN_REPEAT = /((?<!\\)\.|\[\^[^\]]*\]|\[\\s\\S\])[*+]/;

/** A string is free text unless a format or a pattern holds it from end to end. `startsWith` does not. */
function isFreeText({ format = "", patterns }: StringShape): boolean {
  const holds = (pattern: string): boolean => /^\^.*\$$/s.test(pattern) && !OPEN_REPEAT.test(pattern);
  return !NARROW_FORMATS.test(format) && !patterns.some(holds);
}

function mostOpen(a: Openness, b: Openness): Openness {
  return OPENNESS.indexOf(a) > OPENNESS.indexOf(b) ? a : b;
}

/** Every declared field at every depth, in order. A recursive type is listed where it is first used. */
export function listFields({ shape: root }: ContractModel): FieldRow[] {
  const rows = new Map<string, FieldRow>();
  const firstUse = new Map<object, string>();

  function visit(shape: Shape, path: string, name: string, optional: boolean): boolean {
    const row: FieldRow = rows.get(path) ?? {
      path,
      name,
      holds: new Set(),
      optional,
      openness: "constrained",
      description: undefined,
      reason: undefined,
      carriesData: false,
    };
    rows.set(path, row);
    row.optional ||= optional;
    row.description ??= shape.description;
    row.carriesData = visitContents(shape, row, optional) || row.carriesData;
    return row.carriesData;
  }

  function visitContents(shape: Shape, row: FieldRow, optional: boolean): boolean {
    const { path, name } = row;
    switch (shape.kind) {
      case "union":
        return shape.options.map((option) => visit(option, path, name, optional)).includes(true);
      case "recursive": {
        const earlier = firstUse.get(shape.link);
        if (earlier !== undefined) {
          row.sameAs = earlier;
          row.holds.add(`the same as ${earlier || "the whole payload"}`);
          return true;
        }
        firstUse.set(shape.link, path);
        return visit(shape.link.shape, path, name, optional);
      }
      case "object":
        return [...shape.fields]
          .map(([key, field]) => visit(field.shape, joinPath(path, key), key, optional || field.optional))
          .includes(true);
      case "array": {
        const items = shape.prefix.map((item, index) => visit(item, `${path}[${index}]`, name, optional));
        return (shape.items && visit(shape.items, `${path}[]`, name, optional)) || items.includes(true);
      }
      case "unchecked":
        row.reason = shape.reason;
        row.openness = "unchecked";
        break;
      case "string":
        if (isFreeText(shape)) row.openness = mostOpen(row.openness, "free text");
    }
    row.holds.add(describeShape(shape));
    return shape.kind !== "enum" && shape.kind !== "boolean";
  }

  visit(root, "", "", false);
  const all = [...rows.values()].slice(1);
  for (const row of all) {
    const { sameAs } = row;
    if (sameAs === undefined) continue;
    const within = all.filter(({ path }) => path.startsWith(sameAs) && /^($|[.[])/.test(path.slice(sameAs.length)));
    row.openness = within.map(({ openness }) => openness).reduce(mostOpen, row.openness);
  }
  return all;
}
