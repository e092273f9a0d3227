import { toInstant } from "../../domain/calendar.ts";
import { LOG_SOURCE, type Workout } from "../../domain/lifting/workout.ts";
import { type Conversation, type Step, updateConversation } from "../../store/conversation.ts";
import { TooMuchContention } from "../../store/records.ts";
import {
  dateOfWorkout,
  getVersion,
  getWorkout,
  putDeletion,
  putVersion,
  type StoredWorkout,
  updateWorkout,
  withoutBookkeeping,
} from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { keepingIndex } from "./lift-index.ts";
import { versionIdOf } from "./workout-ids.ts";

/** Each lost round means that another writer landed, so this many can write to one day at once. */
const MAX_ROUNDS = 60;
const REMEMBERED_CHANGES = 60;
const UNDO_DEPTH = 10;

export interface WorkoutChange {
  /** The same id again changes nothing more. */
  id: string;
  athleteId: string;
  workoutId: string;
  /** Gives the new workout, null to delete it, or its argument. It runs again after a conflict. */
  apply(current: Workout | null): Workout | null;
  /** The change that this one takes back, which may then be made anew. */
  undoes?: string;
  preview?: boolean;
}

export interface Changed {
  before: Workout | null;
  after: Workout | null;
  /** Absent when nothing changed. */
  step?: Step;
}

export const hasChange = (stored: StoredWorkout | null, id: string): boolean =>
  stored?.changes?.some((change) => change.id === id) ?? false;

export const readVersion = async (
  deps: CoreDeps,
  athleteId: string,
  workoutId: string,
  id: string | null,
): Promise<Workout | null> => (id && (await getVersion(deps.table, athleteId, workoutId, id))?.workout) || null;

export const keepVersion = (deps: CoreDeps, athleteId: string, workout: Workout): Promise<void> =>
  putVersion(deps.table, athleteId, {
    id: versionIdOf(workout) ?? "",
    replacedAt: toInstant(deps.clock.nowMs()),
    workout,
  });

/** What an earlier attempt at the change did. */
async function recalled(deps: CoreDeps, change: WorkoutChange, stored: StoredWorkout): Promise<Changed> {
  const { changes = [] } = stored;
  const [own, next] = changes.slice(changes.findIndex(({ id }) => id === change.id));
  const version = (id?: string | null): Promise<Workout | null> =>
    readVersion(deps, change.athleteId, change.workoutId, id ?? null);
  return { before: await version(own?.replaced), after: (await version(next?.replaced)) ?? withoutBookkeeping(stored) };
}

/** False when the workout is no longer `before`. The version is kept first, so that no crash can lose it. */
async function swap(deps: CoreDeps, change: WorkoutChange, { before, after }: Changed): Promise<boolean> {
  const { id, athleteId, workoutId, undoes } = change;
  const replaced = versionIdOf(before);
  if (before) {
    await keepVersion(deps, athleteId, before);
    if (!after && before.source !== LOG_SOURCE) await putDeletion(deps.table, athleteId, workoutId);
  }
  const written = await keepingIndex(deps, athleteId, dateOfWorkout(workoutId), () =>
    updateWorkout(deps.table, athleteId, workoutId, (current) => {
      if (versionIdOf(current) !== replaced) return current;
      const earlier = current?.changes ?? [];
      const changes = undoes ? earlier.filter((each) => each.id !== undoes) : [...earlier, { id, replaced }];
      const { identity, uploads } = current ?? {};
      return after && { ...after, identity, uploads, changes: changes.slice(-REMEMBERED_CHANGES) };
    }),
  );
  return written.after !== written.before;
}

async function attempt(deps: CoreDeps, change: WorkoutChange): Promise<Changed> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const stored = await getWorkout(deps.table, change.athleteId, change.workoutId);
    if (stored && hasChange(stored, change.id)) return recalled(deps, change, stored);
    const before = stored && withoutBookkeeping(stored);
    const after = change.apply(before);
    const changed = { before, after: after && withoutBookkeeping(after) };
    if (change.preview || versionIdOf(before) === versionIdOf(after) || (await swap(deps, change, changed)))
      return changed;
  }
  throw new TooMuchContention("A workout kept changing during an update.");
}

/** The one way in which a workout is changed here: once for each id, over nobody else's write, keeping what it replaces. */
export async function changeWorkout(deps: CoreDeps, change: WorkoutChange): Promise<Changed> {
  const changed = await attempt(deps, change);
  const [before, after] = [versionIdOf(changed.before), versionIdOf(changed.after)];
  const { id, athleteId, workoutId } = change;
  return before === after
    ? changed
    : { ...changed, step: { id, athleteId, workoutId, before, after, atMs: deps.clock.nowMs() } };
}

export const withStep = (conversation: Conversation, step: Step | undefined): Conversation =>
  !step || conversation.steps.some(({ id }) => id === step.id)
    ? conversation
    : { ...conversation, steps: [...conversation.steps, step].slice(-UNDO_DEPTH), isAfterCommand: undefined };

/** For a route or a page: the athlete's own change, which "undo" can then take back. */
export async function changeOwnWorkout(deps: CoreDeps, change: WorkoutChange): Promise<Changed> {
  const changed = await changeWorkout(deps, change);
  if (changed.step)
    await updateConversation(deps.table, change.athleteId, (current) => withStep(current, changed.step));
  return changed;
}
