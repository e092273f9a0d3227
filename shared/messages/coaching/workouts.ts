import { type LocalDate, weekdayOf } from "../../domain/calendar.ts";
import type { ItemKind, PlanItem, Structure } from "../../domain/coaching/plan/days.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import { linesOf } from "../../domain/lifting/programme.ts";
import { unique } from "../../domain/lists.ts";
import { present, type Voice } from "./voice.ts";

/** "long run 12 km", "strength, Day A". */
export function titleOf({ say, common, distance }: Voice, { kind, km, minutes, name }: PlanItem): string {
  if (kind === "strength") return name === undefined ? say.workouts.kinds.strength : say.workouts.named(name);
  return `${say.workouts.kinds[kind]} ${km === undefined ? common.minutes(minutes ?? 0) : distance(km)}`;
}

/** Repeats are in metres for everyone, as tracks are. */
function qualityOf(
  voice: Voice,
  item: PlanItem,
  { warmupKm, repeats, repeatKm, recoveryKm, cooldownKm }: Structure,
): string {
  const { workouts } = voice.say;
  const metres = (km: number): string => workouts.metres(Math.round(km * 1000));
  const zone = item.zone ?? 0;
  const work =
    repeats === 1
      ? workouts.tempo(voice.distance(repeatKm), zone)
      : workouts.repeats(repeats, metres(repeatKm), zone, metres(recoveryKm));
  return workouts.quality(titleOf(voice, item), voice.distance(warmupKm), work, voice.distance(cooldownKm));
}

export function remindersFor(
  { athlete, programme }: Voice,
  name: string | undefined,
  lifts: readonly { exerciseId: string }[] = linesOf(programme, name),
): string[] {
  const targets = new Set([name?.toLowerCase(), ...lifts.map(({ exerciseId }) => exerciseId.toLowerCase())]);
  const reminders = learnedActions(athlete, "workout_reminder").filter(({ target }) =>
    targets.has(target.toLowerCase()),
  );
  return unique(reminders.map(({ text }) => text));
}

function liftingOf(voice: Voice, item: PlanItem): string {
  const { workouts } = voice.say;
  const { minutes, legs, setsPct, name } = item;
  const parts = present([
    titleOf(voice, item),
    minutes !== undefined && workouts.about(voice.common.minutes(minutes)),
    // A programme's workout says for itself what it holds.
    legs !== undefined && (legs === "left_out" || name === undefined) && workouts.legs[legs],
    setsPct !== undefined && workouts.sets(setsPct),
  ]);
  return [parts.join(", "), ...remindersFor(voice, name).map((text) => `(${workouts.remember(text)})`)].join(" ");
}

function describe(voice: Voice, item: PlanItem): string {
  if (item.structure) return qualityOf(voice, item, item.structure);
  if (item.kind === "strength") return liftingOf(voice, item);
  return voice.say.workouts.steady(titleOf(voice, item), item.zone ?? 0);
}

export const dayTitleOf = (voice: Voice, items: readonly PlanItem[]): string =>
  voice.common.list(items.map((item) => titleOf(voice, item))) || voice.say.workouts.rest;

/** All that there is to do on a day. */
export function dayDescriptionOf(voice: Voice, items: readonly PlanItem[]): string {
  const { rest, followedBy } = voice.say.workouts;
  return items.length === 0
    ? rest
    : items.map((item) => describe(voice, item)).reduce((all, next) => followedBy(all, next));
}

/** "easy run (Tuesday) and long run (Sunday)". */
export function datedKindsOf(
  { say, common }: Voice,
  workouts: readonly { date: LocalDate; kind: ItemKind }[],
  conjunction: "and" | "or" = "and",
): string {
  const named = workouts.map(({ date, kind }) => `${say.workouts.kinds[kind]} (${common.weekdays[weekdayOf(date)]})`);
  return common.list(named, conjunction);
}
