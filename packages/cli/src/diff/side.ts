import { DefinitionError } from "@handoff-contract/core";
import { type ContractModel, isObject, readShape, type Shape } from "@handoff-contract/core/internal";
import { closestVersion, type LoadedFlow, loadModule, type Named, type Use } from "../input/contracts";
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
  readonly uses: readonly Use[];
}

/** One side of a diff. */
export interface Side {
  readonly contracts: readonly Snapshot[];
  readonly flows: readonly LoadedFlow[];
  /** The tools that are known to be out of sight, each as a phrase. */
  readonly unlisted: readonly string[];
  /** Whether it is a file of saved schemas, and not a module. */
  readonly isSaved: boolean;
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
    return { name: schema.title, exportedAs: undefined, version: Number(version), shape: readShape(schema), uses: [] };
  } catch (error) {
    throw new UsageError(
      `${placeOf(record)}: ${error instanceof DefinitionError ? error.message : "the schema is malformed"}`,
    );
  }
}

/** A contract of a module. */
export function snapshotOf(model: ContractModel, exportedAs?: string, uses: readonly Use[] = []): Snapshot {
  return { name: model.name, exportedAs, version: model.version, shape: model.shape, model, uses };
}

/** A module may export several versions of a contract, or two contracts of one name. */
export function counterpartOf(
  { name, version, exportedAs }: Snapshot,
  side: readonly Snapshot[],
): Snapshot | undefined {
  const named = side.filter((other) => other.name === name);
  named.sort((a, b) => Number(b.exportedAs === exportedAs) - Number(a.exportedAs === exportedAs));
  return closestVersion(named, (other) => other.version, version);
}

/** What a module exports, or a file of one or more saved schemas. */
export async function loadSide(path: string, terminal: Terminal): Promise<Side> {
  if (isModulePath(path)) {
    const { contracts, flows, unlisted } = await loadModule(path, terminal);
    const snapshots = contracts.map(({ model, exportedAs, uses }) => snapshotOf(model, exportedAs, uses));
    return { contracts: snapshots, flows, unlisted, isSaved: false };
  }
  const saved: Snapshot[] = [];
  for await (const record of readRecords([path], terminal)) saved.push(readSaved(record));
  if (!saved.length) throw new UsageError(`${nameOf(path)}: is empty; expected a saved schema`);
  return { contracts: saved, flows: [], unlisted: [], isSaved: true };
}
