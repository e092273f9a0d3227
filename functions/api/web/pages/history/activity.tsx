import type { FC } from "hono/jsx";
import * as z from "zod";
import type { Activity } from "../../../../../shared/domain/activity/activity.ts";
import { zoneReadout } from "../../../../../shared/domain/analysis/readout.ts";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import { localTimeAt } from "../../../../../shared/domain/calendar.ts";
import { creditOf } from "../../../../../shared/domain/credit.ts";
import type { Workout } from "../../../../../shared/domain/lifting/workout.ts";
import type { LoadEntry } from "../../../../../shared/domain/load/training.ts";
import { sum } from "../../../../../shared/domain/numbers.ts";
import { activityRemarks, paceClockOf } from "../../../../../shared/messages/activities/note.ts";
import { deleteActivity, rateActivity } from "../../../../../shared/services/activities/amend.ts";
import { findActivity } from "../../../../../shared/services/activities/find.ts";
import { rejoinActivity, splitActivity } from "../../../../../shared/services/activities/split.ts";
import { readDays } from "../../../../../shared/services/facts/training.ts";
import { numeric } from "../../../../../shared/services/input.ts";
import { useFrame } from "../../frame/context.ts";
import { parseFields, textIn, valuesIn } from "../../frame/form-input.ts";
import type { AthletePage } from "../../frame/page.ts";
import { Card, Figures, More, Row } from "../../parts/blocks.tsx";
import { workoutPath } from "../../parts/day-rows.tsx";
import { ActionButton, Form, Submit } from "../../parts/form.tsx";
import { historyPath, underHistory } from "./paths.ts";
import { SplitsCard } from "./splits.tsx";

const EFFORTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ratingSchema = z.object({ rpe: numeric(z.number().min(1).max(10)).nullable() });

interface Shown {
  athlete: Athlete;
  activity: Activity;
}

const Summary: FC<Shown & { entry: LoadEntry | undefined }> = ({ athlete, activity, entry }) => {
  const { say } = useFrame();
  const { common, web } = say;
  const { distanceM, movingS, ascentM, avgHr, maxHr } = activity;
  const whole = (value: number | null, unit: string): string | null =>
    value ? `${common.number(value, 0)} ${unit}` : null;
  const pace = paceClockOf(activity, athlete.distanceUnit);
  const remarks = activityRemarks(say, athlete, activity);
  const labels = web.activity.figures;
  const figures = [
    [labels.distance, distanceM ? common.distance(distanceM / 1000, athlete.distanceUnit) : null],
    [labels.time, movingS > 0 ? common.minutes(movingS / 60) : null],
    [labels.pace, pace && `${pace} ${web.activity.per[athlete.distanceUnit]}`],
    [labels.load, whole(entry?.load ?? null, web.units.au)],
    [labels.ascent, whole(ascentM, web.units.m)],
    [labels.avgHr, whole(avgHr, web.units.bpm)],
    [labels.maxHr, whole(maxHr, web.units.bpm)],
  ] as const;
  const { stravaUrl, garmin } = creditOf(activity);
  return (
    <Card>
      <Figures figures={figures} />
      {entry && (
        <p class="muted small">{web.activity.loadFrom(common.minutes(entry.minutes), entry.effort, entry.basis)}</p>
      )}
      {remarks.length > 0 && <p>{remarks.join(" ")}</p>}
      {(stravaUrl || garmin) && (
        <p class="small">
          {stravaUrl && <a href={stravaUrl}>{say.strava.viewLink}</a>}
          {stravaUrl && garmin && " · "}
          {garmin}
        </p>
      )}
    </Card>
  );
};

const Zones: FC<Shown> = ({ athlete, activity }) => {
  const { common, web } = useFrame().say;
  const { zoneSeconds } = zoneReadout(athlete, activity);
  if (!zoneSeconds) return null;
  return (
    <Card title={web.activity.zones}>
      <div class="zones">
        {zoneSeconds.map((seconds, index) => (
          <>
            <span>{web.activity.zone(index + 1)}</span>
            <progress value={seconds} max={sum(zoneSeconds)} aria-hidden="true" />
            <span class="muted">{common.minutes(seconds / 60)}</span>
          </>
        ))}
      </div>
    </Card>
  );
};

