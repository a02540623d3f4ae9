import { OPENNESS } from "../review/openness";
import { CONCERNS, type Reviewed } from "./contract-section";
import { badge, shownFields } from "./field-table";
import { html, type Markup, title } from "./html";

function overviewRow({ anchor, model, fields, findings }: Reviewed): Markup {
  const shown = shownFields(fields, model);
  const counts = OPENNESS.toReversed().map((level) => {
    const count = shown.filter(({ openness }) => openness === level).length;
    return count > 0 && html`${badge(level, count)} `;
  });
  const concerns = [...CONCERNS].map(([code, words]) => {
    const finding = findings.find((one) => one.code === code);
    return finding && html`<li class="${finding.level} capital">${words}</li>`;
  });
  return html`<tr><th scope="row"><a href="#${anchor}">${title(model.name, model.version)}</a></th>
<td>${counts}</td><td class="quiet" data-head="Sensitive rules">${model.policy.sensitive?.length || "none"}</td>
<td>${concerns.some(Boolean) && html`<ul class="plain">${concerns}</ul>`}</td></tr>\n`;
}

/** One row for each handoff, and what its words mean. */
export function overview(contracts: readonly Reviewed[]): Markup {
  return html`<p>Each handoff passes on the fields that its contract lists, and withholds the rest of the sender's state. The
sender can still repeat anything it knows in a field that is open enough, unless the guard finds it there. The guard
looks for credentials, secret-named keys and whatever the contract's sensitive rules name.</p>
<ul class="legend">
<li>${badge("constrained")} a listed value, a number, or a narrow format</li>
<li>${badge("unspaced")} no spaces, but words can be run together</li>
<li>${badge("free text")} can hold the sender's own words</li>
<li>${badge("unchecked")} can hold keys and values that are not declared</li>
</ul>
<div class="card"><table class="overview"><thead><tr><th>Handoff</th><th>Fields that cross</th><th>Sensitive rules</th><th>Needs a look</th></tr></thead>
<tbody>${contracts.map(overviewRow)}</tbody></table></div>`;
}
