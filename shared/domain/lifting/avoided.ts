// A lift that the athlete avoids gives way to another with the same prime mover.
import { CATALOGUE } from "../exercises/catalogue.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { learnedActions } from "../learning/actions.ts";
import { allLinesOf } from "./programme.ts";
import type { Lifter } from "./progression/prescription.ts";

type Avoider = Pick<Lifter, "athlete" | "programme" | "names">;

/** Tried first, since most gyms have them and they are easy to load lightly. */
// biome-ignore format: a plain list
const USUAL_STAND_INS = [
  "leg-press", "goblet-squat", "hip-thrust", "leg-curl", "romanian-deadlift", "machine-chest-press", "dumbbell-bench-press",
  "seated-cable-row", "dumbbell-row", "lat-pulldown", "lateral-raise", "triceps-pushdown", "hammer-curl",
];

/** "Reverse Lunge" is a variant of "Lunge". */
const isVariant = (lift: Exercise, of: Exercise): boolean => `-${lift.id}-`.includes(`-${of.id}-`);
/** Whoever cannot squat is given no other squat. */
const movementOf = ({ id }: Exercise): string | undefined => id.split("-").at(-1);

const avoidedBy = ({ athlete, names }: Avoider): Exercise[] =>
  learnedActions(athlete, "avoid_exercise").flatMap(({ exerciseId }) => names.byId(exerciseId) ?? []);

export function isAvoided(lifter: Avoider, exerciseId: string): boolean {
  const lift = lifter.names.byId(exerciseId);
  return !!lift && avoidedBy(lifter).some((avoided) => isVariant(lift, avoided));
}

/** Undefined where no lift has the same prime mover, as for an own exercise that names none. */
export function standInFor(lifter: Avoider, exerciseId: string): Exercise | undefined {
  const { names, programme } = lifter;
  const lift = names.byId(exerciseId);
  const fitting = [...USUAL_STAND_INS.flatMap((id) => names.byId(id) ?? []), ...CATALOGUE].filter(
    (other) =>
      other.muscles[0] === lift?.muscles[0] &&
      !!lift &&
      !other.timed &&
      !other.bodyweight &&
      !isVariant(other, lift) &&
      !isAvoided(lifter, other.id) &&
      !allLinesOf(programme).some((line) => line.exerciseId === other.id),
  );
  return fitting.find((other) => lift && movementOf(other) !== movementOf(lift)) ?? fitting[0];
}
