export function processKey(name: string): symbol {
  return Symbol.for(`handoff-contract.${name}`);
}

/**
 * One value for every copy of the library in the process, since the ESM and CommonJS builds can both be loaded.
 * Copies of different releases share it too, so a change to a value's form needs a new name.
 */
export function processWide<Value>(name: string, create: () => Value): Value {
  const shared = globalThis as unknown as Record<symbol, Value>;
  const key = processKey(name);
  shared[key] ??= create();
  return shared[key] as Value;
}
