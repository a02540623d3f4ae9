import type { Receipt } from "@handoff-contract/core";
import {
  acceptsNull,
  type ConcreteShape,
  checkTextLength,
  childrenAt,
  formatPath,
  isObject,
  isRounded,
  MAX_DEPTH,
  type ObjectShape,
  optionsOf,
  type Path,
  refusal,
  type Shape,
} from "@handoff-contract/core/internal";

export type Repairs = Receipt["repairs"][number][];

interface Mending {
  readonly repairs: Repairs;
  readonly maxBytes: number;
  /** How many more values may be visited. What is left unvisited is too large to pass anyway. */
  allowance: number;
}

function note(mending: Mending, path: Path, repair: string): void {
  mending.repairs.push({ path: formatPath(path), repair });
}

/** JSON text with the raw line breaks and tabs inside its strings escaped. */
function withBreaksEscaped(text: string): string {
  let isInString = false;
  return text.replace(/\\.|["\n\r\t]/gs, (found) => {
    if (found === '"') isInString = !isInString;
    return isInString && /^\s/.test(found) ? JSON.stringify(found).slice(1, -1) : found;
  });
}

/** Whether parsing would change the digits of a whole number, such as a 19-digit id. */
function losesDigits(json: string): boolean {
  if (!/\d{16}/.test(json)) return false;
  const bare = json.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  return (bare.match(/[\d.eE+-]{16,}/g) ?? []).some((token) => /^-?\d+$/.test(token) && isRounded(token));
}

/** Reads JSON text, fenced or not. Text that is cut off stays unread: completing it would invent data. */
function decode(text: string, path: Path, mending: Mending): unknown {
  checkTextLength(text, mending.maxBytes);
  const trimmed = text.trim();
  const isFenced = trimmed.length > 6 && trimmed.startsWith("```") && trimmed.endsWith("```");
  const written = isFenced ? trimmed.slice(3, -3).replace(/^[a-z]*/i, "") : trimmed;
  const json = withBreaksEscaped(written);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (losesDigits(json)) {
    throw refusal("invalid_json", "a number is too long to keep its digits. Send it in a text field, in quotes");
  }
  if (json !== written) note(mending, path, "escaped_line_break");
  if (isFenced) note(mending, path, "removed_fence");
  return value;
}

function mendString(text: string, options: ConcreteShape[], path: Path, mending: Mending): unknown {
  const listed = options.flatMap((option) => (option.kind === "enum" ? option.values : []));
  if (listed.includes(text) || options.some(({ kind }) => kind === "string" || kind === "unchecked")) return text;

  const recased = new Set(
    listed.filter((value) => typeof value === "string" && value.toLowerCase() === text.toLowerCase()),
  );
  if (recased.size === 1) {
    note(mending, path, "enum_case");
    return [...recased][0];
  }
  // Only where an array or object is expected, so "true" never becomes a boolean.
  const expects = (kind: Shape["kind"]): boolean => options.some((option) => option.kind === kind);
  if (!expects("array") && !expects("object")) return text;
  const decoded = decode(text, path, mending);
  if (Array.isArray(decoded) ? !expects("array") : !isObject(decoded) || !expects("object")) return text;
  note(mending, path, "decoded_json");
  return mend(decoded, { kind: "union", options }, path, mending);
}

/** The branches of a union that the value's tags allow, whatever their case. */
function plausibleBranches(value: Record<string, unknown>, branches: ObjectShape[]): ObjectShape[] {
  const plausible = branches.filter(({ fields }) =>
    [...fields].every(([name, { shape, optional }]) => {
      const given = value[name];
      if (shape.kind !== "enum" || optional || (typeof given === "object" && given !== null)) return true;
      return shape.values.some((listed) => `${listed}`.toLowerCase() === String(given).toLowerCase());
    }),
  );
  return plausible.length ? plausible : branches;
}

function mendObject(value: Record<string, unknown>, objects: ObjectShape[], path: Path, mending: Mending): unknown {
  const branches = objects.length > 1 ? plausibleBranches(value, objects) : objects;
  const entries = Object.entries(value).flatMap(([key, child]): [string, unknown][] => {
    const fields = branches.flatMap((branch) => branch.fields.get(key) ?? []);
    // An unlisted key stays, for the contract to refuse.
    if (!fields.length) return [[key, child]];
    const shape: Shape = { kind: "union", options: fields.map((field) => field.shape) };
    if (child === null && fields.some(({ optional }) => optional) && !acceptsNull(shape)) {
      note(mending, [...path, key], "dropped_null");
      return [];
    }
    return [[key, mend(child, shape, [...path, key], mending)]];
  });
  return Object.fromEntries(entries);
}

function mend(value: unknown, shape: Shape, path: Path, mending: Mending): unknown {
  if (path.length > MAX_DEPTH || --mending.allowance < 0) return value;
  const options = optionsOf(shape);
  if (typeof value === "string") return mendString(value, options, path, mending);
  if (Number.isSafeInteger(value) && options.some((option) => option.kind === "string" && option.isKey)) {
    note(mending, path, "quoted_key");
    return String(value);
  }
  if (Array.isArray(value) && value.length <= mending.allowance) {
    return value.map((item, index) => {
      const itemShapes = childrenAt(shape, index);
      return itemShapes.length ? mend(item, { kind: "union", options: itemShapes }, [...path, index], mending) : item;
    });
  }
  const objects = options.filter((option) => option.kind === "object");
  return isObject(value) && objects.length ? mendObject(value, objects, path, mending) : value;
}

/** Undoes the slips that models make in form, where only one reading is possible. The caller's value is not changed. */
export function repairArguments(
  args: unknown,
  shape: ObjectShape,
  maxBytes: number,
): { value: Record<string, unknown>; repairs: Repairs } {
  const mending: Mending = { repairs: [], maxBytes, allowance: maxBytes };
  // Providers send empty text for a call with no arguments.
  const given = typeof args === "string" ? (args.trim() ? decode(args, [], mending) : {}) : args;
  const value = mend(given, shape, [], mending);
  if (isObject(value)) return { value, repairs: mending.repairs };
  throw refusal(
    "invalid_json",
    "the arguments must be one complete JSON object. If they were cut off, send shorter ones",
  );
}
