import type { FC } from "hono/jsx";
import type { Activity } from "../../../../shared/domain/activity/activity.ts";
import { creditOf } from "../../../../shared/domain/credit.ts";
import type { Workout } from "../../../../shared/domain/lifting/workout.ts";
import type { TrainingDays } from "../../../../shared/domain/load/counted-once.ts";
import type { LoadEntry } from "../../../../shared/domain/load/training.ts";
import { isCardioOnly } from "../../../../shared/domain/logging/target.ts";
import { withCurrentNames } from "../../../../shared/messages/logging/names.ts";
import type { Voice } from "../../../../shared/messages/logging/voice.ts";
import { useFrame } from "../frame/context.ts";
import { LinkRow } from "./blocks.tsx";
import { iconOf } from "./icon.tsx";

export const workoutPath = (id: string): string => `/history/workouts/${encodeURIComponent(id)}`;
export const activityPath = (id: string): string => `/history/activities/${encodeURIComponent(id)}`;

const joined = (parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const ActivityRow: FC<{ voice: Voice; activity: Activity; entry?: LoadEntry }> = ({
  voice,
  activity,
  entry,
}) => {
  const { common, web } = useFrame().say;
  const { id, name, sport, distanceM, movingS } = activity;
  const { stravaUrl, garmin } = creditOf(activity);
  const detail = joined([
    !!distanceM && common.distance(distanceM / 1000, voice.distanceUnit),
    movingS > 0 && common.minutes(movingS / 60),
    entry && `${common.number(entry.load, 0)} ${web.units.au}`,
    stravaUrl && "Strava",
    garmin,
  ]);
  return <LinkRow href={activityPath(id)} icon={iconOf(sport)} title={name ?? common.sports[sport]} detail={detail} />;
};

const WorkoutRow: FC<{ voice: Voice; workout: Workout; entries: LoadEntry[] }> = ({ voice, workout, entries }) => {
  const { common, web } = useFrame().say;
  const { id, name, status, exercises, plan, notes } = withCurrentNames(voice, workout);
  const lifts = exercises.length > 0 ? exercises : (plan ?? []);
  const cardio = entries.filter(({ sport }) => sport !== "strength");
  const detail = joined([
    lifts.map((lift) => lift.name).join(", "),
    ...cardio.map(
      ({ sport, km, minutes }) =>
        `${common.sports[sport]} ${km ? common.distance(km, voice.distanceUnit) : common.minutes(minutes)}`,
    ),
  ]);
  const icon = lifts.length === 0 && cardio[0] ? iconOf(cardio[0].sport) : "strength";
  return (
    <LinkRow href={workoutPath(id)} icon={icon} title={name} detail={detail || notes[0]}>
      {status !== "done" && <span class="badge">{web.history.statuses[status]}</span>}
    </LinkRow>
  );
};

/**
 * A row for each real workout of a date. One that was both logged and recorded is listed once: lifting as it was
 * logged, and anything else as it was recorded. Its page leads to the other.
 */
export const DayRows: FC<{ voice: Voice; date: string; training: TrainingDays }> = ({ voice, date, training }) => {
  const entries = training.days.flatMap((day) => day.entries);
  const entryOf = ({ id }: Activity): LoadEntry | undefined => entries.find(({ activityId }) => activityId === id);
  const isListed = (activityId: string | null): boolean => training.activities.some(({ id }) => id === activityId);
  const workouts = training.workouts
    .filter((workout) => workout.date === date)
    .flatMap((workout) => {
      const all = entries.filter(({ workoutId }) => workoutId === workout.id);
      const own = all.filter(({ sport, activityId }) => sport === "strength" || !isListed(activityId));
      return isCardioOnly(workout) && all.length > 0 && own.length === 0 ? [] : [{ workout, entries: own }];
    });
  const isShown = (activity: Activity): boolean =>
    workouts.some((row) => row.entries.some(({ activityId }) => activityId === activity.id));
  return (
    <ul class="rows">
      {workouts.map((row) => (
        <WorkoutRow voice={voice} {...row} />
      ))}
      {training.activities
        .filter((activity) => activity.date === date && !isShown(activity))
        .map((activity) => (
          <ActivityRow voice={voice} activity={activity} entry={entryOf(activity)} />
        ))}
    </ul>
  );
};
