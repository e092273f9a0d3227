import { inspect } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { stravaClient } from "../../shared/platform/strava/client.ts";
import { startStrava } from "../support/strava.ts";
import { daysAgo, MINUTE, startWorld } from "./world.ts";

it("gives up on a call that hangs, with an error that holds no secret", async () => {
  const strava = await startStrava();
  onTestFinished(strava.close);
  strava.interfere(/./, () => new Promise(() => {}), Infinity);
  const {
    STRAVA_CLIENT_ID: clientId,
    STRAVA_CLIENT_SECRET: clientSecret,
    STRAVA_API_URL: apiUrl,
    STRAVA_OAUTH_URL: oauthUrl,
  } = strava.env;
  const client = stravaClient({ clientId, clientSecret, apiUrl, oauthUrl, redirectUri: apiUrl, timeoutMs: 20 });
  for (const call of [client.refresh("old-token"), client.getStreams({ token: "old-token", onHeaders() {} }, "1")].map(
    (one) => one.catch((error) => error),
  )) {
    expect(await call).toMatchObject({ name: "StravaError", code: "unavailable" });
    expect(inspect(await call, { depth: null })).not.toMatch(/old-token|client-secret/);
  }
});

it("loses no rotated token, activity or rating when each write in turn fails, or succeeds unheard", async () => {
  let fault = { inWrites: -1, isApplied: false };
  const { spotter, ann } = await startWorld({
    adapt(deps) {
      const send = async (command) => {
        const isHit = /^(Put|Delete)/.test(command.constructor.name) && fault.inWrites-- === 0;
        const answer = isHit && !fault.isApplied ? null : await deps.table.client.send(command);
        if (isHit) throw new Error("The table is unreachable");
        return answer;
      };
      return { ...deps, table: { ...deps.table, client: { send } as never } };
    },
  });
  const run = ann.account.add(daysAgo(1));
  await ann.connect();
  await ann.patch(`/v1/activities/${(await ann.activities())[0].id}`, { rpe: 9 });

  let round = 0;
  for (let wasHit = true; wasHit; round++) {
    // Each round needs a new token, and moves the activity to another day.
    ann.account.grant!.expiresAtMs = 0;
    const start = daysAgo(2 + round);
    Object.assign(run, { start_date: start, start_date_local: start });
    await ann.account.notify("update", run.id);
    fault = { inWrites: round >> 1, isApplied: round % 2 === 1 };
    spotter.queue.resume();
    await spotter.queue.idle();
    wasHit = fault.inWrites < 0;
    fault.inWrites = -1;
    await spotter.advance(3 * MINUTE);
    expect(await ann.activities()).toMatchObject([{ start, kind: "steady", rpe: 9 }]);
  }
  expect(round).toBeGreaterThan(20);
});
