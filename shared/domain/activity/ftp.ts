import type { Athlete } from "../athlete/athlete.ts";
import { learnedActions } from "../learning/actions.ts";
import type { Activity } from "./activity.ts";

export type PowerProfile = Pick<Athlete, "ftpW" | "learned">;

/** Functional threshold power: what a rider can hold for about an hour. */
export const ftpOf = (athlete: PowerProfile): number | null =>
  learnedActions(athlete, "ftp").at(-1)?.watts ?? athlete.ftpW;

/** Normalised where any recording has the samples for it, else the average. */
export const ridePowerOf = ({ members, avgPowerW }: Activity): number | undefined =>
  members.find(({ analysis }) => analysis?.power)?.analysis?.power?.normalisedW ?? avgPowerW;
