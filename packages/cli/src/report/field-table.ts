import type { ContractModel } from "@handoff-contract/core/internal";
import type { FieldRow } from "../review/fields";
import { mostOpen, type Openness } from "../review/openness";
import { listed } from "../wording";
import { html, type Markup, pathCode } from "./html";

export function badge(openness: Openness, count?: number): Markup {
  return html`<span class="badge ${openness.replace(" ", "-")}">${count !== undefined && `${count} `}${openness}</span>`;
}

/**
 * The rows that the page shows. A list stands for its items. A standard slot, which is alike in every contract, stands
 * for all that is in it.
 */
export function shownFields(rows: readonly FieldRow[], { slots }: ContractModel): FieldRow[] {
  const hostOf = ({ path, field }: FieldRow): string => (slots.get(field)?.name ? field : path.replace(/(\[\])+$/, ""));
  const groups = new Map<string, FieldRow[]>();
  for (const row of rows) groups.set(hostOf(row), [...(groups.get(hostOf(row)) ?? []), row]);
  return [...groups.values()].map((group) => {
    const [row, ...inside] = group as [FieldRow, ...FieldRow[]];
    const levels = group.flatMap(({ openness }) => openness ?? []);
    const names = inside.filter(({ path }) => !path.endsWith("]")).map(({ name }) => name);
    const sameAs = inside.find((item) => item.sameAs !== undefined)?.sameAs;
    // A standard slot's description is an instruction to a model.
    const descriptions = slots.get(row.field)?.name ? [] : group.flatMap(({ description }) => description ?? []);
    return {
      ...row,
      holds: `${row.holds}${names.length ? ` with ${listed(names)}` : ""}${sameAs ? `, as in ${sameAs}` : ""}`,
      openness: levels.length ? mostOpen(levels) : undefined,
      description: descriptions.join(" Each item: "),
    };
  });
}

function fieldRow({ path, field, holds, optional, nullable, condition, openness, description }: FieldRow): Markup {
  const presence = [optional && "optional", nullable && "may be null", condition].filter(Boolean).join(", ");
  return html`<tr${path !== field && html` class="inner"`}>
<th scope="row">${pathCode(path)}${presence && html` <span class="quiet presence">${presence}</span>`}</th>
<td>${holds}${description && html`<div class="quiet">${description}</div>`}</td>
<td>${openness && badge(openness)}</td>
</tr>`;
}

export function fieldTable(rows: readonly FieldRow[]): Markup {
  return html`<table class="fields"><thead><tr><th>What crosses</th><th>What it holds</th><th>How open</th></tr></thead>
<tbody>${rows.map(fieldRow)}</tbody></table>`;
}
