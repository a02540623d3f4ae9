import type { FlowTerms } from "@handoff-contract/core/internal";
import type { LoadedFlow } from "../input/contracts";
import { type Change, type Finding, isFailure, note, wider } from "./change";
import { setOf } from "./facts";
import { isInList, pairUp } from "./pair-up";
import { gainedRules, lostRules, ruleFacts, ruleInWords } from "./rules";

const NO_FLOW: FlowTerms = { labels: {}, readers: {} };

function compareLabels(before: FlowTerms, after: FlowTerms): Finding[] {
  const [old, current] = [new Map(Object.entries(before.labels)), new Map(Object.entries(after.labels))];
  const losses = [...old].flatMap(([label, rules]) => {
    const kept = current.get(label);
    const findings = kept
      ? lostRules(rules, kept, "rule")
      : [wider("removed, so its values are no longer masked", ["label", setOf(rules.map(ruleFacts))])];
    return findings.map((finding) => ({ ...finding, path: `labels.${label}` }));
  });
  const gains = [...current].flatMap(([label, rules]) => {
    const gained = gainedRules(old.get(label) ?? [], rules);
    return gained.length ? note(`now covers ${gained.join(", ")}`, `labels.${label}`) : [];
  });
  return [...losses, ...gains];
}

function compareReaders(before: FlowTerms, after: FlowTerms): Finding[] {
  const [old, current] = [new Map(Object.entries(before.readers)), new Map(Object.entries(after.readers))];
  const gains = [...current].flatMap(([reader, labels]) =>
    labels
      .filter((label) => !old.get(reader)?.includes(label))
      .map((label) => {
        const rules = after.labels[label] ?? [];
        const who = old.has(reader) ? "may now see" : "new reader, who may see";
        const message = `${who} ${label} (${rules.map(ruleInWords).join(", ")})`;
        return wider(message, ["clearance", label, setOf(rules.map(ruleFacts))], `readers.${reader}`);
      }),
  );
  const losses = [...old].flatMap(([reader, labels]) => {
    const kept = current.get(reader);
    if (!kept) return note("removed", `readers.${reader}`);
    const lost = labels.filter((label) => !kept.includes(label) && Object.hasOwn(after.labels, label));
    return lost.length ? note(`may no longer see ${lost.join(", ")}`, `readers.${reader}`) : [];
  });
  return [...gains, ...losses];
}

/** A flow may not begin to store its values as plain text. */
export function compareStores(before: FlowTerms | undefined, after: FlowTerms): Finding[] {
  const message = "the flow now has a store and no secret, so the store holds private values as plain text";
  return after.storesPlainText && !before?.storesPlainText ? [wider(message, ["store"])] : [];
}

function compareTerms(before: FlowTerms, after: FlowTerms): Finding[] {
  return [...compareLabels(before, after), ...compareReaders(before, after), ...compareStores(before, after)];
}

function removal({ labels }: FlowTerms): Finding {
  const facts = Object.entries(labels).map(([label, rules]) => [label, setOf(rules.map(ruleFacts))]);
  const message = `removed or no longer exported, so it may no longer mask ${Object.keys(labels).join(", ")}`;
  return wider(message, ["flow", setOf(facts)]);
}

/** No reader may gain a label, and no label may lose a rule. A flow whose export was renamed is still compared. */
export function compareFlows(before: readonly LoadedFlow[], after: readonly LoadedFlow[]): Change[] {
  const { pairs, removed, added } = pairUp(before, after, [
    (old, { exportedAs }) => (old.exportedAs === exportedAs && !isInList(exportedAs) ? 0 : undefined),
    (old, { terms }) =>
      Object.keys(old.terms.labels).some((label) => Object.hasOwn(terms.labels, label))
        ? compareTerms(old.terms, terms).filter(isFailure).length
        : undefined,
  ]);
  const of = ({ exportedAs }: LoadedFlow, findings: Finding[]): Change[] =>
    findings.map((finding) => ({ contract: "", flow: exportedAs, ...finding }));
  return [
    ...pairs.flatMap(([old, current]) => of(current, compareTerms(old.terms, current.terms))),
    ...removed.flatMap((flow) => of(flow, [removal(flow.terms)])),
    ...added.flatMap((flow) =>
      of(flow, [note("new flow"), ...compareReaders(NO_FLOW, flow.terms), ...compareStores(NO_FLOW, flow.terms)]),
    ),
  ];
}
