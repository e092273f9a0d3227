// Lifting programmes and their loads.

const talk = {
  programmeWord: "program(|me|s|mes); routine; template; split",
  programmeName:
    "strong( |)lift(s|); starting strength; gzcl~; g z c l p; wendler(s|); madcow; texas method; greyskull; nsuns; ppl; push pull legs; smolov; sheiko; phul; phat; boring but big",
  beforeProgramme: "the; a; an; new; on; with; doing; lifting; strength; novice; beginner(s|); classic; jim",
  afterProgramme: "plan; please; today; now; again; over; from scratch; from the (start|beginning); for me; instead",
  afresh: "restart; reset; again; over; from scratch; from the (start|beginning)",
  trainingMax: "training max(es|); tm(s|)",
  workingLoad: "(working|starting|start|programme|program) (weight|load)(s|)",
  loadGlue: "new; now; should be; use; using; starting; start; from; weight(s|); equals",
  ofWarmUp: "warm( |)up(s|); warming up; ramp up to",
  ofPlates: "plates; (each|per|either) side; load (up |)the bar",
  ofLoadChange:
    "down; up; lighter; heavier; lower; higher; drop~; same; deload~; weight; load; so (light|heavy|low|high)",
};

const LETS = "(i want to|i wanna|id like to|i would like to|lets|im going to|im gonna|i will|ill|)";
const BY = "(x|by|times|)";

const sentences = {
  startsProgramme: `${LETS} (start|begin|restart|reset|try|set up|follow|(switch|change|move) (me|over|my program(me|)|) to|put me on|start me (on|with)|sign me up for|go with)
    (i want to|i wanna|id like to|i would like to) (do|run); (im|i am) (starting|switching to|beginning); (i|ive|i have) (just|) (started|switched to)`,
  followsProgramme:
    "(im|i am) (now|currently|) (doing|on|following|running); i (do|follow|run); my (program(me|)|routine) is; lets (do|run)",
  wantsProgramme:
    "(i need|i want|give me|make me|write me) a (new|) (lifting|strength|beginner|gym|) (program(me|)|routine)",
  setsLoad: "(set|reset|start) (my|the|); (put|drop|lower|raise) my",
  fiveByFive: `(stronglift(s|)|strong lift(s|)|sl) ((5|five) ${BY} (5|five)|); (5|five) ${BY} (5|five) (stronglifts|strong lifts|)`,
  threeByFive: `starting strength ((3|three) ${BY} (5|five)|); (3|three) ${BY} (5|five)`,
  gzclp: "gzclp; gzcl (p|lp|); g z c l p",
  fiveThreeOne: "(wendler(s|)|) (531|(5|five) (3|three) (1|one)); wendler(s|)",
  upperLower: "upper (and|body|) lower (body|)",
};

export const programmes = { talk, sentences };