const Rating: FC<{ rpe?: number }> = ({ rpe }) => {
  const say = useFrame().say.web.activity;
  return (
    <Card title={say.rating}>
      <p class="muted small">{say.ratingHint}</p>
      <Form action="rate">
        <div class="scale">
          {EFFORTS.map((effort) => (
            <button
              type="submit"
              class="quiet"
              name="rpe"
              value={effort}
              aria-pressed={rpe !== undefined && effort === Math.round(rpe) ? "true" : "false"}
            >
              {effort}
            </button>
          ))}
        </div>
        {rpe !== undefined && <Submit name="rpe" value="" label={say.unrate} look="quiet" />}
      </Form>
    </Card>
  );
};

const Recordings: FC<Shown & { workout: Workout | undefined }> = ({ athlete, activity: { members }, workout }) => {
  const { common, web } = useFrame().say;
  const say = web.activity;
  return (
    <Card title={say.recordedBy}>
      <ul class="rows">
        {members.map(({ id, source, start, dateOnly, movingS, device }) => {
          const facts = [
            !dateOnly && localTimeAt(Date.parse(start), athlete.timezone),
            movingS > 0 && common.minutes(movingS / 60),
            device,
          ];
          return (
            <Row title={say.sources[source]} detail={facts.filter(Boolean).join(" · ")}>
              {members.length > 1 && <ActionButton action="split" item={id} label={say.split} look="quiet" />}
            </Row>
          );
        })}
        {workout && (
          <Row
            title={say.logged}
            detail={[...workout.cardio.flatMap(({ note }) => note ?? []), ...workout.notes].join(" · ")}
          >
            <a class="button quiet" href={workoutPath(workout.id)}>
              {web.open}
            </a>
            <ActionButton action="split" label={say.split} look="quiet" />
          </Row>
        )}
      </ul>
    </Card>
  );
};

export const activityPage: AthletePage = {
  path: "/history/activities/:id",
  async show(visit) {
    const { deps, athlete, id, say } = visit;
    const activity = await findActivity(deps, athlete, id);
    const { days, activities, workouts } = await readDays(deps, athlete, { from: activity.date, to: activity.date });
    const entry = days.flatMap(({ entries }) => entries).find(({ activityId }) => activityId === activity.id);
    const splits = activity.members.find(({ analysis }) => analysis?.splits)?.analysis?.splits;
    const body = (
      <>
        <Summary athlete={athlete} activity={activity} entry={entry} />
        {splits && <SplitsCard splits={splits} unit={athlete.distanceUnit} showsSpeed={activity.sport === "ride"} />}
        <Zones athlete={athlete} activity={activity} />
        <Rating rpe={activity.rpe} />
        <Recordings
          athlete={athlete}
          activity={activity}
          workout={workouts.find((workout) => workout.id === entry?.workoutId)}
        />
        {activities.some(({ apartFrom }) => apartFrom.length > 0) && (
          <ActionButton action="rejoin" label={say.web.activity.rejoin} look="quiet" />
        )}
        <More label={say.web.delete}>
          <ActionButton action="delete" label={say.web.activity.delete} look="danger" />
        </More>
      </>
    );
    return { ...underHistory(visit, activity.date), title: activity.name ?? say.common.sports[activity.sport], body };
  },
  actions: {
    async rate({ deps, athlete, id, say }, form) {
      const { rpe } = parseFields(ratingSchema, valuesIn(form, ["rpe"], null));
      await rateActivity(deps, athlete, id, rpe);
      return { notice: rpe === null ? say.activities.unrated : say.activities.rated(rpe) };
    },
    async split({ deps, athlete, id, say }, form) {
      const recordingId = textIn(form, "item");
      await splitActivity(deps, athlete, id, recordingId ? { recordingId } : { fromLog: true });
      return { notice: say.activities.split };
    },
    async rejoin({ deps, athlete, id, say }) {
      await rejoinActivity(deps, athlete, id);
      return { notice: say.activities.rejoined };
    },
    async delete({ deps, athlete, id }) {
      const { date, reply } = await deleteActivity(deps, athlete, id);
      return { to: historyPath(date), notice: reply };
    },
  },
};
