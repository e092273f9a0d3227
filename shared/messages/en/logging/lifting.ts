import { common, count } from "../common.ts";

export const exerciseTable = {
  full: "The household's exercise table is full. Merge the exercises that are the same, then try again.",
  badName: (name: string, max: number): string =>
    `“${name}” can't be a name. It needs a letter, at most ${max} characters, and none of | ; " \` $ \\.`,
  inUse: (name: string, owner: string): string => `“${name}” already means ${owner}. Choose another name.`,
  ambiguous: (name: string, candidates: string[]): string =>
    `“${name}” could be ${common.list(candidates, "or")}. Use the full name.`,
  unknown: (name: string): string => `I don't know the exercise “${name}”.`,
  added: (name: string): string => `Added ${name}.`,
  renamed: (old: string, name: string): string => `${old} is now called ${name}, in every workout.`,
  removed: (name: string): string => `Removed ${name}.`,
  builtIn: (name: string): string =>
    `${name} is built in, so it cannot be renamed or removed. Give it a name of your own instead.`,
  stillUsed: (name: string): string =>
    `${name} is in a workout or a programme of your household, so it stays. Rename it, or merge it into another exercise.`,
  firstNameStays: (name: string): string =>
    `“${name}” was this exercise's first name, which stays so that older files are still read.`,
  aliasRemoved: (name: string): string => `I have forgotten the spelling “${name}”.`,
  merged: (from: string, into: string): string => `${from} is now part of ${into}, with its history and its names.`,
  unmerged: (name: string, into: string): string =>
    `${name} is its own exercise again, with the sets that ${into} had taken over.`,
  mergeBuiltIn: (name: string): string => `${name} is built in, so it stays. Merge your own exercise into it instead.`,
  mergeSame: "Those are already the same exercise.",
};

export const plans = {
  badLine: (line: string): string =>
    `I can't read the line “${line}”. Write it like “Back Squat: 3x5 @100” or “Back Squat: 100x5x3 @8”.`,
  notInProgramme: (name: string): string => `The rotation names “${name}”, which is not one of the workouts.`,
  nameTwice: (name: string): string => `Two workouts are called “${name}”. Give each its own name.`,
  alreadyDone: (day: string): string =>
    `The workout of ${day} is already done, so its plan stays as it was. Plan another day, or delete the workout first.`,
  programmeSaved: (rotation: string[]): string => `Saved the programme: ${rotation.join(", then ")}.`,
  programmeDeleted: "Deleted the programme.",
  noProgramme: "You have no programme yet.",
  planned: (name: string, day: string): string => `Planned for ${day}: ${name}.`,
  stillOpen: (name: string, day: string): string => `${name}, planned for ${day}, is still open.`,
  nextInRotation: (name: string): string => `Next in your rotation: ${name}.`,
  doneToday: (name: string): string => `${name} is done for today.`,
  nothingNext: "Nothing is planned, and you have no programme. Dictate whatever you do.",
  lastTime: (sets: string, day: string): string => `Last time, on ${day}: ${sets}.`,
  firstTime: "No earlier numbers.",
  reminder: (text: string): string => `Remember: ${text}`,
  rpe: (rpe: number): string => `RPE ${rpe}`,
};

export const liftHistory = {
  last: (name: string, day: string, sets: string): string => `${name}, ${day}: ${sets}.`,
  never: (name: string): string => `You haven't logged ${name} yet.`,
  noBests: (name: string): string => `${name} has no record yet: warm-ups and assisted sets make none.`,
  noWorkouts: "You haven't logged any lifting yet.",
  best: (name: string, bests: string[]): string => `Your best in ${name}: ${bests.join("; ")}.`,
  heaviest: (load: string, reps: number): string => `${load} for ${count(reps, "rep")}`,
  estimate: (load: string): string => `estimated max ${load}`,
  bodyweightReps: (reps: number): string => `${count(reps, "rep")} at bodyweight`,
  stalled: "It has stalled: the last three performances brought no gain.",
  unsureEdit: "I'm not sure how to read that, so I saved nothing. If these lines are right, put them in its place:",
  unreadLine: (text: string): string =>
    `I could not read “${text}”. Write sets as Back Squat: 100x5x3, and a run as Run 30min, 5km.`,
  dateInText: "The lines name another day. Take that out, and change the date in its own field.",
  tooHeavy: (exercise: string, load: string): string =>
    `${load} is more than anyone lifts in ${exercise}. Check the number.`,
  impossibleSet: (set: string): string => `“${set}” cannot be right, so it is not logged. Check the numbers.`,
  impossibleCardio: "That distance and that time cannot both be right. Check them.",
  dayTaken: (day: string): string =>
    `There is a workout on ${day} already. Add these lines to it, or choose another day.`,
  stale:
    "This workout has changed since you opened it, so nothing was saved. Compare it with what you typed, and save again.",
  emptyWorkout: "A done workout needs an exercise, cardio or a note. To remove it all, delete the workout.",
  saved: "Saved.",
};
