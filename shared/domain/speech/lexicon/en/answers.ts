// Answers, corrections, and what may surround a workout.

const talk = {
  courtesy: `ok; okay; hey; so; oh; spotter; please; sorry; fyi; by the way; (can|could|would|will) you; thanks; thank you
    unfortunately`,
  glue: `a; an; the; it; its; that; thats; this; these; those; them; they; was; were; is; are; be; been; i; im; ive; my; me
    please; thanks; thank; you; just; only; and; but; so; well; um; uh; oh; then; to; of; on; in; at; for; with; as; did
    do; had; have; ones; both; all; each; about; around; roughly; like; really; should; lets; go; ahead; workout; session
    there; s`,
  yes: `yes; yeah; yep; yup; y; sure; ok; okay; right; correct; exactly; true; indeed; confirm(ed|); fine; perfect; spot on
    (looks|sounds|all) (good|right); thats it; you got it; log it; go ahead; uh huh`,
  no: "no; nope; nah; n; wrong; incorrect",
  denial: "not; dont; isnt; wasnt; never; instead",
  didnt: "didnt",
  cancel: "cancel; nevermind; never mind; forget; stop; abort",
  pass: "skip; pass; later; dunno; idea; know; unsure; not sure; drop; ignore; out",
  add: "add; append; plus; new; create",
  replace: "replace; overwrite; rewrite",
  keep: "keep; save; remember; note; notes",
  oneWord: "one",
  thatPlan: "planned; plan; late; old; earlier; yesterday(s|)",
  mine: "me; mine; myself; my",
  own: "my",
  speaker: "i; im; ive; me; my",
  speakerSubject: "i",
  theirs: "her; hers; him; his",
  logging: "log; put; write; meant; mean; means; same; exercise(s|)",
  amend: "no; nope; actually; sorry; oops; wait; correction; correct; fix; change; make; meant; wrong",
  wasWord: "was; were",
  inFact: "actually",
  repsAsTimes: "",
  aroundSnippet: "today; yesterday; and; then; i; just; also; did; again",
  shouldBe: "should (be|have been)",
  becomes: "to; be",
  notDoing: "(didnt|did not|never) do",
  further: "also; another; too; after; afterwards; later; then; again; more; second; well; evening; morning",
  belongs: "move; belongs",
  remove: "remove; delete",
  theSport: "the; that",
  sportNoun: "",
  mood: `great; good; bad; awful; terrible; amazing; awesome; excellent; strong; weak; tired; rough; hard; easy; heavy; solid
    decent; alright; average; meh; pretty; very; too; quite; maybe; probably; say; id; total; overall; almost; nearly
    over; under; whole; thing; half; quarter; body; oclock; morning; evening`,
  tookTime: "duration; took; lasted",
  wholeWorkout: "gym; lifting; weights; everything; the rest",
  skipped: "skipped; missed; skipping",
  notOnlyPart: "day; late; out",
  best: "best; pr; pb; record; max; maximum; heaviest; rm",
  unwell: "sick; ill; unwell; fever; flu; covid; injur~; pain; hurt(s|); dizzy; faint(ed|)",
  absence: "no; not; without; doesnt; free; gone",
  anotherSet: "(another|one more) set",
  afterthought: "oh; and; oops; sorry; i; please",
  hesitation: "oh; oops; sorry; wait; hang on",
  harmless: `feel~; felt; good; great; fine; solid; decent; strong; nice; awesome; easy; hard; tough; rough; bad; tired; weak
    meh; heavy; light; smooth~; slow~; fast; quick~; grind~; form; depth; technique; clean; crisp; sloppy; shaky; ugly; brutal
    failure; pr; pb; (new|personal) (best|record); belt~; straps; chalk; tight; stiff; sore~; pain~; hurt~; ache~; cramp~
    cranky; click~; twinge~; niggl~; sluggish; pump~; fried; toast; cooked; jelly; exhaust~; sleep~; slept; strict; grip
    hot; cold; freezing; humid; rain(y|); snow(y|); wind(y|); sunny; hill~; flat; trail~; canal; river; lake; beach; track
    road; woods; forest; outside; outdoor~; indoor~; park; home; hotel; garage; gym; crowded; busy; quiet; packed
    session; workout; training; train(ed|); finished; done; push; pull; leg; upper; lower; full body; glute(s|); day
    legs; arms; chest; shoulder(s|); knee(s|); elbow(s|); wrist(s|); hip(s|); hamstring(s|); quads; core; left; right
    morning; evening; afternoon; lunch~; breakfast; dinner; work; steady; recovery; long; brisk; brick; stretch~; happy
    wrecked; knackered; shattered; mud(dy|); headwind; deload; dog; absolutely
    pleased; fun; cool down; surprising~; simple; moved; well; really; very; pretty; quite; bit; little; finally; progress; along; around; round; after`,
  unsettled: "every (day|morning|evening|week); daily; usually; membership",
  mayStillTrain: "yet; later; instead; training; lifting; at home; going (for|to)",
  justNow: "now; just",
  beforeOtherDay: "like; as; than; since; until; by; for; from",
  unreal:
    "would; could; if; unless; dream~; kidding; jok~; imagin~; pretend~; someday; one day; soon; later; hope~; goal~; plan~; assum~; can; yeah right",
  thisWhole: "the; my; this; that; whole; entire; last",
};

const sentences = {
  undo: `undo (that|it|this|(the|my|) last (one|change|entry|log|thing|)|); take (that|it) back
    (scratch|revert|cancel) (that|the last (one|change|entry|))`,
  deletion: "(no|actually|) (delete|remove|erase) <thisWhole>* (workout|session|log|entry) (from|for|of|on|)",
  renaming: "(no|) (call|name|rename) (it|that|this|the workout) (to|) {name}",
  cardioInstead: "(no|nope) (i|it|that)",
  help: "help (me|); what can (you do|i say)",
  thanks: "(great|cool|nice|) (thanks (a lot|)|thank you|cheers) (thats all|)",
  adding: `you (forgot|missed|left out) (to (add|log)|) (the|my|); <afterthought>* (also (add|)|add|forgot (to (add|log|mention|say)|,)) ((i|) also|) (<anotherSet> (of|)|)
    <hesitation> <hesitation>* (and (then|)|then); (and|) <anotherSet> (of|)`,
  noting: "(also|please|) ((add|make) a|) note (that|,); (add|make) a note",
  beforeWorkoutName: "(today|this|it|that) (was|is); (today|) (i|) (did|finished|skipped); today",
  afterWorkoutName: "(day|today|done)",
  forSomeone: "((please|) (log|record|add) (this|it|)|this is|that was|) for",
  theirWorkout: "(workout|session)",
  alongside: "and (i|me); spotted me",
};

export const answers = { talk, sentences };
