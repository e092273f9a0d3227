import type { FC } from "hono/jsx";
import { Refusal } from "../../../../shared/services/refusal.ts";
import {
  deleteProgramme,
  programmeInputSchema,
  readProgramme,
  saveProgramme,
} from "../../../../shared/services/workouts/plans.ts";
import { useFrame } from "../frame/context.ts";
import { isTicked, parseFields, textIn, textsIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card, More } from "../parts/blocks.tsx";
import { ActionButton, Checkbox, Form, Input, Submit, TextArea } from "../parts/form.tsx";

const MIN_ROWS = 4;

const WorkoutFields: FC<{ index: number; name: string; lines: string[] }> = ({ index, name, lines }) => {
  const say = useFrame().say.web.programme;
  const rows = Math.max(MIN_ROWS, lines.length + 1);
  return (
    <Card title={name ? undefined : say.another}>
      <Input name="workoutName" index={index} value={name} placeholder={say.nameExample} />
      <TextArea name="lines" index={index} value={lines.join("\n")} placeholder={say.linesExample} rows={rows} />
    </Card>
  );
};

function workoutsIn(form: FormData): Map<string, string> {
  const lines = textsIn(form, "lines");
  const workouts = new Map<string, string>();
  for (const [index, typed] of textsIn(form, "workoutName").entries()) {
    const [name, text = ""] = [typed.trim(), lines[index]?.trim()];
    if (workouts.has(name)) throw new Refusal("invalid", (say) => say.plans.nameTwice(name));
    if (name) workouts.set(name, text);
    else if (text) throw new Refusal("invalid", (say) => say.web.programme.needsName);
  }
  if (workouts.size === 0) throw new Refusal("invalid", (say) => say.web.programme.needsName);
  return workouts;
}

export const programmePage: AthletePage = {
  path: "/programme",
  async show({ deps, athlete, say: { web } }) {
    const say = web.programme;
    const programme = await readProgramme(deps, athlete);
    const workouts = Object.entries(programme?.workouts ?? {});
    // An order that only repeats the page's is left empty, so that an added or renamed workout joins it by itself.
    const rotation = programme?.rotation.join("\n") ?? "";
    const ownOrder = rotation === workouts.map(([name]) => name).join("\n") ? "" : rotation;
    const body = (
      <>
        <Form action="save">
          {workouts.map(([name, lines], index) => (
            <WorkoutFields index={index} name={name} lines={lines} />
          ))}
          <WorkoutFields index={workouts.length} name="" lines={[]} />
          <Card>
            <TextArea
              name="rotation"
              value={ownOrder}
              hint={say.rotationHint}
              rows={Math.max(2, ownOrder.split("\n").length)}
            />
            <Checkbox name="usesRpe" checked={programme?.usesRpe ?? false} />
            <Submit label={web.save} />
            <p class="muted small">{say.afterSaving}</p>
          </Card>
        </Form>
        {programme && (
          <More label={web.delete}>
            <ActionButton action="delete" label={say.delete} look="danger" />
          </More>
        )}
      </>
    );
    return {
      title: say.title,
      lead: say.lead,
      tab: "plan",
      back: { href: "/plan", label: web.tabs.plan },
      narrow: true,
      body,
    };
  },
  actions: {
    async save({ deps, athlete }, form) {
      const workouts = workoutsIn(form);
      const input = parseFields(programmeInputSchema, {
        workouts: Object.fromEntries(workouts),
        rotation: textIn(form, "rotation").trim() || [...workouts.keys()],
        usesRpe: isTicked(form, "usesRpe"),
      });
      return { notice: (await saveProgramme(deps, athlete, input)).reply };
    },
    async delete({ deps, athlete, say }) {
      await deleteProgramme(deps, athlete);
      return { notice: say.plans.programmeDeleted };
    },
  },
};
