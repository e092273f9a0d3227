import type * as en from "../../en/coaching/patterns.ts";

export const patterns: typeof en.patterns = {
  topics: {
    "cardiac-drift-high": "растёт дрейф пульса",
    "efficiency-regression": "падает экономичность",
    "recovery-insufficient": "тренировки всё тяжелее",
  },
  findings: {
    "cardiac-drift-high": (series) =>
      `дрейф пульса растёт 4 ровные тренировки подряд (${series} уд/мин) — проверьте раскладку темпа и питьевой режим; следующую тренировку лучше сделать восстановительной`,
    "efficiency-regression": (series) =>
      `экономичность падает 4 ровные тренировки подряд (${series} м на удар сердца) — обратите внимание на сон, жару и усталость; следующую тренировку сделайте лёгкой`,
    "recovery-insufficient": (series) =>
      `потребность в восстановлении растёт 4 тренировки подряд (${series} из 5) — следующий день сделайте лёгким или отдохните`,
  },
  headline: (list) => `Тенденции: ${list}`,
  nothing: "ничего тревожного",
  heading: (date) => `weekly-coaching-patterns: наблюдения — ${date}`,
  count: (found) => `Найдено тенденций: ${found}`,
  detected: (label, finding) => `- Замечена тенденция [${label}]: ${finding}`,
  none: "Ничего, что требовало бы действий.",
};
