import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { requestTask } from "../../shared/services/tasks/request.ts";
import { updateAthlete } from "../../shared/store/athletes.ts";
import { listFriction } from "../../shared/store/friction.ts";
import { eraseMessages } from "../../shared/store/messages.ts";
import { ownSpotter, receiver, UNSCHEDULED } from "./support.ts";

async function subscribed(answer?: Parameters<typeof receiver>[0]) {
  const [spotter, hook] = [await ownSpotter(), await receiver(answer)];
  const me = await spotter.athlete(UNSCHEDULED);
  const channel = await me.post("/v1/channels", { type: "webhook", url: `${hook.url}?key=hush` });
  async function run(job = "review") {
    await me.post(`/v1/jobs/${job}/run`, { force: true });
    await spotter.settle();
  }
  const delivery = async () => (await me.list("/v1/deliveries")).find(({ channelId }) => channelId === channel.id);
  return { spotter, hook, me, channel, run, delivery };
}

test("a retry has the same id and body, and a signature of its own time", async () => {
  const { spotter, hook, me, channel, run, delivery } = await subscribed((count) => (count === 1 ? 503 : 204));
  await run();
  expect(await delivery()).toMatchObject({ status: "pending", error: "The receiver answered with status 503." });
  await spotter.advance(5000);
  const [first, second] = hook.requests;
  expect(await delivery()).toMatchObject({
    id: first.headers["webhook-id"],
    status: "delivered",
    attempts: 2,
    error: null,
  });
  expect([second.headers["webhook-id"], second.body]).toEqual([first.headers["webhook-id"], first.body]);
  expect(second.headers["webhook-timestamp"]).toBe(String(spotter.deps.clock.nowMs() / 1000));

  const report = await me.get("/v1/review");
  vi.useFakeTimers({ toFake: ["Date"], now: spotter.deps.clock.nowMs() });
  onTestFinished(() => void vi.useRealTimers());
  expect(new Webhook(channel.secret).verify(second.body, second.headers as Record<string, string>)).toEqual({
    type: "report.review",
    timestamp: "2026-06-01T12:00:00.000Z",
    athlete: me.id,
    data: report,
  });
});

test("after a day of retries the athlete is told, and the operator is not", async () => {
  const { spotter, hook, me, channel, run, delivery } = await subscribed(() => 500);
  await run();
  for (let next = await delivery(); next.nextAttemptAt; next = await delivery()) {
    spotter.setNow(next.nextAttemptAt);
    await spotter.settle();
  }
  const { status, attempts, createdAt, lastAttemptAt } = await delivery();
  expect([status, attempts, hook.requests.length]).toEqual(["failed", 11, 11]);
  expect((Date.parse(lastAttemptAt) - Date.parse(createdAt)) / HOUR_MS).toBeCloseTo(23.7, 1);
  expect((await me.get("/v1/recovery")).reply).toMatch(/Webhook 127\.0\.0\.1:\d+” did not arrive.*500/);
  expect(await listFriction(spotter.deps.table, me.id)).toMatchObject([
    { friction: { kind: "channel_failed", channelId: channel.id } },
  ]);
  expect(spotter.logs.filter(({ level }) => level === "error" || level === "metric")).toEqual([]);
  const shown = JSON.stringify([spotter.logs, await me.list("/v1/channels"), await me.list("/v1/deliveries")]);
  for (const secret of ["hush", channel.secret]) expect(shown).not.toContain(secret);
});

test.each([
  ["seconds", { "retry-after": "600" }, "", "12:10:00.000"],
  ["a date", { "retry-after": "Mon, 01 Jun 2026 13:00:00 GMT" }, "", "13:00:00.000"],
  ["Discord's body", {}, '{"retry_after":64.5}', "12:01:04.500"],
  ["Telegram's body", {}, '{"parameters":{"retry_after":40}}', "12:00:40.000"],
  ["nonsense", { "retry-after": "soon" }, "<html>", "12:00:05.000"],
  ["more than a day", { "retry-after": "999999999999999999999" }, "", undefined],
])("a wait asked for as %s", async (_form, headers, body, time) => {
  const { run, delivery } = await subscribed((_count, response) => response.writeHead(429, headers).end(body));
  await run();
  expect((await delivery()).nextAttemptAt?.slice(11, -1)).toBe(time);
});

