import { addDays } from "../../../shared/domain/calendar.ts";
import { planOn } from "../../../shared/domain/coaching/plan/in-force.ts";
import { activeRecoveryMinutesFor } from "../../../shared/domain/coaching/recovery/advice.ts";
import { recoveryOn } from "../../../shared/domain/coaching/recovery/recovery.ts";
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
  busy: () => running([8, 9, 13], { unavailableDays: ["monday", "wednesday", "friday"] }),
};

const KEPT_DAYS = 140;

function forgetBefore(history, date) {
  const isKept = (each) => each.date >= date;
  for (const list of ["days", "workouts", "hrv"]) history.training[list] = history.training[list].filter(isKept);
  history.verdicts = history.verdicts.filter(isKept);
}

/** A year of doing as told, but for one workout in ten and two weeks of sickness, declared or not. */
export function simulateYear(history, { seed = 1, hrv = generatedHrv(seed), missShare = 0.1, declare = true } = {}) {
  const random = seeded(seed);
  const sickFrom = addDays(MONDAY, 100 + Math.floor(random() * 150));
  const sick = { id: "b", kind: "sick", from: sickFrom, to: addDays(sickFrom, 13) };
  const weeks = [];
  let verdict = null;
  for (let day = 0; day < 364; day++) {
    const date = addDays(MONDAY, day);
    if (declare && date === sick.from) history.breaks.push(sick);
    if (day % 7 === 0) {
      forgetBefore(history, addDays(date, -KEPT_DAYS));
      sendPlan(history, date);
      weeks.push({ plan: planOn(history, date), sent: history.plans.at(-1).plan, ranKm: 0, verdicts: [] });
    }
    const week = weeks.at(-1);
    const isSick = sick.from <= date && date <= sick.to;
    if (verdict?.recommendation === "active_recovery" && verdict.altersPlan && !isSick)
      train(history, date, { sport: "walk", minutes: activeRecoveryMinutesFor(verdict.chronicLoad), effort: 2 });
    for (const item of isSick || verdict?.altersPlan ? [] : week.sent.days[day % 7].items) {
      if (random() < missShare) continue;
      perform(history, date, item);
      week.ranKm += item.km ?? 0;
    }
    if (hrv[day]) history.training.hrv.push({ date, hrvMs: hrv[day], metric: "rmssd", source: "file" });
    const tomorrow = day % 7 < 6 ? week.sent.days[(day % 7) + 1] : planOn(history, addDays(date, 1)).days[0];
    verdict = recoveryOn(history, date, "tomorrow", tomorrow.items);
    history.verdicts.push(verdict);
    week.verdicts.push(verdict);
  }
  return weeks;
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
