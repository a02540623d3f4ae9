import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { didYouMean } from "@handoff-contract/core/internal";
import { type AuditReport, printReport } from "../audit/print";
import { draftAndReplay, type Replayed } from "../audit/replay";
import { readRuns } from "../audit/runs";
import { canReread, Spool } from "../audit/spool";
import { Survey } from "../audit/survey";
import { fileError, UsageError, type Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import { counted } from "../wording";
import type { Options } from "./options";

const NOT_CHECKED = [
  "Paraphrase, names and other private facts in prose, and values under keys of no known kind.",
  "Copies shorter than four characters, images, attachments and the model's reasoning.",
  "Handoffs that are no tool call, whether the history was forwarded, and what the receiver needs.",
];

const exists = (path: string): UsageError => new UsageError(`${path}: already exists. Give --draft a new file`);

async function checkDraftPath(path: string): Promise<void> {
  if (!/\.m?[jt]s$/.test(path)) throw new UsageError(`${path}: --draft must end in .ts or .js`);
  if (await lstat(path).catch(() => undefined)) throw exists(path);
}

async function writeDraft(path: string, source: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    // The file may have appeared while the logs were read.
    await writeFile(path, source, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw code === "EEXIST" && syscall === "open" ? exists(path) : fileError(path, error);
  }
}

/** Reads the logs, and with `draft` writes that file, unless there is no handoff to draft from. */
async function readLogs(
  survey: Survey,
  paths: readonly string[],
  draft: string | undefined,
  terminal: Terminal,
): Promise<Replayed[] | undefined> {
  const spool = draft !== undefined && !(await canReread(paths)) ? await Spool.open() : undefined;
  try {
    for await (const run of readRuns(paths, terminal)) {
      if (survey.add(run)) await spool?.add(run);
      terminal.showProgress(`${counted(survey.runs, "run")} audited, now at ${run.place}`);
    }
    if (draft === undefined || !survey.tallies.size) return undefined;
    const { source, results } = await draftAndReplay(survey, spool?.read() ?? readRuns(paths, terminal), terminal);
    await writeDraft(draft, source);
    return results;
  } finally {
    await spool?.close();
  }
}

function notChecked(survey: Survey): string[] {
  const { unread, continuedRuns, partialRuns, chainedRequests, unreadResponses, doubtfulHandoffs, tallies } = survey;
  const lines = tallies.size ? [...NOT_CHECKED] : ["Anything, since no handoff was found."];
  if (continuedRuns)
    lines.push(
      `The earlier history of ${counted(continuedRuns, "stretch", "stretches")} of events far from the rest of their session. Sort the log by session.`,
    );
  if (partialRuns)
    lines.push(`The start of ${counted(partialRuns, "run")} with no user's message, if the log omits it.`);
  if (chainedRequests)
    lines.push(
      `The earlier history of ${counted(chainedRequests, "request")} that the provider joined to a previous response.`,
    );
  if (unreadResponses)
    lines.push(
      `${counted(unreadResponses, "response")} streamed or in an unknown form. A handoff there counts only if a later request has it.`,
    );
  if (doubtfulHandoffs)
    lines.push(
      `Whether ${counted(doubtfulHandoffs, "handoff")} should count again: the same call and id came after another history, perhaps a trimmed one.`,
    );
  if (survey.hasForgotten)
    lines.push(
      "Repeats far apart, since the memory for them was full. Those count again. Sort the log by conversation.",
    );
  if (unread.count) lines.push(`${counted(unread.count, "run")} that could not be read:`);
  return [...lines, ...unread.first.map(({ place, problem }) => `  ${place}: ${problem}`)];
}

/** Why the audit is incomplete, if it is. */
function shortfall(
  { tallies }: Survey,
  { unread, otherTools }: AuditReport,
  at: readonly string[],
): string | undefined {
  const missing = at.findIndex((tool) => !tallies.has(tool));
  if (missing >= 0) {
    const hint = didYouMean(
      at[missing] as string,
      otherTools.flatMap(({ tool }) => tool ?? []),
    );
    return `no run calls the tool given with ${at.length > 1 ? `--at number ${missing + 1}` : "--at"}${hint}`;
  }
  if (!tallies.size)
    return otherTools.length
      ? "no tool is named like a handoff. Choose one with --at TOOL"
      : "these runs hold no tool call";
  return unread.count ? `${counted(unread.count, "run")} could not be read, so the report is incomplete` : undefined;
}

export async function audit(
  terminal: Terminal,
  paths: string[],
  { at = [], draft, json }: Options & { at?: string[]; draft?: string },
): Promise<Verdict> {
  if (draft !== undefined) await checkDraftPath(draft);
  const survey = new Survey(at);
  const replays = await readLogs(survey, [...new Set(paths)], draft, terminal);
  const { runs, repeats, unread, names } = survey;
  const [first] = unread.first;
  if (!runs && !repeats.records && first) throw new UsageError(`${first.place}: ${first.problem}`);

  const tools = [...survey.tallies.values()]
    .map((tally, index) => ({ ...tally.report(names), draft: replays?.[index] ?? null }))
    .sort((a, b) => b.handoffs - a.handoffs);
  const report: AuditReport = {
    runs,
    handoffs: tools.reduce((sum, { handoffs }) => sum + handoffs, 0),
    repeats,
    tools,
    otherTools: survey.otherTools.list(names),
    unread,
    draft: replays ? (draft as string) : null,
    notChecked: notChecked(survey),
  };
  if (json) terminal.printJson(report);
  else printReport(terminal, report, !at.length);
  const problem = shortfall(survey, report, at);
  if (problem) throw new UsageError(problem);
  return tools.some(({ kinds }) => kinds.length) ? 1 : 0;
}
