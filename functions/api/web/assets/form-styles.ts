export const FORM_STYLES = `
button, .button, ::file-selector-button { display: inline-flex; align-items: center; justify-content: center; gap: .45rem; min-height: 2.9rem; padding: .4rem 1.25rem; border: 1px solid transparent; border-radius: .75rem; background: var(--accent); color: var(--on-accent); font: inherit; font-weight: 600; line-height: 1.25; text-align: center; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { filter: brightness(1.06); }
button:disabled, [aria-busy=true] button { opacity: .55; cursor: progress; }
.quiet, .danger, ::file-selector-button { padding-inline: .9rem; border-color: var(--line); background: var(--card); color: var(--accent); font-size: .925rem; }
.danger { color: var(--stop); }
.strava { background: #fc5200; color: #fff; }
.buttons { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; }
@media (min-width: 56rem) { .stack > button, .card > .button, main > .button { align-self: start; justify-self: start; } }

.field { display: grid; gap: .3rem; align-content: start; padding: 0; border: 0; }
.field > span, legend { padding: 0; font-size: .925rem; font-weight: 500; }
legend { margin-bottom: .3rem; }
.field > input, select, textarea { width: 100%; min-height: 3rem; padding: .6rem .75rem; border: 1px solid var(--edge); border-radius: .7rem; background: var(--card); color: inherit; font: inherit; }
textarea { resize: vertical; }
select { padding-right: 2rem; background: linear-gradient(45deg, transparent 50%, var(--muted) 0) right 1.2rem center / .35rem .35rem no-repeat, linear-gradient(135deg, var(--muted) 50%, transparent 0) right .85rem center / .35rem .35rem no-repeat var(--card); text-overflow: ellipsis; appearance: none; }
::placeholder { color: var(--muted); opacity: .9; }
.scale { display: grid; grid-template-columns: repeat(5, 1fr); gap: .35rem; }
.scale button { padding: 0; }
.scale [aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
@media (min-width: 56rem) { .scale { grid-template-columns: repeat(10, 1fr); } }
.field > input[type=file] { padding: 1.25rem 1rem; border-style: dashed; background: var(--sunk); }
::file-selector-button { margin-right: .75rem; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .75rem; align-items: end; }
.check { display: flex; gap: .75rem; min-height: 2.75rem; padding: .55rem 0; cursor: pointer; }
.check input { flex: none; width: 1.4rem; height: 1.4rem; accent-color: var(--accent); }
.check small { display: block; }
.chips { display: flex; flex-wrap: wrap; gap: .25rem; }
.chips label { position: relative; flex: 1 1 0; min-width: max-content; }
.chips input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
.chips span { display: grid; place-items: center; min-height: 2.75rem; padding: 0 .2rem; border: 1px solid var(--edge); border-radius: .6rem; font-size: .85rem; }
.chips :checked + span { border-color: var(--accent); background: var(--accent); color: var(--on-accent); font-weight: 600; }
.chips :focus-visible + span { outline: 2px solid var(--accent); outline-offset: 2px; }

.switch { display: flex; padding: .2rem; border: 1px solid var(--line); border-radius: .9rem; background: var(--sunk); }
.switch a { display: grid; flex: 1 1 auto; place-items: center; min-height: 2.75rem; padding: 0 .6rem; border-radius: .7rem; color: var(--muted); font-size: .925rem; text-align: center; text-decoration: none; }
.switch [aria-current] { background: var(--raised); color: var(--text); font-weight: 600; }
@media (min-width: 56rem) { main > .switch { justify-self: start; } .switch a { padding: 0 1.25rem; } }
.copyable { display: flex; align-items: center; gap: .5rem; padding: .35rem .35rem .35rem .75rem; min-height: 3rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card); }
.copyable code { flex: 1; overflow-wrap: anywhere; white-space: pre-wrap; user-select: all; }
.copyable button { flex: none; }
progress { width: 100%; height: .5rem; border: 0; border-radius: 1rem; overflow: hidden; background: var(--sunk); appearance: none; }
::-webkit-progress-bar { background: var(--sunk); }
::-webkit-progress-value { background: var(--accent); }
::-moz-progress-bar { background: var(--accent); }
`;
