import { formatPath, HandoffError, type HandoffIssue, type Path } from "../errors";
import { createGuard, type Guard } from "../guard/guard";

import { pick } from "../shape/pick";
import { withoutFields } from "../shape/shape";
import { didYouMean } from "../shape/suggest";
import { findDroppedFields, validate } from "../shape/validate";
import { type FreeText, tooLarge, type UnlistedKey } from "../shape/walk";
import { readTranscript } from "../transcript/read-transcript";
import type { Transcript } from "../transcript/transcript";
import { checkEvidence, checkRuledOut, explainMissingRef } from "./check-slots";
import { showableKeys } from "./key-names";
import { declaredPath, findLeaks, leakIssues, redactLeaks } from "./leaks";
import type { ContractModel, Provenance } from "./model";
import type { Policy, Run } from "./policy";
import type { Receipt } from "./receipt";

type Data = Record<string, unknown>;

/** One payload to be checked, and everything that it is checked against. */
export interface Request extends Run {
  readonly input: unknown;
  readonly direction: Receipt["direction"];
  /** True when `input` is a whole state, whose unlisted fields are withheld. Otherwise they are refused. */
  readonly selects?: boolean;
  /** Where sensitive values are looked up. */
  readonly state?: unknown;
  readonly policy: Policy;
  readonly id?: string | undefined;
  readonly repairs?: Receipt["repairs"];
  /** A guard already made from the same policy, state and transcript. */
  readonly guard?: Guard;
}

export interface Accepted {
  readonly payload: Readonly<Data>;
  readonly provenance: Provenance;
  readonly guard: Guard;
  readonly unlisted: readonly UnlistedKey[];
  readonly redactions: Receipt["redactions"];
}

const MAX_ISSUES = 100;

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, index) => key === path[index]);
}

/** Validates what the projector picked, adding only the issues that the projector has not already reported. */
function validatePicked(model: ContractModel, picked: Data, issues: HandoffIssue[]): Data {
  const found: HandoffIssue[] = [];
  const data: Data = {};
  try {
    for (const fields of model.validators) Object.assign(data, validate(fields, picked, found));
  } catch (error) {
    // A refinement may well throw on data with holes in it. The holes are the news.
    if (!issues.length) throw error;
    return picked;
  }
  const known = issues.slice(0, MAX_ISSUES);
  for (const issue of found) {
    if (!known.some(({ path }) => startsWith(issue.path, path) || startsWith(path, issue.path))) issues.push(issue);
  }
  return data;
}

function unlistedIssues(unlisted: readonly UnlistedKey[], guard: Guard): HandoffIssue[] {
  const listed = unlisted.slice(0, MAX_ISSUES + 1);
  const names = showableKeys(
    listed.map(({ key }) => key),
    guard,
  );
  return listed.map(({ key, parent, shape }, index) => ({
    code: "unlisted_field",
    path: [...parent, names[index] as string],
    message: `not in the contract${didYouMean(key, shape.fields.keys()) || ". Leave it out"}`,
  }));
}

/** The second pick: whatever the validator added or changed, only declared fields of declared types go on. */
function settle(
  model: ContractModel,
  validated: Data,
  issues: HandoffIssue[],
): { data: Data; json: string; texts: FreeText[] } {
  const { value: data = {}, walk } = pick(model.shape, validated, model.maxBytes);
  if (!issues.length) for (const issue of walk.issues) issues.push(issue);
  const json = JSON.stringify(data);
  // A UTF-16 unit is at most three bytes, so most payloads need no encoding to be sure.
  const mayBeOver = json.length * 3 > model.maxBytes;
  if (mayBeOver && new TextEncoder().encode(json).length > model.maxBytes) throw tooLarge(model.maxBytes);
  return { data, json, texts: walk.texts };
}

function refuseAny(issues: readonly HandoffIssue[]): void {
  if (!issues.length) return;
  const distinct = [...new Map(issues.map((issue) => [`${formatPath(issue.path)} ${issue.message}`, issue])).values()];
  if (distinct.length > MAX_ISSUES) {
    distinct.length = MAX_ISSUES;
    distinct.push({ code: "too_many_issues", path: [], message: `only the first ${MAX_ISSUES} problems are listed` });
  }
  throw new HandoffError(distinct);
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  for (const child of Object.values(value)) freeze(child);
  return Object.freeze(value);
}

export function guardFor(
  { sensitive, notSecret, fragments }: Policy,
  state: unknown,
  transcript: Transcript | undefined,
): Guard {
  return createGuard({ sensitive, notSecret, fragments, state, transcript });
}

/** Picks, validates, picks again and guards. Throws a HandoffError that lists every problem. */
export function check(model: ContractModel, request: Request): Accepted {
  const { policy, state } = request;
  const hasRef = model.slots.names.has("raw_transcript_ref");
  const hostRef = hasRef ? request.transcriptRef : undefined;
  const shape = hostRef === undefined ? model.shape : withoutFields(model.shape, ["raw_transcript_ref"]);
  const { value: picked, walk } = pick(shape, request.input, model.maxBytes);
  const { issues } = walk;
  if (!picked) throw new HandoffError(issues);
  let { unlisted } = walk;
  if (hostRef !== undefined) {
    picked.raw_transcript_ref = hostRef;
    unlisted = unlisted.filter(({ key, parent }) => parent.length || key !== "raw_transcript_ref");
  }

  if (hasRef && request.direction === "send") explainMissingRef(issues);

  const validated = validatePicked(model, picked, issues);
  if (!issues.length) issues.push(...findDroppedFields(walk.contested, picked, validated));
  checkRuledOut(model.slots, validated, issues);
  const transcript = request.transcript === undefined ? undefined : readTranscript(request.transcript);
  const labels = model.slots.freshness;
  const failedCalls = transcript && labels && checkEvidence(labels, validated, transcript, policy, issues);
  let settled = settle(model, validated, issues);

  const guard = request.guard ?? guardFor(policy, state, transcript);
  const leaks = findLeaks(settled.texts, guard);
  const refusedKeys = request.selects || !unlisted.length ? [] : unlistedIssues(unlisted, guard);
  // A redacted ref would lead nowhere.
  const unmendable = leaks.filter(({ place }) => policy.leaks !== "redact" || place.path[0] === "raw_transcript_ref");
  refuseAny([...refusedKeys, ...issues, ...leakIssues(unmendable)]);

  if (leaks.length) {
    redactLeaks(settled.data, leaks);
    settled = settle(model, validatePicked(model, settled.data, issues), issues);
    // Where redaction breaks a field's rules or leaves something behind, the leak is the fault to report.
    const left = findLeaks(settled.texts, guard);
    refuseAny(issues.length ? [...leakIssues(leaks), ...issues] : leakIssues(left));
  }
  const redactions = leaks.flatMap(({ place, findings }) =>
    findings.map(({ rule }) => ({ path: formatPath(declaredPath(place)), rule })),
  );
  const provenance = { id: request.id, json: settled.json, failedCalls };
  return { payload: freeze(settled.data), provenance, guard, unlisted, redactions };
}
