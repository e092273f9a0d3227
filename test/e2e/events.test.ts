import { readdirSync, readFileSync } from "node:fs";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { invokeLocally } from "../../cli/local/invoke.ts";
import { entryOf } from "../../infra/bundle.ts";
import { FUNCTIONS, QUEUES } from "../../shared/manifest.ts";
import { VARIABLES } from "../../shared/platform/aws/variables.ts";
import { updateSubscription } from "../../shared/store/strava/subscription.ts";
import { getTask, updateTask } from "../../shared/store/tasks.ts";
import { putUploadSlot } from "../../shared/store/uploads.ts";
import { bundled, startLambda } from "../support/lambda.ts";
import { loopback } from "../support/loopback.ts";
import { startSpotter } from "../support/spotter.ts";
import { serveTable } from "../support/table-port.ts";

const spotter = await startSpotter();
const { table } = spotter.deps;
const me = await spotter.athlete({ id: "me" });
// Accepts whatever is sent to a queue.
const sqs = await loopback((_request, _body, response) => response.end("{}"));
const tablePort = await serveTable(spotter.storage);
afterAll(() => Promise.all([spotter.close(), sqs.close(), tablePort.close()]));

const env = {
  SPOTTER_PUBLIC_URL: spotter.url,
  AWS_ENDPOINT_URL_DYNAMODB: tablePort.url,
  AWS_ENDPOINT_URL_SQS: sqs.url,
  [VARIABLES.table]: table.name,
  ...Object.fromEntries(Object.keys(QUEUES).map((name) => [VARIABLES.queue(name), `${sqs.url}/1/${name}`])),
};
const read = (path: string) => JSON.parse(readFileSync(`events/${path}`, "utf8").replace("YOUR_TOKEN", me.token));
const NO_FAILURES = { batchItemFailures: [] };

/** The event's task is made due, and must have been run to its end or to its next time. */
async function runsItsTask(invoke, event) {
  const ref = JSON.parse(event.Records[0].body).task;
  await updateTask(table, ref, () => ({ ...ref, status: "pending", attempts: 0, dueAtMs: 1 }));
  expect(await invoke(event)).toEqual(NO_FAILURES);
  const task = await getTask(table, ref);
  expect([task?.dueAtMs === 1, task?.lastError]).toEqual([false, undefined]);
}

const wakes = (kind: string) => async (invoke, event) => {
  const ref = { owner: "me", kind, id: "due" };
  await updateTask(table, ref, () => ({ ...ref, status: "pending", attempts: 0, dueAtMs: 1 }));
  expect((await invoke(event)).woken).toBeGreaterThan(0);
};

const answers = (statusCode: number, text: string) => async (invoke, event) => {
  await updateSubscription(table, () => ({
    id: "120475",
    secret: "YOUR_SECRET",
    verifyToken: "YOUR_VERIFY_TOKEN",
    lost: false,
  }));
  expect(await invoke(event)).toMatchObject({ statusCode, body: expect.stringContaining(text) });
};

const CHECKS = {
  "api/log.json": answers(200, '"status":"logged"'),
  "api/recovery.json": answers(200, '"forDate":"2026-04-24"'),
  "strava-webhook/challenge.json": answers(200, '{"hub.challenge":"15f7d1a91c1f40f8"}'),
  "strava-webhook/activity-created.json": answers(200, "accepted"),
  "scheduler/recovery.json": wakes("recovery"),
  "scheduler/retries.json": wakes("learn"),
  "importer/import-task.json": runsItsTask,
  "importer/test-event.json": async (invoke, event) => expect(await invoke(event)).toEqual(NO_FAILURES),
  async "importer/object-created.json"(invoke, event) {
    const [id, at] = ["9b1c7e2f4a6d8c0e3b57", "2026-04-23T18:00:00Z"];
    await putUploadSlot(table, "me", {
      id,
      date: "2026-04-23",
      receivedAt: at,
      hints: {},
      expiresAt: "2999-01-01T00:00:00Z",
      hasArrived: false,
    });
    expect(await invoke(event)).toEqual(NO_FAILURES);
    expect(await getTask(table, { owner: "me", kind: "import", id })).not.toBeNull();
  },
  "coach/strava-task.json": runsItsTask,
  "coach/recovery-task.json": runsItsTask,
  "deliver/bounce.json": async (invoke, event) => expect(await invoke(event)).toEqual(NO_FAILURES),
  "deliver/delivery-task.json": runsItsTask,
};

describe.each(Object.keys(FUNCTIONS))("%s, as bundled for Lambda", (name) => {
  test("handles each of its sample events", async () => {
    const code = bundled(entryOf(name));
    const lambda = startLambda(code.folder, env);
    onTestFinished(() => void [lambda.stop(), code.remove()]);
    const samples = readdirSync(`events/${name}`).map((file) => `${name}/${file}`);
    expect(samples).not.toEqual([]);
    for (const sample of samples) await CHECKS[sample](lambda.invoke, read(sample));
    expect(lambda.output()).not.toMatch(/WARN|ERROR/);

    if (Object.values(QUEUES).some(({ consumer }) => consumer === name)) {
      const Records = [{ messageId: "broken", body: "{" }, ...read(samples[0]).Records];
      expect(await lambda.invoke({ Records })).toEqual({ batchItemFailures: [{ itemIdentifier: "broken" }] });
    }
    if (name === "strava-webhook")
      expect(code.inputs.filter((path) => /strava-v3|shared\/(domain|messages)/.test(path))).toEqual([]);
  });
});

test("`spotter invoke` runs a sample, and says when it is another function's", async () => {
  const folder = `${spotter.folder}/invoke`;
  expect(await invokeLocally(folder, "scheduler", read("scheduler/retries.json"))).toEqual({
    result: { woken: 0 },
    succeeded: true,
  });
  expect(await invokeLocally(folder, "api", read("api/log.json"))).toMatchObject({
    result: { statusCode: 401 },
    succeeded: false,
  });
  await expect(invokeLocally(folder, "coach", read("api/log.json"))).rejects.toThrow("no event for coach");
});
