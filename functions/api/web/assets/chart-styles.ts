export const CHART_STYLES = `
.chart { display: grid; flex: 1; grid-template-rows: auto 1fr; gap: .5rem; }
.plot { position: relative; align-self: end; margin: 1.6rem .5rem 1.6rem 2.4rem; touch-action: pan-y pinch-zoom; }
.readout { position: absolute; inset: 0; background: linear-gradient(var(--edge) 0 0) calc(var(--at) * 100%) / 1px 100% no-repeat; pointer-events: none; }
.readout::after { content: attr(data-text); position: absolute; bottom: 100%; left: calc(var(--at) * 100%); width: max-content; max-width: 100%; padding: .35rem .6rem; border-radius: .5rem; background: var(--text); color: var(--page); font-size: .8rem; line-height: 1.35; white-space: pre-line; translate: calc(var(--at) * -100%); }
.plot > svg { display: block; width: 100%; height: 10rem; }
@media (min-width: 56rem) { .plot > svg { height: 11.5rem; } }
.chart svg { overflow: visible; }
.chart text { fill: var(--muted); font-size: .75rem; font-variant-numeric: tabular-nums; }
.chart .rule { stroke: var(--line); }
.chart .axis { stroke: var(--edge); }
.chart .band { fill: var(--accent); opacity: .13; }
.chart .bars { fill: var(--bar); }
.chart .line, .chart .reference, .chart .limit { fill: none; stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.chart .line { stroke: var(--accent); }
.chart .reference { stroke: var(--text); stroke-width: 1.5; stroke-dasharray: 5 4; }
.chart .crowded { stroke-width: 1.25; }
.chart .limit { stroke: var(--stop); stroke-width: 1.5; stroke-dasharray: 2 3; }
.chart .dots { fill: var(--accent); }
.chart .marks { fill: var(--card); stroke: var(--warn); stroke-width: 2.5; }
.legend { display: flex; flex-wrap: wrap; gap: .15rem 1rem; padding: 0; color: var(--muted); font-size: .8rem; list-style: none; }
.legend li { display: flex; align-items: center; gap: .4rem; }
.legend svg { flex: none; }
.numbers { max-height: 16rem; overflow: auto; }
`;
