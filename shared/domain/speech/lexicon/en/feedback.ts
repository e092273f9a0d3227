// Standing requests, and what is said about proposals.

const DONT = "(dont|do not|never)";

const talk = {
  cue: "remember; (dont|do not) forget; (keep|bear) in mind; note that; make a note; for future reference; new rule",
  notCue: "(dont|cant|didnt|not|never|i|to|you) remember; (dont|do not) forget to remind",
  standing: "from (now|here|today) on; going forward; in (the |)future; for good; permanently",
  /** An order about how to coach, which needs no "remember". */
  tellsCoach: `(stop|quit) (mention|tell|say|prais|remind|giv|nagg|go|talk|lectur|congratulat|bring|add|putt|schedul|plann|repeat|show|read)ing
    (dont|do not|never|always) (mention|tell me|say|praise|give me|schedule|plan|put my|lecture|show me|read me); (less|fewer|no more) (pep|praise|talk|chat|advice|nagging|warnings|lectures)
    be (more|less|briefer|shorter|stricter); keep (it|your (replies|answers)) (short|brief)~
    (your |the |)(advice|answer) (was|is|wasnt|isnt); (id|i would) (much |)rather you`,
  habit: `never; always; i prefer; (id|i would) rather; long run day (is|should); my long run day; every; each; any( |)more
    no longer; no more; usually; by default; weekends; weekdays`,
  mayRequest:
    "ask~; prompt~; nagg~; bugg~; pester~; offer~; suggest~; question~; off; disable; mute; stop; quit; unsubscribe; dont; do not; rest; next run; run next",
  asUsual: "as always",
  lead: `also; and; coach; just; that; go ahead; actually; i (said|told you)( to|); for the last time
    (i want|id like|i would like|i need) you to`,
  joiner: "and; but; also; plus",
  opener: `${DONT}; stop (ask|send)~ (me|about|for|how|if|the); remind me; when i say; my (max~|base|usual|weekly)
    i (cant|cannot|can never|never); turn off; switch (off|to); cap; limit; keep (me|my); use`,
  oneOff: `today; tonight; tomorrow; yesterday; this; next; last; until; did; didnt; done; ran; went; was; were; had
    couldnt; could not; skipped; missed; as planned`,
  reported: "did; done; ran; went; skipped; as planned",
  doubt: `used to; (my (wife|husband|partner|friend|son|daughter|coach)|he|she) (cant|cannot|doesnt|wont|never); if; unless
    maybe; perhaps; might; not sure; sometimes; not always; every other; why; whether; (morning|evening|afternoon|night)(s|)
    before; after; outside; outdoors`,
  frustration: `for the last time; how many times; i (already|just) (told you|said); i keep telling you; annoy~; useless
    stupid; ridiculous; sick of; fed up; damn~; fuck~; wtf; ugh`,
  against: `${DONT}; no longer; no; not; cant; cannot; wont; doesnt; shouldnt; isnt; arent; mustnt; unable; impossible; stop
    quit; avoid; skip; miss; mind; problem; hate; without; forbid; ban; remove; drop; cancel`,
  nor: "or; nor",
  andSo: "and; so",
  contrast: "but; because; since",
  solely: "only",
  except: "except; apart from; other than; (every|any) day but",
  through: "to; through; thru; till",
  dayGlue:
    "i; we; me; my; on; do; the; a; can; am; im; are; is; for; of; plan; schedule; make; use; ever; every; any; more; want",
  again: "again",
  weekend: "week( |)end(s|)",
  workweek: "week( |)day(s|); work( |)days; working days",
  dayOff: `(dont|doesnt|do not|does not|never) (work(s|) for|suit(s|)); (doesnt|does not) work; rest( day(s|)|); day(s|) off; off; busy; unavailable
    no time; no good; (are|is) out; i (work|travel)`,
  unsuited: "(dont|doesnt|do not|does not|never) (work(s|) for|suit(s|)); no good",
  anyTraining: `train(ing|); work( |)out(s|); working out; i work out; exercis(e|ing); anything; available
    free; make it; session(s|)`,
  nothing: "nothing",
  otherSport: "row(ing|); hik(e|es|ing); walk~; yoga; swim~; easy",
  weekly: "week(s|); weekly; mileage; volume; base; mpw",
  cap: "at most; max~; cap~; limit~; under; below; less than; up to; tops",
  beyond: "more than; over; above; beyond; exceed; past",
  base: "base; usual~; normal~; typical~; at least; increase; raise; bump; want; aim; target; plan; i run; mileage; volume",
  atLeast: "(no|not) less than",
  perWeek: "(a|per|each|every) week; weekly (volume|mileage|distance|cap|limit|max~|km); mileage; base; mpw",
  wishing: "want; raise; increase; bump; set; make; plan; aim; target; base; at least",
  milesAWeek: "mpw",
  otherMeasure: `times; day(s|); runs; sessions; workouts; by; long run; extra; more`,
  maxHr: "max~ (heart( |)rate|hr|pulse); (heart( |)rate|hr|pulse) max~; hrmax",
  setMine: "my; set; change; raise; update",
  hrv: "hrv; heart rate variability",
  personal: "personal~; individual; my own; my normal",
  tooOften: "too (often|sensitive|strict|much|many|noisy); all the time; false alarm(s|); keeps flagging",
  feelQuestion: "feel~; felt; mood",
  durationQuestion: "duration; how long; minutes; length",
  rpeQuestion: "rpe(s|); effort; how hard; exertion",
  aliasQuestion: "alias~; nickname(s|); short name(s|)",
  detailsQuestion: "details; follow( |)up(s|); extra questions; questions after",
  negatedStop: `${DONT} (stop|quit|turn|switch|shut|disable|mute|unsubscribe)`,
  report: "review(s|); plan(s|); recovery; pattern(s|); daily; weekly",
  email: "email~; e mail~; mail",
  webhook: "web( |)hook(s|)",
  slack: "slack",
  discord: "discord",
  telegram: "telegram",
  ntfy: "ntfy",
  allLoads: "everything; all; weight(s|); load(s|); lifts; unit(s|); numbers",
  determiner: "my; the; a; an; each; every; any; all; i( do| start|); doing; starting",
  session: "day(s|); workout(s|); session(s|)",
  notAName: "i; it; this; that; there; today; tomorrow; yesterday; what; which; he; she; we; you",
  remind: "remind~",
  means: "mean(s|); stands for; short for; say; call; same as",
  review: "(weekly |sunday(s|) |)(review|summary); weekly report; week",
  plan: "(weekly |monday(s|) |weeks |)plan",
  recovery: "(recovery|daily|morning|evening) (report|advice|check|message); recovery; day",
  patterns: "(pattern(s|)|drift) (report|check); patterns",
  allOfThem: "all; both; everything",
  numbering: "number(s|); no; and; of them; the; proposal(s|); suggestion(s|); rule(s|)",
  obligation: "to; always; i (need|have|want) to; i should; i must",
  unitLead: "i; always",
};

