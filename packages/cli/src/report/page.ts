import type { Exported } from "../input/contracts";
import type { MissLog } from "../input/miss-log";
import { listFields } from "../review/fields";
import { reviewContract, reviewFlow } from "../review/review";
import { counted } from "../wording";
import { CONCERNS, contractSection, type Reviewed } from "./contract-section";
import { flowSection } from "./flow-section";
import { html, Markup } from "./html";
import { missCharts } from "./miss-charts";
import { overview } from "./overview";
import { STYLE } from "./style";

const unseen = (unlisted: readonly string[]): Markup => html`<ul class="unseen">
${unlisted.map((gap) => html`<li><b class="alarm">It could not review ${gap}.</b></li>\n`)}<li>It reads one module's exports, and the tools that its exported agents list. Any other tool or adapter, or the options
of one call, can loosen or tighten the guard. An agent may also reach another with no contract at all.</li>
<li>It runs no handoff. A guarded path that matches nothing in the real state guards nothing, and sources are checked
only where the sender's transcript is given.</li>
<li>It reads no code: not refinements, detectors, <code>map</code> or <code>fill</code>.</li>
<li>The guard finds copies and known formats. It does not find a paraphrase.</li>
</ul>`;

/** The place of its gravest concern in the list of concerns, or past the end if it has none. */
function rankOf({ findings }: Pick<Reviewed, "findings">): number {
  const codes = [...CONCERNS.keys()];
  return Math.min(codes.length, ...findings.map(({ code }) => codes.indexOf(code)).filter((rank) => rank >= 0));
}

function summary(contracts: readonly Reviewed[], flows: Exported["flows"], log: MissLog | undefined): string {
  const flagged = contracts.filter((contract) => rankOf(contract) < CONCERNS.size).length;
  const parts = [counted(contracts.length, "contract")];
  if (flagged) parts.push(counted(flagged, "needs a look", "need a look"));
  if (flows.length) parts.push(counted(flows.length, "flow"));
  const flaggedFlows = flows.filter(({ terms }) => reviewFlow(terms).length).length;
  if (flaggedFlows) parts.push(counted(flaggedFlows, "flow needs a look", "flows need a look"));
  if (log) {
    const handoffs = log.contracts.reduce((sum, one) => sum + one.handoffs, 0);
    const suggestions = log.contracts.flatMap(({ themes }) => themes).filter(({ suggested }) => suggested);
    parts.push(counted(handoffs, "logged handoff"), counted(suggestions.length, "suggested field"));
  }
  return parts.join(" · ");
}

/** One page with no script and nothing to fetch. The same input gives the same bytes. */
export function renderPage(exported: Exported, log: MissLog | undefined, suggestAt: number): string {
  const { flows, unlisted } = exported;
  const contracts = exported.contracts
    .map(({ model, uses }) => ({ model, uses, fields: listFields(model), findings: reviewContract(model, uses) }))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.model.name.localeCompare(b.model.name, "en"))
    .map((contract, at): Reviewed => ({ ...contract, anchor: `contract-${at + 1}` }));
  const models = contracts.map(({ model }) => model);
  const hasContracts = contracts.length > 0;
  const parts = [
    hasContracts && { id: "overview", heading: "Overview", body: overview(contracts) },
    { id: "unseen", heading: "What this page cannot see", body: unseen(unlisted) },
    flows.length > 0 && { id: "flows", heading: "Who may see what", body: flowSection(exported) },
    hasContracts && { id: "contracts", heading: "Each handoff", body: contracts.map(contractSection) },
    hasContracts && { id: "misses", heading: "Schema misses", body: missCharts(log, models, suggestAt) },
  ].filter((part) => part !== false);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Handoff contracts</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>Handoff contracts</h1>
<p class="quiet">${summary(contracts, flows, log)}</p>
<nav>${parts.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
</header>
<main>
${parts.map(({ id, heading, body }) => html`<h2 id="${id}">${heading}</h2>\n${body}\n`)}
</main>
</body>
</html>
`.text;
}
