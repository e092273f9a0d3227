import { describe, expect, it } from "vitest";
import { read } from "./read.ts";
import { coachClaw, fitNotes, hevy, liftLog, lines, STRONG_IOS, sqlite, strong } from "./samples.ts";

const strongRows = async (...rows) =>
  read(lines(STRONG_IOS, ...rows.map((row) => `2026-04-13 18:00:00,A,1h,${row},,,`)));

describe("Strong", () => {
  it("keeps sets, a missed attempt, a hold, cardio and notes", async () => {
    expect((await read(strong)).workouts).toEqual([
      {
        identity: "18:04",
        date: "2026-04-13",
        time: "18:04",
        name: "Push",
        status: "done",
        source: "strong",
        durationMin: 63,
        exercises: [
          {
            name: "Bench Press (Barbell)",
            sets: [
              { load: 40, unit: "kg", bw: false, reps: 8, warmup: true },
              { load: 82.5, unit: "kg", bw: false, reps: 5, rpe: 8.5 },
            ],
            miss: {},
            note: "100 kg × 0 reps; Pause",
          },
        ],
        cardio: [{ modality: "run", minutes: 15, km: 2.5, note: "Running (Treadmill)" }],
        notes: ["Slept badly", "Plank: 60 s"],
      },
    ]);
  });

  it("says when it does not know a set's letter", async () => {
    const { remarks } = await strongRows(...["W", "É", "1", "D", "F"].map((mark) => `Squat,${mark},60,5,0,0`));
    expect(remarks.at(-1)).toMatch(/marked "É" as working sets/);
  });

  it("takes the units it is given and says so", async () => {
    const { workouts, remarks } = await read(strong, { unit: "lb" });
    expect([workouts[0].exercises[0].sets[0].unit, workouts[0].cardio[0].km]).toEqual(["lb", 4.023]);
    expect(remarks).toEqual([expect.stringMatching(/pounds.*unit=kg/), expect.stringContaining("miles")]);
  });

  it.each([
    "Datum,Workout-Name,Dauer,Name der Übung,Reihenfolge festlegen,Gewicht,Wiederh.,Entfernung,Sekunden,Notizen,Workout-Notizen,RPE",
    "Date,Séance,Durée,Nom de l'exercice,Série,Poids,Réps,Distance,Secondes,Notes,Remarques,RPE",
    "Дата,Тренировка,Длительность,Упражнение,Подход,Вес,Повторы,Дистанция,Секунды,Заметки,Итог,Усилие",
    "날짜,이름,시간,운동,세트,무게,횟수,거리,초,메모,운동 메모,RPE",
  ])("reads the same under %s", async (header) => {
    const translated = strong.replace(STRONG_IOS, header).replace("Rest Timer", "Ruhezeit");
    expect(await read(translated)).toEqual(await read(strong));
  });

  it.each([
    [
      "Date;Workout Name;Exercise Name;Set Order;Weight;Weight Unit;Reps;RPE;Distance;Distance Unit;Seconds;Notes;Workout Notes;Workout Duration",
      '2026-04-13 07:35:20;"A";"Squat";1;225;lbs;6;;;;0;"Low bar";;1h 26min',
    ],
    [
      '"Workout #";"Date";"Workout Name";"Duration (sec)";"Exercise Name";"Set Order";"Weight (lbs)";"Reps";"RPE";"Distance (meters)";"Seconds";"Notes";"Workout Notes"',
      '"1";"2026-04-13 07:35:20";"A";"5160";"Squat";"Note";"";"";"";"";"";"Low bar";""\n"1";"2026-04-13 07:35:20";"A";"5160";"Squat";"1";"225.0";"6";"";"";"";"";""',
    ],
  ])("reads Android layout %#, which states its unit", async (header, rows) => {
    expect(await read(lines(header, rows))).toMatchObject({
      workouts: [{ durationMin: 86, exercises: [{ sets: [{ load: 225, unit: "lb", reps: 6 }], note: "Low bar" }] }],
      remarks: [],
    });
  });

  it.each([
    ["Pull Up", 0, { load: 0, bw: true }],
    ["Chest Dip", 15, { load: 15, bw: true }],
    ["Lunge (Weighted)", 10, { load: 10, bw: true }],
    ["Chin Up (Assisted)", 20, { load: -20, bw: true }],
    ["Pull Up (Band)", -10, { load: -10, bw: true }],
    ["My own drill", 0, { load: 0, bw: true }],
    ["Seated Dip Machine", 50, { load: 50, bw: false }],
    ["Squat (Barbell)", 0, { load: 0, bw: false }],
  ])("knows what the weight of %s means", async (name, weight, set) => {
    expect((await strongRows(`${name},1,${weight},5,0,0`)).workouts[0].exercises[0].sets).toMatchObject([set]);
  });

  it("tells carries and holds from cardio", async () => {
    const { workouts } = await strongRows(
      "Farmers Walk,1,32,0,0.04,30",
      "Stretching,1,0,0,0,900",
      "Elliptical Machine,1,0,0,0,600",
      "Jacob's Ladder,1,0,0,0,720",
    );
    expect(workouts[0].notes).toEqual(["Farmers Walk: 32 kg × 40 m × 30 s", "Stretching: 900 s"]);
    expect(workouts[0].cardio.map((entry) => entry.modality)).toEqual(["elliptical", "other"]);
  });

  it("reports implausible sets, and a workout too long to store", async () => {
    const { problems } = await strongRows("Squat,1,10000,5,0,0", "Squat,1,100,-5,0,0", "Squat,1,100,5,0,0");
    expect(problems).toEqual([expect.stringMatching(/^line 2: .*Weight/), expect.stringMatching(/^line 3: .*Reps/)]);
    expect(await strongRows(...Array(501).fill("Squat,1,100,5,0,0"))).toMatchObject({
      workouts: [],
      problems: [expect.stringMatching(/^2026-04-13 18:00: .*500 rows/)],
    });
  });
});

