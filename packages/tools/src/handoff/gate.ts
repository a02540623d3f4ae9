import { type AnyContract, DefinitionError, type Policy } from "@handoff-contract/core";
import {
  type Authors,
  authorsOf,
  type ContractModel,
  didYouMean,
  extendPolicy,
  type Hop,
  hopModelOf,
  isCount,
  POLICY_KEYS,
} from "@handoff-contract/core/internal";
import type { TranscriptArchive } from "../archive/archive";
import { defaultDescription } from "./description";
import type { FillContext, HandoffToolOptions } from "./handoff-types";
import { defaultToolName } from "./tool-name";

export const HANDOFF_TOOL_KEYS: readonly string[] = [
  ...POLICY_KEYS,
  "name",
  "description",
  "fill",
  "hop",
  "archive",
  "archiveRefusals",
  "onHandoff",
  "maxAttempts",
];

/** A handoff tool's options, checked. */
export interface Gate extends Authors {
  readonly model: ContractModel;
  readonly name: string;
  /** What feedback calls the tool. */
  readonly calledAs: string;
  readonly description: string;
  readonly policy: Policy;
  readonly hop: Hop | undefined;
  readonly fill: ReadonlyMap<string, (context: FillContext) => unknown>;
  /** Where the record of an accepted handoff goes, and where that of a final refusal does. */
  readonly archive: TranscriptArchive | undefined;
  readonly refusalArchive: TranscriptArchive | undefined;
  readonly maxAttempts: number;
}

function readFill(model: ContractModel, fill: object): Gate["fill"] {
  const { fields } = model.shape;
  for (const [name, read] of Object.entries(fill)) {
    if (!fields.has(name))
      throw new DefinitionError(`not a field of this contract${didYouMean(name, fields.keys())}`, ["fill", name]);
    if (model.slots.get(name)?.traced)
      throw new DefinitionError("a checked field comes from the transcript. Make it a plain field, or do not fill it", [
        "fill",
        name,
      ]);
    if (typeof read !== "function")
      throw new DefinitionError("expected a function of { state, transcript }", ["fill", name]);
  }
  return new Map(Object.entries(fill));
}

function readArchives(
  { record }: ContractModel,
  fill: Gate["fill"],
  { archive, archiveRefusals = false }: HandoffToolOptions<AnyContract>,
): Pick<Gate, "archive" | "refusalArchive"> {
  if (archive !== undefined && typeof archive?.put !== "function") {
    throw new DefinitionError("archive must be a TranscriptArchive, such as memoryArchive()");
  }
  if (typeof archiveRefusals !== "boolean") throw new DefinitionError("archiveRefusals must be true or false");
  if (!archiveRefusals) return { archive, refusalArchive: undefined };
  if (!archive) throw new DefinitionError("archiveRefusals needs an archive. Pass archive: memoryArchive()");
  // Where the archive has no ref to supply, it serves the refusals alone.
  return { archive: record && !fill.has(record.name) ? archive : undefined, refusalArchive: archive };
}

function checkRefSource({ record }: ContractModel, fill: Gate["fill"], archive: TranscriptArchive | undefined): void {
  if (archive && !record) throw new DefinitionError("archive needs a field for the record's ref. Add transcriptRef()");
  if (!record) return;
  const path = [record.name];
  if (archive && fill.has(record.name)) throw new DefinitionError("both archive and fill would set it. Keep one", path);
  if (!archive && !fill.has(record.name) && !record.optional) {
    const fix =
      "a model cannot set this. Pass archive: memoryArchive(), fill it, or declare transcriptRef({ optional: true })";
    throw new DefinitionError(fix, path);
  }
}

export function readGate(model: ContractModel, options: HandoffToolOptions<AnyContract>, calledAs?: string): Gate {
  const policy = extendPolicy(model.policy, options, HANDOFF_TOOL_KEYS, model.shape);
  const { maxAttempts = 3, hop } = options;
  if (hop !== undefined) hopModelOf(hop);
  const name = options.name ?? defaultToolName(model.name);
  if (!/^[\w-]{1,64}$/.test(name)) throw new DefinitionError("a tool's name is 1 to 64 letters, digits, _ and -");
  if (!isCount(maxAttempts)) throw new DefinitionError("maxAttempts must be a whole number from 1");
  const fill = readFill(model, options.fill ?? {});
  const archives = readArchives(model, fill, options);
  checkRefSource(model, fill, archives.archive);

  const authors = authorsOf(model, [...fill.keys()]);
  const { description = defaultDescription(model, policy, authors.argumentShape) } = options;
  return {
    model,
    name,
    calledAs: calledAs ?? name,
    description,
    ...archives,
    ...authors,
    policy,
    hop,
    fill,
    maxAttempts,
  };
}
