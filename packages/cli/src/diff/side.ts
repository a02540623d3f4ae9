import { DefinitionError } from "@handoff-contract/core";
import { type ContractModel, isObject, readShape, type Shape } from "@handoff-contract/core/internal";
import { loadContracts, type Named } from "../input/contracts";
import { isModulePath } from "../input/import-module";
import type { JsonRecord } from "../input/json-splitter";
import { placeOf, readRecords } from "../input/records";
import { nameOf } from "../input/text";
import { UsageError } from "../outcome";
import type { Terminal } from "../terminal";

/** One contract on one side of a diff. */
export interface Snapshot extends Named {
  readonly version: number;
  readonly shape: Shape;
  /** Absent for a saved schema, which records no upgrade, limit or policy. */
  readonly model?: ContractModel;
}

function readSaved(record: JsonRecord): Snapshot {
  const schema = isObject(record.value) ? record.value : {};
  const version = /^handoff-contract version ([1-9]\d*)$/.exec(`${schema.$comment}`)?.[1];
  if (!version || typeof schema.title !== "string") {
    throw new UsageError(
      `${placeOf(record)}: not a saved contract. Save one with "handoff-contract schema MODULE", without --target`,
    );
  }
  try {
    return { name: schema.title, exportedAs: undefined, version: Number(version), shape: readShape(schema) };
  } catch (error) {
    throw new UsageError(
      `${placeOf(record)}: ${error instanceof DefinitionError ? error.message : "the schema is malformed"}`,
    );
  }
}

export function snapshotOf(model: ContractModel, exportedAs?: string): Snapshot {
  return { name: model.name, exportedAs, version: model.version, shape: model.shape, model };
}

/** The contracts in a module, or in a file of one or more saved schemas. */
export async function loadSide(path: string, terminal: Terminal): Promise<Snapshot[]> {
  if (isModulePath(path))
    return (await loadContracts(path, terminal)).map(({ model, exportedAs }) => snapshotOf(model, exportedAs));
  const saved: Snapshot[] = [];
  for await (const record of readRecords([path], terminal)) saved.push(readSaved(record));
  if (!saved.length) throw new UsageError(`${nameOf(path)}: is empty; expected a saved schema`);
  return saved;
}
