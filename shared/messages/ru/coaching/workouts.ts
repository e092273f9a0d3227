import type * as en from "../../en/coaching/workouts.ts";

export const workouts: typeof en.workouts = {
  kinds: {
    easy: "лёгкий бег",
    long: "длительный бег",
    tempo: "темповый бег",
    intervals: "интервалы",
    strength: "силовая тренировка",
    ride: "велосипед",
    swim: "плавание",
    row: "гребля",
    hike: "поход",
    walk: "ходьба",
    other: "любое кардио",
  },
  rest: "отдых",
  metres: (metres) => `${metres} м`,
  steady: (workout, zone) => `${workout} в зоне ${zone}`,
  tempo: (work, zone) => `${work} в бодром ровном темпе в зоне ${zone}`,
  repeats: (repeats, length, zone, jog) => `${repeats} по ${length} в зоне ${zone} через ${jog} трусцой`,
  quality: (workout, warmup, work, cooldown) => `${workout}: разминка ${warmup}, затем ${work}, заминка ${cooldown}`,
  named: (name) => `силовая, ${name}`,
  about: (minutes) => `около ${minutes}`,
  legs: { heavy: "с тяжёлой работой на ноги", left_out: "без тяжёлых упражнений на ноги" },
  sets: (pct) => `${pct}% обычных подходов`,
  remember: (text) => `не забудьте: ${text}`,
  followedBy: (first, second) => `${first}; потом ${second}`,
};
