// Periods, breaks and moves. Days themselves are among the workouts' words.

const talk = {
  dayNoun: "",
  roughly: "about; around; roughly; another; more; at least; maybe; probably; like",
  dayUnit: "day(s|)=1; week(s|)=7; fortnight=14; month(s|)=30",
  whichWeek:
    "(the |)week before last=-2; (last|previous) week(s|)=-1; (this|current) week(s|)=0; (next|coming) week(s|)=1; week ahead=1",
  whichWeekend: "last weekend=-1; (this|the) weekend=0; next weekend=1",
  ailment: `(a |an |the |this |some |)(bad |nasty |stinking |awful |horrible |mild |terrible |heavy |high |slight |bit of a |)(cold|head cold|flu|man flu|fever|temperature|covid|corona|virus|bug|stomach (bug|flu)|sore throat|cough|migraine|food poisoning|bronchitis|pneumonia|strep( throat|)|tonsillitis|(chest |sinus |ear |throat |)infection|norovirus|shingles)`,
  bodyPart: `(left |right |lower |)(knee|ankle|foot|calf|shin|hamstring|hammy|achilles|hip|back|shoulder|wrist|elbow|leg|groin|quad|neck|arm|hand|toe|finger|thumb|rib(s|)|collarbone|acl|meniscus|bicep(s|)|pec|glute|rotator cuff|muscle|ligament|tendon|heel)`,
  harmed:
    "injured; cracked; sprained; hurt; pulled; tore; torn; broke; broken; twisted; strained; fractured; dislocated; ruptured; (threw|thrown|put|blew) out; wrecked; busted; did in",
  injury: `shin splints; (a |an |)(torn|pulled|sprained|broken|twisted|strained|slipped|herniated) (ankle|hamstring|calf|muscle|wrist|leg|arm|toe|foot|rib|acl|meniscus|disc|groin|knee|finger); (a |an |)(calf|groin|hamstring|ankle|muscle|back|quad|achilles) (strain|sprain|tear|pull); (a |an |)(bad |)(knee |ankle |back |shoulder |calf |hamstring |foot |hip |wrist |)(injury|surgery|operation|sprain|stress fracture|fracture|concussion); shin splints; tend(i|o)nitis; plantar fasciitis; sciatica`,
  awayWord: `away; abroad; overseas; travel(l|)ing; out of (town|the country); on the road; (on|for) (a |my |)(work |business |family |ski |road |)(holiday(s|)|vacation|trip|leave|honeymoon|cruise); at a conference`,
  state:
    "not (feeling |)well; (off |out |still |home |really |very |pretty |quite |feeling |properly |)(sick|ill|unwell|poorly|under the weather); (in|at the) hospital; on sick leave",
  injuredState: "out of action; (still |out |off |)injured; sidelined; on crutches; in a cast",
  breakCue:
    "down with; home; can train; physio; done my; hold; around; heading; resting; going to; no running; rolled; break(s|); pause; off; out; back; better; recovered; healed; healthy; well; fit; gone; over; leaving; flying; going; fine; resum~; again; illness; sickness; holiday; vacation; trip; no (training|exercise); signed; travels",
  beforeBreak: `i; im; ive; have; just; also; and; but; so; well; oh; um; now; still; actually; think; looks like; it seems; bad news; good news; heads up; note that; that; because; been; finally; sadly; ugh; yeah; no
    (that|the) gap was because; (put|mark|log|record|set) me( down|)( as|); (log|record|add|mark)( that| a|); (just |)(so you know|to let you know|letting you know)`,
  afterBreak:
    "benching; squatting; deadlifting; cycling; training; falling; sprinting; climbing; moving; after; when; with; and; so; for; from; since; until; till; til; through; on; in; at; to; again; now; right now; at the moment; currently; all; most; over; this; last; next; the; starting; playing; while; during; doing; running; lifting; skiing; pretty; really; badly; between; because; anymore; about; another; visiting; as; out; off; need; needs",
  timeLink:
    "from; to; until; till; til; through; between; and; for; the; a; an; on; of; in; since; starting; next; last; past; all; most; whole; over; at; least; rest; end; more; about; around; roughly; another; maybe; probably; like; back; ago",
  looseLink: "around; and; for; the; a; to; of; on; at; all; over; about; maybe; probably; like; rest",
  afterReturn: "now; again; at last; finally; i; im; ready; last night; this morning; on my",
  plainlyAway: "holiday; vacation; trip; leaving; flying; going; heading",
  runKind: "intervals; tempo; mileage; long run(s|); speedwork",
  skipsToday: "skip; miss",
  destination: "(going|heading|flying|off|driving) to",
  noTraining: "no (training|running|exercise|lifting)",
  everyDay:
    "every; daily; be; try; do; start; eat; take; squat~; bench~; deadlift~; need; have; work; keep; focus; add; stop; go; get; use; make; skip; cut",
  returning: "(be|and|im|come|coming|get) back; back (on|in|next)",
  placeWord: "visit; see",
  plainlyMoves:
    "move; shift; reschedule; postpone; push; bump; bring; pull; put; switch; change; delay; slide; instead; stick; (tempo|intervals|long run|easy run|leg day|legs|lifting|ride|swim) to",
  upToNow: "(day|week|month)(s|) (now|already)",
  fromNow: "another; more; next; out; off; rest; needs; need; says; said",
  notQuite:
    "sick (after|to my); sick from (that|those|all); sick (during|on) (the|that) (set|run|ride); bit; slightly; little; almost; nearly; maybe; might; kind of; not sure; year(s|); as a kid; once; used to; tweak~",
  pauseLength: "(a |)few days=3; several days=4; (a |)few weeks=21",
  timeOff:
    "hold; wont be; resting; doctor; doc; physio; surgeon; (going|heading|flying|driving) to; off; break; pause; out",
  fever: "(fever|temperature)( of| is|)",
  restOfWeek: "(rest|end) of (the|this) week; all week; the week",
  moveVerb:
    "move; shift; reschedule; postpone; push; bump; bring; pull; put; switch; swap; exchange; trade; flip; change; delay; instead; do; slide; swapping; switching; flipping; stick; (tempo|intervals|long run|easy run|leg day|legs|lifting|ride|swim) to",
  earlier: "forward; earlier; up; sooner",
  splitName: "upper; lower; push; pull; full body; chest; back; arms; shoulders; bench",
  pointsBack: "it; that; this; last",
  workoutNoun: "run; train; session; workout; day; training",
  longRun: "long(est|)( run(s|)| one(s|)| day|); run long",
  qualityRun: `(interval|tempo|speed|quality|hard|track|threshold)(s|)( run(s|)| work| workout(s|)| session(s|)| training| day(s|)|)
    speedwork`,
  easyRun: "easy",
  anyRun: "run(s|ning|); jog(s|ging|)",
  legDay: "(train |training |)(legs|leg (day(s|)|workout(s|)|training)); lower body; squat~; deadlift~",
  strengthDay: "lift(s|ing|); strength( training| work| workout(s|)| session(s|)|); gym; weights; weight training",
  anyRide: "rid(e|es|ing); cycl(e|ing); bik(e|ing); bike ride",
  anySwim: "swim~",
};