it("reads Hevy, oldest first, with each column's own unit", async () => {
  expect((await read(hevy)).workouts).toMatchObject([
    { date: "2026-04-08", exercises: [], cardio: [{ modality: "row", km: 2, minutes: 8 }] },
    {
      date: "2026-04-14",
      time: "23:30",
      durationMin: 50,
      notes: ["Two\nlines"],
      exercises: [{ note: "Belt\non", sets: [{ warmup: true }, { load: 225, unit: "lb", reps: 5, rpe: 9 }] }],
    },
  ]);
});

describe("FitNotes", () => {
  it("mends unquoted commas and keeps each row's unit", async () => {
    expect((await read(fitNotes)).workouts).toMatchObject([
      {
        exercises: [
          { name: "Press (Each Side, Dumbbells)", sets: [{ load: 12, unit: "kg", reps: 6 }] },
          { name: "Deadlift", sets: [{ load: 315, unit: "lb", reps: 3 }], note: "slow, controlled" },
        ],
        cardio: [{ modality: "other", km: 1.609, minutes: 8.5 }],
      },
    ]);
  });

  it("does not mend an unquoted decimal comma into a wrong set", async () => {
    const { problems } = await read(`${fitNotes}2026-04-14,Curl,Arms,7,5,kgs,10,,,,\n`);
    expect(problems).toEqual([expect.stringMatching(/^line 5: .*quotation marks/)]);
  });

  it("takes the athlete's unit where a row has both", async () => {
    const both = lines("Date,Exercise,Category,Weight (kg),Weight (lbs),Reps", "2026-04-13,Squat,Legs,102.06,225,5");
    expect((await read(both)).workouts[0].exercises[0].sets).toMatchObject([{ load: 102.06, unit: "kg" }]);
    expect((await read(both, { unit: "lb" })).workouts[0].exercises[0].sets).toMatchObject([{ load: 225, unit: "lb" }]);
  });
});

describe("lift-log", () => {
  it("reads a day's sets in kilograms, whatever the athlete's unit", async () => {
    expect(await read(liftLog, { unit: "lb" })).toMatchObject({
      workouts: [
        {
          source: "lift-log",
          exercises: [
            { name: "Squat", sets: [{ load: 102.125, unit: "kg", rpe: 8 }, { load: 90 }], note: "deep" },
            { name: "Pull-up", sets: [{ load: 0, bw: true, reps: 8 }] },
          ],
        },
      ],
      problems: [expect.stringMatching(/^record 4: "yesterday"/)],
    });
  });

  it.each([
    "CREATE TABLE notes(text)",
    "CREATE VIEW sets AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) AS reps FROM n",
  ])("refuses another database, and runs none of its SQL: %#", async (script) => {
    await expect(read(await sqlite(script))).rejects.toThrow(/no lift-log sets/);
  });
});

it("reads coach-claw's sessions as recordings with a date and an intensity", async () => {
  const { recordings, problems } = await read(coachClaw);
  expect(recordings).toMatchObject([
    { date: "2026-04-20", dateOnly: true, movingS: 3600, intensity: "high", name: "Badminton singles against Mia" },
    { start: "2026-04-20T10:00:00.000Z" },
    { movingS: 1500, intensity: "medium" },
  ]);
  expect(recordings[0].identity).not.toBe(recordings[1].identity);
  expect(problems).toEqual(['line 4: "duration_min" is empty.']);
});
