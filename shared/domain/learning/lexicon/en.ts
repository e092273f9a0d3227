const NOT = "(?:don'?t|do not|never)";
const REMIND = "(?:always )?(?:remind me|(?:add|set|put|give me) a reminder)";
const NOTE = "(?: to| about| of| that|[:,])?";
const BEFORE = "(?:before|ahead of|prior to|when(?:ever)? I(?: do| have)?|every time I(?: do)?)";
const MEANS =
  "(?:(?:I|it|that) (?:always )?means?|(?:it|that)(?: is|'s)|log(?: it as)?|write(?: down)?|record|assume|use)";
const PROPOSAL = "(?:the |my |that |this )?(?:proposals?|suggestions?|rules?)";
const SHOW =
  "(?:(?:show|list|read|review|give|tell)(?: me| out)?|what are|(?:are there|do I have|do you have) any|any)";

/** Regular expressions over whole words. `~` is any ending, and `{slot}` any words. */
export const en = {
  terms: {
    cue: "(?<!(?:n'?t|not|never|I|to|you) )remember|(?:don'?t|do not) forget(?! to remind)|keep in mind|bear in mind|note that|make a note|for future reference|feedback:|new rule",
    standing: "from now on|from here on|from today on|going forward|in (?:the )?future|for good|permanently",
    habit:
      "never|(?<!as )always|I prefer|I(?:'d| would) rather|long[ -]run day (?:is|should)|my long[ -]run day|every|each|any ?more|no longer|no more|usually|by default|(?:mon|tues|wednes|thurs|fri|satur|sun)days|weekends|weekdays",
    filler:
      "please|also|and|ok|okay|so|oh|hey|spotter|coach|just|that(?! is|'s)|no(?=,)|yes(?=,? (?:approve|accept))|go ahead(?= and)|actually|by the way|(?:can|could|would|will) you|I (?:said|told you)(?: to)?|for the last time|I(?: want|'d like| would like| need) you to|thanks|thank you",
    joiner: "and|but|also|plus",
    opener: `${NOT}|stop (?:ask|send)~(?= \\S)|remind me|when I say|my (?:max~|base|usual|weekly)|I (?:can'?t|cannot|can never|never)|turn off|switch (?:off|to)|cap|limit|keep (?:me|my)|use`,
    oneOff:
      "today|tonight|tomorrow|yesterday|this|next|last|until|did|didn'?t|done|ran|went|was|were|had|could(?:n'?t| not)|skipped|missed|as planned",
    reported: "did|done|ran|went|skipped|as planned",
    doubt:
      "used to|(?:my (?:wife|husband|partner|friend|son|daughter|coach)|he|she) (?:can'?t|cannot|doesn'?t|won'?t|never) (?:train|run|lift|work)~(?!.* I )|if|unless|maybe|perhaps|might|not sure|sometimes|not always|every other|why|whether|mornings?|evenings?|afternoons?|nights?|before|after|outside|outdoors",
    frustration:
      "for the last time|how many times|I (?:already|just) (?:told you|said)|I keep telling you|annoy~|useless|stupid|ridiculous|sick of|fed up|damn~|fuck~|wtf|ugh",

    not: `${NOT}|no longer|no|not|can'?t|cannot|won'?t|doesn'?t|shouldn'?t|isn'?t|aren'?t|mustn'?t|unable|impossible|stop|quit|avoid|skip|miss|mind|problem|hate|without|forbid|ban|remove|drop|cancel`,
    nor: "or|nor",
    and: "and|so",
    but: "but|because|since",
    insteadOf: "instead of|rather than",
    only: "only",
    except: "except|apart from|other than|(?<=(?:every|any) day )but",
    through: "to|through|thru|till",
    glue: "I|we|me|my|on|do|the|a|can|am|I'm|are|is|for|of|plan|schedule|make|use|ever|every|any|more|want",
    again: "again",

    monday: "mondays?|mon",
    tuesday: "tuesdays?|tues?",
    wednesday: "wednesdays?|wed",
    thursday: "thursdays?|thu|thurs?",
    friday: "fridays?|fri",
    saturday: "saturdays?|sat",
    sunday: "sundays?|sun",
    weekend: "week-?ends?",
    workweek: "week ?days?|work ?days|working days",

    rest: "(?:don'?t|doesn'?t|do not|does not|never) (?:works?(?! out)|suits?)|rest(?: days?)?|days? off|off|busy|unavailable|no time|no good|(?:are|is) out|(?<=take .{1,60})out of|(?<=(?:keep|leave) .{1,60})(?:free|empty|clear)|I (?:work(?! out)|travel)",
    train: "train(?:ing)?|work ?outs?|working out|exercis(?:e|ing)|anything|available|free|make it|sessions?",
    nothing: "nothing",
    long: "long(?:est)?[ -]runs?|run long|long ones?|long day",
    quality:
      "(?:interval|tempo|speed|quality|hard|track|threshold)s?(?: ?(?:runs?|work|workouts?|sessions?|training|days?))?",
    run: "run(?:s|ning)?|jog(?:s|ging)?",
    legs: "(?:train |training )?(?:legs|leg (?:days?|workouts?|training))|lower body|squat~|deadlift~",
    strength: "lift(?:s|ing)?|strength(?: (?:training|work|workouts?|sessions?))?|gym|weights|weight training",
    ride: "rid(?:e|es|ing)|cycl(?:e|ing)|bik(?:e|ing)",
    otherSport: "swim~|row(?:ing)?|hik(?:e|es|ing)|walk~|yoga|easy",

    week: "weeks?|weekly|mileage|volume|base|mpw",
    cap: `(?:${NOT}|no|not|can'?t|cannot|won'?t|nothing).{0,40}?(?:more than|over|above|beyond|exceed|past)|at most|max~|cap~|limit~|under|below|less than|up to|tops`,
    base: "base|usual~|normal~|typical~|at least|increase|raise|bump|want|aim|target|plan|I run|mileage|volume",
    atLeast: "(?:no|not) less than",
    perWeek: "(?:a|per|each|every) week|weekly (?:volume|mileage|distance|cap|limit|max~|km)|mileage|base|mpw",
    wish: "want|raise|increase|bump|set|make|plan|aim|target|base|at least",
    km: "kms?|k|kilomet~",
    miles: "miles?|mi|mpw",
    otherMeasure:
      "hours?|h|min~|times|days?|runs|sessions|workouts|sets|percent|kg|kilos?|lbs?|pounds|by|rid(?:e|es|ing)|bike|cycling|swim~|long run|extra|more(?! than)",
    maxHr: "max~ (?:heart ?rate|hr|pulse)|(?:heart ?rate|hr|pulse) max~|hrmax",
    mine: "my|set|change|raise|update",
    hrv: "hrv|heart rate variability",
    personal: "personal~|individual|my own|my normal",
    tooOften: "too (?:often|sensitive|strict|much|many|noisy)|all the time|false alarms?|keeps flagging",
    trustRest: `(?:${NOT}|stop|no).{0,30}rest.{0,40}(?:after|already|when).{0,30}(?:days? off|rest days?|rested|days of rest)|trust (?:my )?rest days`,
    easyNext:
      "next run (?:\\S+ ){0,3}(?:easy|recovery|gentle)|(?:easy|recovery) run next|easy (?:on|for) (?:me )?(?:my |the )?next run",
    safety: `(?:no|skip|without|drop|remove|ignore|disable|turn off|${NOT} (?:plan|give me|need|want|schedule))(?: the| my| any| all)? (?:rest days|safety(?: rules?)?|long[ -]run (?:cap|limit))|(?:train|run)(?: hard)? (?:every (?:single )?day|(?:seven|7) days)`,

    stopAsking: `(?<!${NOT} )(?:stop|quit) (?:ask|prompt|nagg|bugg|pester|offer|suggest)~|${NOT}(?: \\S+){0,4}? (?:ask|asked|prompt|offer)|no (?:need to ask|more (?:\\S+ )?questions)|(?:tired|sick) of (?:being asked|you asking)|(?:skip|drop|remove|enough with|${NOT} (?:bother me with|need|want)) the .{1,20} questions?|why (?:do|are) you (?:keep|always|still) ask~`,
    feel: "feel~|felt|mood",
    duration: "duration|how long|minutes|length",
    rpe: "rpes?|effort|how hard|exertion",
    alias: "alias~|nicknames?|short names?",
    details: "details|follow[ -]?ups?|extra questions|questions after",

    switchOff: `(?<!${NOT} )(?:(?:turn|switch|shut)(?: \\S+){0,3}? off|disable|mute|stop|no more|unsubscribe)|${NOT} (?:send|post|want|use|(?=e-?mail))`,
    report: "reviews?|plans?|recovery|patterns?|daily|weekly",
    email: "e-?mail~|mail",
    webhook: "web ?hooks?",
    slack: "slack",
    discord: "discord",
    telegram: "telegram",
    ntfy: "ntfy",

    kg: "kgs?|kilos?|kilograms?",
    lb: "lbs?|pounds?",
    everything: "everything|all|weights?|loads?|lifts|units?|numbers",
    determiner: "my|the|a|an|each|every|any|all|I(?: do| start)?|doing|starting",
    session: "days?|workouts?|sessions?",
    notAName: "I|it|this|that|there|today|tomorrow|yesterday|what|which|he|she|we|you",
    remind: "remind~",
    means: "means?|stands for|short for|say|call|same as",
    review: "(?:weekly |sunday(?:'s)? )?(?:review|summary)|weekly report|week",
    plan: "(?:weekly |monday(?:'s)? |week's )?plan",
    recovery: "(?:recovery|daily|morning|evening) (?:report|advice|check|message)|recovery|day",
    patterns: "(?:patterns?|drift) (?:report|check)|patterns",
    all: "all|both|everything",
    numbering: "numbers?|no|and|of them|the|proposals?|suggestions?|rules?",
  },
  forms: {
    reminder: [
      `${REMIND} (?:${BEFORE}|in|with|on) {target}(?: to| about| that|[:,]) {text}`,
      `(?:${BEFORE}|in|with|on) {target},? ${REMIND}${NOTE} {text}`,
      `${REMIND}${NOTE} {text...} (?:${BEFORE}|in|with|on|for|during) {target}`,
      `${REMIND} (?=every|each){target}(?: to| about| that|[:,]) {text}`,
      `${REMIND}${NOTE} {text...} (?=every|each){target}`,
    ],
    looseReminder: [
      "(?:add|put|include|mention) {text...} (?:to|in|into|on) {target}",
      `(?:to |always |I (?:need|have|want) to |I should |I must )*{text...} ${BEFORE} {target}`,
      `${BEFORE} {target}[:,] {text}`,
    ],
    meaning: [
      `(?:when(?:ever)?|if) I say {name},? ${MEANS}:? {meaning}`,
      "by {name},? I (?:always )?mean {meaning}",
      `stop asking (?:me )?(?:which|what) {name} I mean[,:] ${MEANS}(?: always)? {meaning}`,
    ],
    looseMeaning: [
      "{name} (?:always |just |should )?(?:means?|stands for|(?:is|are) (?:short for|the same as|my (?:name|word) for|another name for|an alias (?:for|of))):? {meaning}",
      "I call {meaning...} {name}",
      "(?:treat|read|log|count|save) {name} as {meaning}",
      "{name} and {meaning} are the same(?: thing| exercise)?",
      "{meaning} and {name} are the same(?: thing| exercise)?",
      "{name} (?:is|are|equals|=)(?: always)?:? {meaning}",
    ],
    unit: [
      "(?:always )?(?:use|assume|default to) {unit} (?:for|on|with) {name}",
      "(?:for|on) {name},? (?:always |I )*(?:use|assume) {unit}",
      "(?:I |always )*(?:log|record|count|track|measure|do|say|give|read|put) {name} in {unit}",
      "{name}(?: (?:at|in) (?:my|the|our) gym)? (?:is|are|should be)(?: always)?(?: in)? {unit}",
      "{name}(?: always)? in {unit}",
      "(?:I |always )*(?:use|assume|mean|prefer|default to|switch(?: me)? to|(?:lift|log|count) in) {unit}",
    ],
    approve: [`(?:I )?(?:approve|accept)d?(?: ${PROPOSAL}| it| that| them)?(?: {which})?`],
    reject: [`(?:I )?(?:reject|decline|dismiss)(?:ed)?(?: ${PROPOSAL}| it| that| them)?(?: {which})?`],
    revoke: [
      `revoke(?: ${PROPOSAL}| it| that| them)?(?: {which})?`,
      `(?:forget|remove|cancel|undo|delete|turn off) ${PROPOSAL}(?: {which})?`,
    ],
    edit: [`(?:edit|change|amend) ${PROPOSAL} {which}(?: to|[:,]) {text}`],
    pending: [
      `(?:${SHOW} )?(?:my |the )?(?:pending |new )?(?:proposals|suggestions)`,
      "what (?:do you (?:propose|suggest)|are you (?:proposing|suggesting))",
      "what(?: is|'s) pending",
    ],
    approved: [`(?:${SHOW} )?(?:my |the )(?:approved )?rules`, "what have you learn(?:ed|t)(?: about me)?"],
    scan: ["(?:run a )?scan", "(?:what(?: is|'s)|is anything) (?:broken|stale)"],
    retro: ["(?:run a )?retro(?:spective)?"],
  },
};

export type Lexicon = typeof en;
