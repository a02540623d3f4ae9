export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1b2028; --quiet: #5a6472; --line: #dfe3e9; --accent: #245bc4;
  --green: #17603a; --green-wash: #e1f3e8; --amber: #7a4a00; --amber-wash: #fdefd2; --red: #a11d28; --red-wash: #fde4e5;
  --marked: #c97c06;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151a; --card: #1a1f26; --ink: #e5e9ef; --quiet: #9da8b7; --line: #2f3742; --accent: #82adff;
    --green: #8cdcae; --green-wash: #173426; --amber: #f3c877; --amber-wash: #3c2f14; --red: #ffa3a8; --red-wash: #481f24;
    --marked: #e5a73c;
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
nav, .legend, .options { display: flex; flex-wrap: wrap; gap: .4rem 1.25rem; }
.legend, .options, .findings { margin: 0; padding: 0; list-style: none; }
.legend { font-size: .85rem; color: var(--quiet); }
code { font: .88em ui-monospace, monospace; }
.quiet { color: var(--quiet); font-weight: normal; }
.card { margin: 1rem 0; padding: 1.1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.badge { padding: .1rem .5rem; border-radius: 1rem; font-size: .78rem; font-weight: 600; white-space: nowrap; }
.constrained { color: var(--green); background: var(--green-wash); }
.free-text { color: var(--amber); background: var(--amber-wash); }
.unchecked { color: var(--red); background: var(--red-wash); }

table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .6rem; text-align: left; vertical-align: baseline; }
thead th { font-size: .85rem; }
tbody th { font-weight: normal; }
tbody tr { border-top: 1px solid var(--line); }
.hint { display: none; margin-bottom: 0; font-size: .85rem; }
.scroll { padding: .25rem 0; overflow-x: auto; }
.matrix tr > :first-child { position: sticky; left: 0; padding-left: 1.25rem; background: var(--card); }
.matrix tr > :not(:first-child) { min-width: 7rem; text-align: center; }
.fields { table-layout: fixed; }
.fields tr > :first-child { width: 30%; padding-left: 0; }
.fields tr > :last-child { width: 7.5rem; padding-right: 0; text-align: right; }
.fields .quiet { font-size: .85rem; }

dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .35rem 0; margin: 0 0 1rem; }
dt { color: var(--quiet); }
dd { margin: 0; }
.options li { min-width: 0; }
.findings { margin-bottom: 1rem; font-size: .9rem; }
.findings li { margin: .3rem 0; padding: .3rem .7rem; border-left: 3px solid var(--quiet); background: var(--page); }
.findings b { text-transform: capitalize; }
.findings .warning { border-color: var(--red); }
.findings .warning b { color: var(--red); }

.bar { display: grid; grid-template-columns: 15rem minmax(0, 1fr) 13rem; gap: .2rem 1rem; align-items: center; padding: .3rem 0; }
.bar > * { min-width: 0; }
.track { height: .8rem; border-radius: 3px; background: var(--line); overflow: hidden; }
.fill { display: block; height: 100%; background: var(--accent); }
.marked { background: var(--marked); }
summary { cursor: pointer; }
summary > :first-child::before { content: "▸"; display: inline-block; width: 1rem; color: var(--quiet); }
[open] > summary > :first-child::before { content: "▾"; }
.examples { margin: 0 0 .6rem; padding-left: 2.1rem; color: var(--quiet); font-size: .9rem; }

@media (max-width: 44rem) {
  body { padding: 1.25rem .75rem 3rem; }
  .card:not(.scroll) { padding: .9rem; }
  .matrix tr > :first-child { padding-left: .9rem; box-shadow: inset -1px 0 var(--line); }
  .hint { display: block; }
  .fields thead { display: none; }
  .fields tbody tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 .5rem; padding: .45rem 0; }
  .fields tbody tr > :nth-child(n) { width: auto; padding: 0; }
  .fields td:nth-child(2), .track { grid-area: 2 / 1 / 3 / 3; }
  .bar { grid-template-columns: minmax(0, 1fr) auto; }
  dl { grid-template-columns: minmax(0, 1fr); gap: 0; }
  dd { margin-bottom: .4rem; }
}
@media print {
  .scroll { overflow: visible; }
  nav { display: none; }
}
`;
