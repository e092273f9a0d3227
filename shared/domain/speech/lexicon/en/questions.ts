// What makes words a question, and what tells its topic.

const WORK = "(workout|session|training|run|ride|swim|lift)";

const talk = {
  beforeQuestion: `and; but; also; then; well; um; uh; now; just; coach; hi; hello; alright; right; anyway; actually; quick question
    (i was|im|just) (wondering|curious); i wonder; (do|would) you know; any idea; i (forgot|forget)
    go on; come on; be honest( with me|); honestly; hit me; now i need to know
    though; exactly`,
  opensQuestion: `(id like|i want|i would like|i need) (a|my|the) (rundown|summary|recap|review|report|overview|update); predict my; estimate my; lay out; grade my; rate my week; break down; assess; evaluate; add up; count (up |)my; total up; update me; catch me up; fill me in; (spot|see|notice|noticed) any~; any (reason|red|sign|chance|issue|problem|advice|tip|run|session)~; describe; what(s|ve|re|ll|d|); how(s|ve|d|); when(s|); which; why; where(s|); who(s|); am i; are (you|my|we|there|the|things)
    is (my|it|that|this|there|the|today(s|)|tomorrow(s|)|now|next); is (mon|tues|wednes|thurs|fri|satur|sun)day(s|); isnt; arent; does; has (my|the|it|there)
    was (my|i|that|it|there|the|this|last|yesterday(s|)); were (my|there); (do|did|have|had|should|shall|can|could|will|would|must|may) (i|we)
    (do|did|have) you; (do|have|will|would|should) my; did my (squat|bench|deadlift|hrv|load|mileage|running|weekly); (would|will) (it|that); (didnt|havent|dont|shouldnt) i
    anything (on|planned|scheduled|for|to|today|tomorrow|unusual|odd|i should); any (pattern|trend|progress|plan|workout|training|record|improvement)~; any pr(s|)
    tell me; show; read (me|out|my|the|back); list; give me (a|an|the|my|this|last|next|todays|tomorrows|some); remind me (what|how|when|of my)
    summari(s|z)e; sum up; recap; review (my|the|last|this); compare; analy(s|z)e; explain; (walk|run|talk|take) me through; go (over|through) (my|the)
    check (my|the|if|whether); look up; pull up (my|the); (i want|id like|i need|i would like) to (know|see|hear); let me (know|see my|hear); lets (see|hear) (my|the|how|what)
    (id love|im keen|im dying|im curious|i just want) to (know|see|hear); (im|i am|i was) (just |kind of |sort of |)(wondering|curious) (whether|if|what|how); (would|do) you mind (telling|showing|reading); read back`,
  /** These begin a question even with no pause before them. */
  plainlyAsks: `whats; what (is|should|do i|did i|does|have|comes|next|now|weight|are); hows; how (much|many|far|long|is|am|was|did|does|have)
    whens; when (is|did i|do i); (should|am) i; is (that|this|it) (a|my); is my; do you think; (can|could) i; why (is|do|should); (tell|show|read) me`,
  asksAnywhere: "",
  exclaims: `why do you keep; what (a|an); how (i|about that); what i (did|got|managed); what (else|was it); where was i; when (i|we|it|the|my|you)
    which (was|is|felt|i|went|makes|means); (can|could|may) i (just |)(log|add|record|note)`,
  asksWhy:
    "reason(s|ing) (behind|for); what makes you; why; how come; explain; (the|your|what) reason(s|ing|); based on what; based on",
  advice:
    "behind; for; reason~; rest~; easy; easier; light~; day off; recover~; advi~; recommend~; suggest~; verdict; say(ing|); tell(ing|); so; not; train; based on",
  prediction: `(do|would) you (think|reckon|say) i (could|will|would); (could|will|would) i (ever |)(be able|be squatting|be benching|be running|be ready for|get|hit|make|run|squat|bench|deadlift|lift|pull|finish|break|manage|reach)
    able to; predict~; realistic; possible; what if; if i; on track; goal(s|); target (pace|time); ready for (my |the |a |)(race|marathon|half|meet|event)
    (until|till|before|to) (the|my) (race|marathon|half|meet|event); race day; my race; (what|which) pace (should|do|for); how fast (should|can|could); my (paces|zones)`,
  asksPace: "(what|which) pace (should|do|for); how fast (should|can|could)",
  howTo:
    "how do (you|i do); how to; technique; form; muscle(s|); eat; protein; shoes; mean(s|); alternative(s|); instead of",
  ofLoad: `carrying; (pushing|training|going|working) too hard; overcook~; too much (training|volume|mileage|lately); (increasing|building|adding|ramping)( up|) too; (training|my|the|weekly|acute|chronic) load; workload; acwr; acute; chronic; ratio; overdo~; overtrain~; over train~; overreach~
    (training|doing|running|lifting|trained|done|pushing it|pushing myself) too (much|hard|little); ramp~ up; detrain~; losing fitness
    ramp~ (things|it) up; too quickly; keeping up with
    more than usual; digging (myself|a hole)`,
  ofRecovery: `back off; take it easier; green light; wrecked; exhausted; drained; (should|can) i still; holding up; in shape (for|to); up (for|to) (it|a hard|training); verdict; (think|reckon) i (should|can) (rest|train); handle; bounced back; sleep in; dial (it |)back; ease (off|up); recommend(ation|) for (today|tomorrow); (too |)sore to; my legs (ready|up); hard (session|workout|day) (today|tomorrow); recover~; readiness; rested; fatigue~; fresh; tired; worn out; burn~ out; (should|shall|do|must) i (need to |need a |take a |have a |just |)(rest|break|skip|back off)
    rest or; or rest; need (a |some |more |to |)(rest|break|day off); (take|taking) (a |the |today |tomorrow |)(day |)off; take it easy; go (hard|easy); push (hard|it)
    (ok|okay|safe|good|fine|ready|fit|alright|wise|clear) (for me |enough |)(to (train|run|lift|go|work out|exercise|push)|for a hard); (should|can) i (still |)(train|work out|exercise); my body
    fresh enough`,
  ofPatterns: `slack~; interesting; red flag(s|); (odd|strange|weird|worrying|concerning) (in|about); learn(ed|t) from; my data; (getting|got) (slower|quicker); mistakes; observations; analy(s|z)e; any trend(s|); pattern(s|); drift~; tend to; habit(s|); imbalance(s|); balanced; neglect~; consisten~; notice(d|); unusual; insight(s|); decoupl~
    heart rate; hr; pulse; aerobic; efficien~; easy (run|day|pace)~ too; too (hard|fast) on; (usually|always|often|keep) (skip|miss)~; (skip|miss) (the |)most
    not enough; doing wrong; weak (spot|point)(s|); fitter; getting faster; stand(s|) out
    jump(s|) out; keep getting wrong
    monoton~; balance; variety; varied`,
  ofTrend: `coming on; trend~; progress~; improv~; stall~; stuck; plateau~; deload~; stronger; weaker; better; worse; (going|gone|go|went) (up|down|anywhere)
    coming along; moving; increas~; grow~; chang~; gain~; compare~; over time`,
  howGoes: "hows; how (is|are|has|have|am i|was|were|did|d)",
  ofBest: "best; pr(s|); pb(s|); record(s|); max; maximum; heaviest; rm; most; strongest; top; biggest",
  ofLongest: "most ive (run|ridden|swum|cycled|walked); longest; f(u|a)rthest; biggest",
  ofFastest: "fastest; quickest",
  ofReview: `(do|done|train|trained) enough; highlights; grade; rate my week; assess; evaluate; tracking; break down; review; summary; summari(s|z)e; sum up; recap; overview; report; rundown; wrap up; compare~; (stick|stuck|keep|kept) to; follow(ed|) (the|my) plan
    adherence; compliance; how (am i|have i been|did i) (doing|do|training); (good|bad|decent) week; (hit|miss|missed|complete|completed) (all |)(my|any|the)
    how i did; everything i was (meant|supposed) to
    (good|bad|decent) training week; overall`,
  ofAmount: `average; how (many|much|far|long|often); total(s|); mileage; volume; tonnage; distance; count; number of; altogether; so far; stats; add up; bring(s|) me to
    kilomet(er|re)s; miles; km; hours`,
  ofPlan:
    "diary; lay out; plan(s|ned|); schedule(d|); program(me|); agenda; calendar; lined up; in store; on (deck|tap); coming( up|); upcoming; ahead; left; remaining; menu",
  asksWhichDay: "when(s|); (what|which) day(s|)",
  restDay: "rest day(s|); day(s|) off; (i|my) rest",
  ofNext: `(start|begin) with; next (set|lift|exercise|one|up|move); (whats|what is|what comes|what|up|do|lift|comes) next; (what|do) now; now what; (whats|what is|anything) (left|else)
    (sets|exercises|lifts) (are |do i have |have i got |)(left|to go|remaining); how many more; after (this|that)`,
  comes: `is my long run; should; shall; supposed; meant to; need to; have to; do i; am i (doing|lifting|running|training|squatting|benching|riding|swimming); will; going to be; next; due; (got|have) for me
    goes on; to (do|lift|use|run)`,
  went: `to date; did; was; were; (have|had) i (ever|been|done|run|ridden|swum|walked|lifted|trained|logged|cycled|covered|hiked|rowed|squatted|benched); ive; done; logged; recorded; ago; ever; previous~; latest; most recent; happened; went
    last (time|one|${WORK}|walk|hike|row); i last
    put in; leave off; left off
    ive (ridden|swum|cycled|walked|run)`,
  ofTraining: `workout(s|); work(ed|ing|) out; session(s|); train(ed|ing|); exercis(e|es|ed|ing); lift(s|ed|ing|); gym; weight(s|); set(s|); rep(s|); cardio
    activit(y|ies); log(ged|)`,
  ofStrength: "lift(ed|ing); gym; strength; weights; tonnage; (i|weight) lift",
  questionGlue: `first; to date; hit; take; ready; enough; kind; type; sort; like; anything; something; any; got; get; has; does; doing; we; our; your; us; up; out; from; by; or; look(s|ing|); now; again; exactly; currently; current
    right now; day(s|); week(s|); month(s|); year(s|); time(s|); status; check; update; score; level; info; history; number(s|); estimated; personal; all time; last; past
    weekly; daily; monthly; this; rest; weekend; happening; go; going; between; since; over; during; stand; situation; advice; e; morning; evening; afternoon; night; one rep`,
  isWord: "is; has; would; will; should; could",
  /** With nothing said of them, these ask about themselves. */
  topicNoun: `distance; tonnage; volume; pr(s|); pb(s|); record(s|); best; max; rm; heaviest; longest; fastest; progress; trend(s|); history; recovery; readiness; training load; acwr; pattern(s|); review; summary; recap
    report; total(s|); mileage; stats; plan; schedule; (hrv|load) (status|trend|check); my hrv; next (set|lift|exercise|workout|session|run); last (workout|session|run|ride|swim|time|squat|bench|deadlift)
    rest of (the|this) week; number of; last`,
  asksTersely:
    "or not; (low|high|up|down|good|bad|hard|easy|rest) (week |day |)or; or (normal|stalled|stuck|bad|rest|easy); (ok|okay|safe|good|fine) to (go hard|train|run|lift); (weight|load|weights) for; too (fast|hard|slow); (gym|lift|lifting|run|ride|swim|rest) or; (plates|warm up(s|)|warmup(s|)) for",
  trainedWord: "trained; lifted; ridden; swum; covered; sessions; going",
  meantToRun: "(am i|i am|im) (actually |)((meant|supposed) to be |)running",
  firstEver: "(my|i) first; first (ever|time)",
  tells:
    "missed; did; done; was; were; is; are; new; got; had; have; do; i; im; ive; a; to; should; need to; will; recovery (run|ride|day|week|walk|swim|jog|session); tired; stuck; better",
  workoutWord: "workout; session; training",
  nextWorkout: "next (workout|session|training)",
  aWeek: "week(s|); weekly",
  thisWeek: "this week(s|)",
  compares: "compare~; than; versus; vs",
  looksLike: "look(s|ing|); shaping",
  soFar: "average; so far; up to; already; total",
  latestOne:
    "(last|latest|previous|most recent) (time|one|workout|session|run|ride|swim|walk|hike|row|long run); i last; since (i|my)",
  howLong: "how long",
  theLongRun: "long run",
  recoveryRun: "recovery (run|ride|week|jog)",
  easyDays: "easy (run|day|pace|session|mile|ride)~",
  tooMuch: "too; enough; really; actually",
  comingDays:
    "next (few|couple of|couple|2|3|4|5|7|two|three|four|five|seven) days; coming days; between now; (sessions|workouts|runs) (are |do i have |)(left|remaining|coming)",
  wholePlan:
    "(show|read|tell) me the plan; (my|the|training) schedule; (my|training) (plan|program|programme); coming up; rest of (the|this) week; over the next",
  didI: "did i do; i did; have i done",
  raceName: "half=21.1; mile=1.609",
  ofDistance: "how (far|long); distance; longest; fastest; rowing",
  toSpeaker: "(tell|show|remind|give|read) me",
  pointsAtLift: "deload~; that; it; there",
  ponders: "(should|can|could|shall) i; do you think",
  asksToLog: "you (please |)(log|record|put down|write down|note|add|save|enter|mark)",
  asksAnew: "what(s|); how(s|); when(s|); why",
  subordinates: "which; what i; where; who",
  areWord: "are",
  afterModal:
    "be; have; ve; of; do; try; not; like; love; go; get; you; only; barely; say; probably; definitely; run; train; lift; squat; bench; skip; add",
  judgement: "good; bad; enough; too much; ok; okay; normal; safe; decent; realistic; possible",
  offTopic:
    "weather; rain~; snow~; forecast; temperature; news; dinner; lunch; breakfast; ate; meeting(s|); appointment(s|); flight; tv; movie(s|); film; music; price; cost; birthday; email(s|); traffic; game; won; open; close(s|); date; what time is; what day is (it|today); my calendar; shop~; buy; spend on; steps; sleep; slept; calories; bus; holiday",
  asksVerb: "tell me; remind me",
  recalls: "(do|did|am) i; remind me (what|how|when|of my)",
  ofHabit:
    "always; usually; often; typically; generally; the most often; after (a|my) (big|hard|long); in the (morning|evening)(s|)",
  afterLift: "after",
  wentHow: "went; go; gone; been; all (my|the|of)",
  tooLittle: "not enough",
  ofSteadiness: "consisten~",
  ofStatistics: "total(s|); stats; distance; volume",
  firstUp: "first; tonight; evening; morning; warm up",
  howItWent: "",
  theMonth: "my month; monthly",
  liftDay: "is it; day",
  whichMonth: "(last|previous) month(s|)=-1; (this|current|for the|of the) month(s|)=0; month to date=0",
  whichYear: "(last|previous) year(s|)=-1; (this|current|for the|of the) year(s|)=0; year to date=0; ytd=0",
  monthName: "",
  season: "spring=3; summer=6; (autumn|the fall|this fall|last fall)=9; winter=12",
  yearUnit: "year(s|)=365",
  rolling: "(the|this) (last|past); past",
  sinceWord: "since; from; between",
  beforeMonth: "in; for; during; of; since; from; last; this; over; between; and; to; about; was",
  monthOrVerb: "may; mar; march; dec; sep; jan",
  periodStart: "the; start; beginning; of; last; early",
  agoMark: "ago; back",
  lately: "lately; recently",
};

export const questions = { talk };
