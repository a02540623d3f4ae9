import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isCount, isObject } from "@handoff-contract/core/internal";
import { isModulePath } from "../input/import-module";
import { readOneRecord } from "../input/records";
import { readText } from "../input/text";
import { fileError, UsageError } from "../outcome";
import type { Terminal } from "../terminal";
import { type Change, inWords } from "./change";
import { fingerprintOf } from "./facts";

/** One entry of an approvals file. Its other keys are for people, and are kept as they are. */
export interface Approval {
  readonly fingerprint: string;
  /** Tells a new approval of a change from an earlier one. */
  readonly approvedAt: string;
}

/** An approvals file's content. */
export interface ApprovalsFile {
  readonly version: number;
  readonly approvals: readonly Approval[];
}

const VERSION = 1;

function isApproval(entry: unknown): entry is Approval {
  return isObject(entry) && /^[\da-f]{32}$/.test(`${entry.fingerprint}`) && typeof entry.approvedAt === "string";
}

/** A file that is absent or empty approves nothing. */
export async function readApprovals(path: string, terminal: Terminal): Promise<ApprovalsFile> {
  const text = existsSync(path) ? (await readText(path, terminal.host)).trim() : "";
  if (!text) return { version: VERSION, approvals: [] };
  const value = (await readOneRecord(path, "approvals file", terminal))?.value;
  const file = isObject(value) ? value : {};
  const { version, approvals } = file;
  if (isCount(version) && version > VERSION) {
    throw new UsageError(`${path}: has version ${version}, and this release reads ${VERSION}. Update handoff-contract`);
  }
  if (version !== VERSION || !Array.isArray(approvals)) {
    throw new UsageError(`${path}: not an approvals file. "version" must be the number 1, and "approvals" a list`);
  }
  const damaged = approvals.findIndex((entry) => !isApproval(entry));
  if (damaged >= 0) {
    throw new UsageError(
      `${path}: approval ${damaged + 1} lacks its fingerprint or its approvedAt. Delete it, and run diff with --approve`,
    );
  }
  return { ...file, version, approvals };
}

/** The old tree's copy of the approvals file: it lies where the file would, were OLD the module NEW. */
export function findOldCopy(path: string, oldPath: string, newPath: string): string | undefined {
  if (!isModulePath(oldPath) || !isModulePath(newPath)) return undefined;
  const copy = join(dirname(oldPath), relative(dirname(newPath), path));
  if (!existsSync(copy)) return undefined;
  return existsSync(path) && realpathSync(copy) === realpathSync(path) ? undefined : copy;
}

/** An approval that the old side already had was for an earlier change, however alike the two are. */
export function unspent(approvals: readonly Approval[], old: readonly Approval[]): Approval[] {
  const keyOf = ({ fingerprint, approvedAt }: Approval): string => `${fingerprint} ${approvedAt}`;
  const spent = new Set(old.map(keyOf));
  return approvals.filter((approval) => !spent.has(keyOf(approval)));
}

/** Adds an entry for each change, and returns the new entries. The file is replaced whole or not at all. */
export function addApprovals(
  path: string,
  file: ApprovalsFile,
  changes: readonly Change[],
  reason: string,
): Approval[] {
  const approvedAt = new Date().toISOString();
  const added = changes.map((change) => ({
    ...(change.flow === undefined ? { contract: change.contract } : { flow: change.flow }),
    kind: change.kind,
    change: inWords(change),
    reason,
    approvedAt,
    fingerprint: fingerprintOf(change),
  }));
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify({ ...file, approvals: [...file.approvals, ...added] }, null, 2)}\n`);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileError(path, error);
  }
  return added;
}
