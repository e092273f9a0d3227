import type { FC } from "hono/jsx";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import { withSettingsInForce } from "../../../../../shared/domain/learning/settings.ts";
import { BAR, LOAD_STEP } from "../../../../../shared/domain/lifting/limits.ts";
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
        <>
          <Checkbox name="allowHouseholdLogging" checked={athlete.allowHouseholdLogging} hint={hints.household} />
          <Checkbox name="sharesRecords" checked={athlete.sharesRecords} />
        </>
      )}
      <Submit label={save} />
    </Form>
  );
};

const Training: FC<{ athlete: Athlete }> = ({ athlete }) => (
  <Form action="training">
    <HabitFields athlete={athlete} />
    <DayChips name="unavailableDays" athlete={athlete} />
    <div class="pair">
      <Input name="barLoad" type="number" value={athlete.barLoad} placeholder={String(BAR[athlete.units])} />
      <Input name="loadStep" type="number" value={athlete.loadStep} placeholder={String(LOAD_STEP[athlete.units])} />
    </div>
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
      <Input name="ftpW" type="number" value={athlete.ftpW} />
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
        <About athlete={withSettingsInForce(athlete)} />
      </Card>
      <Card title={web.settings.training}>
        <Training athlete={withSettingsInForce(athlete)} />
      </Card>
      <Card title={web.settings.recovery}>
        <Recovery athlete={withSettingsInForce(athlete)} />
      </Card>
    </>
  ),
  {
    async about({ deps, athlete }, form) {
      const patch = parseFields(settingsPatchSchema, {
        ...valuesIn(form, ["language", "timezone", "units", "distanceUnit"]),
        name: textIn(form, "name"),
        allowHouseholdLogging: athlete.household === null ? undefined : isTicked(form, "allowHouseholdLogging"),
        sharesRecords: isTicked(form, "sharesRecords"),
      });
      return { notice: (await changeSettings(deps, athlete, patch)).reply };
    },
    async training(visit, form) {
      const unavailableDays = textsIn(form, "unavailableDays");
      return {
        notice: await saveHabits(visit, form, {
          unavailableDays,
          ...valuesIn(form, ["barLoad", "loadStep"], null),
          lighterFourthWeek: isTicked(form, "lighterFourthWeek"),
        }),
      };
    },
    async recovery({ deps, athlete }, form) {
      const patch = parseFields(settingsPatchSchema, {
        ...valuesIn(form, ["restingHr", "birthYear", "ftpW", "hrvRule"], null),
        zoneStartsBpm: textIn(form, "zoneStartsBpm").match(/[^\s,;]+/g),
        trustRestDays: isTicked(form, "trustRestDays"),
      });
      return { notice: (await changeSettings(deps, athlete, patch)).reply };
    },
  },
);
