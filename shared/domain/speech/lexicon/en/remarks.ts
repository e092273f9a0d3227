// What is said between sets, complaints, and words that ask for no change.

const RACE = "(half marathon|marathon|half|race|ultra|triathlon|meet|competition|(5|10|five|ten) (k|km))";

const talk = {
  joinsClauses: "and; but; so; also; then; plus; because; though; although; anyway; by the way",
  opensStatement:
    "im; i am; ive; i have; ill be; i will be; i was; i got; my hrv; move; swap; reschedule; rate; away (from|until|for); got a cold; got (the |)flu",
  oneMore: `again; another( one| set|); (same|repeat|ditto)( thing| set| one| that| it|); once more; (an |)(extra|additional) set; one more( time| set|); more (set(s|)|times)`,
  moreWord: "more",
  sameLoad: "(the |)same (weight|load|bar|dumbbells); that weight",
  sameReps: "(the |)same reps; and reps",
  setGlue: `and; then; now; ok; okay; next( set| one|); (second|third|fourth|fifth|last|final) set; i; ive; just; did; done; got; do; log; add; the; of; that; it; but; this time; only; managed
    please; like (that|before); as (before|the last one|last set); set(s|)`,
  beforeLoad: "at; with",
  finishCue: "done; finish~; over; thats; that is; end~; complete~; wrap~; call~; enough",
  misheard: `(you |youve |you have |i think you |you mustve |you must have |)(misheard|misunderstood)( me| that|); you (heard|got|logged|wrote|have|understood) (me |it |that |this |)wrong
    i (said|told you|actually said); (thats|that is) (wrong|not right|not what i said|incorrect); you didnt hear me( right|)`,
  complaint: `(youre|you are) (being |way |far |much |a bit |always |)(too|so|not|always|never); i (like|love|enjoy) (train|runn|lift|doing|to|having|my long)~; (less|fewer) (talk|chat|question|detail|number)~; makes no sense; (that|your|this) (advice|plan|answer) (is|was|makes|doesnt); call me; too many; you keep; stop it; no more (treadmill|interval|tempo|burpee|lunge|run|long|early|morning|question|rest|cardio)~; i said (no|not to|never|to stop|dont); stop (tell|say|giv|suggest|mak|putt|schedul|plann|recommend|remind|send|call|be|repeat|talk|read|add|us|do)~; quit (tell|say|giv|suggest)~; (dont|do not|never) (ever |you |)(tell|give|suggest|make me|put|schedule|plan|recommend|say|call me|talk|read|repeat|be so)
    (thats|that is|this is|youre|you are|its) (just |all |totally |)(wrong|not right|incorrect|not what i|not true|useless|annoying|not helpful); you (forgot|forget|missed|didnt|did not|never|always|keep|ignored|dont|shouldnt|should|talk|got it wrong|got that wrong)
    i (prefer|hate|dislike|cant stand|dont (like|want|enjoy)|do not (like|want)|already told you|told you); (id|i would) (rather|prefer); (dont|doesnt|do not|does not) (work for|suit) me
    your (answer|repl|response|plan|advice|message|report|suggestion|workout)~; you (give|gave|plan|planned|set|suggest); (plan|plans|runs|workouts|sessions|answers|replies) (is|are) (way |far |always |much |a bit |)too
    (be|keep (it|them|answers|replies)) (more |)(brief|short~|concise); (talk|speak) (less|slower); i (want|need|would like) (more|less|fewer|shorter|longer|harder|easier); give me (more|less|fewer|shorter|harder|easier)
    always (give|tell|show|use|put|plan); in (the |)future; (shorter|longer|simpler) (answer|repl|message|report)~; i (really |)like (it when|how|that) you; keep doing that; (keep|bear) in mind`,
  arranges: "put; move; schedule; plan; keep; make; want; prefer; give me",
  shortOfTime:
    "(only|just) (have|got|ive got); (have|got) (only|just); short (on|of) time; (dont|do not) have (much|long|a lot of); pressed for time; limited to",
  hindrance: `closed; shut; closes; (cant|cannot|can not|wont|will not|not going to|unable to|not able to) (be able to |)(train|run|lift|squat|bench|deadlift|cycle|make|work out|exercise|go|get|do|swim|ride|come|be training); not (training|running|lifting)
    no (gym|training|workout|running|run|lifting|time); busy; skip(ping|); unavailable; working late`,
  lacksKit: `no (access|equipment|barbell|rack|weights|bike|pool|squat rack); (dont|do not|wont) have (a |any |my |)(access|equipment|barbell|rack|weights|gym|bike|squat rack); (is|are) (broken|out of order|in the shop)
    (only|just) (have |got |)(dumbbells|bands|a kettlebell|kettlebells|bodyweight); hotel gym`,
  trainsAnyway:
    "keep (on |)(running|training|lifting); but (im |i |i am |)(still |)(run|train|lift)~; but (i |)(plan|want|intend) to; (can|could|will|ill|able to) (still |only |)(run|train|lift|swim|ride|cycle|jog|work out|walk|do); hotel gym; (only|just) (have|dumbbells|running|upper); (theres|there is|with|has) a gym; still (training|running|lifting); bringing",
  bygone: "had; couldnt; didnt; yesterday; last",
  timeNoun: "time; long",
  forgot: "forgot; missed; left out",
  liftStart: "back",
  intends: "going to; gonna; plan(ning|) (to|on); want(ing|) to; hoping to; about to; aiming; thinking (of|about)",
  directs:
    "(keep|make|limit|cap) (my|the|all) (long |easy |weekly |tempo |)(run|ride|workout|session|plan|mileage|week)~; use (pounds|kilos|kg|lbs|miles|kilomet~|km|metric|imperial); switch (me |)to (pounds|kilos|kg|lbs|miles|kilomet~|km|metric|imperial)",
  goalTalk: `(i have|ive got|i have got|im doing|im running|i am running|entered|theres) (a|an|my|the) (first |next |)${RACE}; my (next |first |goal |)${RACE} is; (training|preparing|train me|prepare me) for; sign(ed|ing) up; registered for; racing
    my (goal|target|aim) is; (new|set a|set my) goal; i (want|hope|aim|wanna) (to |)(run|squat|bench|deadlift|lift|get|hit|break|finish|start|lose|do)
    strong( |)lifts; starting strength; couch to; c 25 k; gzcl~; wendler; madcow; texas method; greyskull; nsuns; training max; (start|begin|switch to|put me on|im doing|im starting|im on|im following) (a |the |)(new |)(program~|plan|5|531|ppl|push pull|block|five)`,
  hello:
    "hi; hello; hey; hiya; yo; howdy; (good |)(morning|evening|afternoon); there; spotter; coach; how are you( doing| today|); whats up; hows it going",
  goodbye: "bye; goodbye; good night; see you( later| tomorrow|); thanks; thank you; cheers; much appreciated",
};

const WORKOUT = "(the|my|this|todays|) (workout|session|training|lifting)";
const FOR_TODAY = "(for (today|tonight|now|the day)|today|here|now|)";

const sentences = {
  finishing: `(im|i am|were|we are|ive|i have|i|) (all|just|) (done|finished) ((with|) ${WORKOUT}|working out|at the gym|) ${FOR_TODAY}
    (thats|that is) (it|all|enough|me|everything) (done|) (for (today|tonight|the day)|today); (thats|that is) (a wrap|me done|it|the last set|${WORKOUT} (done|over|))
    ${WORKOUT} (is|) (over|done|finished|complete(d|)) ${FOR_TODAY}; (workouts|sessions) (over|done); (end|finish|close|complete|wrap up) (of|) ${WORKOUT}
    (im|lets|) (call(ing|) it a (day|night)|wrap(ping|) (it|) up); enough for today`,
};

export const remarks = { talk, sentences };
