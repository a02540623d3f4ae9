import type { Receipt } from "@handoff-contract/core";
import { loadContracts, onlyOne } from "../input/contracts";
import { compactBytes } from "../input/json-value";
import { explainRounded, readNumber } from "../input/numbers";
import { readOneRecord } from "../input/records";
import { nameOf } from "../input/text";
import { UsageError, type Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import { counted, number } from "../wording";
import { issueLine } from "./issues";
import type { Options } from "./options";

async function readState(path: string, terminal: Terminal): Promise<unknown> {
  const record = await readOneRecord(path, "state", terminal, { readNumber });
  if (!record) throw new UsageError(`${nameOf(path)}: is empty; expected the state as JSON`);
  return record.value;
}

function tellReceipt(receipt: Receipt, stateBytes: number, terminal: Terminal): void {
  terminal.tell({ bold: "withheld: " }, receipt.withheld.join(", ") || "nothing");
  for (const { path, rule } of receipt.redactions) terminal.tell({ bold: "redacted: " }, `${path} (${rule})`);
  if (receipt.wouldRefuse?.length)
    terminal.tell({ yellow: "warning:" }, ' without mode: "observe", this would be refused');
  for (const issue of receipt.wouldRefuse ?? []) terminal.tell(...issueLine(issue));
  terminal.tell({ bold: "size: " }, `${counted(stateBytes, "byte")} before, ${number(receipt.bytes)} after`);
  for (const path of receipt.unmatchedSensitive) {
    terminal.tell({ yellow: "warning:" }, ` the sensitive path "${path}" matched nothing`);
  }
  for (const path of receipt.unguardedSensitive) {
    terminal.tell({ yellow: "warning:" }, ` the value at "${path}" is too short to guard`);
  }
}

export async function project(terminal: Terminal, module: string, path: string, options: Options): Promise<Verdict> {
  const { contract } = onlyOne(await loadContracts(module, options.contract, terminal), module);
  const state = await readState(path, terminal);
  const result = await contract.safeProjectAsync(state);
  if (!result.success) {
    const issues = explainRounded(result.error.issues, state);
    if (options.json) terminal.printJson({ ok: false, issues });
    terminal.tell(`${nameOf(path)}: `, { red: "refused" }, ` by ${contract.name}`);
    for (const issue of issues) terminal.tell(...issueLine(issue));
    return 1;
  }
  const { data: payload, receipt } = result;
  const stateBytes = compactBytes(state);
  terminal.printJson(options.json ? { ok: true, payload, receipt, stateBytes } : payload);
  if (!options.json) tellReceipt(receipt, stateBytes, terminal);
  return 0;
}
