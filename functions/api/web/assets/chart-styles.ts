export const CHART_STYLES = `
.chart { display: grid; gap: .5rem; }
.plot { padding: 1.6rem .5rem 1.6rem 2.4rem; }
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
.chart .limit { stroke: var(--stop); stroke-width: 1.5; stroke-dasharray: 2 3; }
.chart .dots { fill: var(--accent); }
.chart .marks { fill: var(--card); stroke: var(--warn); stroke-width: 2.5; }
.legend { display: flex; flex-wrap: wrap; gap: .15rem 1rem; padding: 0; color: var(--muted); font-size: .8rem; list-style: none; }
.legend li { display: flex; align-items: center; gap: .4rem; }
.legend svg { flex: none; }
.numbers { max-height: 16rem; overflow: auto; }
`;
