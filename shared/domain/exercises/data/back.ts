export const BACK = `
deadlift | Deadlift | Становая тяга | barbell | back glutes hamstrings | main
  conventional deadlift; deads; dl; dead left; становая; классическая становая; становая классика; станина
  dead lived;  остановая тяга
sumo-deadlift | Sumo Deadlift | Становая тяга сумо | barbell | glutes back quads | main
  sumo; sumo deads; сумо
trap-bar-deadlift | Trap Bar Deadlift | Становая тяга с трэп-грифом | trap-bar | glutes back quads
  hex bar deadlift; trap bar; тяга трэп-грифа
deficit-deadlift | Deficit Deadlift | Становая тяга из ямы | barbell | back glutes hamstrings
  тяга из ямы
paused-deadlift | Paused Deadlift | Становая тяга с паузой | barbell | back glutes hamstrings
  становая с паузой
snatch-grip-deadlift | Snatch-Grip Deadlift | Рывковая тяга | barbell | back glutes hamstrings
dumbbell-deadlift | Dumbbell Deadlift | Становая тяга с гантелями | dumbbell | back glutes hamstrings
  становая с гантелями
rack-pull | Rack Pull | Тяга с плинтов | barbell | back glutes
  block pull; становая с плинтов
barbell-row | Barbell Row | Тяга штанги в наклоне | barbell | back lats biceps
  bent over row; bent row; bentover row; barbell rose; barbell roll; barbell road; bent over rose; bent over road
  тяга в наклоне; тяга штанги к поясу; тяга штанги к животу; bend over row; тяга внаклоне
pendlay-row | Pendlay Row | Тяга Пендлея | barbell | back lats
dumbbell-row | Dumbbell Row | Тяга гантели в наклоне | dumbbell | lats back biceps
  one arm row; single arm row; bent over dumbbell row; тяга гантели; тяга гантели к поясу; тяга гантели одной рукой
chest-supported-row | Chest-Supported Row | Тяга гантелей с упором в грудь | dumbbell | back lats
  incline row; тяга гантелей на наклонной скамье
seal-row | Seal Row | Тяга штанги лёжа на скамье | barbell | back lats
t-bar-row | T-Bar Row | Тяга Т-грифа | barbell | back lats
  tbar row; landmine row; т-тяга
smith-row | Smith Machine Row | Тяга в наклоне в Смите | smith | back lats
  smith row; smith bent over row
seated-cable-row | Seated Cable Row | Тяга горизонтального блока | cable | back lats biceps
  cable row; seated row; low row; seated cable row v grip; cable rose; seated rose
  тяга гориз; горизонтальная тяга; тяга нижнего блока; тяга блока к поясу; тяга блока к животу; горизонтальный блок
  нижний блок; тяга блока сидя; нижняя тяга; тяга к животу сидя; тяга к поясу сидя
wide-grip-cable-row | Wide-Grip Cable Row | Тяга горизонтального блока широким хватом | cable | back
  seated wide grip row; seated cable row bar wide grip
single-arm-cable-row | Single-Arm Cable Row | Тяга блока одной рукой | cable | lats back
  one arm cable row
machine-row | Machine Row | Рычажная тяга | machine | back lats
  seated machine row; iso lateral row; тяга в хаммере; тяга в тренажёре
inverted-row | Inverted Row | Австралийские подтягивания | bodyweight | back biceps
  australian pullup; ring row; горизонтальные подтягивания
pull-up | Pull-up | Подтягивания прямым хватом | bodyweight | lats biceps
  wide grip pullup; pool up; подтягивания; подтягивания широким хватом; подтягивания на турнике
  подтягивания на перекладине; overhand pull up
chin-up | Chin-up | Подтягивания обратным хватом | bodyweight | lats biceps
  chins; underhand pullup; подтягивания обратным; подтягивания обратным хватом на турнике
neutral-grip-pull-up | Neutral-Grip Pull-up | Подтягивания нейтральным хватом | bodyweight | lats biceps
  подтягивания параллельным хватом
muscle-up | Muscle-up | Выход силой | bodyweight | lats chest triceps
lat-pulldown | Lat Pulldown | Тяга верхнего блока | cable | lats biceps
  pulldown; wide grip pulldown; lap pulldown; lad pulldown; let pulldown; lateral pulldown; lat pull; flat pulldown
  верхний блок; вертикальная тяга; тяга вертикального блока; верхняя тяга; тяга блока к груди; тяга сверху
  тяга верхнего блока широким хватом; вертикальный блок; lat machine
close-grip-pulldown | Close-Grip Pulldown | Тяга верхнего блока узким хватом | cable | lats biceps
  close grip lat pulldown
neutral-grip-pulldown | Neutral-Grip Pulldown | Тяга верхнего блока нейтральным хватом | cable | lats biceps
  neutral grip lat pulldown
underhand-pulldown | Underhand Pulldown | Тяга верхнего блока обратным хватом | cable | lats biceps
  reverse grip lat pulldown; underhand lat pulldown
single-arm-pulldown | Single-Arm Pulldown | Тяга верхнего блока одной рукой | cable | lats
  single arm lat pulldown; one arm pulldown
machine-pulldown | Machine Pulldown | Вертикальная тяга в тренажёре | machine | lats biceps
  machine lat pulldown
straight-arm-pulldown | Straight-Arm Pulldown | Пуловер на блоке | cable | lats
  straight arm lat pulldown; cable pullover; straight arm pushdown; тяга прямыми руками
barbell-shrug | Barbell Shrug | Шраги со штангой | barbell | traps
dumbbell-shrug | Dumbbell Shrug | Шраги с гантелями | dumbbell | traps
back-extension | Back Extension | Гиперэкстензия | bodyweight | lower-back glutes
  hyperextension; hypers; гипера; экстензия
reverse-hyperextension | Reverse Hyperextension | Обратная гиперэкстензия | machine bodyweight | glutes lower-back
  reverse hyper
good-morning | Barbell Good Morning | Гуд морнинг | barbell | hamstrings lower-back
  good morning; наклоны со штангой на плечах
power-clean | Power Clean | Взятие на грудь в стойку | barbell | back glutes quads
  взятие на грудь
hang-clean | Hang Clean | Взятие на грудь с виса | barbell | back glutes quads
clean-and-jerk | Clean and Jerk | Толчок штанги | barbell | quads back shoulders
  clean jerk; толчок
snatch | Snatch | Рывок штанги | barbell | back quads shoulders
  рывок
power-snatch | Power Snatch | Рывок в стойку | barbell | back quads shoulders
kettlebell-swing | Kettlebell Swing | Махи гирей | kettlebell | glutes hamstrings
  swing; свинг
kettlebell-snatch | Kettlebell Snatch | Рывок гири | kettlebell | glutes shoulders
`;
