import type { Part, Terminal } from "../terminal";
import { counted, number } from "../wording";
import type { Replayed } from "./replay";
import type { Count, ToolReport } from "./tally";
import type { OtherTool } from "./tools";

const MAX_LISTED = 10;

/** What `--json` prints. */
export interface AuditReport {
  readonly runs: number;
  readonly handoffs: number;
  /** The records that belong to an earlier run, and the handoffs that were logged again and not counted. */
  readonly repeats: { readonly records: number; readonly handoffs: number };
  readonly tools: readonly (ToolReport & { readonly draft: Replayed | null })[];
  readonly otherTools: readonly OtherTool[];
  readonly unread: { readonly count: number; readonly first: readonly { place: string; problem: string }[] };
  /** The file that was written. */
  readonly draft: string | null;
  readonly notChecked: readonly string[];
}

function listed(items: readonly string[]): string {
  const more = items.length > MAX_LISTED ? ` and ${number(items.length - MAX_LISTED)} more` : "";
  return items.slice(0, MAX_LISTED).join(", ") + more;
}

const titleOf = ({ tool, firstCall }: Pick<OtherTool, "tool" | "firstCall">): string =>
  tool ?? `(name not shown; see ${firstCall})`;
const cell = ({ found, possible }: Count): string => `${number(found)}${possible ? ` +${number(possible)}?` : ""}`;
const size = (bytes: number): string =>
  bytes < 1000 ? `${bytes} bytes` : `${number(Math.round(bytes / 100) / 10)} KB`;

/** The first column is text and the last may be. Those between are numbers. */
function printTable(terminal: Terminal, rows: readonly string[][]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const [index, [name = "", ...rest]] of rows.entries()) {
    const cells = rest.map((text, column) => (column < rest.length - 1 ? text.padStart(width(column + 1)) : text));
    const line = `  ${[name.padEnd(width(0)), ...cells].join("  ")}`.trimEnd();
    terminal.print(index ? line : { dim: line });
  }
}

function printExposure(terminal: Terminal, { history, arguments: sent, handoffs, firstCrossed }: ToolReport): void {
  const share = ({ found, possible }: Count): Part[] => [
    { red: `${number(found)} of ${counted(handoffs, "handoff")}` },
    possible ? `, and possibly in ${number(possible)} more.` : ".",
  ];
  if (history.found + history.possible)
    terminal.print("  If the history is forwarded, private data crosses in ", ...share(history));
  else terminal.print("  These checks found no private data in the history.");
  if (sent.found + sent.possible) {
    terminal.print("  Private data did cross in the arguments of ", ...share(sent), ` See ${firstCrossed[0]}.`);
  } else terminal.print("  These checks found no private data in the arguments.");
}

function printDraft(terminal: Terminal, draft: Replayed): void {
  const { exportedAs, fields, sensitive, undecided, replayed, refused, reasons, firstRefused } = draft;
  const why = Object.entries(reasons).map(([code, count]) => `${code} ${number(count)}`);
  terminal.print();
  terminal.print(`  Drafted ${exportedAs}:`);
  terminal.print(`    fields     ${listed(fields) || "none"}`);
  terminal.print(`    sensitive  ${listed(sensitive) || "credentials only"}`);
  terminal.print(
    `    replay     ${number(refused)} of ${counted(replayed, "handoff")} refused`,
    refused ? ` (${why.join(", ")}), first in ${firstRefused[0]}` : "",
  );
  if (undecided.length)
    terminal.print(
      `    undecided  guarding ${listed(undecided)} would refuse ${number(draft.undecidedWouldRefuse)} more`,
    );
}

function printTool(terminal: Terminal, report: AuditReport["tools"][number]): void {
  const { handoffs, kinds, ids, otherKeys, unnamed } = report;
  terminal.print();
  terminal.print(
    { bold: titleOf(report) },
    `: ${counted(handoffs, "handoff")}. Mean history ${size(report.meanHistoryBytes)}; arguments ${counted(report.meanArgumentCharacters, "character")}.`,
  );
  terminal.print();
  if (kinds.length) {
    printTable(terminal, [
      ["handoffs with", "in history", "in arguments", "found by"],
      ...kinds.map((row) => [
        row.kind,
        cell(row.history),
        cell(row.arguments),
        listed([...row.keys, ...row.detectors]) || (row.kind === "credential" ? "its key or its form" : ""),
      ]),
    ]);
    if (kinds.some((row) => row.history.possible + row.arguments.possible))
      terminal.print({ dim: '  ? is possible: only a label in a message, or a bare "name", says so.' });
    terminal.print();
  }
  printExposure(terminal, report);
  for (const { key, used, lost } of ids.filter((id) => id.lost).slice(0, MAX_LISTED))
    terminal.print(`  The arguments omit ${key} in ${number(lost)} of ${counted(used, "handoff")} that used it.`);
  const others = otherKeys.filter(({ key }) => !ids.some((id) => id.key === key));
  if (others.length) {
    const keys = listed(others.map(({ key, handoffs: count }) => `${key} (${number(count)})`));
    terminal.print(`  Other keys whose values crossed, for you to judge: ${keys}.`);
  }
  if (unnamed.handoffs)
    terminal.print(
      `  Values under keys that are not shown crossed in ${counted(unnamed.handoffs, "handoff")}. See ${unnamed.first}.`,
    );
  if (report.hasHiddenKeys) terminal.print("  Some keys are not shown, because they may be private themselves.");
  if (report.draft) printDraft(terminal, report.draft);
}

function printOtherTools(terminal: Terminal, title: string, tools: readonly OtherTool[]): void {
  if (!tools.length) return;
  terminal.print();
  terminal.print(title);
  printTable(terminal, [
    ["tool", "calls", "ends the run", "with prose", ""],
    ...tools
      .slice(0, MAX_LISTED)
      .map((one) => [
        titleOf(one),
        ...[one.calls, one.endsRun, one.withProse].map(number),
        one.isLikely ? "likely" : "",
      ]),
  ]);
  if (tools.length > MAX_LISTED) terminal.print(`  --json lists ${number(tools.length - MAX_LISTED)} more.`);
}

/** Prints the report for a person. `isByName` says that nobody chose the tools. */
export function printReport(terminal: Terminal, report: AuditReport, isByName: boolean): void {
  const { runs, handoffs, repeats, tools, otherTools, draft } = report;
  const how = handoffs && isByName ? " Handoffs were recognised by tool name. Use --at to choose other tools." : "";
  terminal.print(`${counted(runs, "run")}, ${counted(handoffs, "handoff")}.${how}`);
  if (repeats.records || repeats.handoffs)
    terminal.print(
      `${counted(repeats.records, "more record repeats or continues", "more records repeat or continue")} a run. Passed over ${counted(repeats.handoffs, "repeat")} of a handoff.`,
    );
  for (const tool of tools) printTool(terminal, tool);
  if (handoffs)
    printOtherTools(
      terminal,
      "These tools may hand off too:",
      otherTools.filter(({ isLikely }) => isLikely),
    );
  else printOtherTools(terminal, "The tools in these runs, the likeliest to hand off first:", otherTools);
  terminal.print();
  terminal.print({ yellow: "Not checked:" });
  for (const line of report.notChecked) terminal.print(`  ${line}`);
  if (!handoffs) return;
  terminal.print();
  terminal.print(
    draft
      ? `Wrote ${draft}. Next: handoff-contract check ${/^[\w./\\:-]+$/.test(draft) ? draft : JSON.stringify(draft)}`
      : "Next: add --draft contract.draft.ts to draft a contract and replay these handoffs against it.",
  );
}
