import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME } from "../../domain/calendar.ts";
import { areSameAims } from "../../domain/coaching/goal/goal.ts";
import type { Change, ChangeOf } from "../../domain/conversation/change.ts";
import { adjustmentsAfter, aliasesAfter, breaksAfter } from "../../domain/conversation/effects.ts";
import { isOverruledBy } from "../../domain/learning/settings.ts";
import { isSameProgramme } from "../../domain/lifting/programme.ts";
import { updateAthlete } from "../../store/athletes.ts";
import { updateAdjustments, updateAims, updateBreaks } from "../../store/coaching.ts";
import { updateAliases } from "../../store/exercises.ts";
import { exchangeHrvFacts, withdrawHrvReading } from "../../store/hrv.ts";
import { updateProgramme } from "../../store/programme.ts";
import { annotateRecording } from "../../store/recordings.ts";
import type { CoreDeps } from "../deps.ts";
import { saveHrv } from "../facts/hrv.ts";
import { applyLearning } from "../learning/apply.ts";
import { wakeLearning } from "../learning/note.ts";
import { revokeOverruled } from "../learning/overrule.ts";
import { notePlanChanged } from "../sources/requests.ts";
import { keepingIndex } from "../workouts/lift-index.ts";
import { addMissingExercises } from "../workouts/names.ts";

async function applyHrv(deps: CoreDeps, athlete: Athlete, { date, metric, source, after }: ChangeOf<"hrv">) {
  if (after === null) return withdrawHrvReading(deps.table, athlete.id, { date, metric, source }, null);
  await saveHrv(deps, athlete, { date, metric, source, hrvMs: after }, null);
}

async function applyProgramme(
  deps: CoreDeps,
  { id }: Athlete,
  { before, after }: ChangeOf<"programme">,
): Promise<boolean> {
  const write = () =>
    updateProgramme(deps.table, id, (current) => (isSameProgramme(current, before) ? after : current));
  return isSameProgramme(
    await keepingIndex(deps, id, after ? (after.from ?? ALL_TIME.from) : ALL_TIME.to, write),
    after,
  );
}

async function storeFtp(deps: CoreDeps, athlete: Athlete, ftpW: number | null): Promise<void> {
  await revokeOverruled(deps, athlete, (action) => isOverruledBy({ ftpW }, action));
  await updateAthlete(deps.table, athlete.id, (current) => ({ ...current, ftpW }));
}

const MOVES_RUNS: readonly Change["kind"][] = ["breaks", "adjustments", "aims", "programme", "hrv", "hrvDay"];

export async function applyOther(
  deps: CoreDeps,
  athlete: Athlete,
  change: Exclude<Change, { kind: "workout" | "dictation" | "waiting" | "indexing" }>,
): Promise<boolean> {
  const { table } = deps;
  if (MOVES_RUNS.includes(change.kind)) await notePlanChanged(deps, athlete.id);
  switch (change.kind) {
    case "breaks":
      await updateBreaks(table, change.athleteId, (breaks) => breaksAfter(breaks, change));
      return true;
    case "adjustments":
      await updateAdjustments(table, athlete.id, (all) => adjustmentsAfter(all, change));
      return true;
    case "aims": {
      const aims = await updateAims(table, athlete.id, (now) => (areSameAims(now, change.before) ? change.after : now));
      return areSameAims(aims, change.after);
    }
    case "ftp":
      await storeFtp(deps, athlete, change.after);
      return true;
    case "programme":
      return applyProgramme(deps, athlete, change);
    case "learning":
      await wakeLearning(deps, athlete.id);
      return true;
    case "aliases":
      await updateAliases(table, athlete.id, (aliases) => aliasesAfter(aliases, change));
      return true;
    case "exercises":
      await addMissingExercises(deps, athlete, change.added);
      return true;
    case "hrv":
      await applyHrv(deps, athlete, change);
      return true;
    case "hrvDay":
      await exchangeHrvFacts(table, athlete.id, change.before, change.after);
      return true;
    case "rating":
      await annotateRecording(table, athlete.id, change.recording, (note) => ({
        ...note,
        rpe: change.after ?? undefined,
      }));
      return true;
    default:
      return applyLearning(deps, athlete, change);
  }
}
