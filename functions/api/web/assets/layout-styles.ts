export const LAYOUT_STYLES = `
:root {
  --page: #f5f4f0; --card: #fff; --sunk: #efeee9; --line: #e2e0d9; --edge: #8b918e; --text: #1b2220; --muted: #5a6360;
  --accent: #0d6e63; --on-accent: #fff; --accent-soft: #e0f0ec; --bar: #8fc7be;
  --warn: #955a00; --warn-soft: #fcf0d9; --stop: #ad3527; --stop-soft: #fbe7e3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101413; --card: #1a201e; --sunk: #242b29; --line: #2d3533; --edge: #6b7572; --text: #e9edeb; --muted: #a0aaa6;
    --accent: #5fd0be; --on-accent: #06231f; --accent-soft: #16332e; --bar: #2f7268;
    --warn: #f0bb62; --warn-soft: #352a15; --stop: #f79a8c; --stop-soft: #3a201c;
  }
}
*, ::before, ::after { box-sizing: border-box; margin: 0; min-width: 0; }
[hidden] { display: none !important; }
html { -webkit-text-size-adjust: 100%; scroll-padding: 1rem 0 5rem; }
body { background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.65rem; line-height: 1.2; letter-spacing: -.02em; }
h2 { font-size: 1.1rem; line-height: 1.3; letter-spacing: -.01em; }
h3 { font-size: 1rem; }
h2, h3, strong { font-weight: 600; }
a { color: var(--accent); text-underline-offset: .2em; }
code { font: .875rem/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.muted, small { color: var(--muted); }
.small, small { font-size: .875rem; }
.verbatim, .banner p { white-space: pre-line; }
.icon { flex: none; width: 1.25rem; height: 1.25rem; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

.top, main { max-width: 68rem; margin: 0 auto; padding: 0 1rem; }
.top { display: flex; align-items: center; justify-content: space-between; gap: 1.5rem; height: 4rem; }
.brand { display: flex; flex: none; align-items: center; gap: .55rem; min-height: 2.75rem; color: inherit; font-size: 1.1rem; font-weight: 700; text-decoration: none; }
.tabs { position: fixed; inset: auto 0 0; z-index: 1; display: flex; padding-bottom: env(safe-area-inset-bottom); border-top: 1px solid var(--line); background: var(--card); }
.tabs a { display: flex; flex: 1; flex-direction: column; align-items: center; justify-content: center; gap: .15rem; height: 3.75rem; color: var(--muted); font-size: .7rem; text-decoration: none; white-space: nowrap; }
.tabs .icon { width: 1.5rem; height: 1.5rem; }
.tabs [aria-current] { color: var(--accent); font-weight: 600; }
main, .column, .columns, .grid { display: grid; grid-template-columns: 100%; gap: 1rem; align-content: start; }
main { padding-top: .25rem; padding-bottom: 6rem; }
main.narrow { max-width: 42rem; }
.stack, .card, .banner { display: flex; flex-direction: column; gap: .75rem; }
.heading { display: grid; gap: .2rem; }
.back { display: flex; align-items: center; justify-self: start; min-height: 2.75rem; margin: -.5rem 0 0 -.3rem; text-decoration: none; }
@media (min-width: 56rem) {
  h1 { font-size: 2rem; }
  .top { height: 5rem; }
  .tabs { position: static; flex: 1; gap: .25rem; border: 0; background: none; }
  .tabs a { flex: none; flex-direction: row; height: 2.75rem; padding: 0 1rem; border-radius: 2rem; font-size: 1rem; }
  .tabs a:hover { color: var(--text); }
  .tabs [aria-current] { background: var(--accent-soft); }
  .tabs .icon { display: none; }
  main { padding-top: 1rem; }
  .columns { grid-template-columns: 3fr 2fr; }
  .grid { grid-template-columns: 1fr 1fr; }
}

.card { padding: 1rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--card); }
@media (min-width: 56rem) { .card { padding: 1.35rem; } }
.banner { padding: .9rem 1rem; border-left: 4px solid var(--accent); border-radius: .75rem; background: var(--accent-soft); }
.banner.problem { border-color: var(--stop); background: var(--stop-soft); }
.banner.caution { border-color: var(--warn); background: var(--warn-soft); }
.badge { flex: none; padding: .1rem .55rem; border-radius: 1rem; background: var(--sunk); color: var(--muted); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.badge.warn { background: var(--warn-soft); color: var(--warn); }
.badge.good { background: var(--accent-soft); color: var(--accent); }
.rows { padding: 0; list-style: none; }
.rows > * + * { border-top: 1px solid var(--line); }
.card > .rows:only-child { margin-block: -.6rem; }
.row { display: flex; align-items: center; gap: .5rem .75rem; min-height: 3.25rem; padding: .65rem 0; color: inherit; text-decoration: none; }
li.row { flex-wrap: wrap; }
.row > .icon { color: var(--muted); }
.row > .icon:first-child { box-sizing: content-box; padding: .5rem; border-radius: .7rem; background: var(--accent-soft); color: var(--accent); }
a.row:hover strong { color: var(--accent); }
.grow { display: grid; flex: 1 1 10rem; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr)); gap: .75rem; }
.figures div { display: flex; flex-direction: column-reverse; justify-content: flex-end; }
.figures dt { color: var(--muted); font-size: .8rem; line-height: 1.3; }
.figures dd { font-size: 1.2rem; font-weight: 600; letter-spacing: -.01em; }
summary { width: fit-content; padding: .65rem 0; color: var(--accent); font-size: .925rem; cursor: pointer; }
.card > details:last-child:not([open]) { margin-block: -.5rem -.6rem; }
.card > details:only-child:not([open]) { margin-block: -.5rem; }
table { width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-weight: 500; }
th, td { padding: .4rem .5rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
`;
