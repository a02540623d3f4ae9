import { existsSync } from "node:fs";
import { addApprovals, findOldCopy, readApprovals, unspent } from "../diff/approvals";
import { type Change, isFailure } from "../diff/change";
import { compareSides } from "../diff/compare-contracts";
import { compareFlows } from "../diff/compare-flows";
import { notCompared } from "../diff/coverage";
import { fingerprintOf } from "../diff/facts";
import { printDiff } from "../diff/print";
import { loadSide } from "../diff/side";
import { select } from "../input/contracts";
import { UsageError, type Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import type { Options } from "./options";

interface DiffOptions extends Options {
  readonly approvals?: string;
  readonly oldApprovals?: string;
  /** The reason for approving. */
  readonly approve?: string;
}

function checkFlags({ approvals, oldApprovals, approve }: DiffOptions): void {
  if (approvals === undefined && (approve ?? oldApprovals) !== undefined) {
    throw new UsageError(`${approve === undefined ? "--old-approvals" : "--approve"} needs --approvals FILE`);
  }
  if (approvals === "" || approvals === "-") throw new UsageError("--approvals needs the name of a file");
  if (approve?.trim() === "") throw new UsageError("--approve needs a reason, for the reviewer to read");
  if (oldApprovals !== undefined && !existsSync(oldApprovals)) throw new UsageError(`${oldApprovals}: no such file`);
}

/** The failures that are approved. With `--approve` that is all of them, since the rest are added to the file. */
async function findApproved(
  failures: readonly Change[],
  { approvals: path, oldApprovals, approve }: DiffOptions,
  terminal: Terminal,
): Promise<readonly Change[]> {
  if (path === undefined) return [];
  const file = await readApprovals(path, terminal);
  const old = oldApprovals === undefined ? [] : (await readApprovals(oldApprovals, terminal)).approvals;
  const valid = new Set(unspent(file.approvals, old).map(({ fingerprint }) => fingerprint));
  const approved = failures.filter((change) => valid.has(fingerprintOf(change)));
  const open = failures.filter((change) => !approved.includes(change));
  if (approved.length && oldApprovals === undefined) {
    terminal.tell(`OLD has no copy of ${path}, so every approval counts as new. If it has one, give --old-approvals.`);
  }
  if (approve !== undefined && open.length) {
    terminal.tell(`Added ${counted(addApprovals(path, file, open, approve.trim()).length, "approval")} to ${path}.`);
    return failures;
  }
  const reused = open.filter((change) => old.some(({ fingerprint }) => fingerprint === fingerprintOf(change)));
  if (reused.length) {
    terminal.tell(`OLD already had the approval of ${counted(reused.length, "change")}. An approval counts once.`);
  }
  return approved;
}

export async function diff(
  terminal: Terminal,
  oldPath: string,
  newPath: string,
  options: DiffOptions,
): Promise<Verdict> {
  checkFlags(options);
  const before = await loadSide(oldPath, terminal);
  const after = await loadSide(newPath, terminal);
  const names = select([...before.contracts, ...after.contracts], options.contract).map(({ name }) => name);
  const comparesFlows = options.contract === undefined && !before.isSaved && !after.isSaved;
  const found = [
    ...compareSides(before.contracts, after.contracts).filter(({ contract }) => names.includes(contract)),
    ...(comparesFlows ? compareFlows(before.flows, after.flows) : []),
  ];
  const failures = found.filter(isFailure);
  const oldApprovals = options.oldApprovals ?? (options.approvals && findOldCopy(options.approvals, oldPath, newPath));
  const approved = await findApproved(failures, { ...options, ...(oldApprovals && { oldApprovals }) }, terminal);
  const changes = found.map((change) => ({ ...change, approved: approved.includes(change) }));
  const ok = approved.length === failures.length;
  const gaps = notCompared(before, after, comparesFlows);
  const unlisted = [...new Set([...before.unlisted, ...after.unlisted])];
  if (options.json) {
    const listed = changes.map(({ facts: _, approved, ...change }) => ({ ...change, ...(approved && { approved }) }));
    terminal.printJson({ ok, changes: listed, notCompared: [...unlisted, ...gaps] });
  } else printDiff(changes, unlisted, gaps, terminal);
  return ok ? 0 : 1;
}
