import { addDays } from "../../domain/calendar.ts";
import { activeRecoveryMinutesFor } from "../../domain/coaching/recovery/advice.ts";
import { MIN_BASELINE_READINGS } from "../../domain/coaching/recovery/hrv.ts";
import { MIN_TRAINING_DAYS } from "../../domain/coaching/recovery/recovery.ts";
import type { Recovery } from "../../domain/coaching/recovery/schema.ts";
import type { RecoveryReport } from "../../domain/coaching/reports.ts";
import { type Lines, type Reader, type Voice, voiceFor, wordingOf } from "./voice.ts";
import { dayDescriptionOf, dayTitleOf } from "./workouts.ts";

/** From this share on, a report says that much of the load is estimated. */
export const MUCH_ESTIMATED_PCT = 33;

function adviceOf({ say }: Voice, { recommendation, planned, onBreak }: Recovery): string {
  if (recommendation === "train_as_planned" && onBreak === "away") return say.recovery.advice.away;
  const isRestDay = recommendation === "train_as_planned" && planned?.length === 0;
  return say.recovery.advice[isRestDay ? "rest_day" : (recommendation ?? "none")];
}

function planLinesOf(voice: Voice, recovery: Recovery): Lines {
  const { recommendation, planned, altersPlan, onBreak, restDaysTaken } = recovery;
  const say = voice.say.recovery;
  if (onBreak && onBreak !== "away") return [];
  const advisesRest = recommendation === "full_rest" || recommendation === "active_recovery";
  const workout = planned?.length ? planned : null;
  return [
    // On a rest day a prescribed walk would only add load, and prolong the advice that it came from.
    recommendation === "active_recovery" &&
      planned?.length !== 0 &&
      say.activeRecovery(activeRecoveryMinutesFor(recovery.chronicLoad)),
    workout && (altersPlan ? say.cancels(dayTitleOf(voice, workout)) : say.planned(dayDescriptionOf(voice, workout))),
    onBreak === "away" ? say.away : advisesRest && planned?.length === 0 && say.restDayAnyway,
    advisesRest && restDaysTaken > 0 && say.restTaken(restDaysTaken),
  ];
}

function loadLinesOf({ say: { recovery: say } }: Voice, recovery: Recovery): Lines {
  const { acuteLoad, chronicLoad, acwr, estimatedLoadPct, unknownDays } = recovery;
  const unknown = unknownDays > 0 && say.unknown(unknownDays);
  if (acwr === null) return [unknown];
  return [
    say.load(acuteLoad, chronicLoad, acwr),
    recovery.detrainingRisk && say.detraining,
    recovery.provisional && say.provisional,
    recovery.chronicHeld && say.chronicHeld,
    estimatedLoadPct >= MUCH_ESTIMATED_PCT && say.estimated(estimatedLoadPct),
    unknown,
  ];
}

/** An athlete who records no HRV is not told so every evening. */
function hrvLinesOf({ say: { recovery: say } }: Voice, { hrv, hrvDays, date }: Recovery): Lines {
  const latest = hrvDays.at(-1);
  if (!hrv)
    return [!!latest && (latest.date >= addDays(date, -1) ? say.hrvNoBaseline(MIN_BASELINE_READINGS) : say.noHrv)];
  return [
    say.hrv(hrv.ms, hrv.baselineMs, hrv.deltaPct, hrv.ageDays),
    hrv.personal && say.hrvPersonal(hrv.personal.weekMs, hrv.personal.limitMs, hrv.suppressed),
  ];
}

export function recoveryReport(reader: Reader, recovery: Recovery): RecoveryReport {
  const voice = voiceFor(reader);
  const say = voice.say.recovery;
  const { date, forDate, reason, possibleBreak } = recovery;
  const when = forDate === date ? "today" : "tomorrow";
  const advice = adviceOf(voice, recovery);
  const why =
    reason === "too_little_data" ? say.tooLittleData(recovery.trainingDays, MIN_TRAINING_DAYS) : say.reasons[reason];
  return {
    ...recovery,
    ...wordingOf(voice, "recovery", say.headline(when, advice), [
      ["summary", [say.verdict(when, forDate, advice), why, ...planLinesOf(voice, recovery)]],
      ["load", loadLinesOf(voice, recovery)],
      ["hrv", hrvLinesOf(voice, recovery)],
      ["notes", [possibleBreak && say.wasItABreak(possibleBreak)]],
    ]),
  };
}
