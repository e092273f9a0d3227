import type * as en from "../../en/coaching/plan.ts";
import { common, counted } from "../common.ts";
import { dayCount } from "./recovery.ts";
import { workoutCount } from "./review.ts";

const { dayAndMonth } = common;

const FLAGS = { spike: "скачок нагрузки", dip: "спад нагрузки", consistent: "ровная нагрузка" };
const CAUSES = { sick: "болезни", injured: "травмы", away: "отъезда" };

export const plan: typeof en.plan = {
  modes: {
    maintain: "ровная неделя",
    progress: "небольшая прибавка",
    resume: "снова обычный объём",
    cut_back: "снижение объёма",
    lighter: "разгрузочная неделя",
    after_race: "восстановительная неделя",
    return: "постепенное возвращение",
    break: "без тренировок",
    repeat: "повторяем пройденное",
    first_week: "спокойное начало",
  },
  rules: {
    three_hard_days: "Осторожно: получается три тяжёлых дня подряд.",
    too_few_rest_days: "Осторожно: остаётся слишком мало дней отдыха.",
    legs_before_long_run: "Осторожно: тяжёлая работа на ноги теперь накануне длительного бега.",
    unavailable_day: "Осторожно: тренировка попадает на день, который вы оставляете свободным.",
    forbidden_workout: "Осторожно: вы просили не ставить такую тренировку на этот день.",
  },
  headline: (mode, amount) => `План на неделю: ${mode}${amount ? `, ${amount}` : ""}`,
  title: (weekStart, mode, amount) =>
    `План на неделю с ${dayAndMonth(weekStart)}: ${mode}${amount ? `, ${amount}` : ""}.`,
  workoutCount,
  lastWeek: (amount, flag) => `Прошлая неделя${flag ? `: ${FLAGS[flag]}` : ""} (${amount}).`,
  running: (distance) => `${distance} бега`,
  why: {
    maintain: "Объём остаётся прежним.",
    progress: "После трёх ровных недель базовый объём немного растёт.",
    resume: "Возвращаемся к обычной тренировочной нагрузке.",
    cut_back: "После скачка объём снижается на 15–20%, с двумя днями отдыха и без длительного бега.",
    break: "У вас перерыв, поэтому по плану отдых. Когда он закончится, скажите «я снова в строю».",
    repeat: "Сравнивать пока не с чем, поэтому план повторяет то, что вы уже делали.",
    first_week: "Недавних тренировок нет, поэтому первая неделя спокойная. Подойдут ходьба, бег трусцой или велосипед.",
  },
  whyMore: "Это заметно больше прошлой недели, потому что план ведёт к базовому объёму.",
  whyLighter: (pct) => `Каждая четвёртая неделя разгрузочная: ${pct}% обычного объёма.`,
  whyReturn: (pct) => `К полной нагрузке возвращаемся постепенно: около ${pct}% обычного объёма, всё легко.`,
  whyAfterRace: (distance, pct) =>
    `Ваш забег (${distance}) был намного длиннее привычных, поэтому на этой неделе около ${pct}% обычного объёма, всё легко.`,
  base: (distance) => `Ваш базовый объём — ${distance} в неделю.`,
  keySession: (workout) => `Ключевая тренировка: ${workout}.`,
  noKeySession: "отдых",
  notes: {
    baseReset: (from, to) =>
      `Последние четыре беговые недели были далеки от базового объёма (${from}), теперь он — ${to}.`,
    baseOutOfReach: (distance) =>
      `В последние четыре беговые недели выходило в среднем ${distance}. Если так вам удобнее, снизьте базовый объём.`,
    progressionHeld: (distance) =>
      `Вы готовы к следующей ступени: ${distance} в неделю. Это заметно больше, чем в начале, поэтому нужно ваше согласие.`,
    spikeWasPlanned: "Прошлая неделя превысила свой план не больше чем на 10%, поэтому скачком не считается.",
    weeklyCap: (distance) => `Объём ограничен вашим недельным пределом: ${distance}.`,
    buildingUp: (distance) => `${distance} — намного больше ваших последних недель, поэтому объём растёт постепенно.`,
    volumeDropped: (dropped, longest, restDays) =>
      `В план не вошло: ${dropped}. Ограничения важнее объёма: самая длинная пробежка — ${longest}, отдых — ${dayCount(restDays)}.`,
    longRunCapped: (distance) =>
      `Последние пробежки были короче вашей обычной длительной, поэтому предел пока — ${distance}.`,
    workoutDropped: (workout, dropped) =>
      `Не хватило дней, поэтому убрано: ${workout}${dropped > 1 ? `, ${counted(dropped, "раз", "раза", "раз")}` : ""}.`,
    breakDays: (cause, days) =>
      `Из-за ${CAUSES[cause]} на этой неделе ${dayCount(days)} без тренировок. Навёрстывать их не нужно.`,
    unknownDays: (days) => `За ${dayCount(days)} прошлой недели нет данных; отдыхом это не считается.`,
    easyRunFirst: "Ближайшая пробежка лёгкая, как договорились.",
    addStrength: "Силовых у вас меньше двух в неделю. Попробуйте добавить одну на 30 минут.",
    moved: (workout, from, to) => `Перенесено с ${dayAndMonth(from)} на ${dayAndMonth(to)}: ${workout}.`,
    replacesSent: "Этот план заменяет отправленный, потому что изменились ваши записи или настройки.",
  },
  caveat: "План не учитывает цели на соревнования и прошлые травмы: с ними он был бы другим.",
};
