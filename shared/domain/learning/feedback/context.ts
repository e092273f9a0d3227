import type { LocalDate } from "../../calendar.ts";
import type { NameTable } from "../../exercises/name-table.ts";
import type { DistanceUnit } from "../../units.ts";
import type { Action } from "../actions.ts";

export interface FeedbackContext {
  today: LocalDate;
  /** Of a distance said without a unit. */
  distanceUnit: DistanceUnit;
  names: NameTable;
  /** The programme's workouts. */
  workoutNames: readonly string[];
  channels: readonly { id: string; type: string }[];
  /** Whether these words, dictated by themselves, would log something. */
  isWorkout(text: string): boolean;
  /** Whether they so much as mention a lift, a sport or a number. */
  touchesWorkout(text: string): boolean;
}

export interface Clause {
  text: string;
  /** Its sentence says "remember" or "from now on". */
  cued: boolean;
  /** Said in digits or in words. */
  numbers: number[];
}

/** A request that was understood and cannot be granted. */
export type Obstacle =
  "safety_rule" | "needed_question" | "no_such_channel" | "no_such_target" | "out_of_range" | "lifts_a_rule";

export interface Request {
  actions: Action[];
  obstacle?: Obstacle;
  /** It could be nothing but a standing request, so it is taken as one even where a workout is expected. */
  plain: boolean;
}

/** Null when the clause is not its kind of request. */
export type RequestReader = (clause: Clause, context: FeedbackContext) => Request | null;

export const asked = (actions: Action[], plain: boolean): Request | null =>
  actions.length > 0 ? { actions, plain } : null;

export const blocked = (obstacle: Obstacle, plain: boolean): Request => ({ actions: [], obstacle, plain });
