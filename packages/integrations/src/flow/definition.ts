import { DefinitionError, type Detector } from "@handoff-contract/core";
import {
  checkOptionNames,
  type Delivery,
  didYouMean,
  type FlowTerms,
  isObject,
  LABEL_NAME,
  LabelRules,
  pathRules,
} from "@handoff-contract/core/internal";
import { readSecrets } from "../shared/secrets";
import { type FlowStore, memoryStore } from "./store";

/** The argument of `defineFlow`. */
export interface FlowDefinition<Label extends string, Reader extends string> {
  /** From each label to the rules that find its values: keys and paths at any depth, patterns and detectors. */
  labels: Readonly<Record<Label, readonly (string | RegExp | Detector)[]>>;
  /** From each agent, tool or person to the labels that it may see. */
  readers: Readonly<Record<Reader, readonly NoInfer<Label>[]>>;
  /** Must keep a conversation for as long as its history is kept. Default: this process's memory, for the 10,000 latest. */
  store?: FlowStore | undefined;
  /** Encrypts what is stored. A random string of at least 32 characters. In a list, the first seals and any opens. */
  secret?: string | readonly string[];
}

/** A definition, checked. */
export interface FlowModel extends FlowTerms {
  readonly rules: LabelRules;
  readonly store: FlowStore;
  readonly secrets: readonly string[];
  /** From the name of each tool that was wrapped in this process to the readers that it was wrapped for. */
  readonly wrapped: Map<string, Set<string>>;
  /** From each wrapped function to the reader of its results. */
  readonly callers: WeakMap<object, string>;
  /** The testing kit listens here. */
  readonly watchers: Set<(delivery: Delivery) => void>;
}

function unknownName(kind: string, name: unknown, known: readonly string[]): string {
  const hint = (typeof name === "string" && didYouMean(name, known)) || `. There is: ${known.join(", ")}`;
  return `the flow has no ${kind} ${JSON.stringify(name)}${hint}`;
}

export function clearanceOf({ readers }: FlowTerms, reader: unknown): readonly string[] {
  const cleared = typeof reader === "string" && Object.hasOwn(readers, reader) && readers[reader];
  if (!cleared) throw new DefinitionError(unknownName("reader", reader, Object.keys(readers)));
  return cleared;
}

function frozenLists<Item>(
  lists: Readonly<Record<string, readonly Item[]>>,
): Readonly<Record<string, readonly Item[]>> {
  return Object.freeze(
    Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, Object.freeze([...list])])),
  );
}

function checkLabel(label: string, rules: readonly (string | RegExp | Detector)[]): void {
  const path = ["labels", label];
  if (!LABEL_NAME.test(label))
    throw new DefinitionError("a label's name is a letter and up to 31 more letters, digits, _ and -", path);
  if (!Array.isArray(rules) || !rules.length)
    throw new DefinitionError(
      'expected a list of at least one path, pattern or detector: ["diagnosis", pii.card]',
      path,
    );
  if (pathRules(rules).some(({ keys }) => keys.every((key) => key === "*")))
    throw new DefinitionError("a path needs the name of a key", path);
}

export function readDefinition(definition: FlowDefinition<string, string>): FlowModel {
  checkOptionNames(definition, ["labels", "readers", "store", "secret"]);
  const { labels, readers, store = memoryStore(), secret } = definition;
  if (!isObject(labels) || !isObject(readers) || !Object.keys(readers).length) {
    throw new DefinitionError(
      'a flow needs labels and readers: { labels: { health: ["diagnosis"] }, readers: { clinical: ["health"] } }',
    );
  }
  for (const [label, rules] of Object.entries(labels)) checkLabel(label, rules);
  for (const [reader, cleared] of Object.entries(readers)) {
    if (!Array.isArray(cleared))
      throw new DefinitionError("expected a list of labels, which may be empty", ["readers", reader]);
    for (const label of cleared.filter((each) => !Object.hasOwn(labels, each)))
      throw new DefinitionError(unknownName("label", label, Object.keys(labels)), ["readers", reader]);
  }
  if (typeof store?.read !== "function" || typeof store.append !== "function")
    throw new DefinitionError("store must have read(conversation) and append(conversation, entries)");
  // An environment variable that is not set must not switch encryption off in silence.
  const secrets = "secret" in definition ? readSecrets(secret as string) : [];
  const storesPlainText = definition.store !== undefined && !secrets.length;
  const terms = { labels: frozenLists(labels), readers: frozenLists(readers), storesPlainText };
  const rules = new LabelRules(terms.labels);
  return { ...terms, rules, store, secrets, wrapped: new Map(), callers: new WeakMap(), watchers: new Set() };
}
