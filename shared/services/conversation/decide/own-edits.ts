import { localDateAt } from "../../../domain/calendar.ts";
import { changesOf } from "../../../domain/conversation/change.ts";
import type { Step } from "../../../domain/conversation/conversation.ts";
import { refuseChanges } from "../../changes/rights.ts";
import { versionIdOf } from "../../workouts/workout-ids.ts";
import type { Outcome } from "./outcome.ts";
import type { World } from "./world.ts";

export const isWithinReach = ({ actor, speaker }: World, { atMs }: Step): boolean =>
  localDateAt(atMs, speaker.timezone) >= actor.since;

/** Whether the speaker, with this token, may go back on what a step wrote into an athlete's day that is not open to them. */
export const isOwnStep = (world: World, step: Step, athleteId: string): boolean =>
  !!step.dictationId && (athleteId !== world.actor.id || (!!step.byLoggingToken && isWithinReach(world, step)));

/** Refuses an outcome that changes more than its speaker may. Their own dictations they may always put right. */
export function withinRights(world: World, outcome: Outcome): Outcome {
  refuseChanges(world.actor, outcome.changes ?? [], ({ athleteId, workoutId, before: current }) => {
    const versions = world.conversation.steps
      .filter((step) => step.id !== world.said.id && isOwnStep(world, step, athleteId))
      .flatMap(({ changes }) => changes.filter((each) => each.kind === "workout"))
      .filter((each) => each.workoutId === workoutId);
    const inBreath = changesOf(world.changes, "workout").filter((each) => each.workoutId === workoutId);
    const stored = inBreath[0] ? inBreath[0].before : current;
    const read = (id: string | null) => (id === versionIdOf(stored) ? stored : world.version(athleteId, workoutId, id));
    return [...versions.map(({ before, after }) => ({ before: read(before), after: read(after) })), ...inBreath];
  });
  return outcome;
}
