import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeRecordings } from "../../../shared/domain/activity/merge.ts";
import { DEFAULT_SETTINGS } from "../../../shared/domain/athlete/athlete.ts";
import { loadDays } from "../../../shared/domain/load/load.ts";
import { recordingOf, workoutOf } from "../../support/facts.ts";

const at = (time: string) => `2026-05-01T${time}:00.000Z`;
const set = { load: 100, unit: "kg", bw: false, reps: 5, rpe: 9 };
const squats = [{ exerciseId: "squat", name: "Squat", sets: [{ ...set, warmup: true }, set, set, set] }];
/** Half an hour at 130 and twenty minutes at 170: zones 1 and 4 for a maximum of 190. */
const analysis = { hr: { fromBpm: 130, seconds: [1800, ...Array(39).fill(0), 1200] } };

function entries({ recordings = [], workouts = [], annotations = [], profile = {} }) {
  const activities = mergeRecordings(
    recordings.map((fields, i) => recordingOf({ id: `r${i}`, ...fields })),
    annotations,
  );
  const logged = workouts.map((fields, i) => workoutOf({ id: `w${i}`, ...fields }));
  return loadDays({ ...DEFAULT_SETTINGS, learned: [], ...profile }, activities, logged)
    .flatMap((day) => day.entries)
    .map(({ sport, load, basis }) => `${sport} ${load} ${basis}`);
}

describe("effort and minutes", () => {
  test.each([
    ["a rating beats heart rate", { recordings: [{ analysis, rpe: 5 }] }, "run 250 rating"],
    ["time in zones", { recordings: [{ analysis }] }, "run 200 heart_rate"],
    ["a new maximum corrects the past", { recordings: [{ analysis }], profile: { maxHr: 175 } }, "run 270 heart_rate"],
    [
      "a maximum from age",
      { recordings: [{ avgHr: 160 }], profile: { birthYear: 1966 } },
      "run 450 average_heart_rate",
    ],
    [
      "own zones",
      { recordings: [{ avgHr: 130 }], profile: { zoneStartsBpm: [110, 125, 140, 160] } },
      "run 250 average_heart_rate",
    ],
    ["heart rate is ignored for strength", { recordings: [{ analysis, sport: "strength" }] }, "strength 300 sport"],
    ["a dictated zone", { workouts: [{ cardio: [{ modality: "run", minutes: 45, zone: 2 }] }] }, "run 135 zone"],
    ["an intensity", { recordings: [{ sport: "other", intensity: "high" }] }, "other 450 intensity"],
    ["a distance alone", { workouts: [{ cardio: [{ modality: "walk", km: 5 }] }] }, "walk 120 sport"],
    ["three minutes a working set, whatever their RPE", { workouts: [{ exercises: squats }] }, "strength 54 sport"],
    [
      "a stated length and rating",
      { workouts: [{ exercises: squats, durationMin: 60, rpe: 7 }] },
      "strength 420 rating",
    ],
    ["a forgotten timer", { workouts: [{ exercises: squats, durationMin: 2920 }] }, "strength 54 sport"],
    [
      "cardio beside an open plan",
      { workouts: [{ status: "planned", cardio: [{ modality: "run", minutes: 30 }] }] },
      "run 120 sport",
    ],
  ])("%s", (_name, facts, expected) => expect(entries(facts)).toEqual([expected]));

  test("a skip is no training", () =>
    expect(entries({ workouts: [{ status: "skipped", notes: ["ill"] }] })).toEqual([]));
});

