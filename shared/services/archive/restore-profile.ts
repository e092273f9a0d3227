import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { DEFAULT_SETTINGS, householdIdOf, settingsSchema } from "../../domain/athlete/athlete.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { type HouseholdTable, mergesOf } from "../../domain/lifting/household-table.ts";
import type { Tally } from "../../domain/upload/upload.ts";
import { UnreadableFile } from "../../formats/format.ts";
import { getAthlete } from "../../store/athletes.ts";
import { updateHouseholdTable } from "../../store/exercises.ts";
import { KEYS } from "../../store/keys.ts";
import { joinByKey } from "../../store/portable-joins.ts";
import { queryItems } from "../../store/queries.ts";
import { noteRestoral, type RestoralEntry } from "../../store/restorals.ts";
import { settingsPatchSchema, storeSettings } from "../athletes/profile.ts";
import type { Deps } from "../deps.ts";
import type { Import } from "../uploads/save-found.ts";
import { withProblems } from "../uploads/tally.ts";
import type { ArchiveHeader } from "./layout.ts";
import { hashOf } from "./restore-records.ts";

export const SETTING = "setting";

const asMap = (settings: object): Map<string, unknown> => new Map(Object.entries(settings));

function joinedTables(
  ours: HouseholdTable,
  { exercises: theirs, athlete }: ArchiveHeader,
  athleteId: string,
): HouseholdTable {
  const merges = mergesOf(theirs, athlete.id).map((merge) => ({ ...merge, athleteId }));
  return {
    exercises: joinByKey(ours.exercises, theirs.exercises, ({ id }) => id).all,
    aliases: joinByKey(ours.aliases, theirs.aliases, ({ name }) => foldName(name)).all,
    merges: joinByKey(ours.merges, theirs.merges, ({ from }) => from).all,
    ownMerges: joinByKey(ours.ownMerges ?? [], merges, (merge) => `${merge.athleteId} ${merge.from}`).all,
  };
}

/** An account that holds no training takes every setting. One that does keeps those that were chosen here. */
export async function restoreProfile(run: Import, header: ArchiveHeader, step: number, tally: Tally): Promise<Tally> {
  const { deps, athlete, upload, say } = run;
  const theirs = settingsPatchSchema.safeParse(settingsSchema.parse(header.athlete)).data;
  if (!theirs) throw new UnreadableFile(say.archive.damaged);
  const isUsed = !(await queryItems(deps.table, KEYS.day.all(athlete.id), { pageSize: 1 }).next()).done;
  const [ours, defaults] = [asMap(athlete), asMap(DEFAULT_SETTINGS)];
  const isDefault = (name: string, value: unknown): boolean => isDeepStrictEqual(value, defaults.get(name));
  const differing = [...asMap(theirs)].filter(
    ([name, value]) =>
      !isDeepStrictEqual(value, ours.get(name)) && (name !== "name" || header.athlete.id === athlete.id),
  );
  const isChosenHere = ([name]: [string, unknown]): boolean => isUsed && !isDefault(name, ours.get(name));
  const taken = differing.filter((setting) => !isChosenHere(setting));
  const entries = taken.map(([key, after]) => ({
    type: SETTING,
    key,
    before: ours.get(key),
    after,
    afterHash: hashOf(after),
  }));
  await noteRestoral(deps.table, athlete.id, upload.id, step, entries);
  await storeSettings(deps, athlete.id, Object.fromEntries(taken));
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => joinedTables(table, header, athlete.id));

  const labels = asMap(say.web.fields);
  const contested = differing.filter((setting) => isChosenHere(setting) && !isDefault(...setting));
  return withProblems(
    tally,
    contested.map(([name, value]) => ({
      where: z.string().catch(name).parse(labels.get(name)),
      message: say.archive.settingStays(typeof value === "object" ? JSON.stringify(value) : String(value)),
    })),
  );
}

/** A setting that has been changed since stays. */
export async function takeBackSettings(
  deps: Deps,
  athleteId: string,
  entries: readonly RestoralEntry[],
): Promise<void> {
  const now = asMap((await getAthlete(deps.table, athleteId)) ?? {});
  const untouched = entries.filter(({ key, after }) => isDeepStrictEqual(now.get(key), after));
  await storeSettings(deps, athleteId, Object.fromEntries(untouched.map(({ key, before }) => [key, before])));
}
