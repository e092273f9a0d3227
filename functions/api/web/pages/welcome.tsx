import { changeSettings, settingsPatchSchema } from "../../../../shared/services/athletes/profile.ts";
import { isTicked, parseFields, valuesIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card } from "../parts/blocks.tsx";
import { Form, Submit } from "../parts/form.tsx";
import { HabitFields, LanguageField, saveHabits, TimezoneField, UnitFields } from "../parts/habit-fields.tsx";

export const welcomePage: AthletePage = {
  path: "/welcome",
  show: async ({ athlete, say: { web } }) => ({
    title: web.welcome.title(athlete.name),
    lead: web.welcome.lead,
    narrow: true,
    body: (
      <Card>
        <Form action="save">
          <div class="pair">
            <LanguageField athlete={athlete} />
            <div data-guess-zone>
              <TimezoneField athlete={athlete} />
            </div>
          </div>
          <UnitFields athlete={athlete} />
          <HabitFields athlete={athlete} unitLabel={web.welcome.distanceUnit} />
          <Submit label={web.welcome.save} />
          <Submit name="skip" value="on" label={web.welcome.skip} look="quiet" />
        </Form>
      </Card>
    ),
  }),
  actions: {
    async save(visit, form) {
      // Skipping leaves the questions out, but a wrong zone or unit would misread the first workout.
      const basics = { ...valuesIn(form, ["language", "timezone", "units", "distanceUnit"]), onboarded: true };
      if (isTicked(form, "skip")) {
        await changeSettings(visit.deps, visit.athlete, parseFields(settingsPatchSchema, basics));
      } else await saveHabits(visit, form, basics);
      return { to: "/" };
    },
  },
};
