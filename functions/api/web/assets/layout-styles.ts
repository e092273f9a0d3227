export const PAGE_COLOURS = { light: "#f5f4f0", dark: "#101413" };

export const LAYOUT_STYLES = `
:root {
  --page: ${PAGE_COLOURS.light}; --card: #fff; --sunk: #efeee9; --line: #e2e0d9; --edge: #8b918e; --text: #1b2220; --muted: #5a6360;
  --accent: #0d6e63; --on-accent: #fff; --accent-soft: #e0f0ec; --bar: #4fa094; --raised: #fff;
  --warn: #955a00; --warn-soft: #fcf0d9; --stop: #ad3527; --stop-soft: #fbe7e3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: ${PAGE_COLOURS.dark}; --card: #1a201e; --sunk: #242b29; --line: #2d3533; --edge: #6b7572; --text: #e9edeb; --muted: #a0aaa6;
    --accent: #5fd0be; --on-accent: #06231f; --accent-soft: #16332e; --bar: #37857a; --raised: #39423f;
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
h1, h2, p { text-wrap: pretty; }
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
.tabs a { display: flex; flex: 1; min-width: max-content; flex-direction: column; align-items: center; justify-content: center; gap: .15rem; height: 3.75rem; color: var(--muted); font-size: .7rem; text-decoration: none; white-space: nowrap; }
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
  .grid > :last-child:nth-child(odd) { grid-column: span 2; }
}

.card { padding: 1rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--card); }
@media (min-width: 56rem) { .card { padding: 1.35rem; } dl.figures div { flex-basis: 15%; } }
.banner { padding: .9rem 1rem; border: 1px solid var(--accent); border-radius: 1rem; background: var(--accent-soft); }
.banner.problem { border-color: var(--stop); background: var(--stop-soft); }
.banner.caution { border-color: var(--warn); background: var(--warn-soft); }
.badge { flex: none; padding: .1rem .55rem; border-radius: 1rem; background: var(--sunk); color: var(--muted); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.badge.warn { background: var(--warn-soft); color: var(--warn); }
.badge.good { background: var(--accent-soft); color: var(--accent); }
.rows { padding: 0; list-style: none; }
.rows > * + * { border-top: 1px solid var(--line); }
.card > .rows:first-child { margin-top: -.6rem; }
.card > .rows:last-child { margin-bottom: -.6rem; }
.card > :is(h2, .titled) + .rows { margin-top: -.4rem; }
.titled { display: flex; align-items: baseline; justify-content: space-between; gap: .75rem; }
.titled > :last-child { flex: none; }
.titled > a { margin: -.75rem; padding: .75rem; font-size: .925rem; text-decoration: none; }
.row { display: flex; align-items: center; gap: .5rem .75rem; min-height: 3.25rem; padding: .65rem 0; color: inherit; text-decoration: none; }
li.row { flex-wrap: wrap; }
.row > .icon { color: var(--muted); }
.row > .icon:first-child { box-sizing: content-box; padding: .5rem; border-radius: .7rem; background: var(--accent-soft); color: var(--accent); }
a.row:hover strong { color: var(--accent); }
.grow { display: grid; flex: 1 1 10rem; }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 1rem; }
.figures div { display: flex; flex: 1 0 27%; min-width: min-content; flex-direction: column-reverse; justify-content: flex-end; }
.figures dt { color: var(--muted); font-size: .8rem; line-height: 1.3; }
.figures dd, .figure { font-size: 1.4rem; font-weight: 650; line-height: 1.3; letter-spacing: -.02em; white-space: nowrap; }
.figures small, .figure small { font-size: .85rem; font-weight: 500; letter-spacing: 0; }
.figures + .rows:not(:empty) { border-top: 1px solid var(--line); }
summary { display: flex; align-items: center; gap: .6rem; width: fit-content; padding: .7rem 0; color: var(--accent); font-size: .925rem; list-style: none; cursor: pointer; }
summary::-webkit-details-marker { display: none; }
summary::after { content: ""; flex: none; width: .42rem; height: .42rem; margin-top: -.2rem; border: solid; border-width: 0 1.5px 1.5px 0; rotate: 45deg; }
[open] > summary::after { margin-top: .25rem; rotate: 225deg; }
main > details > summary { padding-left: .25rem; }
.card > details:last-child:not([open]) { margin-block: -.5rem -.6rem; }
.card > details:only-child:not([open]) { margin-block: -.5rem; }
table { width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-weight: 500; }
th, td { padding: .4rem .5rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
`;