const REMIND = "(always|) (remind me|(add|set|put|give me) a reminder)";
const NOTE = "(to|about|of|that|)";
const BEFORE = "before|ahead of|prior to|(when|whenever) i (do|have|)|every time i (do|)";
const MEANS = "((i|it|that) (always|) mean(s|)|it is|its|that is|thats|log (it as|)|write (down|)|record|assume|use)";
const PROPOSAL = "(the|my|that|this|) (proposal(s|)|suggestion(s|)|rule(s|))";
const SHOW = "((show|list|read|review|give|tell) (me|out|)|what are|(are there|do i have|do you have|) any|)";

const sentences = {
  keepingFree: "(keep|leave) ... (free|empty|clear); take ... out of",
  trustRest: `(${DONT}|stop|no) ... rest ... (after|already|when) ... (day(s|) off|rest day(s|)|rested|days of rest)
    trust (my|) rest days`,
  easyNext: `next run ... (easy|recovery|gentle); (easy|recovery) run next; easy (on|for) (me|) (my|the|) next run`,
  safety: `(no|skip|without|drop|remove|ignore|disable|turn off|${DONT} (plan|give me|need|want|schedule)) (the|my|any|all|) (rest days|safety|long run (cap|limit))
    (train|run) (hard|) (every (single|) day|(seven|7) days)`,
  stopAsking: `(stop|quit) (ask|prompt|nagg|bugg|pester|offer|suggest)~; ${DONT} ... (ask|asked|prompt|offer); no need to ask
    no more ... questions; (tired|sick) of (being asked|you asking); why (do|are) you (keep|always|still) ask~
    (skip|drop|remove|enough with|${DONT} (bother me with|need|want)) the ... question(s|)`,
  switchOff: `(turn|switch|shut) ... off; (disable|mute|stop|unsubscribe); no more; ${DONT} (send|post|want|use|<email>)`,
  reminder: `${REMIND} (${BEFORE}|in|with|on) {target} (to|about|that|,) {text}
    (${BEFORE}|in|with|on) {target} ${REMIND} ${NOTE} {text}
    ${REMIND} ${NOTE} {text...} (${BEFORE}|in|with|on|for|during|every|each) {target}
    ${REMIND} (every|each) {target} (to|about|that|,) {text}`,
  looseReminder: `(add|put|include|mention) {text...} (to|in|into|on) {target}
    <obligation>* {text...} (${BEFORE}) {target}; (${BEFORE}) {target} , {text}`,
  meaning: `(when|whenever|if) i say {name} ${MEANS} {meaning}; by {name} i (always|) mean {meaning}
    stop asking (me|) (which|what) {name} i mean ${MEANS} (always|) {meaning}`,
  looseMeaning: `{name} (always|just|should|) (mean(s|)|stands for) {meaning}
    {name} (is|are) (short for|the same as|my (name|word) for|another name for|an alias (for|of)) {meaning}
    i call {meaning...} {name}; (treat|read|log|count|save) {name} as {meaning}
    {name} and {meaning} are the same (thing|exercise|); {meaning} and {name} are the same (thing|exercise|)
    {name} (is|are|equals) (always|) {meaning}`,
  unit: `(always|) (use|assume|default to) {unit} (for|on|with) {name}; (for|on) {name} <unitLead>* (use|assume) {unit}
    <unitLead>* (log|record|count|track|measure|do|say|give|read|put) {name} in {unit}
    {name} ((at|in) (my|the|our) gym|) (is|are|should be) (always|) (in|) {unit}; {name} (always|) in {unit}
    <unitLead>* (use|assume|mean|prefer|default to|switch (me|) to|(lift|log|count) in) {unit}`,
  approve: `(i|) (approve(d|)|accept(ed|)) (${PROPOSAL}|it|that|them|) ({which}|)`,
  reject: `(i|) (reject(ed|)|decline(d|)|dismiss(ed|)) (${PROPOSAL}|it|that|them|) ({which}|)`,
  revoke: `revoke (${PROPOSAL}|it|that|them|) ({which}|); (forget|remove|cancel|undo|delete|turn off) ${PROPOSAL} ({which}|)`,
  edit: `(edit|change|amend) ${PROPOSAL} {which} (to|,) {text}`,
  pending: `${SHOW} (my|the|) (pending|new|) (proposals|suggestions); (whats|what is) pending
    what (do you (propose|suggest)|are you (proposing|suggesting))`,
  approved: `${SHOW} (my|the) (approved|) rules; what have you (learned|learnt) (about me|)`,
  scan: "(run a|) scan; (whats|what is|is anything) (broken|stale)",
  retro: "(run a|) retro(spective|)",
};

export const feedback = { talk, sentences };
