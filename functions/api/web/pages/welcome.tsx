import { type Athlete, UNNAMED } from "../../../../shared/domain/athlete/athlete.ts";
import { changeSettings, settingsPatchSchema } from "../../../../shared/services/athletes/profile.ts";
import { isTicked, parseFields, valuesIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card } from "../parts/blocks.tsx";
import { Form, Input, Submit } from "../parts/form.tsx";
import { HabitFields, LanguageField, saveHabits, TimezoneField, UnitFields } from "../parts/habit-fields.tsx";

const nameOf = ({ name }: Athlete): string => (name === UNNAMED ? "" : name);

export const welcomePage: AthletePage = {
  path: "/welcome",
  show: async ({ athlete, language, say: { web } }) => ({
    title: web.welcome.title(nameOf(athlete)),
    lead: web.welcome.lead,
    narrow: true,
    body: (
      <Card>
        <Form action="save">
          <Input name="name" label={web.welcome.name} value={nameOf(athlete)} />
          <div class="pair">
            <LanguageField athlete={{ ...athlete, language }} />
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
      const basics = { ...valuesIn(form, ["name", "language", "timezone", "units", "distanceUnit"]), onboarded: true };
      const patch = parseFields(settingsPatchSchema, basics);
      if (isTicked(form, "skip")) await changeSettings(visit.deps, visit.athlete, patch);
      else await saveHabits(visit, form, basics, patch.distanceUnit ?? visit.athlete.distanceUnit);
      return { to: "/" };
    },
  },
};
