import type { MissReport, MissTheme } from "@handoff-contract/core";
import type { ContractModel } from "@handoff-contract/core/internal";
import { type MissLog, restOfThemes } from "../input/miss-log";
import { printable } from "../terminal";
import { counted, excerpt, number, percent } from "../wording";
import { html, type Markup, pathCode, title } from "./html";

const MAX_THEMES = 10;

function bar(share: number, isMarked = false): Markup {
  const width = share && Math.max(0.5, share * 100).toFixed(1);
  return html`<span class="track" aria-hidden="true"><span class="${isMarked ? "fill marked" : "fill"}" style="width:${width}%"></span></span>`;
}

function rateRow({ contract, version, handoffs, misses, rate }: MissReport): Markup {
  return html`<div class="bar rate"><span>${title(contract, version)}</span>${bar(rate)}
<span><b>${percent(rate)}</b> <span class="quiet">${number(misses)} of ${number(handoffs)}</span></span></div>`;
}

function themeRow({ field, count, examples, suggested }: MissTheme, largest: number, at: number): Markup {
  return html`<details${suggested && at < 3 && html` open`}><summary class="bar"><span>${pathCode(field)}</span>${bar(count / largest, suggested)}
<span><b>${number(count)}</b> ${suggested && html`<span class="badge free-text">suggested</span>`}</span></summary>
<ul class="examples">${examples.map((example) => html`<li><bdi>${printable(excerpt(example, 500))}</bdi></li>`)}</ul></details>`;
}

function themeChart(report: MissReport): Markup {
  const { contract, version, themes } = report;
  const rest = restOfThemes(report, MAX_THEMES);
  return html`<section class="card"><h3>Themes in ${title(contract, version)}</h3>
${themes.slice(0, MAX_THEMES).map((theme, at) => themeRow(theme, themes[0]?.count ?? 1, at))}
${rest && html`<p class="quiet">And ${rest}.</p>`}</section>`;
}

function rates(log: MissLog, models: readonly ContractModel[]): Markup {
  const hasSlot = ({ slots }: ContractModel): boolean => [...slots.values()].some(({ isMiss }) => isMiss);
  const isOf = (logged: MissReport, { name, version }: ContractModel): boolean =>
    logged.contract === name && logged.version === version;
  const measured = log.contracts.filter(
    (logged) => logged.recordsMisses || models.some((model) => isOf(logged, model) && hasSlot(model)),
  );
  const others = models.filter((model) => !measured.some((logged) => isOf(logged, model)));
  const otherVersions = log.contracts
    .filter((logged) => !measured.includes(logged) && !models.some((model) => isOf(logged, model)))
    .map(({ contract, version }) => ({ name: contract, version }));
  const unknown = (why: string, some: readonly { name: string; version: number }[]): Markup | false =>
    some.length > 0 &&
    html`<details class="unknown"><summary><span>Not known for ${counted(some.length, "contract")} ${why}</span></summary>
<ul>${some.map(({ name, version }) => html`<li>${title(name, version)}</li>`)}</ul></details>`;
  return html`${measured.toSorted((a, b) => b.rate - a.rate).map(rateRow)}
${unknown("with no logged handoff", others.filter(hasSlot))}
${unknown("with no field to record a miss in", [...others.filter((model) => !hasSlot(model)), ...otherVersions])}`;
}

export function missCharts(log: MissLog | undefined, models: readonly ContractModel[], suggestAt: number): Markup {
  if (!log)
    return html`<p class="quiet">No logs were given. Name files of envelopes after the module to see miss rates and themes.</p>`;
  const leftOut = [
    log.others > 0 && `${counted(log.others, "envelope")} of other contracts`,
    log.skipped > 0 && `${counted(log.skipped, "record")} with no envelope`,
  ].filter(Boolean);
  return html`<p>A miss is a handoff in which the sender had something to say and no field for it. Themes are grouped by shared
words, and ${counted(suggestAt, "observation")} on one theme suggest a field. Examples are the senders' own text, unverified.</p>
<section class="card"><h3>Miss rate</h3>${rates(log, models)}
${leftOut.length > 0 && html`<p class="quiet">Left out: ${leftOut.join("; ")}.</p>`}</section>
${log.contracts.filter(({ themes }) => themes.length).map(themeChart)}`;
}
