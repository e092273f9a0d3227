export const PAGE_STYLES = `
.verdict { gap: .5rem; background: var(--wash); }
.train_as_planned { --tone: var(--accent); --wash: var(--accent-soft); border-color: transparent; }
.active_recovery { --tone: var(--warn); --wash: var(--warn-soft); border-color: transparent; }
.full_rest { --tone: var(--stop); --wash: var(--stop-soft); border-color: transparent; }
.verdict h2 { color: var(--tone); font-size: 1.5rem; font-weight: 700; line-height: 1.15; letter-spacing: -.02em; }
.verdict summary { color: var(--tone); }
.verdict .figures { margin-top: .35rem; padding-top: .75rem; border-top: 1px solid color-mix(in srgb, var(--tone) 20%, transparent); }
.asking { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
blockquote { padding-left: .75rem; border-left: 3px solid var(--line); color: var(--muted); font-size: .925rem; white-space: pre-line; }
.dictation .field:has(textarea) > span { font-size: 1.1rem; font-weight: 600; }
.dictation details:not([open]) { margin-block: -.6rem; }

.day { display: grid; flex: none; place-content: center; width: 2.9rem; height: 2.9rem; border-radius: .7rem; background: var(--sunk); font-size: .7rem; line-height: 1.15; text-align: center; }
.day b { font-size: 1.05rem; }
[aria-current=date] .day { background: var(--accent); color: var(--on-accent); }
.week .row { flex-wrap: nowrap; }
.week .rest strong { color: var(--muted); font-weight: 400; }
.ticked { display: flex; align-items: center; gap: .25rem; color: var(--accent); }
.ticked .icon { width: 1rem; height: 1rem; stroke-width: 2.5; }
.strip { display: grid; grid-template-columns: repeat(7, 1fr); padding: 0; color: var(--muted); font-size: .75rem; list-style: none; }
.strip li { display: grid; justify-items: center; gap: .3rem; padding: .35rem 0 .45rem; border-radius: .7rem; }
.strip [aria-current] { background: var(--sunk); color: var(--text); font-weight: 600; }
.strip span { display: grid; place-items: center; width: min(2.25rem, 88%); aspect-ratio: 1; border-radius: 50%; }
.strip .done { background: var(--accent); color: var(--on-accent); }
.strip .partly_done { border: 2px solid var(--accent); background: var(--accent-soft); color: var(--accent); }
.strip .missed { border: 1.5px solid var(--warn); background: var(--warn-soft); color: var(--warn); }
.strip .cancelled { background: linear-gradient(135deg, transparent 47%, var(--muted) 47% 53%, transparent 53%), var(--sunk); }
.ticked.missed, .ticked.partly_done { color: var(--warn); }
.ticked.cancelled { color: var(--muted); }
.strip .planned { border: 1.5px dashed var(--edge); color: var(--text); }
.strip .rest::after { content: ""; width: .6rem; border-top: 2px solid var(--edge); }
.meter { display: grid; gap: .35rem; }
.diary > li { display: grid; grid-template-columns: auto 1fr; gap: .75rem; }
.diary .day { margin-top: .65rem; }
.diary .row > .icon:first-child { padding: 0; background: none; }
.diary .grow { flex-basis: 0; }
.pager { display: flex; align-items: center; justify-content: space-between; gap: .5rem; text-align: center; }
.pager .button { flex: none; width: 3.2rem; min-height: 2.75rem; }
.pager .absent { visibility: hidden; }
.dated { display: grid; gap: .4rem; }
.dated > h2 { padding-left: .25rem; color: var(--muted); font-size: .875rem; }
.sending { display: grid; gap: .35rem; padding: .75rem 0; }
.sending a { color: inherit; font-weight: 600; text-decoration: none; }
.imported a::before { content: "✓ " / ""; color: var(--accent); }
.failed p { color: var(--stop); }
h2.section { margin-top: .75rem; font-size: 1.3rem; }
.rows:empty { display: none; }
.folds > details > summary { justify-content: space-between; width: auto; padding-right: .25rem; padding-block: .8rem; font-size: 1rem; }
.folds > details > .stack { padding-bottom: 1rem; }
.entry { display: grid; gap: .15rem; padding: .75rem 0 .25rem; }
.entry details[open] { padding-bottom: .75rem; }
.zones { display: grid; grid-template-columns: auto 1fr auto; align-items: center; gap: .4rem .75rem; font-size: .875rem; }

.steps { padding: 0; list-style: none; counter-reset: step; }
.steps > li { position: relative; display: grid; gap: .4rem; padding: .5rem 0 .5rem 2.4rem; counter-increment: step; }
.steps > li::before { content: counter(step); position: absolute; top: .4rem; left: 0; width: 1.7rem; border-radius: 1rem; background: var(--accent-soft); color: var(--accent); font-size: .85rem; font-weight: 600; line-height: 1.7rem; text-align: center; }
.steps > .nested { margin-left: .8rem; padding-left: 3rem; border-left: 2px solid var(--line); }
.steps > .nested::before { left: .6rem; }
.steps code { padding: .05rem .25rem; border-radius: .3rem; background: var(--sunk); overflow-wrap: anywhere; }

.operation > summary { display: grid; grid-template-columns: 3.9rem 1fr; gap: .1rem .6rem; align-items: baseline; width: auto; color: inherit; }
.operation > summary::after { content: none; }
.operation > summary code { font-weight: 600; overflow-wrap: anywhere; }
.operation > summary .muted { grid-column: 2; }
.operation > summary .badge { padding-inline: 0; font-size: .7rem; text-align: center; }
.operation > .stack { padding-bottom: 1rem; }
.schema { padding: 0; list-style: none; font-size: .875rem; }
.schema li { padding: .2rem 0; }
.schema .schema { margin-left: .3rem; padding-left: .8rem; border-left: 2px solid var(--line); }
`;