const SICK = "(<state> (with <ailment>|)|(down|in bed|laid up|out|off|home) with <ailment>)";
const STATE = `(${SICK}|<injuredState>|(out|off|laid up) with (<injury>|(a|my) bad <bodyPart>)|<awayWord>)`;
const HURT = "<harmed> (myself|(something in my|my|a) <bodyPart>|<bodyPart>)";
const AM = "(im|i am|were|we are)";
const LETS = "((can|could|shall) (we|i|you)|would you mind|be a dear and|lets|i (want|need) to|id like to|)";
const THE = "(the|my|)";

const sentences = {
  wholeOf: "(for|) (all|all of|most of|the whole of|over|at|) {first}",
  between: "(from|between|) {first} (to|until|till|through|and) {second}",
  theLast: "(for|over|) the (last|past) {first}",
  ago: "{first} ago",
  lasting:
    "(for (the next|)|) {first} ((from|starting|starting on|starting from|on|since|) {second}|) (now|); (from|starting|on|) {second} for {first}",
  since: "since {first}",
  starting: "(from|starting|starting on|starting from) {first}",
  until: "(until|till|til|through|back (on|)) {first}",
  onDay: "(on|) {first}",
  pastBreak: `(i|we|) (was|were) ${STATE}; (i|) had (<ailment>|<injury>)`,
  ongoingBreak: `(ive|i have|) been ${STATE}; (ive|i have) had (<ailment>|<injury>)`,
  begunBreak: `(i|ive|i have|) (got|fell|fallen|gotten|woke up) ${STATE}; (ive|i have|i|) (got|caught|picked up|(come|came|gone|went) down with|woke up with|tested positive for) (<ailment>|<injury>); (ive|i have|i) (come|came|gone|went) down with something
    i have (<ailment>|<injury>); (ive|i have|i|) (${HURT}|rolled my ankle|(thrown|threw|put|done) my <bodyPart> (out|in)); (my|) <bodyPart> is (injured|broken|sprained|torn|fractured); my back (went|has gone) out; ${AM} (getting|coming down with|running|fighting) <ailment>`,
  presentBreak: `${AM} (still|currently|) (feeling|) ${STATE}; (put|mark|log|record|set) me (down|) (as|) ${STATE}; ${AM} (laid up|out|off) with (a|my) (bad|) <bodyPart>; i feel <state>; still (<state>|injured|away); (down|in bed|laid up) with <ailment>
    ${AM} gone`,
  futureBreak: `(ill be|i will be|well be|${AM} (going to|gonna) be) ${STATE}`,
  leavingBreak: `(${AM}|i|) (going|go|off|leaving|heading|heading off|flying) ${STATE}; (${AM}|) (flying|going|off|heading) to ... <awayWord>; ${AM} (leaving|flying out|flying to); (${AM}|) having <injury>
    (${AM}|were|we are) off to`,
  namedBreak: `${STATE}; <ailment>; <injury>; (illness|sickness|holiday|vacation|(business|work) trip)
    <injuredState> out
    (holiday|vacation|(business|work) trip) (starts|begins)`,
  plainBreak: `(${AM}|ill be|) taking (a (break|pause)|time off|); (i need|i want|ill take|give me) (a (break|pause)|time off|); (${AM}|ill be) (out|off); pause (my|the|) (training|plan|)
    put (my|the|) (training|plan|everything) on (hold|pause); count me out; i wont be (around|here|in town); (${AM}|) resting (it|my <bodyPart>)
    (the|my|) (doctor|doc|physio|surgeon) (says|said|told me|ordered|wants) (no (training|running|exercise|lifting|sport)|(me|) (to|) rest|not to (train|run|lift|exercise))
    ${AM} (going|heading|flying|off|driving) to`,
  back: `${AM} back (home|to training|in training|in action|at it|to normal|on my feet|in the gym|from (my|the|a|) (holiday|vacation|trip|(business|work) trip|break|illness|injury)|)
    (got|just|) (back|home) from (my|the|a|) (holiday|vacation|trip|(business|work) trip|break); back (to training|in action|to normal|to full (health|fitness))
    ${AM} (feeling|) ((well|healthy|fit|fine|good|ok) again|(all|much|) better|(fully|all|) (recovered|healed (up|))|no longer (sick|ill|injured|away)|over (my|the|that|) (<ailment>|injury|illness))
    (i feel|feeling) (all|much|) better (now|again); all better; ${AM} not (sick|ill|injured|away) (anymore|any more|now); (ive|i have|fully) (fully|) recovered; end (my|the) break
    (my|the|) (break|holiday|vacation|trip|breaks|holidays) (is|) over; (${AM}|) (ready|able|good) to (train|run|lift|start|go) again; (i|) can train again; ${AM} (healthy|fit) now; ${AM} home (again|now); recovered from (my|the|) (<ailment>|injury|illness); (cancel|stop|finish) (my|the) break; (the|my|) physio (has|) cleared me (to (train|run|lift)|); resume (my|) (training|plan)
    (my|the|) (<ailment>|colds|flus|fevers|injury) (is|has|) (gone|over|cleared up|passed); (my|the|) (<bodyPart>|injury) (has|is|) (fully|) (healed|recovered|(fine|good|ok) again)
    (healthy|well|fit) again; back from (my|the|an|) (injury|illness|<ailment>|travels); ${AM} (finally|) back from (my|) travels; not (sick|ill|injured) (anymore|any more)
    (the|my|) (physio|physios|doctor|doctors|doc) (has|) (finally|) signed (me|) off; (i|) can (start|get going) again`,
  move: `${LETS} (move|shift|reschedule|postpone|push|bump|bring|pull|switch|change|delay|slide) (back|) ${THE} {what} (from {from}|) (back|forward|over|out|up|) (to|until|till|for|onto) {to} (instead|)
    (${LETS}|ill|i will|id rather|im going to) (do|put) ${THE} {what} (on|) {to} (instead|instead of {from}); ${LETS} (put|stick) ${THE} {what} (on|off until|off till) {to}
    ${LETS} put off ${THE} {what} (to|until|till) {to}; ${LETS} do ${THE} {what} (on|) {to} (rather than|not|instead of) (on|) {from}
    i (cant|cannot|wont) (do|make|) ${THE} {what} (so|) (can you|please|lets|) (move|push|shift|reschedule) (it|that) to {to}
    ((can|could) (we|i)|lets) do ${THE} {what} (on|) {to}
    ${LETS} do ${THE} {what} on {to} (this week|)
    {what} to {to}`,
  moveBy: `${LETS} (move|shift|postpone|push|bump|bring|pull|delay) ${THE} {what} (back|forward|up|out|) (by|) {by} (later|earlier|back|forward|sooner|)`,
  swap: `${LETS} (swap(ping|)|switch(ing|)|exchange|trade|flip(ping|)) (around|over|) {first} (and|with|for) {second} (around|round|over|)`,
};

export const calendar = { talk, sentences };
