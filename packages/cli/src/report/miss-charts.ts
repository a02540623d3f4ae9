import type { MissReport, MissTheme } from "@handoff-contract/core";
import type { MissLog } from "../input/miss-log";
import { printable } from "../terminal";
import { counted, excerpt, number, percent, titleOf } from "../wording";
import { html, type Markup, pathCode } from "./html";

const MAX_THEMES = 10;

function bar(share: number, isMarked = false): Markup {
  const width = share && Math.max(0.5, share * 100).toFixed(1);
  return html`<span class="track" aria-hidden="true"><span class="${isMarked ? "fill marked" : "fill"}" style="width:${width}%"></span></span>`;
}

function rateRow({ contract, version, handoffs, misses, rate }: MissReport): Markup {
  return html`<div class="bar"><span>${titleOf(contract, version)}</span>${bar(rate)}
<span><b>${percent(rate)}</b> <span class="quiet">${number(misses)} of ${number(handoffs)}</span></span></div>`;
}

function themeRow({ field, count, examples, suggested }: MissTheme, largest: number, at: number): Markup {
  return html`<details${suggested && at < 3 && html` open`}><summary class="bar"><span>${pathCode(field)}</span>${bar(count / largest, suggested)}
<span><b>${number(count)}</b> ${suggested && html`<span class="badge free-text">suggested</span>`}</span></summary>
<ul class="examples">${examples.map((example) => html`<li><bdi>${printable(excerpt(example, 500))}</bdi></li>`)}</ul></details>`;
}

function themeChart({ contract, version, themes }: MissReport): Markup {
  const rest = themes.length - MAX_THEMES;
  return html`<section class="card"><h3>Themes in ${contract} <span class="quiet">v${version}</span></h3>
${themes.slice(0, MAX_THEMES).map((theme, at) => themeRow(theme, themes[0]?.count ?? 1, at))}
${rest > 0 && html`<p class="quiet">And ${counted(rest, "more theme")}.</p>`}</section>`;
}

export function missCharts(log: MissLog | undefined, suggestAt: number): Markup {
  if (!log)
    return html`<p class="quiet">No logs were given. Name files of envelopes after the module to see miss rates and themes.</p>`;
  const leftOut = [
    log.others > 0 && `${counted(log.others, "envelope")} of other contracts`,
    log.skipped > 0 && `${counted(log.skipped, "record")} with no envelope`,
  ].filter(Boolean);
  return html`<p>A miss is a handoff in which the sender had something to say and no field for it. Themes are grouped by shared
words, and ${counted(suggestAt, "observation")} on one theme suggest a field. Examples are the senders' own text, unverified.</p>
<section class="card"><h3>Miss rate</h3>${log.contracts.map(rateRow)}
${leftOut.length > 0 && html`<p class="quiet">Left out: ${leftOut.join("; ")}.</p>`}</section>
${log.contracts.filter(({ themes }) => themes.length).map(themeChart)}`;
}
