import { isObject } from "./shape";
import type { Walk } from "./walk";

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  // Judged by the chain's length, so that plain objects from another realm count.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies an unchecked subtree. Only plain JSON passes, so no `toJSON` or class instance decides what crosses. */
export function copyJson(value: unknown, walk: Walk, declared: number = walk.path.length): unknown {
  walk.spend(1);
  if (typeof value === "string" || Number.isFinite(value)) {
    walk.addText(`${value}`, typeof value as "string" | "number", declared);
    return value === 0 ? 0 : value;
  }
  if (value === null || typeof value === "boolean") return value;

  const copyChild = (key: string | number, child: unknown): unknown => {
    walk.path.push(key);
    if (typeof key === "string") walk.addText(key, "key", declared);
    const copy = copyJson(child, walk, declared);
    walk.path.pop();
    return copy;
  };
  if (Array.isArray(value)) return Array.from(value, (item, index) => copyChild(index, item));
  if (isPlainObject(value) && !Object.hasOwn(value, "__proto__")) {
    const entries = Object.entries(value).filter(([, child]) => child !== undefined);
    return Object.fromEntries(entries.map(([key, child]) => [key, copyChild(key, child)]));
  }
  const message = "expected plain JSON throughout, with no __proto__ key";
  walk.issues.push({ code: "invalid_type", path: walk.path.slice(0, declared), message });
  return undefined;
}
