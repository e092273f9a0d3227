import { daysEnding } from "../../../../shared/domain/calendar.ts";
import { isEmpty } from "../../../../shared/domain/lifting/workout.ts";
import { readLiftHistories } from "../../../../shared/services/workouts/history.ts";
import { versionIdOf } from "../../../../shared/services/workouts/workout-ids.ts";
import {
  asText,
  deleteWorkout,
  editWorkout,
  readWorkout,
  workoutPatchSchema,
} from "../../../../shared/services/workouts/workouts.ts";
import { parseFields, textIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card, Lines, More } from "../parts/blocks.tsx";
import { ActionButton, Form, Input, Submit, TextArea } from "../parts/form.tsx";
import { historyPath, underHistory } from "./history.tsx";
import { WorkoutSummary } from "./workout-summary.tsx";

const SPARE_ROWS = 2;

export const workoutPage: AthletePage = {
  path: "/history/workouts/:id",
  async show(visit) {
    const { deps, athlete, id, say } = visit;
    const { history, fields, save } = say.web;
    const workout = await readWorkout(deps, athlete.id, id);
    const lifts = await readLiftHistories(deps, athlete, daysEnding(workout.date, 1));
    const text = asText(athlete, workout);
    const version = versionIdOf(workout) ?? "";
    const rows = text.split("\n").length + SPARE_ROWS;
    const body = (
      <>
        {!isEmpty(workout) && <WorkoutSummary athlete={athlete} workout={workout} lifts={lifts} />}
        {workout.plan?.length ? (
          <Card title={history.statuses.planned}>
            <Lines lines={workout.plan.map(({ line }) => line)} />
          </Card>
        ) : null}
        <Card title={say.web.edit}>
          <Form action="edit">
            {/* Never the refused form's: having seen the workout as it is now, the athlete may save again. */}
            <input type="hidden" name="version" value={version} />
            <Input name="name" label={fields.workoutName} value={workout.name} required />
            <TextArea name="text" label={history.content} value={text} hint={history.editHint} rows={rows} />
            <Submit label={save} />
          </Form>
        </Card>
        <More label={say.web.delete}>
          <ActionButton action="delete" item={version} label={history.deleteWorkout} look="danger" />
        </More>
      </>
    );
    return { ...underHistory(visit, workout.date), title: workout.name, body };
  },
  actions: {
    async edit({ deps, athlete, id, say }, form) {
      const [name, text] = [textIn(form, "name"), textIn(form, "text")];
      // Lines that were not touched are not read again, so a new name can never alter a set.
      const isEdited = text !== asText(athlete, await readWorkout(deps, athlete.id, id));
      await editWorkout(
        deps,
        athlete,
        id,
        parseFields(workoutPatchSchema, { name, text: isEdited ? text : undefined, version: textIn(form, "version") }),
      );
      return { notice: say.liftHistory.saved };
    },
    async delete({ deps, athlete, id, say }, form) {
      const { name, date } = await deleteWorkout(deps, athlete, id, textIn(form, "item"));
      return { to: historyPath(date), notice: say.logging.removed(name, say.common.day(date)) };
    },
  },
};
