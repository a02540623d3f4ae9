// What goes into a fingerprint. Stored approvals depend on each form here, so none may change.
import { createHash } from "node:crypto";
import type { Policy } from "@handoff-contract/core";
import { type ContractModel, isObject, type Shape } from "@handoff-contract/core/internal";
import type { Change } from "./change";
import { ruleFacts } from "./rules";

function sortingKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A list whose order and repeats mean nothing. */
export function setOf(items: Iterable<unknown> = []): string[] {
  return [...new Set(Array.from(items, (item) => JSON.stringify(item, sortingKeys)))].sort();
}

/** The schema as a saved file holds it, less the words for readers. */
export function rulesOf(schema: object): unknown {
  const { description: _, ...rules } = JSON.parse(JSON.stringify(schema));
  return rules;
}

/** What a shape accepts. Descriptions and the order of fields are left out. */
export function shapeFacts(root: Shape): unknown {
  const links: object[] = [];
  function read(shape: Shape): unknown {
    const { kind } = shape;
    switch (kind) {
      case "string": {
        const flagged = shape.multiline ? [setOf(shape.multiline)] : [];
        return [kind, shape.format, setOf(shape.patterns), shape.minLength, shape.maxLength, ...flagged];
      }
      case "number": {
        const { integer, minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = shape;
        return [kind, integer, minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf];
      }
      case "boolean":
        return [kind];
      case "enum":
        return [kind, setOf(shape.values)];
      case "array":
        return [kind, shape.prefix.map(read), shape.items && read(shape.items), shape.minItems, shape.maxItems];
      case "object": {
        const fields = [...shape.fields].sort(([a], [b]) => (a < b ? -1 : 1));
        return [kind, fields.map(([name, field]) => [name, field.optional, read(field.shape)])];
      }
      case "union":
        return [kind, shape.options.map(read)];
      case "unchecked":
        return [kind, rulesOf(shape.schema)];
      case "recursive":
        if (links.includes(shape.link)) return [kind, links.indexOf(shape.link)];
        links.push(shape.link);
        return read(shape.link.shape);
    }
  }
  return read(root);
}

/** What a policy lets through. */
export function policyFacts({ sensitive = [], notSecret, mayContain = {}, leaks, fragments }: Policy): unknown {
  const exemptions = Object.entries(mayContain).flatMap(([field, rules = []]) =>
    rules.map((rule) => [field, ruleFacts(rule)]),
  );
  return [
    setOf(sensitive.map(ruleFacts)),
    setOf(notSecret),
    setOf(exemptions),
    leaks === "redact",
    fragments === "strict",
  ];
}

/** What a field's slot checks, or null for a plain field. */
export function slotFacts(model: ContractModel | undefined, field: string): unknown {
  const slot = model?.slots.get(field);
  return slot ? setOf([...(slot.terms?.demands ?? [])].map(([demand, sources]) => [demand, setOf(sources)])) : null;
}

/** Names one change of one contract, tool or flow, however it is worded. */
export function fingerprintOf({ contract, use, flow, kind, path, facts }: Change): string {
  const text = JSON.stringify([contract, use, flow, kind, path, facts], sortingKeys);
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
