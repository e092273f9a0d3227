import type { FC } from "hono/jsx";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import { messagesFor } from "../../../../../shared/messages/catalogue.ts";
import { changeSettings, settingsPatchSchema } from "../../../../../shared/services/athletes/profile.ts";
import { useFrame } from "../../frame/context.ts";
import { isTicked, parseFields, textIn, textsIn, valuesIn } from "../../frame/form-input.ts";
import { Card } from "../../parts/blocks.tsx";
import { Checkbox, Form, Input, Select, Submit } from "../../parts/form.tsx";
import {
  DayChips,
  HabitFields,
  LanguageField,
  saveHabits,
  TimezoneField,
  UnitFields,
} from "../../parts/habit-fields.tsx";
import { settingsSection } from "./section.ts";

const About: FC<{ athlete: Athlete }> = ({ athlete }) => {
  const { save, hints } = useFrame().say.web;
  return (
    <Form action="about">
      <div class="pair">
        <Input name="name" value={athlete.name} required />
        <LanguageField athlete={athlete} />
      </div>
      <TimezoneField athlete={athlete} />
      <UnitFields athlete={athlete} />
      {athlete.household !== null && (
        <Checkbox name="allowHouseholdLogging" checked={athlete.allowHouseholdLogging} hint={hints.household} />
      )}
      <Submit label={save} />
    </Form>
  );
};

const Training: FC<{ athlete: Athlete }> = ({ athlete }) => (
  <Form action="training">
    <HabitFields athlete={athlete} />
    <DayChips name="unavailableDays" athlete={athlete} />
    <Checkbox name="lighterFourthWeek" checked={athlete.lighterFourthWeek} />
    <Submit label={useFrame().say.web.save} />
  </Form>
);

const Recovery: FC<{ athlete: Athlete }> = ({ athlete }) => {
  const { hints, settings, save } = useFrame().say.web;
  return (
    <Form action="recovery">
      <div class="pair">
        <Input name="restingHr" type="number" value={athlete.restingHr} />
        <Input name="birthYear" type="number" value={athlete.birthYear} />
      </div>
      <Input name="zoneStartsBpm" value={athlete.zoneStartsBpm?.join(" ")} hint={hints.zoneStartsBpm} />
      <Select name="hrvRule" value={athlete.hrvRule} options={Object.entries(settings.hrvRules)} hint={hints.hrvRule} />
      <Checkbox name="trustRestDays" checked={athlete.trustRestDays} hint={hints.trustRestDays} />
      <Submit label={save} />
    </Form>
  );
};

export const profileSection = settingsSection(
  "profile",
  async ({ athlete, say: { web } }) => (
    <>
      <Card title={web.settings.about}>
        <About athlete={athlete} />
      </Card>
      <Card title={web.settings.training}>
        <Training athlete={athlete} />
      </Card>
      <Card title={web.settings.recovery}>
        <Recovery athlete={athlete} />
      </Card>
    </>
  ),
  {
    async about({ deps, athlete }, form) {
      const patch = parseFields(settingsPatchSchema, {
        ...valuesIn(form, ["language", "timezone", "units", "distanceUnit"]),
        name: textIn(form, "name"),
        allowHouseholdLogging: athlete.household === null ? undefined : isTicked(form, "allowHouseholdLogging"),
      });
      return { notice: messagesFor((await changeSettings(deps, athlete.id, patch)).language).account.saved };
    },
    async training(visit, form) {
      const unavailableDays = textsIn(form, "unavailableDays");
      await saveHabits(visit, form, { unavailableDays, lighterFourthWeek: isTicked(form, "lighterFourthWeek") });
      return { notice: visit.say.account.saved };
    },
    async recovery({ deps, athlete, say }, form) {
      const patch = parseFields(settingsPatchSchema, {
        ...valuesIn(form, ["restingHr", "birthYear", "hrvRule"], null),
        zoneStartsBpm: textIn(form, "zoneStartsBpm").match(/[^\s,;]+/g),
        trustRestDays: isTicked(form, "trustRestDays"),
      });
      await changeSettings(deps, athlete.id, patch);
      return { notice: say.account.saved };
    },
  },
);
