import { expect, onTestFinished } from "vitest";
import { type SpotterOptions, startSpotter } from "../support/spotter.ts";
import { connectStrava, startStrava } from "../support/strava.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

const NOW = "2026-06-01T12:01:00Z";

/** The start of an activity, `days` before the test began. */
export const daysAgo = (days: number) => new Date(Date.parse("2026-06-01T07:00:00Z") - days * DAY).toISOString();

/** A Spotter and a Strava of the test's own, since the limits and the subscription are shared by all athletes. */
export async function startWorld({ subscribe = true, ...options }: SpotterOptions & { subscribe?: boolean } = {}) {
  const strava = await startStrava(() => spotter.deps.clock.nowMs());
  const spotter = await startSpotter({ now: NOW, ...options, env: { ...strava.env, ...options.env } });
  onTestFinished(async () => {
    await Promise.all([spotter.close(), strava.close()]);
    const logged = JSON.stringify(spotter.logs);
    expect(strava.secrets.filter((secret) => logged.includes(secret))).toEqual([]);
  });
  if (subscribe) await spotter.admin.post("/v1/admin/strava/subscription");

  async function person(profile?: Record<string, unknown>) {
    const athlete = await spotter.athlete(profile);
    const account = strava.account();
    return {
      ...athlete,
      account,
      activities: () => athlete.list("/v1/activities"),
      status: () => athlete.get("/v1/strava"),
      async connect(scope?: string) {
        const answer = await connectStrava(athlete, account, scope);
        await spotter.settle();
        return answer;
      },
    };
  }

  /** The requests that reach Strava while `action` runs. */
  async function requestsDuring(action: () => Promise<unknown>) {
    const from = strava.requests.length;
    await action();
    return strava.requests.slice(from);
  }

  return { spotter, strava, person, requestsDuring, ann: await person() };
}
