import { isCommonChoice } from "../labels/common-words";
import type { Spares } from "../labels/lens";
import { optionsOf, type Shape } from "../shape/shape";

/** The name of every field at any depth, with the values that fields of that name list. */
function choicesByField(root: Shape): Map<string, Set<string>> {
  const fields = new Map<string, Set<string>>();
  const seen = new Set<Shape>();
  const visit = (shape: Shape, name: string): void => {
    const choices = fields.get(name) ?? new Set();
    fields.set(name, choices);
    for (const option of optionsOf(shape)) {
      if (option.kind === "enum") for (const value of option.values) choices.add(`${value}`);
      if (seen.has(option)) continue;
      seen.add(option);
      if (option.kind === "object") for (const [key, field] of option.fields) visit(field.shape, key);
      if (option.kind === "array") for (const item of [...option.prefix, option.items ?? []].flat()) visit(item, name);
    }
  };
  visit(root, "");
  return fields;
}

/**
 * Spares what a contract wrote into its payload, and what reads like a labelled value by chance: the name of a field,
 * and a choice such as `high` or `block_card`. A choice such as `asthma` is a copy like any other.
 */
export function declaredWords(root: Shape): Spares {
  let fields: Map<string, Set<string>> | undefined;
  return ({ text, place, isKey }, spans) => {
    fields ??= choicesByField(root);
    if (isKey) return fields.has(text);
    if (place.labels.length || !fields.get(place.key)?.has(text)) return false;
    return spans.every(({ start, end }) => isCommonChoice(text.slice(start, end)));
  };
}
