import type { ContractModel } from "@handoff-contract/core/internal";
import type { MissLog } from "../input/miss-log";
import { listFields } from "../review/fields";
import { reviewContract } from "../review/review";
import { counted } from "../wording";
import { contractSection, type Reviewed } from "./contract-section";
import { html, Markup } from "./html";
import { matrix } from "./matrix";
import { missCharts } from "./miss-charts";
import { STYLE } from "./style";

function summary(contracts: readonly Reviewed[], log: MissLog | undefined): string {
  const warnings = contracts.flatMap(({ findings }) => findings).filter(({ level }) => level === "warning");
  const parts = [counted(contracts.length, "contract"), counted(warnings.length, "warning")];
  if (log) {
    const handoffs = log.contracts.reduce((sum, one) => sum + one.handoffs, 0);
    const suggestions = log.contracts.flatMap(({ themes }) => themes).filter(({ suggested }) => suggested);
    parts.push(counted(handoffs, "logged handoff"), counted(suggestions.length, "suggested field"));
  }
  return parts.join(" · ");
}

/** One page with no script and nothing to fetch. The same input gives the same bytes. */
export function renderPage(models: readonly ContractModel[], log: MissLog | undefined, suggestAt: number): string {
  const contracts = models.map(
    (model, at): Reviewed => ({
      anchor: `contract-${at + 1}`,
      model,
      fields: listFields(model),
      findings: reviewContract(model),
    }),
  );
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
<p class="quiet">${summary(contracts, log)}</p>
<nav><a href="#crosses">What crosses</a><a href="#contracts">Contracts</a><a href="#misses">Schema misses</a></nav>
</header>
<main>
<h2 id="crosses">What crosses</h2>
<p>These fields pass from one agent to the next. Everything else in the sender's state is withheld.</p>
${matrix(contracts)}
<h2 id="contracts">Contracts</h2>
${contracts.map(contractSection)}
<h2 id="misses">Schema misses</h2>
${missCharts(log, suggestAt)}
</main>
</body>
</html>
`.text;
}
