import type { Part, Terminal } from "../terminal";
import { counted } from "../wording";
import { type Change, inWords, isFailure, subjectOf } from "./change";

/** A change, and whether the approvals file lets it pass. */
export interface Judged extends Change {
  readonly approved: boolean;
}

const LABELS: Record<Change["kind"], Part> = {
  wider: { red: "wider   " },
  breaking: { red: "breaking" },
  upgraded: { green: "upgraded" },
  note: { dim: "note    " },
};

function printChanges(changes: readonly Judged[], terminal: Terminal): void {
  let heading: string | undefined;
  for (const change of changes) {
    if (subjectOf(change) !== heading) terminal.print({ bold: subjectOf(change) });
    heading = subjectOf(change);
    terminal.print("  ", change.approved ? { yellow: "approved" } : LABELS[change.kind], `  ${inWords(change)}`);
  }
}

function printVerdict(changes: readonly Judged[], isPartial: boolean, terminal: Terminal): void {
  const open = changes.filter((change) => isFailure(change) && !change.approved);
  const widenings = open.filter(({ kind }) => kind === "wider").length;
  const approved = changes.filter((change) => change.approved).length;
  if (widenings) terminal.print({ red: `More can cross than before, in ${counted(widenings, "way")}.` });
  if (open.length > widenings) terminal.print({ red: "Old payloads may no longer parse." });
  if (open.length) {
    terminal.print('If that is intended, record it with --approvals FILE --approve "the reason".');
    return;
  }
  const found = approved ? `${counted(approved, "change")} approved. Found no other` : "Found no";
  const isUpgraded = changes.some(({ kind }) => kind === "upgraded");
  const verdict = `${found} widening, and no ${approved ? "other " : ""}narrowed field${isUpgraded ? " without an upgrade" : ""}`;
  terminal.print(isPartial ? { yellow: `${verdict}, in the part that could be compared.` } : { green: `${verdict}.` });
}

/** Prints the changes, the verdict, and what the verdict does not cover. */
export function printDiff(
  changes: readonly Judged[],
  unlisted: readonly string[],
  gaps: readonly string[],
  terminal: Terminal,
): void {
  printChanges(changes, terminal);
  for (const gap of unlisted) terminal.print({ yellow: `Could not be compared: ${gap}.` }, " Export those tools.");
  printVerdict(changes, unlisted.length > 0, terminal);
  terminal.print({ dim: "Not compared:" });
  for (const gap of gaps) terminal.print({ dim: `  - ${gap}` });
}
