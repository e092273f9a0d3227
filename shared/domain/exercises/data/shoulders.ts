export const SHOULDERS = `
overhead-press | Overhead Press | Жим штанги стоя | barbell | shoulders triceps | main
  ohp; military press; strict press; standing press; barbell shoulder press; oh press; o h p
  армейский жим; армейский; жим стоя; армейка; жим над головой; жим с груди стоя; over had press
seated-barbell-press | Seated Barbell Press | Жим штанги сидя | barbell | shoulders triceps
  seated overhead press; seated military press; армейский жим сидя
push-press | Push Press | Жимовой швунг | barbell | shoulders triceps quads
  швунг
behind-the-neck-press | Behind-the-Neck Press | Жим штанги из-за головы | barbell | shoulders triceps
  жим из-за головы
seated-dumbbell-press | Seated Dumbbell Press | Жим гантелей сидя | dumbbell | shoulders triceps
  dumbbell shoulder press; seated dumbbell overhead press; seated dumbbell shoulder press
  жим гантелей на плечи; жим гантелей вверх; жим гантелей над головой сидя
standing-dumbbell-press | Standing Dumbbell Press | Жим гантелей стоя | dumbbell | shoulders triceps
  dumbbell overhead press; dumbbell ohp; standing dumbbell shoulder press
arnold-press | Arnold Press | Жим Арнольда | dumbbell | shoulders triceps
  arnolds
machine-shoulder-press | Machine Shoulder Press | Жим на плечи в тренажёре | machine | shoulders triceps
  machine overhead press; seated machine shoulder press; жим вверх в тренажёре
smith-overhead-press | Smith Machine Overhead Press | Жим сидя в Смите | smith | shoulders triceps
  smith overhead press; smith shoulder press; жим на плечи в Смите
landmine-press | Landmine Press | Жим лэндмайн | barbell | shoulders chest
kettlebell-press | Kettlebell Press | Жим гири | kettlebell | shoulders triceps
  kettlebell overhead press; жим гири стоя
handstand-push-up | Handstand Push-up | Отжимания в стойке на руках | bodyweight | shoulders triceps
  hspu
pike-push-up | Pike Push-up | Отжимания уголком | bodyweight | shoulders triceps
lateral-raise | Lateral Raise | Разведение гантелей в стороны | dumbbell | shoulders
  side raise; laterals; lat raise; side laterals; lateral rays; lateral race;
  lateral razor; side delt raise
  разводка в стороны; разводка на плечи; махи в стороны; махи гантелями; подъём гантелей в стороны
  махи через стороны; разведение рук в стороны стоя; махи на среднюю дельту
  literal raise; lateral rise; отведения в стороны; подъёмы в стороны; махи на плечи
cable-lateral-raise | Cable Lateral Raise | Отведение руки в сторону на блоке | cable | shoulders
  cable laterals; single arm cable lateral raise; махи в кроссовере; махи в стороны на блоке
machine-lateral-raise | Machine Lateral Raise | Махи в стороны в тренажёре | machine | shoulders
front-raise | Front Raise | Подъём гантелей перед собой | dumbbell | shoulders
  махи перед собой
barbell-front-raise | Barbell Front Raise | Подъём штанги перед собой | barbell | shoulders
reverse-fly | Reverse Fly | Разведение гантелей в наклоне | dumbbell | rear-delts
  rear delt fly; rear delt raise; bent over lateral raise; махи в наклоне; разводка в наклоне
reverse-pec-deck | Reverse Pec Deck | Обратная бабочка | machine | rear-delts
  machine reverse fly; rear delt machine fly; задняя бабочка; бабочка на плечи; обратный пек дек
cable-reverse-fly | Cable Reverse Fly | Обратные разведения в кроссовере | cable | rear-delts
  cable rear delt fly
face-pull | Face Pull | Тяга к лицу | cable | rear-delts traps
  face pool; face pole; face poll; фейспул; лицевая тяга; face bull; face pill
upright-row | Upright Row | Тяга штанги к подбородку | barbell | shoulders traps
  протяжка; тяга к подбородку
cable-upright-row | Cable Upright Row | Тяга к подбородку на блоке | cable | shoulders traps
band-pull-apart | Band Pull-Apart | Растягивание резинки перед собой | band bodyweight | rear-delts
  pull apart
thruster | Thruster | Трастер | barbell | quads shoulders
`;