test("a task that is woken early still waits as long as the receiver asked", async () => {
  const { spotter, hook, me, run, delivery } = await subscribed((_count, response) =>
    response.writeHead(503, { "retry-after": "600" }).end(),
  );
  await run();
  await requestTask(spotter.deps, { owner: me.id, kind: "deliver", id: (await delivery()).id });
  await spotter.advance(9 * MINUTE_MS);
  expect(hook.requests).toHaveLength(1);
  await spotter.advance(MINUTE_MS);
  expect(hook.requests).toHaveLength(2);
});

test("410 disables the channel until a test gets through", async () => {
  const { spotter, hook, me, channel, run, delivery } = await subscribed((count) => (count === 1 ? 410 : 200));
  await run();
  await run();
  expect([hook.requests.length, (await delivery()).cause]).toEqual([1, "gone"]);
  expect(await me.list("/v1/channels")).toMatchObject([{ status: "disabled" }]);
  expect((await me.get("/v1/plan")).reply).toMatch(/stopped sending/);

  const { deliveryId } = await me.post(`/v1/channels/${channel.id}/test`);
  await spotter.settle();
  expect([hook.requests[1].json.type, (await me.get(`/v1/deliveries/${deliveryId}`)).reply]).toEqual([
    "test",
    "Delivered.",
  ]);
  expect(await me.list("/v1/channels")).toMatchObject([{ status: "active", error: null }]);
});

test("a redirect is a failure, and is not followed", async () => {
  const { hook, run, delivery } = await subscribed((_count, response) =>
    response.writeHead(307, { location: "/moved" }).end(),
  );
  await run();
  expect([hook.requests.length, (await delivery()).cause]).toEqual([1, "redirect"]);
});

test("a channel that hangs delays no other", async () => {
  let release = (_status: number) => {};
  const held = new Promise<number>((resolve) => {
    release = resolve;
  });
  const { me, run } = await subscribed(() => held);
  const other = await receiver(() => {
    release(200);
    return 200;
  });
  await me.post("/v1/channels", { type: "webhook", url: other.url });
  await run();
  expect(await me.list("/v1/deliveries")).toMatchObject(Array(2).fill({ status: "delivered", attempts: 1 }));
});

test("a channel gets only its jobs, and nothing while paused or turned off by a proposal", async () => {
  const { spotter, hook, me, channel, run } = await subscribed();
  const path = `/v1/channels/${channel.id}`;
  await me.patch(path, { jobs: ["plan"], enabled: false });
  await run("plan");
  await me.patch(path, { enabled: true });
  await run("review");
  await run("plan");
  const learned = [{ proposalId: "p", action: { kind: "channel_off", channelId: channel.id } } as const];
  await updateAthlete(spotter.deps.table, me.id, (athlete) => ({ ...athlete, learned }));
  await run("plan");
  expect(hook.requests.map(({ json }) => json.type)).toEqual(["report.plan"]);
});

test.each(["channel_closed", "erased", "expired"])("a waiting delivery is withdrawn: %s", async (cause) => {
  const { spotter, hook, me, channel, run, delivery } = await subscribed(() => 500);
  await run();
  if (cause === "channel_closed") await me.delete(`/v1/channels/${channel.id}`);
  if (cause === "erased") await eraseMessages(spotter.deps.table, me.id);
  await spotter.advance(cause === "expired" ? 2 * DAY_MS : MINUTE_MS);
  expect(await delivery()).toMatchObject({ status: "failed", cause, attempts: 1 });
  expect([hook.requests.length, await listFriction(spotter.deps.table, me.id)]).toEqual([1, []]);
});

test("a body is kept for seven days, and a delivery is its athlete's alone", async () => {
  const { spotter, hook, me, channel, run, delivery } = await subscribed();
  await run();
  const path = `/v1/deliveries/${(await delivery()).id}`;
  expect((await me.get(path)).report).toEqual(hook.requests[0].json.data);
  expect(await me.list("/v1/deliveries", { from: "2026-06-02" })).toEqual([]);
  expect(await me.list("/v1/deliveries", { to: "2026-06-01" })).toHaveLength(1);

  const other = await spotter.athlete(UNSCHEDULED);
  const ofChannel = `/v1/channels/${channel.id}`;
  for (const [method, theirs] of [
    ["GET", path],
    ["PATCH", ofChannel],
    ["DELETE", ofChannel],
    ["POST", `${ofChannel}/test`],
  ]) {
    expect((await other.send(method, theirs)).status).toBe(404);
  }
  await spotter.advance(7 * DAY_MS);
  expect(await me.get(path)).toMatchObject({ status: "delivered", report: null });
});