describe("one workout counts once", () => {
  test("an app's duration is shared between its lifting and its cardio", () => {
    const workout = {
      source: "strong",
      durationMin: 60,
      exercises: squats,
      cardio: [{ modality: "row", minutes: 20 }],
    };
    expect(entries({ workouts: [workout] })).toEqual(["strength 240 sport", "row 80 sport"]);
  });

  const dictatedRun = (fields) => ({ cardio: [{ modality: "run", rpe: 5, ...fields }] });
  const note = (recordingId, fields) => ({ recordingId, date: "2026-05-01", ...fields });

  test.each([
    [
      "the richer recording leads",
      { recordings: [{ movingS: 3300 }, { source: "strava", analysis }] },
      ["run 200 heart_rate"],
    ],
    [
      "a small overlap is two workouts",
      { recordings: [{}, { start: at("07:40") }] },
      ["run 200 sport", "run 200 sport"],
    ],
    [
      "sources that disagree about the date",
      { recordings: [{}, { source: "gpx", date: "2026-04-30" }] },
      ["run 200 sport"],
    ],
    [
      "the watch gives minutes, the words effort",
      { recordings: [{}], workouts: [dictatedRun({ minutes: 45 })] },
      ["run 250 rating"],
    ],
    [
      "an implausible length",
      { recordings: [{}], workouts: [dictatedRun({ minutes: 20 })] },
      ["run 200 sport", "run 100 rating"],
    ],
    [
      "an implausible time",
      { recordings: [{}], workouts: [dictatedRun({ minutes: 50, time: "18:00" })] },
      ["run 200 sport", "run 250 rating"],
    ],
    [
      "another sport",
      { recordings: [{ sport: "ride" }], workouts: [dictatedRun({ minutes: 50 })] },
      ["ride 200 sport", "run 250 rating"],
    ],
    [
      "lifting and its recording",
      { recordings: [{ sport: "strength" }], workouts: [{ exercises: squats }] },
      ["strength 300 sport"],
    ],
    [
      "a dictation and an app's export",
      { workouts: [{ exercises: squats }, { source: "strong", exercises: squats, durationMin: 40 }] },
      ["strength 240 sport"],
    ],
    [
      "two sessions in one app",
      {
        workouts: [
          { source: "hevy", exercises: squats },
          { source: "hevy", exercises: squats },
        ],
      },
      ["strength 54 sport", "strength 54 sport"],
    ],
    [
      "a split",
      { recordings: [{}, { source: "gpx" }], annotations: [note("r1", { apartFrom: ["r0"] })] },
      ["run 200 sport", "run 200 sport"],
    ],
    [
      "a split from a dictation",
      {
        recordings: [{}],
        workouts: [dictatedRun({ minutes: 50 })],
        annotations: [note("r0", { apartFrom: ["w0/run"] })],
      },
      ["run 200 sport", "run 250 rating"],
    ],
    [
      "a deletion hides a later copy",
      { recordings: [{}, { source: "strava" }], annotations: [note("r0", { deleted: true })] },
      [],
    ],
    [
      "but not its replacement",
      { recordings: [{}, { source: "manual", rpe: 3 }], annotations: [note("r0", { deleted: true })] },
      ["run 150 rating"],
    ],
  ])("%s", (_name, facts, expected) => expect(entries(facts)).toEqual(expected));
});

test("the order of the facts never changes the load", () => {
  const recording = fc.record({
    id: fc.uuid(),
    start: fc.constantFrom(at("07:00"), at("07:10"), at("07:40"), at("18:00")),
    movingS: fc.constantFrom(900, 1800, 3000),
    sport: fc.constantFrom("run", "strength", "other"),
    source: fc.constantFrom("fit", "strava", "manual"),
    avgHr: fc.constantFrom(null, 140, 170),
  });
  const workout = fc.record({
    id: fc.uuid(),
    source: fc.constantFrom("log", "strong", "hevy"),
    exercises: fc.constantFrom([], squats),
    cardio: fc.array(fc.record({ modality: fc.constant("run"), minutes: fc.constantFrom(15, 30, 50) }), {
      maxLength: 2,
    }),
  });
  const withShuffle = (item) =>
    fc
      .uniqueArray(item, { maxLength: 5, selector: ({ id }) => id })
      .chain((items) => fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })));
  fc.assert(
    fc.property(withShuffle(recording), withShuffle(workout), (recordings, workouts) => {
      const [one, other] = [0, 1].map((order) => entries({ recordings: recordings[order], workouts: workouts[order] }));
      expect(other).toEqual(one);
    }),
  );
});
