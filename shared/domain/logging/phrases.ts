// The words of the conversation, in every language at once: people answer in whichever comes first.
// A pattern matches one whole word, in lowercase, without apostrophes and with е for ё.

const anyOf = (...lists: string[]): RegExp => new RegExp(`^(?:${lists.join(" ").split(" ").join("|")})$`, "u");

export const WORDS = {
  filler: anyOf(
    "a an the it its that thats this these those them they was were is are be been i im ive my me please thanks thank",
    "you just only and but so well um uh oh then to of on in at for with as did do had have one ones both all each",
    "about around roughly like really should lets go ahead workout session there s",
    "это эт[аоиу]т? было? была были я мне меня мой моя мое у пожалуйста спасибо просто только и а но ну же там тут",
    "в во на деле мою мои к за по как его ее ней нему их оба обе все всех примерно около где то давай сделала? делала? тренировк[аиуе] надо",
  ),
  yes: anyOf(
    "yes yeah yep yup y sure ok okay right correct exactly true indeed confirm(?:ed)? fine",
    "да ага угу верно точно правильно конечно именно так ок окей хорошо подтверждаю",
  ),
  no: anyOf("no nope nah n wrong нет неа неверно неправильно"),
  not: anyOf("not dont isnt wasnt never instead не вместо"),
  cancel: anyOf("cancel nevermind mind forget stop abort отмен[аи]т?[ье]? отменяй забудь стоп"),
  pass: anyOf("skip pass later dunno idea know unsure drop ignore out пропусти(?:ть|м)? потом позже знаю помню дальше"),
  add: anyOf("add append plus new create добав[а-я]* допи[сш][а-я]* дополни[а-я]* нов[а-я]+ созда[а-я]+"),
  replace: anyOf("replace overwrite rewrite замен[а-я]* перезапи[а-я]+ перепи[сш][а-я]+"),
  keep: anyOf("keep save remember note notes запомни(?:ть)? запоминай сохрани(?:ть)? оставь оставить заметк[а-я]+"),
  today: anyOf("today todays сегодня сегодняшн[а-я]+"),
  planned: anyOf(
    "planned plan late old earlier yesterday yesterdays план[а-я]* запланир[а-я]+ та ту стар[а-я]+ вчер[а-я]+",
  ),
  mine: anyOf("me mine myself my мне меня моя мое себе себя я"),
  own: anyOf("my меня мо[йяеию]"),
  speaker: anyOf("i im ive me my я мне меня мной мо[йяеию]"),
  theirs: anyOf("her hers him his ей ему нее него"),
  logging: anyOf("log put write meant mean means same exercises? запиши записать значит имела? виду упражнени[ея]"),

  amend: anyOf(
    "no nope actually sorry oops wait correction correct fix change make meant wrong",
    "нет ой стоп самом точнее вернее вообще извини прости исправь исправить поправь поправка поменяй измени ошиб[а-я]+",
  ),
  was: anyOf("was were был[аои]?"),
  skipped: anyOf("skipped missed skipping пропустила? пропускаю"),
  further: anyOf(
    "also another too after afterwards later then again more second well evening morning",
    "еще потом затем тоже также после снова опять втор[а-я]+ вечером утром",
  ),
  got: anyOf("got managed смог(?:ла)? осилила? вышло получилось"),
  didnt: anyOf("didnt"),
  move: anyOf("move belongs перенеси перенести для"),
  from: anyOf("from с со"),
  remove: anyOf("remove delete убери удали убрать удалить"),
  rename: anyOf("call name rename назови переименуй"),
  times: anyOf("x х times twice by раза? дважды трижды"),
  kg: anyOf("kgs? kilos? kilograms? кг кило килограмм[а-я]*"),
  lb: anyOf("lbs? pounds? фунт[а-я]*"),
  load: anyOf("weight load веса?"),
  reps: anyOf("reps? repetitions? повтор[а-я]* раза?"),
  sets: anyOf("sets? подход[а-я]* сет[а-я]{0,2}"),
  rpe: anyOf("rpes? effort рпе рпэ усилие"),
  minutes: anyOf("mins? minutes? duration took lasted мин минут[а-я]* длил[а-я]+ занял[а-я]?"),
  lasted: anyOf("duration took lasted длил[а-я]+ занял[а-я]?"),
  hours: anyOf("hours? h half quarter час[а-я]{0,2} полчаса полтора половиной"),
  time: anyOf("\\d+(?::\\d\\d){1,2}"),
  km: anyOf("kms? k kilomet(?:er|re)s? км километр[а-я]*"),
  metres: anyOf("m met(?:er|re)s? м метр[а-я]*"),
  miles: anyOf("miles? мил[ьия]"),
  zone: anyOf("zone z зон[а-я]+"),
  feel: anyOf("feel feeling felt ощущени[а-я]+ самочувстви[ея] чувствовала?"),
  mood: anyOf(
    "great good bad awful terrible amazing awesome excellent strong weak tired rough hard easy heavy solid decent",
    "alright average meh pretty very too quite maybe probably say id total overall almost nearly over under whole thing",
    "(?:отличн|нормальн|хорош|плох|ужасн|тяжел|легк|бодр|средн|неплох)[а-я]+ супер норм себе себя очень наверное из",
    "почти всего балл[а-я]* троечку четверочку тройку четверку пятерку двойку вся",
  ),
  clock: anyOf("started start began am pm morning evening oclock начала? утра утром вечера вечером дня"),
  bodyweight: anyOf("bodyweight body weighed weigh весила? вешу тела"),
  last: anyOf("last final последн[а-я]+"),

  asking: anyOf(
    "what whats how when which tell show remind сколько како[йе] какая каким когда что скажи покажи напомни",
  ),
  best: anyOf("best pr pb record max maximum heaviest e?1?rm рекорд[а-я]* максим[а-я]+ макс лучш[а-я]+"),
};
export type WordClass = keyof typeof WORDS;

export const ORDINALS = [
  anyOf("first former перв[а-я]+"),
  anyOf("second втор[аоуы][а-я]+"),
  anyOf("third трет[а-я]+"),
  anyOf("fourth четверт[аоуы][а-я]+"),
  anyOf("fifth пят[аоуы][а-я]+"),
];

export const CARDIO_WORDS = {
  run: anyOf("run ran running jog бег[а-я]* пробеж[а-я]+"),
  ride: anyOf("ride rode bike biked cycled cycling вел[ои][а-я]*"),
  row: anyOf("row rowed rowing греб[а-я]*"),
  swim: anyOf("swim swam swimming плав[а-я]+ проплыла?"),
  walk: anyOf("walk walked walking ходьб[а-я] прогулк[а-я]"),
  hike: anyOf("hike hiked hiking поход[а-я]?"),
  elliptical: anyOf("elliptical эллипс[а-я]*"),
};

const UNDO = [
  "undo( (that|it|this|(the |my )?last( (one|change|entry|log|thing))?))?",
  "(scratch|revert|cancel) (that|the last( (one|change|entry))?)",
  "take (that|it) back",
  "(отмена|отмени|отменить|откати|откатить)( (это|последн[а-я]+( (запись|изменение|действие))?))?",
  "верни( все)? (как было|назад|обратно)",
];
export const UNDO_PHRASE = new RegExp(`^((no|oops|please|нет|ой) )*(${UNDO.join("|")})( please| пожалуйста)?$`, "u");
