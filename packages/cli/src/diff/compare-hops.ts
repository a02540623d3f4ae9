import type { LoadedHop } from "../input/contracts";
import { maskedFor } from "../review/policy";
import { listed } from "../wording";
import { type Finding, note, wider } from "./change";
import { compareStores } from "./compare-flows";
import { setOf } from "./facts";
import { isInList } from "./pair-up";
import { lostRules, type Rule, ruleFacts } from "./rules";

/** `to` reads the payload, and `from` reads any answer. */
const ENDS = ["from", "to"] as const;
type End = (typeof ENDS)[number];

function maskingRules(hop: LoadedHop, end: End): Rule[] {
  return maskedFor(hop.terms, hop[end]).flatMap((label) => hop.terms.labels[label] ?? []);
}

/** What a hop hides from each of its ends. */
export function hopFacts(hop: LoadedHop): unknown {
  const ends = ENDS.map((end) => [hop[end], setOf(maskingRules(hop, end).map(ruleFacts))]);
  return hop.terms.storesPlainText ? [...ends, "store"] : ends;
}

/** An exported flow's own changes are told once, and not for each of its hops. */
function isOneFlow(before: LoadedHop, { flow }: LoadedHop): boolean {
  return flow !== undefined && flow === before.flow && !isInList(flow);
}

/** By rules and not by names, since the hop may now be another flow's. */
function compareEnd(before: LoadedHop, after: LoadedHop, end: End): Finding[] {
  const [old, reader] = [before[end], after[end]];
  if (old === reader && isOneFlow(before, after)) return [];
  const who = old === reader ? reader : `${reader}, in place of ${old},`;
  const where = end === "from" ? " in an answer" : "";
  const path = `hop.${end}`;
  const kept = maskingRules(after, end);
  const gains = maskedFor(before.terms, old).flatMap((label) => {
    const lost = lostRules(before.terms.labels[label] ?? [], kept, "rule");
    if (!lost.length) return [];
    const what = after.terms.readers[reader]?.includes(label)
      ? `${label}${where}`
      : `more of ${label}${where}: ${listed(lost.map(({ message }) => message))}`;
    const facts = ["hop", reader, label, setOf(lost.map((one) => one.facts))];
    return wider(`${who} may now see ${what}`, facts, path);
  });
  return gains.length || old === reader ? gains : [note(`now ${reader}; before, ${old}`, path)];
}

function compareFlowStores(before: LoadedHop | undefined, after: LoadedHop): Finding[] {
  if (before ? isOneFlow(before, after) : after.flow) return [];
  return compareStores(before?.terms, after.terms).map((finding) => ({ ...finding, path: "hop" }));
}

/** A tool may not lose its hop, and neither end of it may see what was masked before. */
export function compareHops(before: LoadedHop | undefined, after: LoadedHop | undefined): Finding[] {
  if (!before)
    return after ? [note(`now has a hop from ${after.from} to ${after.to}`), ...compareFlowStores(before, after)] : [];
  if (after) return [...ENDS.flatMap((end) => compareEnd(before, after, end)), ...compareFlowStores(before, after)];
  return [wider(`the hop from ${before.from} to ${before.to} was dropped, so nothing is masked`, ["hop"])];
}
