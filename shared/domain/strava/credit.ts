import type { Activity } from "../activity/activity.ts";
import { unique } from "../lists.ts";

/** What has to be shown beside data that came through Strava's API. */
export interface StravaCredit {
  /** The target of "View on Strava". */
  url: string;
  /** Such as "Garmin Forerunner 945", or "Garmin" when the model is unknown; null for other makers. */
  garmin: string | null;
}

/** Null when no part of the activity came through Strava's API. */
export function stravaCreditOf({ members }: Pick<Activity, "members">): StravaCredit | null {
  const synced = members.find(({ source }) => source === "strava");
  if (!synced) return null;
  const { externalId, device = "" } = synced;
  return { url: `https://www.strava.com/activities/${externalId}`, garmin: /^garmin\b/i.test(device) ? device : null };
}

/** For a report or a chart over many activities: the Garmin devices to name, or null when Strava gave nothing. */
export function stravaCreditOfAll(activities: readonly Pick<Activity, "members">[]): { garmin: string[] } | null {
  const credits = activities.flatMap((activity) => stravaCreditOf(activity) ?? []);
  if (credits.length === 0) return null;
  const devices = unique(credits.flatMap(({ garmin }) => garmin ?? []));
  const models = devices.filter((device) => device.includes(" "));
  return { garmin: models.length > 0 ? models : devices };
}
