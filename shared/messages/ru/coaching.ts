import type * as en from "../en/coaching.ts";
import { breaks, changes, constraints, warning } from "./coaching/changes.ts";
import { goal } from "./coaching/goal.ts";
import { patterns } from "./coaching/patterns.ts";
import { plan } from "./coaching/plan.ts";
import { recovery } from "./coaching/recovery.ts";
import { review } from "./coaching/review.ts";
import { running } from "./coaching/running.ts";
import { workouts } from "./coaching/workouts.ts";

export const coaching: typeof en.coaching = {
  recovery,
  review,
  plan,
  patterns,
  workouts,
  breaks,
  changes,
  constraints,
  goal,
  running,
  warning,
  titles: {
    summary: "Главное",
    load: "Нагрузка",
    hrv: "ВСР",
    totals: "Неделя в цифрах",
    adherence: "Выполнение плана",
    lifting: "Силовая",
    days: "По дням",
    next: "Следующая неделя",
    findings: "Наблюдения",
    notes: "Полезно знать",
    notices: "Требует внимания",
    credit: "Источники",
  },
  dateOutOfRange: (from, to) => `Отчёты строятся для дат с ${from} по ${to}. Проверьте год.`,
  reminder: (text) => `Ваше напоминание: ${text}`,
};
