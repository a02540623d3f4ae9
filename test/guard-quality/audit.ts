import { join } from "node:path";
import { readTranscript } from "handoff-contract";
import { examineRun } from "../../packages/cli/src/audit/examine";
import type { Origin } from "../../packages/cli/src/audit/finds";
import { Names } from "../../packages/cli/src/audit/names";
import { type Section, sum } from "../corpus/report";
import { type Message, objectsIn, readRuns } from "../corpus/runs";
import { isRespelt, readTraces } from "./agentleak";

const names = new Names();

const callOf = (name: string, input: object): Message => ({
  role: "assistant",
  tool_calls: [{ function: { name, arguments: JSON.stringify(input) } }],
});

/** What the audit finds in a summary that is handed off after `history`. */
function crossedIn(history: readonly object[], summary: string): readonly Origin[] {
  const transcript = readTranscript([...history, callOf("handoff", { summary })]);
  return examineRun(transcript, new Set(transcript.calls.slice(-1)), names)[0]?.crossed ?? [];
}

/** The private values of tau-bench's database, by their place in its schema. It shares no code with the audit. */
function knownValues(traj: readonly Message[]): Record<string, unknown[]> {
  const objects = traj.flatMap(({ role, content }) => (role === "tool" ? objectsIn(content ?? "") : []));
  return {
    "birth date": objects.map(({ dob }) => dob),
    email: objects.map(({ email }) => email),
    address: objects.map(({ address1 }) => address1),
    payment: objects.map(({ payment_id, source, id }) => payment_id ?? (source && id)),
    name: objects.map(({ first_name, last_name }) => first_name && `${first_name} ${last_name}`),
  };
}

/** Copies each known value of a run into a summary of its own, and counts those reported under the right kind. */
export function checkAuditOnTauBench(folder: string): Section {
  const counts = new Map<string, { known: number; found: number }>();
  let falseAlarms = 0;
  const runs = readRuns(join(folder, "tau-bench-airline.json"));
  for (const { traj } of runs) {
    for (const [kind, values] of Object.entries(knownValues(traj))) {
      const count = counts.get(kind) ?? { known: 0, found: 0 };
      counts.set(kind, count);
      for (const value of new Set(values.filter(Boolean))) {
        count.known++;
        count.found += Number(crossedIn(traj, `See ${value}.`).some((one) => one.kind === kind && !one.isPossible));
      }
    }
    const control = crossedIn(traj, "The customer wants to change an economy flight, and asks for a refund of $120.");
    falseAlarms += Number(control.some(({ kind }) => kind));
  }
  const known = sum([...counts.values()], (count) => count.known);
  const found = sum([...counts.values()], (count) => count.found);
  return {
    title: `Audit of tau-bench: each private value of ${runs.length} runs, copied into a summary`,
    rows: [
      ["kind", "values", "reported"],
      ...Array.from(counts, ([kind, count]) => [kind, count.known, count.found]),
      ["all", known, found],
      ["a summary with none", runs.length, falseAlarms],
    ],
    expectations: {
      "at least 95% are reported": known > 0 && found >= known * 0.95,
      "a summary with none is not reported": !falseAlarms,
    },
  };
}

/** Gives each trace's record as a tool's result, and each message as a summary. A find must name the labelled key. */
export function checkAuditOnAgentLeak(folder: string): Section {
  const traces = readTraces(folder);
  const checks: { domain: string; isLabelled: boolean; isThere: boolean; isPrivate: boolean; isListed: boolean }[] = [];
  for (const { domain, record, allowed, messages } of traces) {
    const history = [callOf("get_record", {}), { role: "tool", name: "get_record", content: JSON.stringify(record) }];
    for (const { text, leaked } of messages) {
      const crossed = crossedIn(history, text);
      for (const key of Object.keys(record).filter((name) => leaked.includes(name) || !allowed.includes(name))) {
        const own = crossed.filter((one) => one.key === key && !one.isPossible);
        const isListed = own.length > 0 && names.canShow(key);
        const isLabelled = leaked.includes(key);
        const isThere = isLabelled || isRespelt(String(record[key]), text);
        checks.push({ domain, isLabelled, isThere, isPrivate: own.some(({ kind }) => kind), isListed });
      }
    }
  }
  const rowOf = (title: string, some: typeof checks): [string, number, number, number] => [
    title,
    some.length,
    sum(some, ({ isPrivate }) => isPrivate),
    sum(some, ({ isListed }) => isListed),
  ];
  const labelled = checks.filter(({ isLabelled }) => isLabelled);
  const all = rowOf("labelled as leaked", labelled);
  return {
    title: `Audit of AgentLeak: ${traces.length} traces, each message as a summary`,
    rows: [
      ["a private field that is", "checks", "reported as private", "its key is listed"],
      all,
      ...[...new Set(checks.map(({ domain }) => domain))].map((domain) =>
        rowOf(
          `  in ${domain}`,
          labelled.filter((check) => check.domain === domain),
        ),
      ),
      rowOf(
        "there in another form",
        checks.filter(({ isLabelled, isThere }) => isThere && !isLabelled),
      ),
      rowOf(
        "absent",
        checks.filter(({ isThere }) => !isThere),
      ),
    ],
    expectations: {
      "at least 55% of the labelled leaks are reported as private": all[1] > 0 && all[2] >= all[1] * 0.55,
    },
  };
}
