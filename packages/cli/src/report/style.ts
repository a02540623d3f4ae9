export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1b2028; --quiet: #5a6472; --line: #dfe3e9; --accent: #245bc4;
  --green: #17603a; --green-wash: #e1f3e8; --amber: #7a4a00; --amber-wash: #fdefd2; --red: #a11d28; --red-wash: #fde4e5;
  --blue: #1f4f8f; --blue-wash: #e3edfa; --marked: #c97c06;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12151a; --card: #1a1f26; --ink: #e5e9ef; --quiet: #9da8b7; --line: #2f3742; --accent: #82adff;
    --green: #8cdcae; --green-wash: #173426; --amber: #f3c877; --amber-wash: #3c2f14; --red: #ffa3a8; --red-wash: #481f24;
    --blue: #a6c8f7; --blue-wash: #1b2f4a; --marked: #e5a73c;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 68rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; print-color-adjust: exact;
}
h1 { margin: 0; font-size: 1.75rem; }
h2 { margin: 2.5rem 0 .5rem; font-size: 1.3rem; }
h3 { margin: 0 0 .75rem; font-size: 1.1rem; }
p { margin: .4rem 0 .8rem; max-width: 48rem; }
a { color: var(--accent); }
nav { display: flex; flex-wrap: wrap; gap: .4rem 1.25rem; }
.legend, .plain { margin: 0; padding: 0; list-style: none; }
.legend { display: grid; grid-template-columns: 1fr 1fr; gap: .4rem 1.25rem; font-size: .85rem; color: var(--quiet); }
.unseen { max-width: 48rem; margin: 0; padding-left: 1.2rem; }
.capital::first-letter { text-transform: uppercase; }
.alarm, .overview .warning { color: var(--red); }
code { font: .88em ui-monospace, monospace; }
.quiet { color: var(--quiet); font-weight: normal; }
.card { margin: 1rem 0; padding: 1.1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.badge { padding: .1rem .5rem; border-radius: 1rem; font-size: .78rem; font-weight: 600; white-space: nowrap; }
.constrained { color: var(--green); background: var(--green-wash); }
.unspaced { color: var(--blue); background: var(--blue-wash); }
.free-text { color: var(--amber); background: var(--amber-wash); }
.unchecked { color: var(--red); background: var(--red-wash); }

table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .35rem .6rem; text-align: left; vertical-align: baseline; }
tr > :first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { font-size: .85rem; color: var(--quiet); }
tbody th { font-weight: normal; }
tbody tr { border-top: 1px solid var(--line); }
.overview th:first-child { width: 40%; }
.overview th:nth-child(3) { width: 6.25rem; }
.overview th:nth-child(4) { width: 19%; }
.overview a { text-decoration: none; font-weight: 600; }
.overview li { font-size: .88rem; }
.overview .note { color: var(--amber); }
.fields tr > :first-child { width: 32%; }
.fields tr > :last-child { width: 7rem; text-align: right; }
.fields .inner th { padding-left: 1rem; }
.presence { display: inline-block; }
.fields .quiet { font-size: .85rem; }
.flow tbody th { font-weight: 600; }
.flow.hops tbody th { font-weight: normal; }
.hops th:first-child { width: 50%; }
.flow + .flow { margin-top: 1.25rem; }

dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .35rem 0; margin: 0; padding-top: .75rem; border-top: 2px solid var(--line); }
dt { color: var(--quiet); }
dd { margin: 0; }
dd b { font-weight: 600; }
dd .capital { display: inline-block; max-width: 100%; }
.concerns { margin-bottom: .75rem; padding: .5rem .8rem; border-left: 3px solid var(--marked); background: var(--amber-wash); }
.concerns:has(.warning) { border-color: var(--red); background: var(--red-wash); }
.concerns h4 { margin: 0; }
.concerns ul { margin: 0; padding-left: 1.1rem; }
.back { display: inline-block; margin-top: .6rem; font-size: .85rem; }
.unknown { margin-top: .6rem; }
.unknown ul { margin: .3rem 0; padding-left: 2.1rem; font-size: .9rem; }

.bar { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) 12rem; gap: .2rem 1rem; align-items: center; padding: .3rem 0; }
.bar > * { min-width: 0; }
.track { height: .8rem; border-radius: 3px; background: var(--line); overflow: hidden; }
.fill { display: block; height: 100%; background: var(--accent); }
.marked { background: var(--marked); }
summary { cursor: pointer; list-style: none; }
summary > :first-child::before { content: "▸"; display: inline-block; width: 1rem; color: var(--quiet); }
[open] > summary > :first-child::before { content: "▾"; }
.examples { margin: 0 0 .6rem; padding-left: 2.1rem; color: var(--quiet); font-size: .9rem; }

@media screen and (max-width: 44rem) {
  body { padding: 1.25rem .75rem 3rem; }
  .card { padding: .9rem; }
  .fields thead, .overview thead, .flow thead th + th { display: none; }
  .flow thead th { padding-left: 0; }
  tbody tr { display: grid; grid-template-columns: minmax(0, 1fr); gap: .1rem .5rem; padding: .45rem 0; }
  .card table tbody tr > :nth-child(n) { width: auto; padding: 0; }
  .overview td.quiet { font-size: .88rem; }
  .overview tr:first-child { border: 0; padding-top: 0; }
  .fields tbody tr, .bar { grid-template-columns: minmax(0, 1fr) auto; }
  .fields .inner { padding-left: .9rem; }
  .fields td:nth-child(2), .track { grid-area: 2 / 1 / 3 / 3; }
  .rate { grid-template-columns: minmax(0, 1fr); padding: .5rem 0; }
  .rate .track { grid-area: auto; }
  [data-head]::before { content: attr(data-head) ": "; color: var(--quiet); }
  dl, .legend { grid-template-columns: minmax(0, 1fr); }
  dl { gap: 0; }
  dd { margin-bottom: .4rem; }
}
@page { margin: 14mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt system-ui, sans-serif; } }
@media print {
  :root { font-size: 11.5px; --page: #fff; }
  body { max-width: none; padding: 0; font-size: .95rem; line-height: 1.35; }
  a { color: inherit; }
  p, .unseen { max-width: none; }
  nav, .back, summary > :first-child::before { display: none !important; }
  th, td { padding: .2rem .4rem; }
  .card { padding: .7rem 1rem; }
  .overview a { font-weight: normal; }
  .fields tr > :first-child { width: 29%; }
  h2, h3, h2 + p, .lead { break-after: avoid; }
  section.card, tr, dl, details, .bar, .lead, .unseen { break-inside: avoid; }
  ::details-content { content-visibility: visible; }
}
`;
