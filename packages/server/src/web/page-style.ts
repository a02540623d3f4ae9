export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --text: #1c1e21; --muted: #585d66; --line: #d9dad5;
  --code: #f0f0ec; --accent: #1a56c4; --on-accent: #fff; --warning: #8a4b00;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131417; --card: #1c1e22; --text: #e7e8ea; --muted: #a3a8b1; --line: #363940;
    --code: #272a30; --accent: #8db4ff; --on-accent: #10141c; --warning: #f2bb70;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0; padding: clamp(0.75rem, 5vw, 3rem) 0.75rem; background: var(--page); color: var(--text);
  font: 1rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere;
}
main { max-width: 46rem; margin: 0 auto; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; padding: 0 0.25rem 0.6rem; }
header, footer { color: var(--muted); font-size: 0.875rem; }
footer { padding: 0.75rem 0.25rem; }
#time-left { color: var(--text); font-weight: 600; font-variant-numeric: tabular-nums; }
#time-left.soon, #status { color: var(--warning); }
#status { margin: 1rem 0 0; font-weight: 600; }
#status:empty { margin: 0; }
.card { padding: clamp(1rem, 5vw, 2.25rem); border: 1px solid var(--line); border-radius: 0.75rem; background: var(--card); }
.card > p:last-child, article > :last-child { margin-bottom: 0; }
h1 { margin: 0 0 1rem; font-size: clamp(1.35rem, 5vw, 1.75rem); line-height: 1.25; }
h1:focus { outline: none; }
h2, h3, h4, h5, h6 { margin: 1.5rem 0 0.5rem; font-size: 1rem; line-height: 1.3; }
h2 { font-size: 1.25rem; }
h3 { font-size: 1.1rem; }
a { color: var(--accent); }
ul, ol { padding-left: 1.5rem; }
code, pre { font: 0.875rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
code { padding: 0.1em 0.3em; border-radius: 0.25rem; background: var(--code); }
pre { padding: 0.75rem 1rem; white-space: pre-wrap; border-radius: 0.5rem; background: var(--code); }
pre code { padding: 0; }
.language { display: block; color: var(--muted); font-size: 0.75rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.9rem; overflow-wrap: normal; }
th, td { padding: 0.4rem 0.6rem; border: 1px solid var(--line); text-align: start; }
.align-center { text-align: center; }
.align-right { text-align: right; }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--line); color: var(--muted); }
hr { border: 0; border-top: 1px solid var(--line); }
.image { color: var(--muted); font-style: italic; }
button {
  min-height: 3rem; padding: 0 1.5rem; border: 1px solid transparent; border-radius: 0.5rem;
  background: var(--accent); color: var(--on-accent); font: inherit; font-weight: 600; cursor: pointer;
}
button:disabled { opacity: 0.6; cursor: wait; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
@media (max-width: 30rem) { button { width: 100%; } }
`;
