// The settings that a new account is asked for, which the profile shows too.

import type { FC } from "hono/jsx";
import * as z from "zod";
import { type Athlete, LANGUAGES } from "../../../../shared/domain/athlete/athlete.ts";
import { WEEKDAYS } from "../../../../shared/domain/calendar.ts";
import { withSettingsInForce } from "../../../../shared/domain/learning/settings.ts";
import { unique } from "../../../../shared/domain/lists.ts";
import { round } from "../../../../shared/domain/numbers.ts";
import { type DistanceUnit, fromKm, toKm } from "../../../../shared/domain/units.ts";
import { type Messages, messagesFor } from "../../../../shared/messages/catalogue.ts";
import { capitalised } from "../../../../shared/messages/coaching/voice.ts";
import { changeSettings, settingsPatchSchema } from "../../../../shared/services/athletes/profile.ts";
import { setBaseVolume } from "../../../../shared/services/coaching/plan-changes.ts";
import { numeric } from "../../../../shared/services/input.ts";
import { useFrame } from "../frame/context.ts";
import { parseFields, textsIn, valuesIn } from "../frame/form-input.ts";
import type { AthleteVisit } from "../frame/page.ts";
import { Chips, Input, type Options, Select } from "./form.tsx";

const distanceSchema = z.object({ usualWeeklyKm: numeric(z.number()).nullable() });

const usualDistanceOf = ({ usualWeeklyKm, distanceUnit }: Athlete): number | null =>
  usualWeeklyKm && round(fromKm(usualWeeklyKm, distanceUnit), 1);

export const weekdayOptions = ({ common }: Messages): Options =>
  WEEKDAYS.map((day) => [day, capitalised(common.weekdays[day])]);

export const DayChips: FC<{ name: "liftingDays" | "unavailableDays"; athlete: Athlete }> = ({ name, athlete }) => {
  const { shortWeekdays } = useFrame().say.email;
  return (
    <Chips
      name={name}
      values={athlete[name]}
      options={WEEKDAYS.map((day, index) => [day, shortWeekdays[index] ?? day])}
    />
  );
};

export const TimezoneField: FC<{ athlete: Athlete }> = ({ athlete: { timezone } }) => {
  const zones = unique(["UTC", timezone, ...Intl.supportedValuesOf("timeZone")]).sort();
  return <Select name="timezone" value={timezone} options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])} />;
};

export const LanguageField: FC<{ athlete: Athlete }> = ({ athlete }) => (
  <Select
    name="language"
    value={athlete.language}
    options={LANGUAGES.map((language) => [language, messagesFor(language).web.languageName])}
  />
);

export const UnitFields: FC<{ athlete: Athlete }> = ({ athlete }) => {
  const { units } = useFrame().say.web;
  const optionsOf = (...names: (keyof typeof units)[]): Options => names.map((name) => [name, units[name]]);
  return (
    <div class="pair">
      <Select name="units" value={athlete.units} options={optionsOf("kg", "lb")} />
      <Select name="distanceUnit" value={athlete.distanceUnit} options={optionsOf("km", "mi")} />
    </div>
  );
};

/** `unitLabel` is for a form in which the unit of distance is chosen too. */
export const HabitFields: FC<{ athlete: Athlete; unitLabel?: string }> = ({ athlete, unitLabel }) => {
  const { say } = useFrame();
  const { fields, hints, units, noPreference } = say.web;
  return (
    <>
      <Input name="maxHr" type="number" value={athlete.maxHr} hint={hints.maxHr} />
      <Input
        name="usualWeeklyKm"
        type="number"
        label={`${fields.usualWeeklyKm}, ${unitLabel ?? units[athlete.distanceUnit]}`}
        value={usualDistanceOf(athlete)}
        hint={hints.usualWeeklyKm}
      />
      <DayChips name="liftingDays" athlete={athlete} />
      <Select name="longRunDay" value={athlete.longRunDay} options={[["", noPreference], ...weekdayOptions(say)]} />
    </>
  );
};

/** Saves the habit fields together with `others`, or none of them. The distance was typed in `distanceUnit`. Gives the notice. */
export async function saveHabits(
  { deps, athlete }: AthleteVisit,
  form: FormData,
  others: object,
  distanceUnit: DistanceUnit,
): Promise<string> {
  const distance = parseFields(distanceSchema, valuesIn(form, ["usualWeeklyKm"], null)).usualWeeklyKm;
  const { usualWeeklyKm = null, ...patch } = parseFields(settingsPatchSchema, {
    ...others,
    ...valuesIn(form, ["maxHr", "longRunDay"], null),
    liftingDays: textsIn(form, "liftingDays"),
    usualWeeklyKm: distance && round(toKm(distance, distanceUnit), 2),
  });
  const saved = await changeSettings(deps, athlete, patch);
  // Stating the distance starts the base volume afresh, which saving another setting or unit must not do.
  if (distance === usualDistanceOf(withSettingsInForce(athlete))) return saved.reply;
  return `${saved.reply} ${(await setBaseVolume(deps, saved.athlete, usualWeeklyKm)).reply}`;
}
