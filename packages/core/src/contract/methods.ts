import { callHook, DefinitionError, refusal } from "../errors";
import type { Dialect } from "../schema/dialects";
import { type JsonSchemaObject, writeSchema } from "../schema/write-schema";
import { checkOptionNames } from "../shape/option-names";
import { check, type Request } from "./check";
import { openEnvelope, writeEnvelope } from "./envelope";
import { type ContractModel, MODEL, type Provenance } from "./model";
import { refuse, release } from "./outcome";
import { CALL_KEYS, extendPolicy, type HandoffOptions, POLICY_KEYS, type Policy } from "./policy";
import type { Receipt } from "./receipt";
import { renderPayload } from "./render";
import type { HandoffResult } from "./types";

type Data = Readonly<Record<string, unknown>>;
type Method<Result> = (given: unknown, options?: HandoffOptions) => Result;
type Source = Pick<Request, "input" | "state" | "selects" | "id">;

/** The throwing and the safe form of one way to make a payload. They differ only in how they answer. */
function entrance(
  model: ContractModel,
  basePolicy: Policy,
  direction: Receipt["direction"],
  read: (given: unknown) => Source,
): [Method<Data>, Method<HandoffResult<Data>>] {
  const run = (given: unknown, options: HandoffOptions | undefined, needsReceipt: boolean): HandoffResult<Data> => {
    const policy = extendPolicy(basePolicy, options, CALL_KEYS);
    const transcriptRef = direction === "send" ? options?.transcriptRef : undefined;
    try {
      const { input, state, selects, id } = read(given);
      const request = { input, state, selects, id, direction, policy, transcript: options?.transcript, transcriptRef };
      const accepted = check(model, request);
      return {
        success: true,
        data: accepted.payload,
        receipt: release(model, accepted, request, needsReceipt) as Receipt,
      };
    } catch (thrown) {
      return { success: false, error: refuse(model, thrown, policy, direction) };
    }
  };
  const throwing: Method<Data> = (given, options) => {
    const result = run(given, options, false);
    if (!result.success) throw result.error;
    return result.data;
  };
  return [throwing, (given, options) => run(given, options, true)];
}

function createAdapter(model: ContractModel, options: Policy & { map: (state: unknown) => unknown }): Method<Data> {
  const policy = extendPolicy(model.policy, options, [...POLICY_KEYS, "map"]);
  const { map } = options;
  if (typeof map !== "function")
    throw new DefinitionError("adapter() needs map, a function from the state to the fields");
  const [adapt, safe] = entrance(model, policy, "send", (state) => {
    const input = callHook("map", () => map(state));
    if (!(input instanceof Promise)) return { input, state };
    input.catch(() => {});
    throw refusal("hook_failed", "map returned a promise. Await the data first, and pass it in the state");
  });
  return Object.assign(adapt, { safe });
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
  const [project, safeProject] = entrance(model, model.policy, "send", (state) => ({
    input: state,
    state,
    selects: true,
  }));
  const [parse, safeParse] = entrance(model, model.policy, "receive", (input) => ({ input }));
  const [deserialize, safeDeserialize] = entrance(model, model.policy, "receive", (given) =>
    openEnvelope(model, given),
  );
  // Checking a payload again is no second handoff, so it gets no receipt.
  const [recheck] = entrance(model, { ...model.policy, onReceipt: undefined }, "receive", (input) => ({ input }));
  const own = (given: Data): [Data, Provenance] => {
    const payload = model.checked.has(given) ? given : recheck(given);
    return [payload, model.checked.get(payload) as Provenance];
  };
  const standardSchema = ({ target }: { target: Dialect }): JsonSchemaObject => describeSchema(model, target);

  return {
    [MODEL]: model,
    name: model.name,
    version: model.version,
    description: model.description,
    project,
    safeProject,
    parse,
    safeParse,
    deserialize,
    safeDeserialize,
    adapter: (options: Parameters<typeof createAdapter>[1]) => createAdapter(model, options),
    serialize: (payload: Data) => writeEnvelope(model, own(payload)[1]),
    render: (payload: Data) => renderPayload(model, ...own(payload)),
    quarantine: (payload: Data) => {
      const { unmodeled_observations: observations = "", ...facts } = own(payload)[0];
      return { facts: Object.freeze(facts), observations };
    },
    jsonSchema: (options: { target?: Dialect } = {}) => {
      checkOptionNames(options, ["target"]);
      return describeSchema(model, options.target);
    },
    "~standard": {
      version: 1,
      vendor: "handoff-contract",
      validate: (value: unknown) => {
        const result = safeParse(value);
        return result.success ? { value: result.data } : { issues: result.error.issues };
      },
      jsonSchema: { input: standardSchema, output: standardSchema },
    },
  };
}
