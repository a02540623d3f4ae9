import { DefinitionError } from "@handoff-contract/core";
import { hasMethod, kindOf, toBytes } from "../kinds";
import { appendKey } from "../paths";

/** One text or byte string that a receiver could read, and where it stands in what it was given. */
export interface Part {
  readonly at: string;
  readonly content: string | Uint8Array;
}

const MAX_VALUES = 200_000;
const MAX_DEPTH = 200;
const STACK_FRAMES = /\n\s+at .*/g;
const KEYED_COLLECTIONS = ["Map", "Headers", "FormData", "URLSearchParams"];

type Entry = readonly [at: string, value: unknown];

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    // What cannot be read here cannot be read by a receiver either.
    return undefined;
  }
}

/** Own and inherited, hidden or not, with getters: whatever code that holds the object can reach by name. */
function* properties(object: object, at: string): Generator<Entry> {
  const keys = new Set(Reflect.ownKeys(object));
  let parent = Object.getPrototypeOf(object);
  for (; parent && !Object.hasOwn(parent, "isPrototypeOf"); parent = Object.getPrototypeOf(parent)) {
    for (const key of Object.getOwnPropertyNames(parent)) keys.add(key);
  }
  for (const key of keys) {
    const value = attempt(() => Reflect.get(object, key));
    if (typeof value === "function") continue;
    yield [`a key of ${at}`, String(key)];
    // Frames say who called, which differs from run to run.
    const shown = key === "stack" && typeof value === "string" ? value.replace(STACK_FRAMES, "") : value;
    yield [appendKey(at, String(key)), shown];
  }
  if (hasMethod(object, "toJSON")) yield [`${at}.toJSON()`, attempt(() => object.toJSON())];
}

function* items(collection: Iterable<unknown>, at: string): Generator<Entry> {
  let index = 0;
  for (const item of collection) yield [appendKey(at, index++), item];
}

function* pairs(collection: Iterable<[unknown, unknown]>, at: string): Generator<Entry> {
  for (const [key, value] of collection) {
    yield [`a key of ${at}`, key];
    yield [`${at}.get(${typeof key === "string" ? JSON.stringify(key) : "…"})`, value];
  }
}

/** A value can be split between chunks, so chunks of text or bytes are joined. */
async function drain(stream: AsyncIterable<unknown>, at: string): Promise<unknown> {
  const chunks: unknown[] = [];
  for await (const chunk of stream) {
    if (chunks.push(chunk) > MAX_VALUES) throw tooLarge(at);
  }
  if (chunks.every((chunk) => typeof chunk === "string")) return chunks.join("");
  return chunks.every(toBytes) ? new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer() : chunks;
}

function* httpMessage(message: Request | Response, at: string): Generator<Entry> {
  for (const key of ["url", "method", "referrer", "status", "statusText", "headers"]) {
    yield [`${at}.${key}`, Reflect.get(message, key)];
  }
  if (message.bodyUsed) throw new DefinitionError(`the body of ${at} has been read already. Return a clone()`);
  yield [`${at}.body`, message.clone().arrayBuffer()];
}

function childrenOf(value: object, at: string): Iterable<Entry> {
  if (Array.isArray(value)) return items(value, at);
  const kind = kindOf(value);
  if (KEYED_COLLECTIONS.includes(kind)) return pairs(value as Map<unknown, unknown>, at);
  if (kind === "Request" || kind === "Response") return httpMessage(value as Request, at);
  if (kind === "Date") return [[at, (value as Date).toJSON()]];
  if (["URL", "RegExp", "String", "Number"].includes(kind)) return [[at, String(value)]];
  if (kind === "Blob" || kind === "File") {
    return [
      [`${at}.name`, (value as File).name],
      [at, (value as Blob).arrayBuffer()],
    ];
  }
  if (hasMethod(value, Symbol.asyncIterator)) return [[at, drain(value as AsyncIterable<unknown>, at)]];
  if (!hasMethod(value, Symbol.iterator)) return properties(value, at);
  return (function* () {
    yield* items(value as Iterable<unknown>, at);
    yield* properties(value, at);
  })();
}

function tooLarge(at: string): DefinitionError {
  return new DefinitionError(
    `${at.slice(0, 80)} is past the limit of ${MAX_VALUES} values and ${MAX_DEPTH} levels. Return only what the receiver sees`,
  );
}

/** Takes any value apart into the texts and bytes in it. Promises are awaited and streams are read to their end. */
export async function readOutput(output: unknown, name: string): Promise<Part[]> {
  const parts: Part[] = [];
  const seen = new Set<unknown>();
  const open: Iterator<Entry>[] = [[[name, output] as const].values()];
  for (let count = 0; open.length; count++) {
    const next = (open.at(-1) as Iterator<Entry>).next();
    if (next.done) {
      open.pop();
      continue;
    }
    const [at, given] = next.value;
    if (count > MAX_VALUES || open.length > MAX_DEPTH) throw tooLarge(at);
    const value = kindOf(given) === "Promise" ? await given : given;
    if (value === undefined || typeof value === "function" || seen.has(value)) continue;
    if (typeof value !== "object" || value === null) {
      parts.push({ at, content: String(value) });
      continue;
    }
    seen.add(value);
    const bytes = toBytes(value);
    if (bytes) parts.push({ at, content: bytes });
    else open.push(childrenOf(value, at)[Symbol.iterator]());
  }
  return parts;
}
