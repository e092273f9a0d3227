export const LEGS = `
back-squat | Back Squat | Присед со штангой на спине | barbell | quads glutes | main
  squat; comp squat; competition squat; high bar squat; low bar squat; присед; присед со штангой на плечах; классический присед; приседос
front-squat | Front Squat | Фронтальный присед | barbell | quads glutes
  присед на груди; фронталка; фронтальные; фронт присед; фронт; fronts; friend squat; фронтальник; фронтал; фронтач
paused-squat | Paused Squat | Присед с паузой | barbell | quads glutes
  paused back squat
box-squat | Box Squat | Присед на ящик | barbell | glutes quads
  присед на тумбу
pin-squat | Pin Squat | Присед с упоров | barbell | quads glutes
safety-bar-squat | Safety Bar Squat | Присед с безопасным грифом | barbell | quads glutes
  ssb squat
zercher-squat | Zercher Squat | Присед Зерхера | barbell | quads glutes
overhead-squat | Overhead Squat | Присед со штангой над головой | barbell | quads shoulders
smith-squat | Smith Machine Squat | Присед в Смите | smith | quads glutes
  smith squat
goblet-squat | Goblet Squat | Гоблет-присед | kettlebell dumbbell | quads glutes
  goblets; гоблет; кубковый присед; присед с гирей
dumbbell-squat | Dumbbell Squat | Присед с гантелями | dumbbell | quads glutes
sumo-squat | Sumo Squat | Присед сумо | dumbbell kettlebell | glutes adductors
  плие; присед плие
hack-squat | Hack Squat | Гакк-присед | machine | quads glutes
  гакк; гак; гак присед; хак присед
pendulum-squat | Pendulum Squat | Маятниковый присед | machine | quads glutes
belt-squat | Belt Squat | Поясной присед | machine | quads glutes
air-squat | Air Squat | Воздушные приседания | bodyweight | quads glutes
jump-squat | Jump Squat | Приседания с выпрыгиванием | bodyweight | quads glutes
  выпрыгивания
pistol-squat | Pistol Squat | Приседания на одной ноге | bodyweight | quads glutes
  pistols; пистолетик
sissy-squat | Sissy Squat | Сисси-присед | bodyweight | quads
split-squat | Split Squat | Сплит-присед | dumbbell bodyweight | quads glutes
bulgarian-split-squat | Bulgarian Split Squat | Болгарские выпады | dumbbell bodyweight | quads glutes
  bulgarians; bulgarian squat; bss; болгарский присед; болгарские; болгарский сплит-присед
lunge | Lunge | Выпады | dumbbell barbell kettlebell bodyweight | quads glutes
  walking lunge; forward lunge; выпады вперёд; выпады в ходьбе; шагающие выпады; lounges
reverse-lunge | Reverse Lunge | Обратные выпады | dumbbell bodyweight | glutes quads
  выпады назад
side-lunge | Side Lunge | Боковые выпады | dumbbell bodyweight | adductors glutes
  lateral lunge; выпады в сторону
step-up | Step-up | Зашагивания на платформу | dumbbell bodyweight | quads glutes
  зашагивания; зашагивания на тумбу
leg-press | Leg Press | Жим ногами | machine | quads glutes
  like press; lake press; жим платформы; жим ногами лёжа; lag press; leg breast
horizontal-leg-press | Horizontal Leg Press | Горизонтальный жим ногами | machine | quads glutes
  seated leg press; жим ногами сидя
single-leg-press | Single-Leg Press | Жим одной ногой | machine | quads glutes
leg-extension | Leg Extension | Разгибание ног в тренажёре | machine | quads
  quad extension; knee extension; like extension; разгибание ног; разгибание ног сидя; разгибание голени
  lag extension; разгибал ноги; разгибала ноги; разгибания на квадрицепс
single-leg-extension | Single-Leg Extension | Разгибание одной ноги | machine | quads
leg-curl | Leg Curl | Сгибание ног лёжа | machine | hamstrings
  lying leg curl; hamstring curl; ham curl; prone leg curl; leg girl; like curl
  сгибание ног; сгибания лёжа; сгибание голени; сгибания на бицепс бедра; бицепс бедра
  lag curl; hammy curl; сгибал ноги; сгибала ноги; изгибание ног
seated-leg-curl | Seated Leg Curl | Сгибание ног сидя | machine | hamstrings
  seated hamstring curl
standing-leg-curl | Standing Leg Curl | Сгибание ноги стоя | machine | hamstrings
nordic-curl | Nordic Curl | Скандинавские сгибания | bodyweight | hamstrings
  nordics; nordic hamstring curl; нордические сгибания
glute-ham-raise | Glute-Ham Raise | Подъём корпуса в GHD | bodyweight | hamstrings glutes
  ghr
romanian-deadlift | Romanian Deadlift | Румынская тяга | barbell | hamstrings glutes
  rdl; romanians; romanian deads; r d l; our dl; are dl; румынка; румынская; румынская становая тяга; рдл
  roman deadlift; are dee el
dumbbell-romanian-deadlift | Dumbbell Romanian Deadlift | Румынская тяга с гантелями | dumbbell | hamstrings glutes
  dumbbell rdl; румынка с гантелями
single-leg-romanian-deadlift | Single-Leg Romanian Deadlift | Румынская тяга на одной ноге | dumbbell kettlebell bodyweight | hamstrings glutes
  single leg rdl; single leg deadlift; румынка на одной ноге
stiff-leg-deadlift | Stiff-Leg Deadlift | Тяга на прямых ногах | barbell | hamstrings lower-back
  sldl; stiff legged deadlift; straight leg deadlift; мёртвая тяга; становая на прямых ногах
hip-thrust | Hip Thrust | Ягодичный мост со штангой | barbell | glutes hamstrings
  hip trust; hip thruster; хиптраст; ягодичный мост; ягодичный мостик; ягодичный
  hit thrust; мост со штангой; хит траст
machine-hip-thrust | Machine Hip Thrust | Ягодичный мост в тренажёре | machine | glutes
smith-hip-thrust | Smith Machine Hip Thrust | Ягодичный мост в Смите | smith | glutes
  smith hip thrust
glute-bridge | Glute Bridge | Ягодичный мостик на полу | bodyweight | glutes
cable-kickback | Cable Kickback | Отведение ноги назад на блоке | cable | glutes
  glute kickback; махи ногой назад
cable-pull-through | Cable Pull-Through | Тяга блока между ног | cable | glutes hamstrings
  pull through
hip-abduction | Hip Abduction | Разведение ног в тренажёре | machine | glutes
  hip abductor; abductor; abduction; разведение ног; отведение бедра
hip-adduction | Hip Adduction | Сведение ног в тренажёре | machine | adductors
  hip adductor; adductor; adduction; сведение ног
standing-calf-raise | Standing Calf Raise | Подъём на носки стоя в тренажёре | machine bodyweight | calves
  standing calf; standing calf rays; standing calf race; standing half raise; standing cough raise
  подъём на носки стоя; икры стоя; носки стоя; голень стоя
seated-calf-raise | Seated Calf Raise | Подъём на носки сидя | machine | calves
  seated calf; икры сидя; голень сидя
calf-press | Calf Press | Жим носками | machine | calves
  leg press calf raise; calf extension
single-leg-calf-raise | Single-Leg Calf Raise | Подъём на носок на одной ноге | bodyweight | calves
tibialis-raise | Tibialis Raise | Подъём носков на переднюю голень | bodyweight | shins
  tib raise
box-jump | Box Jump | Запрыгивания на тумбу | bodyweight | quads glutes
  запрыгивания; прыжки на тумбу
wall-sit | Wall Sit | Стульчик у стены | bodyweight | quads | timed
  стульчик
`;
