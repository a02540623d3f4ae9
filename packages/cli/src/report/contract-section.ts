import type { ContractModel } from "@handoff-contract/core/internal";
import type { Use } from "../input/contracts";
import type { FieldRow } from "../review/fields";
import type { Finding } from "../review/review";
import { fieldTable, shownFields } from "./field-table";
import { guarding, usedBy } from "./guarding";
import { commaSeparated, html, type Markup, pathCode, title } from "./html";

/** A contract, with what the page shows of it. */
export interface Reviewed {
  /** The id of its section. */
  readonly anchor: string;
  readonly model: ContractModel;
  readonly uses?: readonly Use[];
  readonly fields: readonly FieldRow[];
  readonly findings: readonly Finding[];
}

/** The findings that need a look, each in a few words, the gravest first. The page shows the others in their place. */
export const CONCERNS: ReadonlyMap<Finding["code"], string> = new Map([
  ["observe", "guard not enforced"],
  ["unchecked", "unchecked data"],
  ["secret_name", "field named like a secret"],
  ["plain_store", "private values stored as plain text"],
  ["shared_context", "context passed on"],
  ["not_secret", "key declared not secret"],
  ["may_contain", "guarded values allowed"],
  ["provider", "a provider rejects it"],
]);

/** The box of what needs a look, if anything does. */
export function concerns(findings: readonly Finding[]): Markup | false {
  const items = [...CONCERNS.keys()]
    .flatMap((code) => findings.filter((finding) => finding.code === code))
    .map(({ level, path, message }) =>
      path
        ? html`<li class="${level}">${pathCode(path)}: ${message}</li>`
        : html`<li class="${level} capital">${message}</li>`,
    );
  return items.length > 0 && html`<div class="concerns"><h4>Needs a look</h4><ul>${items}</ul></div>`;
}

function decision({ decides }: ContractModel): Markup | false {
  const options = [...decides].map(
    ([option, needs]) =>
      html`<b>${option}</b>${needs.length > 0 && html` <span class="quiet">(needs ${needs.join(", ")})</span>`}`,
  );
  return options.length > 0 && html`<dt>Decides</dt><dd class="options">${commaSeparated(options)}</dd>`;
}

function checkedFields({ slots, mode }: ContractModel): Markup | false {
  const caveat = html`. <b class="alarm">Not enforced.</b> A value with no source can still cross.`;
  const items = [...slots].flatMap(([name, { terms, traced }]) =>
    terms?.summary ? html`<li>${pathCode(name)}: ${terms.summary}${mode === "observe" && traced && caveat}</li>` : [],
  );
  return items.length > 0 && html`<dt>Checked</dt><dd><ul class="plain">${items}</ul></dd>`;
}

function recordGap({ record }: ContractModel): Markup | false {
  if (record && !record.optional) return false;
  return html`<dt>Record</dt><dd>The sender's full record ${record ? "may be" : "is"} out of the receiver's reach.</dd>`;
}

export function contractSection({ anchor, model, uses = [], fields, findings }: Reviewed): Markup {
  return html`<section class="card" id="${anchor}">
<div class="lead"><h3>${title(model.name, model.version)}</h3>
${model.description && html`<p>${model.description}</p>`}
${concerns(findings)}</div>
${fieldTable(shownFields(fields, model))}
<dl>${decision(model)}<dt>Guard</dt><dd>${guarding(model)}</dd><dt>Tools</dt><dd>${usedBy(model, uses)}</dd>${checkedFields(model)}${recordGap(model)}</dl>
<a class="back" href="#overview">Back to the overview</a>
</section>`;
}
