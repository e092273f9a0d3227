import { daysEnding, type LocalDate } from "../../../../domain/calendar.ts";
import { TEMPLATE_IDS } from "../../../../domain/lifting/programme.ts";
import { RECENT_DAYS } from "../../../../domain/lifting/progression/start.ts";
import type { Meaning } from "../../../../domain/speech/intent.ts";
import { type Lifting, loadsSet, programmeStarted } from "../../../workouts/programme-decisions.ts";
import { type Outcome, onlySaid } from "../outcome.ts";
import type { Scene } from "../scene.ts";
import type { World } from "../world.ts";

/** The conversation keeps the programme as it was and as it became, for "undo". */
const MOST_PROGRAMME_CHARS = 40_000;

export function takeProgramme(
  world: World,
  scene: Scene,
  today: LocalDate,
  { command }: Extract<Meaning, { kind: "programme" }>,
): Outcome {
  const { athlete, context, voice } = scene;
  const say = voice.say.programme;
  if (command.kind === "unknown")
    return onlySaid(scene, say.whichOne(TEMPLATE_IDS.map((id) => say.templates[id].name)));
  const { programme, standing } = world.background(athlete.id, today);
  if (JSON.stringify(programme).length > MOST_PROGRAMME_CHARS) return onlySaid(scene, say.changeOnPage);
  const recent = world.workouts(athlete.id, daysEnding(today, RECENT_DAYS));
  const lifting: Lifting = { athlete, names: context.names, today, programme, standing, recent };
  const loads = command.loads.map(({ exerciseId, load, unit }) => ({
    exerciseId,
    load,
    unit: unit ?? context.exerciseUnits?.get(exerciseId) ?? context.unit,
  }));
  // Of the built-in programmes only 5/3/1 has a training max.
  const template =
    command.kind === "start" ? command.template : command.kind === "max" && !programme ? "531" : undefined;
  const isOn = template === programme?.template && !(command.kind === "start" && command.isAfresh);
  if (template && !isOn) {
    const { lines, changes } = programmeStarted(lifting, template, loads);
    return { ...onlySaid(scene, ...lines, programme && say.undoHint), changes };
  }
  if (!programme) return onlySaid(scene, say.noneYet);
  if (template && loads.length === 0) return onlySaid(scene, say.alreadyOn(say.templates[template].name));
  const { lines, changes } = loadsSet({ ...lifting, programme }, loads, command.kind === "max");
  return { ...onlySaid(scene, ...lines), changes };
}
