// Jest runs tests in a realm of their own, where `instanceof` fails on what Node makes. Tags work across realms.

/** The built-in kind of a value: "Map", "Date", "Request", "Object"… */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function hasMethod<Key extends PropertyKey>(value: object, key: Key): value is Record<Key, () => unknown> {
  return typeof Reflect.get(value, key) === "function";
}

export function toBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return kindOf(value).endsWith("ArrayBuffer") ? new Uint8Array(value as ArrayBuffer) : undefined;
}
