import { changeSettings } from "../../../../shared/services/athletes/profile.ts";
import { valuesIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card } from "../parts/blocks.tsx";
import { ActionButton, Form, Submit } from "../parts/form.tsx";
import { HabitFields, saveHabits, TimezoneField } from "../parts/habit-fields.tsx";

export const welcomePage: AthletePage = {
  path: "/welcome",
  show: async ({ athlete, say: { web } }) => ({
    title: web.welcome.title(athlete.name),
    lead: web.welcome.lead,
    narrow: true,
    body: (
      <>
        <Card>
          <Form action="save">
            <HabitFields athlete={athlete} />
            <div data-guess-zone>
              <TimezoneField athlete={athlete} />
            </div>
            <Submit label={web.welcome.save} />
          </Form>
        </Card>
        <ActionButton action="skip" label={web.welcome.skip} look="quiet" />
      </>
    ),
  }),
  actions: {
    async save(visit, form) {
      await saveHabits(visit, form, { ...valuesIn(form, ["timezone"]), onboarded: true });
      return { to: "/" };
    },
    async skip({ deps, athlete }) {
      await changeSettings(deps, athlete.id, { onboarded: true });
      return { to: "/" };
    },
  },
};
