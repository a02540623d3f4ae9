import { openEnvelope, writeEnvelope } from "../envelope/envelope";
import { callHook, DefinitionError, namingContract, refusal } from "../errors";
import { type ContractModel, MODEL, modelOf, type Provenance } from "../pipeline/model";
import { extendPolicy, POLICY_KEYS, type Policy } from "../pipeline/policy";
import { withUses } from "../pipeline/use-terms";
import type { Dialect } from "../schema/dialects";
import { type JsonSchemaObject, writeSchema } from "../schema/write-schema";
import { checkOptionNames } from "../shape/option-names";
import { splitObservations } from "../slots/observations";
import type { Data } from "../slots/slot";
import { abandon } from "../steps";
import { entrances } from "./entrances";
import { renderPayload } from "./render";

function createAdapter(contract: object, options: Policy & { map: (state: unknown) => unknown }): object {
  const model = modelOf(contract);
  const policy = extendPolicy(model.policy, options, [...POLICY_KEYS, "map"], model.shape);
  const { map } = options;
  if (typeof map !== "function")
    throw new DefinitionError("adapter() needs map, a function from the state to the fields");
  const { throwing, ...forms } = entrances(model, {
    direction: "send",
    policy,
    waiting: ["the adapter's .async", "the adapter's .safeAsync"],
    read(state) {
      const input = callHook("map", () => map(state));
      if (!(input instanceof Promise)) return { input, state };
      abandon(input);
      throw refusal("hook_failed", "map returned a promise. Await the data first, and pass it in the state");
    },
  });
  const use = { kind: "adapter", name: model.name, contract, policy, filled: [] } as const;
  return withUses(Object.assign(throwing, forms), [use]);
}

function describeSchema(model: ContractModel, dialect: Dialect = "draft-2020-12"): JsonSchemaObject {
  const schema = writeSchema(model.shape, dialect);
  if (!dialect.startsWith("draft")) return schema;
  const $schema =
    dialect === "draft-07" ? "http://json-schema.org/draft-07/schema#" : "https://json-schema.org/draft/2020-12/schema";
  return { $schema, title: model.name, $comment: `handoff-contract version ${model.version}`, ...schema };
}

/** The untyped methods behind `Allowlist`. None uses `this`, so each can be passed around alone. */
export function createMethods(model: ContractModel): object {
  const { name, policy } = model;
  const project = entrances(model, {
    direction: "send",
    policy,
    waiting: ["projectAsync", "safeProjectAsync"],
    read: (state) => ({ input: state, state, selects: true }),
  });
  const parsing = {
    direction: "receive",
    policy,
    waiting: ["parseAsync", "safeParseAsync"],
    read: (input: unknown) => ({ input }),
  } as const;
  const parse = entrances(model, parsing);
  const deserialize = entrances(model, {
    ...parsing,
    waiting: ["deserializeAsync", "safeDeserializeAsync"],
    read: (given) => ({ ...openEnvelope(model, given), isStored: true }),
  });
  // Checking a payload again is no second handoff, so it gets no receipt.
  const recheck = entrances(model, { ...parsing, policy: { ...policy, onReceipt: undefined } }).throwing;
  const own = (given: Data): [Data, Provenance] => {
    const payload = model.checked.has(given) ? given : recheck(given);
    return [payload, model.checked.get(payload) as Provenance];
  };
  const standardSchema = ({ target }: { target: Dialect }): JsonSchemaObject =>
    namingContract(name, () => describeSchema(model, target));

  const methods: object = {
    [MODEL]: model,
    name,
    version: model.version,
    description: model.description,
    project: project.throwing,
    safeProject: project.safe,
    projectAsync: project.async,
    safeProjectAsync: project.safeAsync,
    parse: parse.throwing,
    safeParse: parse.safe,
    parseAsync: parse.async,
    safeParseAsync: parse.safeAsync,
    deserialize: deserialize.throwing,
    safeDeserialize: deserialize.safe,
    deserializeAsync: deserialize.async,
    safeDeserializeAsync: deserialize.safeAsync,
    adapter: (options: Parameters<typeof createAdapter>[1]) =>
      namingContract(name, () => createAdapter(methods, options)),
    serialize: (payload: Data) => writeEnvelope(model, own(payload)[1]),
    render: (payload: Data) => renderPayload(model, ...own(payload)),
    quarantine: (payload: Data) => {
      const { observations = "", facts } = splitObservations(own(payload)[0]);
      return { facts: Object.freeze(facts), observations };
    },
    jsonSchema: (options: { target?: Dialect } = {}) =>
      namingContract(name, () => {
        checkOptionNames(options, ["target"]);
        return describeSchema(model, options.target);
      }),
    "~standard": {
      version: 1,
      vendor: "handoff-contract",
      validate: (value: unknown) => {
        const result = parse.safe(value);
        return result.success ? { value: result.data } : { issues: result.error.issues };
      },
      jsonSchema: { input: standardSchema, output: standardSchema },
    },
  };
  return methods;
}
