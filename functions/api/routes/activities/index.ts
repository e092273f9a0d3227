import * as z from "zod";
import type { Activity } from "../../../../shared/domain/activity/activity.ts";
import { recordingSchema, sportSchema } from "../../../../shared/domain/activity/recording.ts";
import { localDateAt, toInstant, widen } from "../../../../shared/domain/calendar.ts";
import { saveRecording } from "../../../../shared/services/facts/recordings.ts";
import { pageDays, readDays } from "../../../../shared/services/facts/training.ts";
import { instantWithOffset, numeric } from "../../../../shared/services/input.ts";
import { notFound } from "../../../../shared/services/refusal.ts";
import { refuseFutureDate } from "../../../../shared/services/today.ts";
import { type Route, route } from "../../http/route.ts";
import { listQuery, pageOf } from "../../http/schemas.ts";

const activitySchema = recordingSchema
  .pick({ id: true, date: true, start: true, sport: true, elapsedS: true, movingS: true })
  .extend({
    sources: z.array(z.string()),
    distanceM: z.number().nullable(),
    ascentM: z.number().nullable(),
    avgHr: z.number().nullable(),
    maxHr: z.number().nullable(),
    kind: z.enum(["steady", "interval"]).nullable(),
    cardiacDriftBpm: z.number().nullable(),
  });

const present = (activity: Activity): z.infer<typeof activitySchema> =>
  activitySchema.parse({
    ...activity,
    kind: activity.analysis?.kind ?? null,
    cardiacDriftBpm: activity.analysis?.cardiacDriftBpm ?? null,
  });

export const activityRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/activities",
    summary: "Add an activity by hand",
    access: "logging",
    body: z.object({
      start: instantWithOffset,
      sport: sportSchema,
      movingS: numeric(z.number().positive().max(604_800)),
      distanceM: numeric(z.number().min(0).max(3_000_000)).nullish(),
      ascentM: numeric(z.number().min(0).max(50_000)).nullish(),
      avgHr: numeric(z.number().min(25).max(250)).nullish(),
      rpe: numeric(z.number().min(1).max(10)).nullish(),
    }),
    status: 201,
    answer: activitySchema,
    async handle({ deps, athlete, body }) {
      const startMs = Date.parse(body.start);
      const date = body.start.endsWith("Z") ? localDateAt(startMs, athlete.timezone) : body.start.slice(0, 10);
      refuseFutureDate(deps, athlete, date);
      const { recording } = await saveRecording(deps, athlete, {
        identity: `${startMs}/${body.sport}`,
        source: "manual",
        date,
        start: toInstant(startMs),
        sport: body.sport,
        elapsedS: body.movingS,
        movingS: body.movingS,
        distanceM: body.distanceM ?? null,
        ascentM: body.ascentM ?? null,
        avgHr: body.avgHr ?? null,
        maxHr: null,
        rpe: body.rpe ?? undefined,
        analysis: null,
      });
      const { activities } = await readDays(deps, athlete, widen({ from: recording.date, to: recording.date }, 1));
      const activity = activities.find(({ members }) => members.some(({ id }) => id === recording.id));
      if (!activity) throw notFound();
      return present(activity);
    },
  }),
  route({
    method: "GET",
    path: "/v1/activities",
    summary: "List activities, duplicates merged",
    access: "athlete",
    query: listQuery,
    answer: pageOf(activitySchema),
    handle: ({ deps, athlete, query }) => pageDays(deps, athlete, query, ({ activities }) => activities.map(present)),
  }),
];
