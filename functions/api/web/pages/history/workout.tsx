import { daysEnding, laterOf, widen } from "../../../../../shared/domain/calendar.ts";
import { inUnits } from "../../../../../shared/domain/lifting/in-units.ts";
import { isEmpty } from "../../../../../shared/domain/lifting/workout.ts";
import { withCurrentNames, workoutNameIn } from "../../../../../shared/messages/logging/names.ts";
import { readDays } from "../../../../../shared/services/facts/training.ts";
import { asText } from "../../../../../shared/services/workouts/as-text.ts";
import { readLiftHistories } from "../../../../../shared/services/workouts/history.ts";
import { readVoice } from "../../../../../shared/services/workouts/names.ts";
import { versionIdOf } from "../../../../../shared/services/workouts/workout-ids.ts";
import {
  deleteWorkout,
  editWorkout,
  readWorkout,
  workoutPatchSchema,
} from "../../../../../shared/services/workouts/workouts.ts";
import { parseFields, textIn, valuesIn } from "../../frame/form-input.ts";
import type { AthletePage } from "../../frame/page.ts";
import { Card, Lines, More } from "../../parts/blocks.tsx";
import { ActivityRow, workoutPath } from "../../parts/day-rows.tsx";
import { ActionButton, Form, Input, Submit, TextArea } from "../../parts/form.tsx";
import { historyPath, underHistory } from "./paths.ts";
import { WorkoutSummary } from "./workout-summary.tsx";

const SPARE_ROWS = 2;

export const workoutPage: AthletePage = {
  path: "/history/workouts/:id",
  async show(visit) {
    const { deps, athlete, id, say } = visit;
    const { history, fields, save } = say.web;
    const stored = await readWorkout(deps, athlete.id, id);
    const day = daysEnding(stored.date, 1);
    const [voice, lifts, { days, activities }] = await Promise.all([
      readVoice(deps, athlete),
      readLiftHistories(deps, athlete, day),
      readDays(deps, athlete, widen(day, 1)),
    ]);
    const workout = inUnits(withCurrentNames(voice, stored), athlete);
    const entries = days.flatMap((each) => each.entries).filter(({ workoutId }) => workoutId === id);
    const recorded = activities.filter((activity) => entries.some(({ activityId }) => activityId === activity.id));
    const text = asText(voice, stored);
    const version = versionIdOf(stored) ?? "";
    const rows = text.split("\n").length + SPARE_ROWS;
    const body = (
      <>
        {!isEmpty(workout) && <WorkoutSummary voice={voice} workout={workout} lifts={lifts} />}
        {recorded.length > 0 && (
          <Card title={history.recorded}>
            <ul class="rows">
              {recorded.map((activity) => (
                <ActivityRow voice={voice} activity={activity} />
              ))}
            </ul>
          </Card>
        )}
        {workout.plan?.length ? (
          <Card title={history.statuses.planned}>
            <Lines lines={workout.plan.map(({ line }) => line)} />
          </Card>
        ) : null}
        <Card title={say.web.edit}>
          <Form action="edit">
            {/* Never the refused form's: having seen the workout as it is now, the athlete may save again. */}
            <input type="hidden" name="version" value={version} />
            <div class="pair">
              <Input name="name" label={fields.workoutName} value={workout.name} required />
              <Input
                name="date"
                type="date"
                value={workout.date}
                max={workout.status === "done" ? laterOf(visit.today, workout.date) : undefined}
                required
              />
            </div>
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
      const [voice, stored] = await Promise.all([readVoice(deps, athlete), readWorkout(deps, athlete.id, id)]);
      const [name, text] = [textIn(form, "name"), textIn(form, "text")];
      // What was not touched is not read again, so a new name can never alter a set.
      const patch = parseFields(workoutPatchSchema, {
        ...valuesIn(form, ["date"]),
        name: name === workoutNameIn(say, stored.name) ? undefined : name,
        text: text === asText(voice, stored) ? undefined : text,
        version: textIn(form, "version"),
      });
      const saved = await editWorkout(deps, athlete, id, patch);
      const moved = saved.date !== stored.date && say.web.history.moved(say.common.day(saved.date));
      return { to: workoutPath(saved.id), notice: moved || say.liftHistory.saved };
    },
    async delete({ deps, athlete, id, say }, form) {
      const { name, date } = await deleteWorkout(deps, athlete, id, textIn(form, "item"));
      return { to: historyPath(date), notice: say.logging.removed(workoutNameIn(say, name), say.common.day(date)) };
    },
  },
};
