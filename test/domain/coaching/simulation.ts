import { addDays } from "../../../shared/domain/calendar.ts";
import { dayOn } from "../../../shared/domain/coaching/day/day.ts";
import { planOn } from "../../../shared/domain/coaching/plan/in-force.ts";
import { activeRecoveryMinutesFor } from "../../../shared/domain/coaching/recovery/advice.ts";
import { emptyHistory, lift, MONDAY, PROGRAMME, perform, runWeeks, sendPlan, times, train } from "./histories.ts";

function seeded(seed) {
  let state = seed * 7919 + 104_729;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Log-normal around 55 ms with a 15% spread, and a memory of the day before, as real series have. */
export function generatedHrv(seed, days = 364) {
  const random = seeded(seed + 1000);
  let level = 0;
  return Array.from({ length: days }, () => {
    level = 0.3 * level + 0.143 * 2 * (random() + random() + random() - 1.5);
    return 55 * Math.exp(level);
  });
}

function weekly(history, workouts) {
  for (let week = 6; week > 0; week--) for (const [day, add] of workouts) add(history, addDays(MONDAY, day - 7 * week));
  return history;
}
const lifting = (name) => (history, date) => lift(history, date, { name, legs: name === "Lower" });
const riding = (minutes) => (history, date) => train(history, date, { sport: "ride", minutes, effort: 3 });
const running = (kms, settings) => runWeeks(emptyHistory(settings), times(6, kms));

/** Six weeks of each athlete's own training, up to `MONDAY`. */
export const ATHLETES = {
  beginner: () => running([3, 3, 4]),
  runner30: (settings) => running([6, 7, 6, 11], settings),
  runner100: () => running([12, 16, 14, 16, 14, 28]),
  lifter: () =>
    weekly(emptyHistory({ programme: PROGRAMME }), [
      [0, lifting("Lower")],
      [1, lifting("Upper")],
      [3, lifting("Lower")],
      [4, lifting("Upper")],
    ]),
  cyclist: () =>
    weekly(emptyHistory(), [
      [1, riding(60)],
      [3, riding(75)],
      [5, riding(180)],
      [6, riding(60)],
    ]),
  hybrid: () =>
    weekly(running([6, 7, 6, 11], { programme: PROGRAMME }), [
      [0, lifting("Upper")],
      [3, lifting("Lower")],
    ]),
  triathlete: () =>
    weekly(running([8, 14]), [
      [1, (history, date) => train(history, date, { sport: "ride", minutes: 60, effort: 7 })],
      [3, (history, date) => train(history, date, { sport: "swim", minutes: 45, effort: 3 })],
      [5, riding(180)],
      [5, (history, date) => train(history, date, { km: 5 })],
    ]),
  busy: () => running([8, 9, 13], { unavailableDays: ["monday", "wednesday", "friday"] }),
};

const KEPT_DAYS = 140;

function forgetBefore(history, date) {
  const isKept = (each) => each.date >= date;
  for (const list of ["days", "workouts", "hrv"]) history.training[list] = history.training[list].filter(isKept);
  history.verdicts = history.verdicts.filter(isKept);
}

/** Does as each evening's advice says, but for the workouts that `misses` picks. `each` sees every evening. */
export function follow(
  history,
  weeksCount,
  { hrv = [], misses = (_date) => false, act = perform, each = (_date) => {} } = {},
) {
  const weeks = [];
  let day = null;
  for (let count = 0; count < 7 * weeksCount; count++) {
    const date = addDays(MONDAY, count);
    Object.assign(history, { today: date, openFrom: date });
    if (count % 7 === 0) {
      forgetBefore(history, addDays(date, -KEPT_DAYS));
      sendPlan(history, date);
      weeks.push({ plan: planOn(history, date), sent: history.plans.at(-1).plan, ranKm: 0, verdicts: [] });
    }
    const week = weeks.at(-1);
    day ??= dayOn(history, date);
    const { recommendation, altersPlan, chronicLoad } = day.recovery;
    if (recommendation === "active_recovery" && altersPlan && !misses(date))
      train(history, date, { sport: "walk", minutes: activeRecoveryMinutesFor(chronicLoad), effort: 2 });
    for (const item of day.items.filter(({ status }) => status === "planned" && !misses(date))) {
      act(history, date, item, day);
      week.ranKm += item.km ?? 0;
    }
    if (hrv[count]) history.training.hrv.push({ date, hrvMs: hrv[count], metric: "rmssd", source: "file" });
    history.openFrom = addDays(date, 1);
    each(date);
    day = dayOn(history, addDays(date, 1), date);
    history.verdicts.push(day.recovery);
    week.verdicts.push(day.recovery);
  }
  return weeks;
}

/** A year of doing as told, but for one workout in ten and two weeks of sickness, declared or not. */
export function simulateYear(
  history,
  { seed = 1, hrv = generatedHrv(seed), missShare = 0.1, declare = true, sickDays = 14 } = {},
) {
  const random = seeded(seed);
  const sickFrom = addDays(MONDAY, 100 + Math.floor(random() * 150));
  const sick = { id: "b", kind: "sick", from: sickFrom, to: addDays(sickFrom, sickDays - 1) };
  return follow(history, 52, {
    hrv,
    misses: (date) => (sick.from <= date && date <= sick.to) || random() < missShare,
    each: (date) => declare && sickDays > 0 && addDays(date, 1) === sick.from && history.breaks.push(sick),
  });
}

/** The most days in a row on which load or HRV advised full rest or active recovery. */
export function longestRestAdvice(weeks) {
  const isRest = ({ recommendation, onBreak }) => !onBreak && /rest|recovery/.test(recommendation ?? "");
  const marks = weeks.flatMap(({ verdicts }) => verdicts.map((verdict) => (isRest(verdict) ? "r" : " ")));
  return Math.max(
    ...marks
      .join("")
      .split(" ")
      .map(({ length }) => length),
  );
}
