import { localDateAt } from "../../../domain/calendar.ts";
import { changesOf } from "../../../domain/conversation/change.ts";
import type { Step } from "../../../domain/conversation/conversation.ts";
import { refuseChanges } from "../../changes/rights.ts";
import { versionIdOf } from "../../workouts/workout-ids.ts";
import type { Outcome } from "./outcome.ts";
import type { World } from "./world.ts";

export const isWithinReach = ({ actor, speaker }: World, { atMs }: Step): boolean =>
  localDateAt(atMs, speaker.timezone) >= actor.since;

/** Refuses an outcome that changes more than its speaker may. Their own dictations they may always put right. */
export function withinRights(world: World, outcome: Outcome): Outcome {
  refuseChanges(world.actor, outcome.changes ?? [], ({ athleteId, workoutId, before: current }) => {
    const versions = world.conversation.steps
      .filter(
        (step) =>
          step.dictationId && step.id !== world.said.id && (athleteId !== world.actor.id || isWithinReach(world, step)),
      )
      .flatMap(({ changes }) => changes.filter((each) => each.kind === "workout"))
      .filter((each) => each.workoutId === workoutId);
    const inBreath = changesOf(world.changes, "workout").filter((each) => each.workoutId === workoutId);
    const stored = inBreath[0] ? inBreath[0].before : current;
    const read = (id: string | null) => (id === versionIdOf(stored) ? stored : world.version(athleteId, workoutId, id));
    return [...versions.map(({ before, after }) => ({ before: read(before), after: read(after) })), ...inBreath];
  });
  return outcome;
}
