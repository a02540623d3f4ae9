import { type Item, isItem, parseJson } from "./values";

// The longer forms are the OpenAI Agents SDK's, for a tool that threw or never ran. A stored history may have no flag.
const ERROR_TEXT =
  /^(?:Error\b|An error occurred while (?:running the tool|parsing tool arguments)|Tool execution was not approved\.)/;
// A report about errors begins with that word too. Any other sequel is taken for a failure, which is the safer mistake.
const MEASURE =
  "rate|ratio|budget|count|total|percent(?:age)?|level|volume|frequency|threshold|margin|bar|trend|metric|stat(?:istic)?|" +
  "log|report|summary|overview|analysis|breakdown|distribution|history|dashboard|boundar(?:y|ies)|correction|codes|types";
const ABOUT_ERRORS = new RegExp(
  String.raw`^Error(?:[ _-](?:${MEASURE})s?\b(?![ -](?:limit|must|not found|failed|could|can|unavailable|(?:is|was) (?:not|unavailable)))|-(?:free|prone)\b|\.(?:log|txt|md|json|html?|[cm]?[jt]sx?|py|java|rs|go)\b|\.\w+\(|,\w` +
    String.raw`| (?:handling|tracking|reporting|monitoring|logging) (?:is|was|has|guide|enabled|disabled)\b|: (?:0|none)\s*$|: (?:0|none|null|false)[ \t]*[,;\r\n]\s*\w{1,40}\s?[:=])`,
  "i",
);

const MENTIONS_EXIT = /[eE]xit|EXIT|eturn[ _]?[cC]ode|"(?:timeout|stdout)"/;
// Codex puts the code in a header above the output. Gemini CLI puts it below, followed by more about the process.
const CODEX_HEADER =
  /^(?:Exit code: -?[1-9]\d*\nWall time|(?:Chunk ID: .*\n)?Wall time: .*\nProcess exited with code -?[1-9])/;
const GEMINI_FOOTER = /\nExit Code: -?[1-9]\d*(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)+\s*(?:<\/\w+>)?$/;
// A Python host turns a dict into text with `str`, and some put the code in a tag.
const OTHER_NOTATION =
  /^<returncode>-?[1-9]|^\{(?:'\w+': (?:'(?:[^'\\]|\\.){0,9999}'|[\w.-]+), ){0,9}'(?:returncode|exit_code)': -?[1-9]/;
const EXIT_LINE =
  /^\W{0,3}(?:(?:command|process) )?(?:(?:failed|finished|exited) with )?(?:exit[ _]?|return ?)?(?:code|status)(?<=(?:exit|return).*)\W{1,3}[1-9]\d*\W{0,3}$/i;

const SHELL_TOOL = /shell|bash|terminal|exec|command|cmd/i;
// What these return describes some other run, such as a CI job's.
const LOOKUP_TOOL = /^(?:get|read|list|fetch|search|describe|view)(?![a-z])/i;

/** A format's failure flag, or undefined when it is absent. */
export function flag(value: unknown): boolean | undefined {
  return typeof value === "boolean" ? value : undefined;
}

/** A result's `status` as a failure flag. */
export function statusFlag(status: unknown): boolean | undefined {
  return status ? status === "error" || status === "failed" : undefined;
}

export function isFailingCode(code: unknown): boolean {
  return (typeof code === "number" || typeof code === "string") && /^-?[1-9]\d*$/.test(String(code));
}

function hasFailingCode(run: Item | undefined): boolean {
  if (!isItem(run)) return false;
  const exit = run.exit_code ?? run.exitCode ?? run.exit_status ?? run.exitStatus;
  // Node's child processes call it `code`. So may a service its HTTP status.
  const bare = "stdout" in run && (run.code < 200 || run.code === 255) ? run.code : undefined;
  return isFailingCode(exit ?? run.return_code ?? run.returnCode ?? run.returncode ?? bare);
}

function isFailedRun(run: unknown, isShell: boolean): boolean {
  if (!isItem(run) || !(isShell || "stdout" in run || "stderr" in run || "output" in run)) return false;
  if (run.outcome?.type === "timeout" || [run, run.metadata, run.outcome].some(hasFailingCode)) return true;
  return typeof run.output === "string" && GEMINI_FOOTER.test(run.output.slice(-500));
}

/** Whether the output is a command's, and reports an exit code other than zero. */
function exitedNonZero(tool: string, output: string, flagged: boolean | undefined): boolean {
  if (LOOKUP_TOOL.test(tool) || !MENTIONS_EXIT.test(output)) return false;
  const isShell = SHELL_TOOL.test(tool);
  const runs = /^\s*[[{]/.test(output) ? parseJson(output) : undefined;
  if (runs) return [runs].flat().some((run) => isFailedRun(run, isShell));
  const [head, tail] = [output.slice(0, 500), output.slice(-500)];
  if (CODEX_HEADER.test(head) || GEMINI_FOOTER.test(tail) || (isShell && OTHER_NOTATION.test(output))) return true;
  // A command may print such a line itself, so a host that says the call succeeded is believed.
  const outerLines = [head.split("\n")[0], tail.trimEnd().split("\n").at(-1)] as string[];
  return isShell && flagged === undefined && outerLines.some((line) => EXIT_LINE.test(line));
}

/** An MCP tool says so in its result, which hosts pass on as a success. */
function isMcpError(output: string): boolean {
  // A search is quick when its first letter is rare.
  const result = output[0] === "{" && output.includes('Error"') ? parseJson(output) : undefined;
  return isItem(result) && result.isError === true && Array.isArray(result.content);
}

/** Hosts flag a tool that threw. Most take a command that ran for a success, whatever its exit code. */
export function hasFailed(tool: string, output: string, flagged: boolean | undefined): boolean {
  const saysSo = flagged ?? (ERROR_TEXT.test(output) && !ABOUT_ERRORS.test(output));
  return saysSo || isMcpError(output) || exitedNonZero(tool, output, flagged);
}
