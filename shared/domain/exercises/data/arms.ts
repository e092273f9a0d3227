export const ARMS = `
barbell-curl | Barbell Curl | Подъём штанги на бицепс | barbell | biceps
  standing barbell biceps curl; straight bar curl; barbell girl
  бицепс со штангой; сгибания со штангой; сгибание рук со штангой стоя; пшнб
ez-bar-curl | EZ-Bar Curl | Подъём EZ-грифа на бицепс | ez-bar | biceps
  ez curl; easy bar curl; ez bar biceps curl; бицепс с кривым грифом
dumbbell-curl | Dumbbell Curl | Подъём гантелей на бицепс | dumbbell | biceps
  dumbbell biceps curl; alternating curl; бицепс с гантелями; сгибание рук с гантелями; сгибания с гантелями
hammer-curl | Hammer Curl | Молотковые сгибания | dumbbell | biceps forearms
  hammers; hammer girl; hummer curl; молотки; молот; молоточки; сгибания молот на бицепс; хаммеры; hammer biceps curl
incline-curl | Incline Curl | Сгибание рук на наклонной скамье | dumbbell | biceps
  seated incline biceps curl; бицепс на наклонной
concentration-curl | Concentration Curl | Концентрированный подъём на бицепс | dumbbell | biceps
  концентрированные сгибания
preacher-curl | Preacher Curl | Сгибание рук на скамье Скотта | barbell ez-bar | biceps
  скамья Скотта; бицепс на Скотта
dumbbell-preacher-curl | Dumbbell Preacher Curl | Сгибание с гантелью на скамье Скотта | dumbbell | biceps
machine-preacher-curl | Machine Preacher Curl | Сгибание рук в тренажёре Скотта | machine | biceps
machine-curl | Machine Curl | Сгибание рук в тренажёре | machine | biceps
  machine biceps curl; бицепс в тренажёре
cable-curl | Cable Curl | Сгибание рук на блоке | cable | biceps
  cable biceps curl; бицепс на блоке
cable-hammer-curl | Cable Hammer Curl | Молотки на блоке | cable | biceps forearms
  rope hammer curl
bayesian-curl | Bayesian Curl | Сгибание руки спиной к блоку | cable | biceps
  face away bayesian curl; behind the back cable curl
spider-curl | Spider Curl | Паучьи сгибания | dumbbell | biceps
reverse-curl | Reverse Curl | Подъём штанги обратным хватом | barbell ez-bar | forearms biceps
zottman-curl | Zottman Curl | Сгибания Зоттмана | dumbbell | biceps forearms
wrist-curl | Wrist Curl | Сгибание запястий | barbell dumbbell | forearms
  seated palms up wrist curl
reverse-wrist-curl | Reverse Wrist Curl | Разгибание запястий | barbell dumbbell | forearms
triceps-pushdown | Triceps Pushdown | Разгибание рук на блоке | cable | triceps
  pushdown; triceps pressdown; straight bar pushdown; v bar pushdown; cable triceps extension; triceps pulldown
  трицепс на блоке; разгибания на блоке; разгибания на верхнем блоке на трицепс
rope-pushdown | Rope Pushdown | Разгибание рук с канатом | cable | triceps
  triceps rope pushdown; rope triceps extension; трицепс с канатом; разгибания с канатом
single-arm-pushdown | Single-Arm Pushdown | Разгибание одной руки на блоке | cable | triceps
  single arm triceps pushdown
skull-crusher | Skull Crusher | Французский жим | barbell ez-bar | triceps
  lying triceps extension; french press; skulls; франц; французский жим лёжа; французский
dumbbell-skull-crusher | Dumbbell Skull Crusher | Французский жим с гантелями | dumbbell | triceps
overhead-triceps-extension | Overhead Triceps Extension | Разгибание гантели из-за головы | dumbbell | triceps
  dumbbell triceps extension; overhead extension; разгибание из-за головы
cable-overhead-extension | Cable Overhead Extension | Разгибание из-за головы на блоке | cable | triceps
  cable overhead triceps extension; rope triceps overhead
machine-triceps-extension | Machine Triceps Extension | Разгибание рук в тренажёре | machine | triceps
triceps-kickback | Triceps Kickback | Разгибание руки в наклоне | dumbbell | triceps
  dumbbell kickback
bench-dip | Bench Dip | Обратные отжимания | bodyweight | triceps
  обратные отжимания от скамьи
machine-dip | Seated Dip Machine | Отжимания сидя в тренажёре | machine | triceps chest
  seated dip
jm-press | JM Press | Жим Блэкли | barbell | triceps
`;
