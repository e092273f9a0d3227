// The built-in programmes, as lines that an athlete could have written.

import type { TemplateId } from "../programme.ts";

/** An exercise's id, its sets and rule, and the share of the one-rep max that it starts at. */
export type TemplateLine = readonly [exerciseId: string, scheme: string, shareOfMax: number];

export interface Template {
  daysPerWeek: number;
  /** In the order of the rotation. Their names are among the messages. */
  workouts: readonly (readonly TemplateLine[])[];
}

const [SQUAT, BENCH, DEADLIFT, PRESS] = ["back-squat", "bench-press", "deadlift", "overhead-press"];
const [ROW, PULLDOWN] = ["barbell-row", "lat-pulldown"];

const fives = (id: string, sets: number): TemplateLine => [id, `${sets}x5; linear`, sets > 3 ? 0.73 : 0.78];

const tier1 = (id: string): TemplateLine => [id, "5x3+ / 6x2+ / 10x1+; stages, retest", 0.73];
const tier2 = (id: string): TemplateLine => [id, "3x10 / 3x8 / 3x6; stages", 0.62];
const tier3 = (id: string): TemplateLine => [id, "3x15+; double at 25", 0.5];

const WAVES = [
  "1x5 @65%, 1x5 @75%, 1x5+ @85%",
  "1x3 @70%, 1x3 @80%, 1x3+ @90%",
  "1x5 @75%, 1x3 @85%, 1x1+ @95%",
  "1x5 @40%, 1x5 @50%, 1x5 @60%",
];
const waves = (id: string): TemplateLine => [id, `${WAVES.join(" / ")}; waves`, 0.9];

const heavy = (id: string, sets = 3): TemplateLine => [id, `${sets}x5-8; double`, 0.73];
const light = (id: string): TemplateLine => [id, "3x8-12; double", 0.64];

export const TEMPLATES: Record<TemplateId, Template> = {
  "novice-5x5": {
    daysPerWeek: 3,
    workouts: [
      [fives(SQUAT, 5), fives(BENCH, 5), fives(ROW, 5)],
      [fives(SQUAT, 5), fives(PRESS, 5), fives(DEADLIFT, 1)],
    ],
  },
  "novice-3x5": {
    daysPerWeek: 3,
    workouts: [
      [fives(SQUAT, 3), fives(PRESS, 3), fives(DEADLIFT, 1)],
      [fives(SQUAT, 3), fives(BENCH, 3), fives(DEADLIFT, 1)],
    ],
  },
  gzclp: {
    daysPerWeek: 3,
    workouts: [
      [tier1(SQUAT), tier2(BENCH), tier3(PULLDOWN)],
      [tier1(PRESS), tier2(DEADLIFT), tier3("dumbbell-row")],
      [tier1(BENCH), tier2(SQUAT), tier3(PULLDOWN)],
      [tier1(DEADLIFT), tier2(PRESS), tier3("dumbbell-row")],
    ],
  },
  "531": { daysPerWeek: 4, workouts: [[waves(SQUAT)], [waves(BENCH)], [waves(DEADLIFT)], [waves(PRESS)]] },
  "upper-lower": {
    daysPerWeek: 4,
    workouts: [
      [heavy(BENCH), heavy(ROW), light("seated-dumbbell-press"), light("dumbbell-curl")],
      [heavy(SQUAT), light("romanian-deadlift"), light("leg-curl"), light("standing-calf-raise")],
      [heavy(PRESS), light(PULLDOWN), light("incline-dumbbell-press"), light("triceps-pushdown")],
      [heavy(DEADLIFT, 2), light("leg-press"), light("leg-curl"), light("standing-calf-raise")],
    ],
  },
};
