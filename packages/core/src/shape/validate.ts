import { callHook, type HandoffIssue, type Path, refusal } from "../errors";
import { describeShape } from "./describe";
import type { Fields, ForeignIssue } from "./read-fields";
import { childrenAt, isObject, type Shape, valueAt } from "./shape";

/** Rewrites a validator's issue from the schema alone: its own message and path can both hold input. */
function restate(issue: ForeignIssue, fields: Fields): HandoffIssue {
  const path: (string | number)[] = [];
  let shape: Shape = fields.shape;
  for (const segment of issue.path ?? []) {
    const key = (typeof segment === "object" ? segment.key : segment) as string | number;
    const options = childrenAt(shape, key);
    if (!options.length) break;
    path.push(key);
    shape = { kind: "union", options };
  }
  const rule = issue.code === "custom" ? " that passes the contract's refinement" : "";
  const message = fields.fixedMessages.has(issue.message) ? issue.message : `expected ${describeShape(shape)}${rule}`;
  return { code: "invalid_value", path, message };
}

/** Runs the user's validator on its own fields of a picked value. Fields that it fails keep their picked values. */
export function validate(fields: Fields, picked: Record<string, unknown>, issues: HandoffIssue[]): unknown {
  const own: Record<string, unknown> = {};
  for (const name of fields.shape.fields.keys()) if (picked[name] !== undefined) own[name] = picked[name];
  const result = callHook("a refinement", () => fields.validate(own));
  if (result instanceof Promise) {
    result.catch(() => {});
    throw refusal("hook_failed", "contracts validate synchronously, and this schema returned a promise");
  }
  if (!result.issues) return result.value;
  for (const issue of result.issues) issues.push(restate(issue, fields));
  return own;
}

function losesKeys(before: unknown, after: unknown): boolean {
  if (!isObject(before) && !Array.isArray(before)) return after === undefined;
  return Object.entries(before).some(([key, child]) => losesKeys(child, valueAt(after, [key])));
}

/** Validators take a union's first match, which may be narrower than the branch that the projector took. */
export function findDroppedFields(contested: readonly Path[], picked: unknown, validated: unknown): HandoffIssue[] {
  const message =
    "it passes only as a narrower branch of the union, which would drop fields. " +
    "Check its values; in the contract, list wider branches first or use a discriminated union";
  return contested
    .filter((path) => losesKeys(valueAt(picked, path), valueAt(validated, path)))
    .map((path) => ({ code: "ambiguous_value", path, message }));
}
