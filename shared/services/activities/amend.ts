import type { Activity } from "../../domain/activity/activity.ts";
import type { Annotation, Recording } from "../../domain/activity/recording.ts";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { type LocalDate, widen } from "../../domain/calendar.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { annotateRecording, updateRecording } from "../../store/recordings.ts";
import type { CoreDeps } from "../deps.ts";
import { readDays } from "../facts/training.ts";
import { factsAround, findActivity, groupIn } from "./find.ts";

/** On every member, so that what was said outlives any one of them. */
async function annotateAll(
  deps: CoreDeps,
  athlete: Athlete,
  members: readonly Recording[],
  said: Partial<Annotation>,
): Promise<void> {
  for (const member of members)
    await annotateRecording(deps.table, athlete.id, member, (note) => ({ ...note, ...said }));
}

/** Null removes the rating, and leaves the one that a source stated, if any. */
export async function rateActivity(
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
  rpe: number | null,
): Promise<Activity> {
  await annotateAll(deps, athlete, (await findActivity(deps, athlete, id)).members, { rpe: rpe ?? undefined });
  return findActivity(deps, athlete, id);
}

/** What a device recorded is hidden, so that no later copy brings it back. What was typed is removed. */
export async function deleteActivity(
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
): Promise<{ date: LocalDate; reply: string }> {
  const activity = await findActivity(deps, athlete, id);
  const { date, members } = activity;
  const { days } = await readDays(deps, athlete, widen({ from: date, to: date }, 1));
  const isAlsoLogged = days.some(({ entries }) =>
    entries.some(({ activityId, workoutId }) => activityId === activity.id && workoutId),
  );
  const recorded = members.filter(({ source }) => source !== "manual");
  await annotateAll(deps, athlete, recorded, { deleted: true });
  for (const typed of members.filter(({ source }) => source === "manual")) {
    await annotateRecording(deps.table, athlete.id, typed, () => null);
    await updateRecording(deps.table, athlete.id, typed, () => null);
  }
  const say = messagesFor(athlete.language).activities;
  const deleted = recorded.length > 0 ? say.deleted : say.deletedForGood;
  return { date, reply: isAlsoLogged ? `${deleted} ${say.staysInLog}` : deleted };
}

export async function restoreActivity(deps: CoreDeps, athlete: Athlete, id: string): Promise<Activity> {
  await annotateAll(deps, athlete, groupIn(await factsAround(deps, athlete, id), id), { deleted: undefined });
  return findActivity(deps, athlete, id);
}
