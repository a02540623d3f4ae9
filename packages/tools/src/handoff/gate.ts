import { type AnyContract, DefinitionError, type Policy } from "@handoff-contract/core";
import {
  type ArrayShape,
  type ContractModel,
  didYouMean,
  extendPolicy,
  type Field,
  isCount,
  modelOf,
  type ObjectShape,
  POLICY_KEYS,
  withoutFields,
} from "@handoff-contract/core/internal";
import { APPEAL_STAMP } from "../archive/appeal-stamp";
import type { TranscriptArchive } from "../archive/archive";
import type { FillContext, HandoffToolOptions } from "./handoff-types";

export const HANDOFF_TOOL_KEYS: readonly string[] = [
  ...POLICY_KEYS,
  "name",
  "description",
  "fill",
  "archive",
  "onHandoff",
  "maxAttempts",
];

export const REF = "raw_transcript_ref";

/** A handoff tool's options, checked. */
export interface Gate {
  readonly model: ContractModel;
  readonly name: string;
  readonly description: string;
  readonly policy: Policy;
  readonly fill: ReadonlyMap<string, (context: FillContext) => unknown>;
  readonly archive: TranscriptArchive | undefined;
  readonly maxAttempts: number;
  /** The fields that a model may not set. */
  readonly hostFields: readonly string[];
  /** What a model may send. */
  readonly argumentShape: ObjectShape;
}

/** A model need not say how fresh its source was: the host may know, and otherwise the least fresh label stands. */
function withOptionalFreshness(shape: ObjectShape): ObjectShape {
  const list = shape.fields.get("evidence")?.shape as ArrayShape | undefined;
  if (!list) return shape;
  const item = list.items as ObjectShape;
  const fields = new Map(item.fields).set("freshness", { ...(item.fields.get("freshness") as Field), optional: true });
  const evidence: Field = { shape: { ...list, items: { ...item, fields } }, optional: false };
  return { ...shape, fields: new Map(shape.fields).set("evidence", evidence) };
}

/** What was read by appeal is an earlier agent's record, so citing it cannot make a stale source fresh. */
function withSecondHandRule({ slots }: ContractModel, policy: Policy): Policy {
  const leastFresh = slots.freshness?.at(-1);
  return {
    ...policy,
    freshnessOf: (call) => (APPEAL_STAMP.test(call.output) ? leastFresh : policy.freshnessOf?.(call)),
  };
}

function readFill(model: ContractModel, fill: object): Gate["fill"] {
  const { fields } = model.shape;
  for (const [name, read] of Object.entries(fill)) {
    if (!fields.has(name))
      throw new DefinitionError(`not a field of "${model.name}"${didYouMean(name, fields.keys())}`, ["fill", name]);
    if (typeof read !== "function")
      throw new DefinitionError("expected a function of { state, transcript }", ["fill", name]);
  }
  return new Map(Object.entries(fill));
}

function checkRefSource(model: ContractModel, fill: Gate["fill"], archive: TranscriptArchive | undefined): void {
  const hasSlot = model.slots.names.has(REF);
  if (archive !== undefined && typeof archive?.put !== "function") {
    throw new DefinitionError("archive must be a TranscriptArchive, such as memoryArchive()");
  }
  if (archive && !hasSlot)
    throw new DefinitionError("archive needs a contract with this slot. Add transcriptRef()", [REF]);
  if (archive && fill.has(REF)) throw new DefinitionError("both archive and fill would set it. Keep one", [REF]);
  if (hasSlot && !archive && !fill.has(REF) && !model.shape.fields.get(REF)?.optional) {
    const fix =
      "a model cannot set this. Pass archive: memoryArchive(), fill it, or declare transcriptRef({ optional: true })";
    throw new DefinitionError(fix, [REF]);
  }
}

function defaultDescription({ name, description, decides }: ContractModel): string {
  const decision = decides.size ? ` It will decide among: ${[...decides.keys()].join(", ")}.` : "";
  return `${description ?? `Hand off the work (${name}).`} The receiver sees these arguments and nothing else of this conversation.${decision}`;
}

export function readGate(contract: AnyContract, options: HandoffToolOptions<AnyContract>): Gate {
  const model = modelOf(contract);
  const policy = withSecondHandRule(model, extendPolicy(model.policy, options, HANDOFF_TOOL_KEYS));
  const { archive, maxAttempts = 3, description = defaultDescription(model) } = options;
  const name = options.name ?? `handoff_${model.name.replace(/\W+/g, "_")}`.slice(0, 64);
  if (!/^[\w-]{1,64}$/.test(name)) throw new DefinitionError("a tool's name is 1 to 64 letters, digits, _ and -");
  if (!isCount(maxAttempts)) throw new DefinitionError("maxAttempts must be a whole number from 1");
  const fill = readFill(model, options.fill ?? {});
  checkRefSource(model, fill, archive);

  const hostFields = [...new Set([...fill.keys(), ...(model.slots.names.has(REF) ? [REF] : [])])];
  const open = { ...withoutFields(model.shape, hostFields), description: undefined };
  const argumentShape = model.slots.freshness ? withOptionalFreshness(open) : open;
  return { model, name, description, policy, fill, archive, maxAttempts, hostFields, argumentShape };
}
