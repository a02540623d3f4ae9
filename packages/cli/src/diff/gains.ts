import { isDeepStrictEqual } from "node:util";
import type { Policy } from "@handoff-contract/core";
import { type ContractModel, exemptRules, ruleId } from "@handoff-contract/core/internal";
import { number } from "../wording";
import { type Finding, note, wider } from "./change";
import { hopFacts } from "./compare-hops";
import { type Excess, excessOf } from "./excess";
import { policyFacts, setOf, shapeFacts, slotFacts } from "./facts";
import { gainedRules, lostRules, ruleFacts, ruleInWords } from "./rules";
import type { Snapshot } from "./side";

function gainInWords({ kind, accepts, other }: Excess): string {
  if (kind === "field") return `new field: ${accepts}`;
  return kind === "option" ? `now also accepts ${accepts}` : `now accepts ${accepts}; before, ${other}`;
}

/** A field is approved as it is checked and filled, and not only as it is shaped. */
function fieldFacts({ model, uses }: Snapshot, field: string): unknown {
  return [slotFacts(model, field), setOf(uses.filter(({ filled }) => filled.includes(field)).map(({ name }) => name))];
}

function compareShapes(before: Snapshot, after: Snapshot): Finding[] {
  // A field that may now be left out carries nothing new.
  const gains = excessOf(after.shape, before.shape, Boolean(before.model && after.model)).filter(
    ({ kind }) => kind !== "absence",
  );
  return gains.map((gain) => {
    const checks = gain.kind === "field" && after.model?.slots.get(gain.path)?.terms?.summary;
    const message = `${gainInWords(gain)}${checks ? `; checked: ${checks}` : ""}`;
    return wider(message, [gain.kind, gain.facts, fieldFacts(after, gain.field ?? "")], gain.path);
  });
}

function comparePolicies(before: Policy, after: Policy): Finding[] {
  const [guarded, guards] = [before.sensitive ?? [], after.sensitive ?? []];
  const exemptions = Object.entries(after.mayContain ?? {});
  const exempted = exemptions.flatMap(([, rules = []]) => rules);
  const findings = lostRules(guarded, guards, "sensitive rule", exempted);
  for (const [field, rules = []] of exemptions) {
    const allowed = exemptRules(before.mayContain ?? {}, [field]);
    for (const rule of rules.filter((one) => !allowed.includes(ruleId(one)))) {
      const message = `may now contain what the sensitive rule ${ruleInWords(rule)} finds`;
      findings.push(wider(message, ["mayContain", ruleFacts(rule)], field));
    }
  }
  for (const key of after.notSecret ?? []) {
    if (!before.notSecret?.includes(key))
      findings.push(wider(`the key ${key} is no longer taken for a secret`, ["notSecret", key]));
  }
  if (before.fragments === "strict" && after.fragments !== "strict")
    findings.push(wider('fragments is no longer "strict"', ["fragments"]));
  if (before.leaks !== "redact" && after.leaks === "redact") {
    findings.push(
      wider('leaks is now "redact", so a payload with a leak is sent in part instead of refused', ["leaks"]),
    );
  }
  for (const rule of gainedRules(guarded, guards)) findings.push(note(`the sensitive rule ${rule} was added`));
  return findings;
}

function compareSlots(before: ContractModel, after: ContractModel): Finding[] {
  const findings: Finding[] = [];
  for (const [name, slot] of before.slots) {
    if (!after.shape.fields.has(name)) continue;
    const now = after.slots.get(name);
    const lost = slot.terms?.summary ? `this check: ${slot.terms.summary}` : "its checks";
    if (!now) findings.push(wider(`now a plain field, so it loses ${lost}`, ["slot"], name));
    for (const [demand, sources] of (now && slot.terms?.demands) ?? []) {
      const kept = now?.terms?.demands.get(demand);
      if (!kept)
        findings.push(wider(`no longer checks that ${demand}`, ["demand", demand, slotFacts(after, name)], name));
      for (const source of kept?.filter((one) => !sources.includes(one)) ?? []) {
        findings.push(wider(`${source} now also counts, to check that ${demand}`, ["source", demand, source], name));
      }
    }
  }
  for (const [name, { terms }] of after.slots) {
    const isNews = before.shape.fields.has(name) && terms?.summary !== before.slots.get(name)?.terms?.summary;
    if (isNews && terms?.summary) findings.push(note(`now checked: ${terms.summary}`, name));
  }
  return findings;
}

function compareModels(before: ContractModel, after: ContractModel): Finding[] {
  const findings: Finding[] = [];
  if (after.maxBytes > before.maxBytes) {
    const message = `maxBytes rose from ${number(before.maxBytes)} to ${number(after.maxBytes)}`;
    findings.push(wider(message, ["maxBytes", before.maxBytes, after.maxBytes]));
  }
  if (before.mode === "enforce" && after.mode === "observe") {
    const message =
      'mode is now "observe", so what the guard or the evidence check finds crosses instead of being refused';
    findings.push(wider(message, ["mode"]));
  } else if (after.mode === "observe") {
    findings.push(note('mode is still "observe", so what the guard or the evidence check finds crosses'));
  }
  const [decided, decides] = [before, after].map((model) => [...model.decides.keys()].sort().join(", ") || "nothing");
  if (decided !== decides) findings.push(note(`the receiver decides among: ${decides}; before, ${decided}`));
  return [...findings, ...comparePolicies(before.policy, after.policy), ...compareSlots(before, after)];
}

const SAVED =
  "maxBytes, mode, the sensitive rules and the sources of checked fields were not compared, since a saved schema has none of them. Compare modules to cover them";

/** What can cross by `after` that could not by `before`. */
export function findGains(before: Snapshot, after: Snapshot): Finding[] {
  const rest = before.model && after.model ? compareModels(before.model, after.model) : [note(SAVED)];
  return [...compareShapes(before, after), ...rest];
}

/**
 * Names the tools and adapters whose own policy makes up for a change to the contract's. An approval of the change then
 * lapses when one of them stops doing so.
 */
export function withShields(finding: Finding, { model: old }: Snapshot, { model, uses }: Snapshot): Finding {
  if (!old || !model || finding.kind !== "wider") return finding;
  const appliesTo = (policy: Policy): boolean =>
    comparePolicies(old.policy, policy).some(({ facts }) => isDeepStrictEqual(facts, finding.facts));
  const shields = appliesTo(model.policy) ? uses.filter(({ policy }) => !appliesTo(policy)) : [];
  if (!shields.length) return finding;
  const names = shields.map(({ exportedAs }) => exportedAs);
  return {
    ...finding,
    message: `${finding.message}, except in ${names.join(", ")}`,
    facts: [...finding.facts, setOf(names)],
  };
}

/** A new contract is one change, which covers all that it lets cross. */
export function newContract(contract: Snapshot): Finding {
  const { shape, model, uses } = contract;
  const fields = shape.kind === "object" ? [...shape.fields.keys()] : [];
  const mode = model?.mode === "observe" ? ' in mode "observe"' : "";
  return wider(`new contract${mode}, with ${fields.join(", ") || "no fields"}`, [
    "contract",
    shapeFacts(shape),
    setOf(fields.map((field) => [field, fieldFacts(contract, field)])),
    model && [model.maxBytes, model.mode, policyFacts(model.policy)],
    setOf(
      uses.map(({ kind, name, policy, sharedContext, hop }) => [
        kind,
        name,
        policyFacts(policy),
        setOf(sharedContext),
        ...(hop ? [hopFacts(hop)] : []),
      ]),
    ),
  ]);
}
