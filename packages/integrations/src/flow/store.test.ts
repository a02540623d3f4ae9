import { expect, it } from "vitest";
import { memoryStore } from "./store";

it("forgets whole conversations, the longest unused first, beyond either limit", () => {
  const store = memoryStore(2, 10);
  store.append("a", ["1"]);
  store.append("b", ["2"]);
  store.read("a");
  store.append("c", ["3"]);
  expect(["b", "a", "c"].map(store.read)).toEqual([[], ["1"], ["3"]]);
  store.append("c", ["123456789"]);
  expect(["a", "c"].map(store.read)).toEqual([[], ["3", "123456789"]]);
});
