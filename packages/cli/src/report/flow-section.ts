import type { Exported, Loaded, LoadedFlow } from "../input/contracts";
import { maskedFor, ruleNames, titleOfUse } from "../review/policy";
import { reviewFlow } from "../review/review";
import { listed } from "../wording";
import { concerns } from "./contract-section";
import { breakable, commaSeparated, html, type Markup } from "./html";

function names(some: readonly string[], ifNone: string): Markup {
  return some.length ? commaSeparated(some.map(breakable)) : html`<span class="quiet">${ifNone}</span>`;
}

function hopTable(flow: string, contracts: readonly Loaded[]): Markup | false {
  const rows = contracts.flatMap(({ name, uses }) =>
    uses.flatMap(({ hop, isWayBack }) => {
      if (hop?.flow !== flow) return [];
      const [from, to] = isWayBack ? [hop.to, hop.from] : [hop.from, hop.to];
      return html`<tr><th scope="row">${breakable(name)}</th><td data-head="From">${breakable(from)}</td><td data-head="To">${breakable(to)}</td></tr>`;
    }),
  );
  return (
    rows.length > 0 &&
    html`<table class="flow hops"><thead><tr><th>Handoff</th><th>From</th><th>To</th></tr></thead><tbody>${rows}</tbody></table>`
  );
}

function flowCard({ exportedAs, terms }: LoadedFlow, contracts: readonly Loaded[]): Markup {
  const { labels, readers } = terms;
  const readerRows = Object.entries(readers).map(([reader, cleared]) => {
    const masked = maskedFor(terms, reader);
    return html`<tr><th scope="row">${breakable(reader)}</th><td data-head="Sees">${names(cleared, "no labelled value")}</td>
<td data-head="Gets masks for">${names(masked, "nothing")}</td></tr>`;
  });
  const labelRows = Object.entries(labels).map(([label, rules]) => {
    const cleared = Object.keys(readers).filter((reader) => readers[reader]?.includes(label));
    const found = listed(ruleNames(rules)) || html`<b class="alarm">no rule, so nothing is masked</b>`;
    return html`<tr><th scope="row">${breakable(label)}</th><td data-head="Seen by">${names(cleared, "no reader")}</td>
<td data-head="Found by">${found}</td></tr>`;
  });
  return html`<section class="card"><h3>${breakable(exportedAs)}</h3>${concerns(reviewFlow(terms))}
<table class="flow readers"><thead><tr><th>Reader</th><th>Sees</th><th>Gets masks for</th></tr></thead><tbody>${readerRows}</tbody></table>
<table class="flow labels"><thead><tr><th>Label</th><th>Seen by</th><th>Found by</th></tr></thead><tbody>${labelRows}</tbody></table>
${hopTable(exportedAs, contracts)}
</section>`;
}

function toolsOutside(contracts: readonly Loaded[]): Markup | false {
  const titles = contracts.flatMap(({ name, uses }) =>
    uses.flatMap((use) => (use.kind === "tool" && !use.hop && !use.isWayBack ? titleOfUse(use, name) : [])),
  );
  const outside = [...new Set(titles)].map(breakable);
  return (
    outside.length > 0 &&
    html`<p>With no hop, these mask nothing, and are refused inside a flow: ${commaSeparated(outside)}.</p>`
  );
}

/** Who may see what, by reader, by label and by handoff. */
export function flowSection({ flows, contracts }: Exported): Markup {
  return html`<p>A flow labels the values that its rules find. A reader sees those that it is cleared for, and a mask in place of
the others. A paraphrase, or a value that no rule finds, has no label and reaches every reader. Only the handoffs of
the tools that were found are listed. This page cannot see which other tools and replies go through the flow.</p>
${flows.map((flow) => flowCard(flow, contracts))}${toolsOutside(contracts)}`;
}
