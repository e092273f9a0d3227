import type { RecordingSource } from "../../../domain/activity/recording.ts";
import { common } from "../common.ts";

const sources: Record<RecordingSource, string> = {
  fit: "FIT file",
  tcx: "TCX file",
  gpx: "GPX file",
  strava: "Strava",
  "strava-export": "Strava export",
  "apple-health": "Apple Health",
  manual: "Entered by hand",
  "coach-claw": "coach-claw",
};

export const pages = {
  welcome: {
    title: (name: string): string => `Welcome, ${name}`,
    lead: "A few answers make the first plans fit you. Leave out any of them; all can be changed later.",
    save: "Save and start",
    skip: "Skip for now",
  },

  nextSteps: {
    title: "Next steps",
    steps: {
      log: { title: "Log a workout", detail: "Say or type it in your own words." },
      upload: { title: "Upload your history", detail: "Files from a watch, a lifting app or an HRV app." },
      strava: { title: "Connect Strava", detail: "New activities then arrive by themselves." },
      shortcut: { title: "Set up your phone", detail: "Dictate straight from the gym." },
      channel: { title: "Get reports sent to you", detail: "By email or in a chat." },
      programme: { title: "Enter your lifting programme", detail: "Plans then name each day's workout." },
    },
  },

  today: {
    days: { today: "Today", tomorrow: "Tomorrow" },
    why: "How this was worked out",
    figures: {
      acute: "Load, 7 days",
      ratio: "Usual week",
      hrv: (deltaPct: number): string => `HRV, ${deltaPct < 0 ? "−" : "+"}${common.number(Math.abs(deltaPct))}%`,
    },
    example: "Squat 100 kilos, 3 sets of 5. Then ran 5 km in 28 minutes.",
    otherDay: "For another day",
    send: "Log it",
    answer: "Answer",
    ownWords: "Or in your own words",
    notNow: "Not now",
    question: "The workout is logged. One question:",
    waiting: "Not logged until you answer",
    nextLifts: (name: string): string => `Next in the gym: ${name}`,
    done: "Done today",
    addHrv: "Enter this morning's HRV",
  },

  plan: {
    hard: "Hard",
    why: "Why this week",
    review: "How the week went",
    soFar: "The week so far",
    move: "Move a workout",
    moveButton: "Move it",
  },

  programme: {
    title: "Lifting programme",
    lead: "Your workouts and their order. Plans follow it, and logs are compared with it.",
    rotationHint: "Names, one on each line; a name may come twice. Leave it empty to take them in the order above.",
    linesExample: "Back Squat: 3x5 @100\nBench Press: 3x8 @70",
    nameExample: "Day A",
    another: "Add a workout",
    afterSaving: "Saving makes room for another workout. To remove one, empty its name and its exercises.",
    needsName: "Each workout needs a name, and a programme needs a workout.",
    delete: "Delete the programme",
  },

  history: {
    empty: "Your workouts will be listed here.",
    emptyMonth: "Nothing in this month.",
    totals: { workouts: "Workouts", time: "Time", running: "Running" },
    hours: (hours: number, minutes: number): string => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
    statuses: { planned: "Planned", skipped: "Skipped" },
    deleted: "Deleted activities",
    restore: "Restore",
    hrv: "HRV readings",
    content: "What you did",
    editHint: "Change any line, or add one in your own words. Sets are written as load x reps x sets.",
    deleteWorkout: "Delete this workout",
  },

  activity: {
    figures: { distance: "Distance", time: "Moving time", ascent: "Ascent", avgHr: "Average HR", maxHr: "Highest HR" },
    zones: "Time in zones",
    zone: (zone: number): string => `Zone ${zone}`,
    ratingHint: "Your own rating decides this workout's load. Empty it to go by heart rate again.",
    recordedBy: "Recordings",
    sources,
    split: "It is another workout",
    logged: "Counted as one with your log",
    rejoin: "Undo the split",
    delete: "Delete this activity",
  },

  upload: {
    short: "Upload",
    title: "Upload files",
    lead: "Bring in your history. Sending a file twice is harmless.",
    formats:
      "FIT, TCX and GPX; exports from Strava, Apple Health, Strong, Hevy, FitNotes and HRV apps; or a zip of them. Up to 2 GB each.",
    needsScript:
      "Without JavaScript, this page takes up to 4 MB at a time. Turn it on, or use the command spotter import.",
    hints: "If a file does not say its units",
    detect: "As the file says",
    dateOrders: { "day-first": "Day first", "month-first": "Month first" },
    button: "Upload",
    sending: "Sending",
    failed: "The connection broke off. Send the file again.",
    earlier: "Latest uploads",
    unnamed: "File without a name",
    statuses: {
      waiting: "Waiting for the file",
      queued: "In the queue",
      running: "Being read",
      done: "Imported",
      failed: "Not imported",
      withdrawing: "Being taken back",
      withdrawn: "Taken back",
    },
    problems: "List the problems",
    takeBack: "Take it back",
    takeBackHint: "This deletes the file, and everything that only this upload brought.",
    takeBackButton: "Take this upload back",
  },
};
