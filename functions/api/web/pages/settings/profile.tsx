import type { FC } from "hono/jsx";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import { withSettingsInForce } from "../../../../../shared/domain/learning/settings.ts";
import { BAR, LOAD_STEP } from "../../../../../shared/domain/lifting/limits.ts";
import { useFrame } from "../../frame/context.ts";
import { isTicked, textIn, textsIn, valuesIn } from "../../frame/form-input.ts";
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
  const { hints } = useFrame().say.web;
  return (
    <>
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
    </>
  );
};

const Training: FC<{ athlete: Athlete }> = ({ athlete }) => (
  <>
    <HabitFields athlete={athlete} />
    <DayChips name="unavailableDays" athlete={athlete} />
    <div class="pair">
      <Input name="barLoad" type="number" value={athlete.barLoad} placeholder={String(BAR[athlete.units])} />
      <Input name="loadStep" type="number" value={athlete.loadStep} placeholder={String(LOAD_STEP[athlete.units])} />
    </div>
    <Checkbox name="lighterFourthWeek" checked={athlete.lighterFourthWeek} />
  </>
);

const Recovery: FC<{ athlete: Athlete }> = ({ athlete }) => {
  const { hints, settings } = useFrame().say.web;
  return (
    <>
      <div class="pair">
        <Input name="restingHr" type="number" value={athlete.restingHr} />
        <Input name="birthYear" type="number" value={athlete.birthYear} />
      </div>
      <Input name="ftpW" type="number" value={athlete.ftpW} />
      <Input name="zoneStartsBpm" value={athlete.zoneStartsBpm?.join(" ")} hint={hints.zoneStartsBpm} />
      <Select name="hrvRule" value={athlete.hrvRule} options={Object.entries(settings.hrvRules)} hint={hints.hrvRule} />
      <Checkbox name="trustRestDays" checked={athlete.trustRestDays} hint={hints.trustRestDays} />
    </>
  );
};

/** One form, so that any of its buttons saves all that was typed. */
export const profileSection = settingsSection(
  "profile",
  async ({ athlete, say: { web } }) => (
    <Form action="save">
      {(
        [
          [web.settings.about, About],
          [web.settings.training, Training],
          [web.settings.recovery, Recovery],
        ] as const
      ).map(([title, Fields]) => (
        <Card title={title}>
          <Fields athlete={withSettingsInForce(athlete)} />
          <Submit label={web.save} />
        </Card>
      ))}
    </Form>
  ),
  {
    async save(visit, form) {
      const { athlete } = visit;
      // The bar and the step were shown in the old unit. Left as they were, they go back to the new unit's usual ones.
      const gym = (["barLoad", "loadStep"] as const).filter(
        (name) => textIn(form, "units") === athlete.units || textIn(form, name) !== String(athlete[name] ?? ""),
      );
      const notice = await saveHabits(
        visit,
        form,
        {
          ...valuesIn(form, ["language", "timezone", "units", "distanceUnit"]),
          ...valuesIn(form, [...gym, "restingHr", "birthYear", "ftpW", "hrvRule"], null),
          name: textIn(form, "name"),
          allowHouseholdLogging: athlete.household === null ? undefined : isTicked(form, "allowHouseholdLogging"),
          sharesRecords: isTicked(form, "sharesRecords"),
          unavailableDays: textsIn(form, "unavailableDays"),
          lighterFourthWeek: isTicked(form, "lighterFourthWeek"),
          zoneStartsBpm: textIn(form, "zoneStartsBpm").match(/[^\s,;]+/g),
          trustRestDays: isTicked(form, "trustRestDays"),
        },
        athlete.distanceUnit,
      );
      return { notice };
    },
  },
);
