export const dayFiles = {
  line: (number: number): string => `line ${number}`,
  noFrontmatter: "The file must begin with frontmatter between two lines of ---. The day was left out.",
  tooLong: "The day holds too many sets to store, and was left out.",
  folderTooLarge: "That is too many workouts for one download. Take them a few years at a time, with from and to.",
  missingKey: (key: string): string => `The frontmatter has no ${key}. The day was left out.`,
  badDate: (date: string): string => `“${date}” is not a date written as 2026-04-23. The day was left out.`,
  dateUnlikeName: (date: string, name: string): string =>
    `The date ${date} differs from the file's name, ${name}. The day was left out.`,
  badStatus: (status: string): string =>
    `The status “${status}” is not planned, done or skipped. The day was left out.`,
  nothingDone: "The status is done, but there is no exercise, cardio or note. The day was left out.",
  badExercise: (line: string): string =>
    `I can't read the sets in “${line}”, so the line was left out. Write them like 77.5x6x3 @8: loads to 1000 with no unit, 1–100 reps, up to 20 repeats, RPE 1–10 in halves.`,
  badCardio: (line: string): string =>
    `I can't read “${line}”, so the line was left out. Write cardio like Run 45min Z2, 8km, 07:00.`,
  badValue: (key: string, value: string): string => `Warning: ${key} can't be “${value}”, so it was ignored.`,
  unknownSection: (name: string): string =>
    `Warning: I don't know the section “${name}”. Its text went into the notes.`,
  notAListItem: (line: string): string => `Warning: “${line}” does not begin with “- ”. It went into the notes.`,
  unreadPlan: (line: string): string => `Warning: I can't read the plan's line “${line}”. It is kept as written.`,
  unknownExercise: (name: string): string =>
    `Warning: “${name}” is neither built in nor in an exercises.md sent with it.`,
  missingRpe: (name: string): string => `Warning: ${name} is a main lift, and a set of it has no RPE.`,
  badRow: (name: string): string => `“${name}” can't be an exercise's name, so it was left out.`,
  unknownSchema: "The folder's .coach.json is not of schema 1, so I can't be sure to read it right.",
  severalAthletes: (ids: string): string =>
    `The folder holds several athletes (${ids}), and none has your id. Zip only your own folder, with exercises.md.`,
};
