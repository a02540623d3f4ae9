import type { HandoffIssue } from "@handoff-contract/core";
import { isObject } from "@handoff-contract/core/internal";
import {
  closestVersion,
  type Exported,
  type Loaded,
  loadContracts,
  loadModule,
  onlyOne,
  select,
} from "../input/contracts";
import type { JsonRecord } from "../input/json-splitter";
import { explainRoundedPayload, readNumber } from "../input/numbers";
import { placeOf, readRecords } from "../input/records";
import { nameOf } from "../input/text";
import { UsageError, type Verdict } from "../outcome";
import { type Finding, reviewContract, reviewFlow } from "../review/review";
import type { Terminal } from "../terminal";
import { counted, number, titleOf } from "../wording";
import { issueLine } from "./issues";
import type { Options } from "./options";

const MAX_LISTED = 1000;

function issuesOf(record: JsonRecord, chosen: readonly Loaded[]): readonly HandoffIssue[] | undefined {
  const { value } = record;
  if (isObject(value) && "contract" in value && "payload" in value) {
    const named = chosen.filter(({ name }) => name === value.contract);
    // A contract may have fields of these names itself.
    const couldBePayload = chosen.some(({ model }) =>
      ["contract", "payload"].every((key) => model.shape.fields.has(key)),
    );
    if (named.length || !couldBePayload) {
      const { contract } = closestVersion(named, ({ model }) => model.version, value.version) ?? (chosen[0] as Loaded);
      return explainRoundedPayload(contract.safeDeserialize(value).error?.issues, value.payload);
    }
  }
  const { contract } = onlyOne(chosen, `${placeOf(record)}: this is a bare payload`);
  return explainRoundedPayload(contract.safeParse(value).error?.issues, value);
}

async function validate(chosen: Loaded[], paths: string[], { json }: Options, terminal: Terminal): Promise<Verdict> {
  const refusals: object[] = [];
  let checked = 0;
  let refused = 0;
  for await (const record of readRecords(paths, terminal, { readNumber })) {
    checked++;
    const issues = issuesOf(record, chosen);
    if (!issues || ++refused > MAX_LISTED) continue;
    if (json) {
      refusals.push({ file: record.file, line: record.line, issues });
    } else {
      terminal.print(`${placeOf(record)}: `, { red: "refused" });
      for (const issue of issues) terminal.print(...issueLine(issue));
    }
  }
  if (!checked) throw new UsageError(`${paths.map(nameOf).join(", ")}: found nothing to check`);
  const unlisted = refused > MAX_LISTED ? ` (the first ${number(MAX_LISTED)} are listed)` : "";
  if (json) terminal.printJson({ ok: !refused, checked, refused, refusals });
  else
    terminal.print(
      `${number(checked)} checked, `,
      refused ? { red: `${number(refused)} refused` } : { green: "all accepted" },
      unlisted,
    );
  if (chosen.some(({ model }) => model.policy.sensitive?.some((rule) => typeof rule === "string")))
    terminal.tell("copies of the values under sensitive paths were not sought, since only the sender's state has them");
  return refused ? 1 : 0;
}

function printFindings(title: string, findings: readonly Finding[], terminal: Terminal): void {
  terminal.print({ bold: title });
  for (const { level, path, message } of findings) {
    const label = level === "warning" ? { yellow: "warning" } : { dim: "note   " };
    terminal.print("  ", label, `  ${path && `${path}: `}${message}`);
  }
}

function review(exported: Exported, { contract: wanted, json }: Options, terminal: Terminal): Verdict {
  const chosen = select(exported.contracts, wanted);
  const contracts = chosen.map(({ name, model, uses }) => ({
    contract: name,
    version: model.version,
    findings: reviewContract(model, uses),
  }));
  const used = chosen.flatMap(({ uses }) => uses.map(({ hop }) => hop?.flow));
  const flows = exported.flows
    .filter(({ exportedAs }) => wanted === undefined || used.includes(exportedAs))
    .map(({ exportedAs, terms }) => ({ flow: exportedAs, findings: reviewFlow(terms) }));
  const all = [...contracts, ...flows].flatMap(({ findings }) => findings);
  const warnings = all.filter(({ level }) => level === "warning").length;
  if (json) {
    terminal.printJson({ ok: !warnings, contracts, flows });
  } else {
    for (const { contract, version, findings } of contracts)
      printFindings(titleOf(contract, version), findings, terminal);
    for (const { flow, findings } of flows) if (findings.length) printFindings(`flow ${flow}`, findings, terminal);
    const reviewed = counted(chosen.length, "contract") + (flows.length ? ` and ${counted(flows.length, "flow")}` : "");
    terminal.print(`${reviewed} reviewed: ${counted(warnings, "warning")}, ${counted(all.length - warnings, "note")}`);
    terminal.print({
      dim: "Not reviewed: tools that are neither exported nor listed by an exported agent, and options of one call.",
    });
  }
  for (const gap of exported.unlisted) terminal.tell(`could not review ${gap}`);
  if (terminal.host.isStdinRedirected)
    terminal.tell("stdin was not read. To check what is piped in, give - as the file");
  return warnings ? 1 : 0;
}

export async function check(terminal: Terminal, module: string, paths: string[], options: Options): Promise<Verdict> {
  if (!paths.length) return review(await loadModule(module, terminal), options, terminal);
  return validate(await loadContracts(module, options.contract, terminal), paths, options, terminal);
}
