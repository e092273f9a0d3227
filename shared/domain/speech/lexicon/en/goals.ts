// Race goals, the beginner's plan, FTP, and what limits the coming days.
const FIVE_K = "(5|five) (k|km)";

const talk = {
  raceWord: "race; racing; (half |)marathon(s|); half; fun run; event",
  otherRace:
    "ultra( marathon|); ultramarathon; triathlon; ironman; half ironman; duathlon; (bike|cycling) race; sportive; gran fondo; hyrox",
  aimsAtRace: `entered; entering; sign(ed|ing) up; registered; racing; got (a place|into)
    (training|preparing|train|train me|prepare|prepare me|get me ready|get ready|plan|aiming|building) for; (goal|target|aim); my (next |first |)(race|marathon|half marathon|half|(5|10|five|ten) (k|km)) (is|has|got|moved)
    (move|change) my (race|marathon|half marathon|half); (the|my) race (is|has|got|moved)`,
  hasAhead: "(i have|ive got|i have got|got|theres|we have) (a|an|my|the)",
  hasTime: "(i have|ive got|i have got|ill have); (i |)can only (run|train|do|lift|ride|manage|spare)( for|)",
  takesOff: "i (need|want); (im |i am |)taking; (ill |)take; give me",
  perDay: "(a|per|each|every) day",
  meansToRun:
    "(im|i am) (doing|running); (i want|i wanna|id like|i would like|i hope|i plan|im going|im planning|im hoping) to (run|do|finish|break|go); ill (run|be running)",
  raceDone: "ran; raced; did; done; went; finished; completed; was; had; pace; pb; pr; record; best",
  dropsGoal:
    "cancel(led|ed|); remove; delete; drop; clear; forget; scrap; called off; is off; (pull|pulled|pulling) out; not (doing|running|racing); no longer",
  goalWord: "goal",
  runWalkName: `couch (to|2) ${FIVE_K}; c 25 k; c (2|to) ${FIVE_K}`,
  takesUpRunning:
    "beginner(s|) running (plan|program|programme); running (plan|program|programme) for beginners; (start|begin) (running|jogging); (learn|teach me) to run; get into running",
  beginsPlan:
    "start~; begin~; restart; try; do; doing; set up; put me on; sign me up; give me; want; like; learn; teach; get into",
  leavesPlan: "stop; quit; cancel; end; leave; drop; done with",
  beforeTarget: "sub; under; below; break(ing|); in; for; (goal|target) (time |)(is|of|)",
  afterWeeks: "in; away; from now; out; time",
  ftpName: "ftp; f t p; (functional |)threshold power",
  watts: "w; watt(s|)",
  ftpGlue: "my; set; change; update; new; now; is; to; at; the; tested; test; came out; went up",
  ranRace: "raced; (k|km|mile|miles|marathon|trail|road) race; (ran|did|finished|was) (a|the|my) race",
  aboutRace: "race (pace|effort|prep|simulation|day|week|shoes); (for|before|until) (a|the|my)",
  ofPaces:
    "paces; (easy|tempo|threshold|interval|training|marathon|race|target|goal|long run) pace(s|); vdot; (what|which) pace (should|do|for|can); how fast should",
  ofPrediction:
    "predict~; (could|will|would|can) i (run|finish|do|break|race|manage); how fast (can|could); (time|finish) (could|can|will|would|should); estimate(d|); expect; shape",
  ofGoal: `goal(s|); on track; ready for (my |the |a |)(race|marathon|half|event|(5|10) k); (until|till|before|to) (the|my) (race|marathon|half|event|(5|10) k); race day; my (next |)(race|marathon|half marathon)
    taper~; outline; (the|my) (build|peak week); couch to`,
  opensPeriod: "from; until; till; til; through; to; between; starting; before; after",
  upToDay: "until; till; til",
  outOfUse: "closed; shut; closes; broken; out of order; in the shop",
  someKit: "(only|just) (have |got |)(dumbbells|bands|a kettlebell|kettlebells|bodyweight); hotel gym; dumbbells",
  liftingKit: "barbell; rack; squat rack; equipment",
  swimmingKit: "pool",
  limitGlue:
    "im; i; am; be; will; on; all day; at all; sorry; really; so; too; at work; this; next; it; able to; going to",
  avoids:
    "no( more|); avoid~; without; (cant|cannot|can not|shouldnt|mustnt|dont|do not|never) (do|give me|plan|program|prescribe|); stop (giving me|planning); (leave|take) out; replace; not allowed to (do|)",
  badPart:
    "(bad|dodgy|weak|arthritic) (left |right |lower |)(knee|knees|back|shoulder|shoulders|hip|ankle|wrist|elbow); because of my (knee|back|shoulder|hip|ankle|wrist|elbow)(s|); no more; (never|dont) give me",
};

export const goals = { talk };
