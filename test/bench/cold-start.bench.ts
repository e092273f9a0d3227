import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entryOf } from "../../infra/bundle.ts";
import { median } from "../../shared/domain/numbers.ts";
import { QUEUES } from "../../shared/manifest.ts";
import { VARIABLES } from "../../shared/platform/aws/variables.ts";
import { bundled, startLambda } from "../support/lambda.ts";
import { loopback } from "../support/loopback.ts";
import { startSpotter } from "../support/spotter.ts";
import { connectStrava, startStrava } from "../support/strava.ts";
import { serveTable } from "../support/table-port.ts";
import { addHistory } from "./support/history.ts";
import { reportRatio, timeMs } from "./support/report.ts";

const ROUNDS = 21;

// The bundles read the real clock, so the history has to end today.
const now = new Date().toISOString();
const strava = await startStrava(() => spotter.deps.clock.nowMs());
const spotter = await startSpotter({ now, env: strava.env });
const sqs = await loopback((_request, _body, response) => response.end("{}"));
// A named zone, as most athletes have, whose date is that of UTC.
const me = await spotter.athlete({ timezone: "Atlantic/Reykjavik" });
await addHistory(spotter, me, now.slice(0, 10), 183);
await spotter.admin.post("/v1/admin/strava/subscription");
const account = strava.account();
await connectStrava(me, account);
await spotter.settle();

const sample = (path: string) =>
  JSON.parse(readFileSync(`events/${path}.json`, "utf8").replace("YOUR_TOKEN", me.token));
const logEvent = (round: number) => ({
  ...sample("api/log"),
  body: JSON.stringify({ text: `bench press 80 for ${round + 1}, three sets`, date: now.slice(0, 10) }),
});
const stravaEvent = (round: number) => {
  const event = sample("strava-webhook/activity-created");
  const ids = { object_id: round + 1, owner_id: Number(account.id), subscription_id: Number(strava.subscription!.id) };
  return {
    ...event,
    rawPath: new URL(strava.subscription!.callback_url).pathname,
    body: JSON.stringify({ ...JSON.parse(event.body), ...ids }),
  };
};

const tablePort = await serveTable(spotter.storage);
const env = {
  SPOTTER_PUBLIC_URL: spotter.url,
  AWS_ENDPOINT_URL_DYNAMODB: tablePort.url,
  AWS_ENDPOINT_URL_SQS: sqs.url,
  [VARIABLES.table]: spotter.deps.table.name,
  ...Object.fromEntries(Object.keys(QUEUES).map((name) => [VARIABLES.queue(name), `${sqs.url}/1/${name}`])),
};
const subjects = [
  { entry: join(import.meta.dirname, "support/baseline-function.ts"), event: logEvent, says: "$metadata" },
  { entry: entryOf("api"), event: logEvent, says: '"status":"logged"' },
  { entry: entryOf("strava-webhook"), event: stravaEvent, says: "accepted" },
].map((subject) => ({ ...subject, code: bundled(subject.entry), ownMs: [], totalMs: [] }));

for (let round = 0; round < ROUNDS; round++) {
  for (const subject of subjects) {
    const spawnedMs = performance.now();
    const lambda = startLambda(subject.code.folder, env);
    const { loadMs } = await lambda.loaded;
    const answerMs = await timeMs(async () => {
      const { body } = await lambda.invoke(subject.event(round));
      assert(body.includes(subject.says), body);
    });
    subject.totalMs.push(performance.now() - spawnedMs);
    subject.ownMs.push(loadMs + answerMs);
    lambda.stop();
  }
  for (const { id } of await me.list("/v1/workouts", { from: now.slice(0, 10) })) await me.delete(`/v1/workouts/${id}`);
}

const [baseline, api, webhook] = subjects.map(({ totalMs }) => median(totalMs));
reportRatio("POST /v1/log", api, baseline, "ms", 2);
reportRatio("Strava webhook", webhook, baseline, "ms", 1.25);
console.log(
  `         without Node's own start: ${subjects.map(({ ownMs }) => median(ownMs).toFixed(0)).join(", ")} ms (baseline, log, webhook)`,
);

for (const { code } of subjects) code.remove();
sqs.close();
tablePort.close();
await Promise.all([spotter.close(), strava.close()]);
