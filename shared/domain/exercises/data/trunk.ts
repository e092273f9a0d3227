export const TRUNK = `
crunch | Crunch | Скручивания | bodyweight | abs
  ab crunch; скручивания на пресс; кранчи
cable-crunch | Cable Crunch | Скручивания на блоке | cable | abs
  kneeling cable crunch; молитва
machine-crunch | Machine Crunch | Скручивания в тренажёре | machine | abs
  ab machine; пресс в тренажёре
decline-crunch | Decline Crunch | Скручивания на наклонной скамье | bodyweight | abs
  decline situp
reverse-crunch | Reverse Crunch | Обратные скручивания | bodyweight | abs
bicycle-crunch | Bicycle Crunch | Скручивания «велосипед» | bodyweight | abs obliques
sit-up | Sit-up | Подъём туловища | bodyweight | abs
  ситап; подъём корпуса
v-up | V-up | Складка | bodyweight | abs
  jackknife situp
hanging-leg-raise | Hanging Leg Raise | Подъём ног в висе | bodyweight | abs
  подъём ног в висе на турнике
hanging-knee-raise | Hanging Knee Raise | Подъём коленей в висе | bodyweight | abs
  knee raise
lying-leg-raise | Lying Leg Raise | Подъём ног лёжа | bodyweight | abs
captains-chair-leg-raise | Captain's Chair Leg Raise | Подъём ног в упоре | bodyweight | abs
  leg raise parallel bars; подъём ног на брусьях
toes-to-bar | Toes to Bar | Подъём ног к перекладине | bodyweight | abs
ab-wheel | Ab Wheel | Ролик для пресса | bodyweight | abs
  ab rollout; ab wheel rollout; kneeling ab rollout; ролик
russian-twist | Russian Twist | Русский твист | bodyweight | obliques
  русские скручивания
pallof-press | Pallof Press | Жим Паллофа | cable band | obliques
woodchop | Cable Woodchop | Дровосек | cable | obliques
  woodchop; woodchopper; wood chop; cable twist
side-bend | Side Bend | Боковые наклоны | dumbbell | obliques
dead-bug | Dead Bug | Мёртвый жук | bodyweight | abs
bird-dog | Bird Dog | Птица-собака | bodyweight | lower-back abs
mountain-climber | Mountain Climber | Скалолаз | bodyweight | abs
burpee | Burpee | Бёрпи | bodyweight | quads chest
  бурпи
turkish-get-up | Turkish Get-up | Турецкий подъём | kettlebell | shoulders abs
wall-ball | Wall Ball | Броски мяча в стену | ball | quads shoulders
plank | Plank | Планка | bodyweight | abs | timed
  front plank; planked; plank hold
side-plank | Side Plank | Боковая планка | bodyweight | obliques | timed
hollow-hold | Hollow Hold | Лодочка | bodyweight | abs | timed
  hollow body hold
l-sit | L-Sit | Уголок | bodyweight | abs | timed
dead-hang | Dead Hang | Вис на турнике | bodyweight | forearms | timed
  bar hang; hang; hung; вис; вис на перекладине; висел; повисел; провисел
handstand-hold | Handstand Hold | Стойка на руках | bodyweight | shoulders | timed
  handstand
farmers-carry | Farmer's Carry | Прогулка фермера | dumbbell kettlebell | forearms traps | timed
  farmers walk; фермерская прогулка
`;
