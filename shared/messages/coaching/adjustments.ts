import { SPORTS } from "../../domain/activity/recording.ts";
import { type Adjustment, type Constraint, isMove } from "../../domain/coaching/plan/schema.ts";
import type { Messages } from "../catalogue.ts";

type Say = Messages["coaching"];

/** "no lifting from 4 January to 10 January". A long list of sports is told by those that are left. */
export function constraintText({ constraints: say }: Say, { from, to, minutes, sports }: Constraint): string {
  const left = SPORTS.filter((sport) => !sports?.includes(sport) && sport !== "other" && sport !== "walk");
  const what = minutes
    ? say.minutes(minutes)
    : !sports || left.length === 0
      ? say.off
      : left.length < sports.length
        ? say.only(left)
        : say.without(sports);
  return say.during(what, from, to);
}

export const takenBackLine = (say: Say, adjustment: Adjustment): string =>
  isMove(adjustment)
    ? say.changes.movedBack(say.workouts.kinds[adjustment.item.kind], adjustment.from)
    : say.constraints.lifted(constraintText(say, adjustment));

export const adjustmentLine = (say: Say, adjustment: Adjustment): string =>
  isMove(adjustment)
    ? say.plan.notes.moved(say.workouts.kinds[adjustment.item.kind], adjustment.from, adjustment.to)
    : say.constraints.stands(constraintText(say, adjustment));
