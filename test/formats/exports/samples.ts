import initSqlJs from "sql.js";

export const lines = (...rows) => `${rows.join("\n")}\n`;

export const STRONG_IOS =
  "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE";

export const strong = lines(
  STRONG_IOS,
  '2026-04-13 18:04:11,"Push",1h 3m,"Bench Press (Barbell)",W,40.0,8.0,0,0.0,"Pause","Slept badly",',
  '2026-04-13 18:04:11,"Push",1h 3m,"Bench Press (Barbell)",Rest Timer,0,0.0,0,120.0,,,',
  '2026-04-13 18:04:11,"Push",1h 3m,"Bench Press (Barbell)",1,82.5,5.0,0,0.0,,,8.5',
  '2026-04-13 18:04:11,"Push",1h 3m,"Bench Press (Barbell)",F,100.0,0.0,0,0.0,,,',
  '2026-04-13 18:04:11,"Push",1h 3m,"Plank",1,0,0.0,0,60.0,,,',
  '2026-04-13 18:04:11,"Push",1h 3m,"Running (Treadmill)",1,0,0.0,2.5,900.0,,,',
);

export const hevy = lines(
  "title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,set_index,set_type,weight_lbs,reps,distance_km,duration_seconds,rpe",
  '"Late","14 Apr 2026, 23:30","15 Apr 2026, 00:20","Two\nlines","Squat (Barbell)",,"Belt\\non",0,"warmup",135,5,,,',
  '"Late","14 Apr 2026, 23:30","15 Apr 2026, 00:20","Two\nlines","Squat (Barbell)",,"Belt\\non",1,"dropset",225,5,,,9',
  '"Row","8 Apr 2026, 07:00","8 Apr 2026, 07:10","","Rowing Machine",,"",0,"normal",,,2,480,',
);

export const fitNotes = lines(
  "Date,Exercise,Category,Weight,Weight Unit,Reps,Distance,Distance Unit,Time,Comment",
  "2026-04-13,Press (Each Side, Dumbbells),Shoulders,12.0,kgs,6,,,,",
  "2026-04-13,Deadlift,Back,315,lbs,3,,,,slow, controlled",
  "2026-04-13,Sled,Cardio,,,,1,mi,0:08:30,",
);

export const whoop = lines(
  "Cycle start time,Cycle timezone,Recovery score %,Heart rate variability (ms),Wake onset,Asleep duration (min)",
  "2026-04-14 14:00:00,UTC+02:00,60,70,2026-04-14 16:00:00,100",
  "2026-04-13 23:10:00,UTC+02:00,60,48,2026-04-14 07:00:00,430",
  "2026-04-12 23:10:00,UTC+02:00,60,52.5,2026-04-13 07:00:00,430",
  "2026-04-11 23:10:00,UTC+02:00,,,,",
);

export const healthAutoExport = JSON.stringify({
  data: {
    metrics: [
      { name: "resting_heart_rate", data: [{ date: "2026-04-13 00:00:00 -0400", qty: 61 }] },
      {
        data: [
          { qty: 50, date: "2026-04-13 03:00:00 -0400" },
          { date: "2026-04-13 23:30:00 -0400", qty: 55 },
          { date: "2026-04-14 00:00:00 -0400", qty: 48 },
        ],
        name: "heart_rate_variability",
      },
    ],
  },
});

export const coachClaw = lines(
  '{"date":"2026-04-20","opponent":"Mia","type":"singles","duration_min":60,"intensity":"high","load_score":9}',
  '{"date":"2026-04-20","opponent":"Mia","type":"singles","duration_min":60,"intensity":"high","load_score":9}',
  '{"date":"2026-04-21","opponent":"","type":"drill","duration_min":25,"intensity":"brutal","load_score":5}',
  '{"date":"2026-04-22","opponent":"","type":"drill","duration_min":null,"intensity":"low","load_score":2}',
);

export const strava = lines(
  "Activity ID,Activity Date,Activity Name,Activity Type,Activity Description,Elapsed Time,Distance,Max Heart Rate,Filename,Elapsed Time,Moving Time,Distance,Elevation Gain,Average Heart Rate,Perceived Exertion",
  '1000001,"Apr 13, 2026, 11:53:35 PM",Hills,Trail Run,"One,\ntwo",3600,9.44,181.0,activities/77.fit.gz,3600.0,3400.0,9441.5,210.0,150.25,7.0',
  '1000002,"Apr 14, 2026, 12:05:00 AM",Gym,Weight Training,,1800,0.00,,,1800.0,1800.0,0.0,,,',
);

export const appleHrv = (start, value, metric = "SDNN") =>
  `<Record type="HKQuantityTypeIdentifierHeartRateVariability${metric}" startDate="${start}" value="${value}"><HeartRateVariabilityMetadataList><InstantaneousBeatsPerMinute bpm="61"/></HeartRateVariabilityMetadataList></Record>`;

export const appleExport = (...elements) =>
  lines(
    '<?xml version="1.0"?>',
    "<!DOCTYPE HealthData [<!ATTLIST Me broken ]>",
    "<HealthData>",
    ...elements,
    "</HealthData>",
  );

export const apple = appleExport(
  appleHrv("2026-04-13 03:00:00 -0700", 50),
  appleHrv("2026-04-13 23:30:00 -0700", 55),
  '<Record type="HKQuantityTypeIdentifierHeartRate" startDate="2026-04-14 08:00:00 -0700" value="72"/>',
  `<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="30" durationUnit="min" sourceName="Watch" startDate="2026-04-13 20:00:00 -0700" endDate="2026-04-13 20:35:00 -0700">
    <MetadataEntry key="HKElevationAscended" value="4250 cm"/>
    <WorkoutActivity><WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="1" unit="mi"/></WorkoutActivity>
    <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="3" unit="mi"/>
    <WorkoutStatistics type="HKQuantityTypeIdentifierHeartRate" average="151.2" maximum="170"/>
  </Workout>`,
  '<Workout workoutActivityType="HKWorkoutActivityTypeTraditionalStrengthTraining" duration="1" durationUnit="hr" startDate="2026-04-14 07:00:00 +0200" endDate="2026-04-14 08:00:00 +0200"/>',
);

export async function sqlite(script) {
  const database = new (await initSqlJs()).Database();
  database.run(script);
  return database.export();
}

export const liftLog = await sqlite(`
  CREATE TABLE sets(id INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL, exercise TEXT NOT NULL,
    set_num INTEGER, reps INTEGER, weight_kg REAL, rpe REAL, notes TEXT);
  INSERT INTO sets(date, exercise, set_num, reps, weight_kg, rpe, notes) VALUES
    ('2026-04-13', 'Squat', 1, 5, 102.125, 8, 'deep'), ('2026-04-13', 'Pull-up', 1, 8, NULL, NULL, NULL),
    ('2026-04-13', 'Squat', 1, 5, 90, NULL, NULL), ('yesterday', 'Squat', 1, 5, 90, NULL, NULL)`);
