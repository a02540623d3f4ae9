import type { LoadedFlow } from "../input/contracts";
import { ruleNames } from "../review/policy";
import { listed } from "../wording";
import { breakable, commaSeparated, html, type Markup } from "./html";

function names(some: readonly string[], ifNone: string): Markup {
  return some.length ? commaSeparated(some.map(breakable)) : html`<span class="quiet">${ifNone}</span>`;
}

function flowCard({ exportedAs, terms: { labels, readers } }: LoadedFlow): Markup {
  const allLabels = Object.keys(labels);
  const readerRows = Object.entries(readers).map(([reader, cleared]) => {
    const masked = allLabels.filter((label) => !cleared.includes(label));
    return html`<tr><th scope="row">${breakable(reader)}</th><td data-head="Sees">${names(cleared, "no labelled value")}</td>
<td data-head="Gets masks for">${names(masked, "nothing")}</td></tr>`;
  });
  const labelRows = Object.entries(labels).map(([label, rules]) => {
    const cleared = Object.keys(readers).filter((reader) => readers[reader]?.includes(label));
    const found = listed(ruleNames(rules)) || html`<b class="alarm">no rule, so nothing is masked</b>`;
    return html`<tr><th scope="row">${breakable(label)}</th><td data-head="Seen by">${names(cleared, "no reader")}</td>
<td data-head="Found by">${found}</td></tr>`;
  });
  return html`<section class="card"><h3>${breakable(exportedAs)}</h3>
<table class="flow readers"><thead><tr><th>Reader</th><th>Sees</th><th>Gets masks for</th></tr></thead><tbody>${readerRows}</tbody></table>
<table class="flow labels"><thead><tr><th>Label</th><th>Seen by</th><th>Found by</th></tr></thead><tbody>${labelRows}</tbody></table>
</section>`;
}

/** Who may see what, by reader and by label. */
export function flowSection(flows: readonly LoadedFlow[]): Markup {
  return html`<p>A flow labels the values that its rules find. A reader sees those that it is cleared for, and a mask in place of
the others. A paraphrase, or a value that no rule finds, has no label and reaches every reader. This page cannot see
which handoffs, tools and replies go through the flow.</p>
${flows.map(flowCard)}`;
}
