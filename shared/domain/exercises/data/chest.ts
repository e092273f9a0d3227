export const CHEST = `
bench-press | Bench Press | Жим штанги лёжа | barbell | chest triceps shoulders | main
  bench; comp bench; competition bench; flat bench; flat press; bp; bunch press; bench breast
  жим лёжа; бенч; жим горизонтальной скамье; жим от груди лёжа; жимлежа; жим лёжа классический
  barbell chest press; beach press; жим на горизонтальной; классический жим; режим лёжа
incline-bench-press | Incline Bench Press | Жим штанги на наклонной скамье | barbell | chest shoulders triceps
  incline bench; incline press; incline barbell; inclines
  жим на наклонной; жим под углом; жим лёжа на наклонной; жим лёжа под углом; жим в наклоне; жим лёжа в наклоне
  жим на наклонке
decline-bench-press | Decline Bench Press | Жим штанги головой вниз | barbell | chest triceps
  decline bench; decline press; жим лёжа головой вниз; жим с обратным наклоном
close-grip-bench-press | Close-Grip Bench Press | Жим лёжа узким хватом | barbell | triceps chest
  close grip bench; cgbp; narrow grip bench; жим узким
wide-grip-bench-press | Wide-Grip Bench Press | Жим лёжа широким хватом | barbell | chest triceps
  wide grip bench; жим широким
paused-bench-press | Paused Bench Press | Жим лёжа с паузой | barbell | chest triceps
  paused bench; жим с паузой
spoto-press | Spoto Press | Жим Спото | barbell | chest triceps
larsen-press | Larsen Press | Жим Ларсена | barbell | chest triceps
  feet up bench; жим лёжа без ног
floor-press | Floor Press | Жим штанги с пола | barbell | chest triceps
  жим с пола
board-press | Board Press | Жим с бруска | barbell | triceps chest
dumbbell-bench-press | Dumbbell Bench Press | Жим гантелей лёжа | dumbbell | chest triceps shoulders
  dumbbell bench; flat dumbbell press; dumbbell chest press; жим гантелей на горизонтальной скамье
incline-dumbbell-press | Incline Dumbbell Press | Жим гантелей на наклонной скамье | dumbbell | chest shoulders triceps
  incline dumbbell bench; incline dumbbell; incline dumbbell chest press
  жим гантелей на наклонной; жим гантелей под углом; жим гантелей лёжа на наклонной; жим гантелей в наклоне
decline-dumbbell-press | Decline Dumbbell Press | Жим гантелей головой вниз | dumbbell | chest triceps
  decline dumbbell bench
dumbbell-floor-press | Dumbbell Floor Press | Жим гантелей с пола | dumbbell | chest triceps
smith-bench-press | Smith Machine Bench Press | Жим лёжа в Смите | smith | chest triceps
  smith bench; flat smith press
smith-incline-press | Smith Machine Incline Press | Жим на наклонной в Смите | smith | chest shoulders
  smith incline bench; smith incline; жим под углом в Смите
machine-chest-press | Machine Chest Press | Жим от груди в тренажёре | machine | chest triceps
  chest press; seated chest press; machine bench press; жим в хаммере; жим от груди сидя
machine-incline-press | Machine Incline Press | Наклонный жим в тренажёре | machine | chest shoulders
  incline chest press machine
dumbbell-fly | Dumbbell Fly | Разведение гантелей лёжа | dumbbell | chest
  flat dumbbell fly; dumbbell chest fly; разводка лёжа; разводка на грудь
incline-dumbbell-fly | Incline Dumbbell Fly | Разведение гантелей на наклонной скамье | dumbbell | chest
  incline fly; incline chest fly; разводка на наклонной
cable-fly | Cable Fly | Сведение рук в кроссовере | cable | chest
  cable crossover; crossover; cable chest fly; кроссовер; сведение в кроссовере
low-cable-fly | Low Cable Fly | Сведение рук в кроссовере снизу | cable | chest
  low to high cable fly
pec-deck | Pec Deck | Сведение рук в тренажёре | machine | chest
  machine fly; machine chest fly; seated machine fly; butterfly pec deck; peck deck; пек дек; бабочка на грудь
dumbbell-pullover | Dumbbell Pullover | Пуловер с гантелью | dumbbell | chest lats
  pullover; пуловер
dip | Dip | Отжимания на брусьях | bodyweight | chest triceps
  chest dip; triceps dip; parallel bar dip; брусья
ring-dip | Ring Dip | Отжимания на кольцах | bodyweight | chest triceps
push-up | Push-up | Отжимания от пола | bodyweight | chest triceps
  pressup; отжимания; отжимашки
incline-push-up | Incline Push-up | Отжимания от возвышения | bodyweight | chest triceps
decline-push-up | Decline Push-up | Отжимания с ногами на возвышении | bodyweight | chest shoulders
diamond-push-up | Diamond Push-up | Алмазные отжимания | bodyweight | triceps chest
  close grip pushup; отжимания узким хватом
knee-push-up | Knee Push-up | Отжимания с колен | bodyweight | chest triceps
`;
