import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { HOUR_MS } from "../../shared/domain/calendar.ts";
import { addRunningWeeks, onlyJob, ownSpotter, receiver, UNSCHEDULED } from "../delivery/support.ts";
import { connectStrava, startStrava } from "../support/strava.ts";

const refusing = (status: number, body: unknown) => (_count, response) =>
  void response.writeHead(status).end(JSON.stringify(body));

async function sentTo(channel: Record<string, unknown>, options = {}) {
  const spotter = await ownSpotter(options);
  const me = await spotter.athlete(UNSCHEDULED);
  const { id } = await me.post("/v1/channels", channel);
  await me.post("/v1/jobs/plan/run", {});
  await spotter.settle();
  await spotter.advance(HOUR_MS);
  return {
    spotter,
    me,
    id,
    delivery: (await me.list("/v1/deliveries"))[0],
    channel: (await me.list("/v1/channels"))[0],
  };
}

it("a report that is sent now leaves the evening's to come", async () => {
  const [spotter, hook] = [await ownSpotter(), await receiver()];
  const me = await spotter.athlete(onlyJob("recovery"));
  await addRunningWeeks(me, "2026-06-01", 2);
  await me.post("/v1/channels", { type: "webhook", url: hook.url });
  await me.post("/v1/jobs/recovery/run", { force: true });
  for (const hours of [1, 8, 1]) await spotter.advance(hours * HOUR_MS);
  expect(hook.requests.map(({ json }) => json.data.forDate)).toEqual(["2026-06-02", "2026-06-02"]);
});

it("a webhook that is added twice is one channel, with one secret", async () => {
  const me = await (await ownSpotter()).athlete();
  const first = await me.post("/v1/channels", { type: "webhook", url: "https://Hooks.example.com:443/a" });
  expect(await me.post("/v1/channels", { type: "webhook", url: "https://hooks.example.com/a" })).toMatchObject({
    id: first.id,
    secret: first.secret,
  });
});

it("what rests on Strava goes only where the athlete alone reads", async () => {
  const strava = await startStrava(() => spotter.deps.clock.nowMs());
  onTestFinished(strava.close);
  const [spotter, club, own] = [await ownSpotter({ env: strava.env }), await receiver(), await receiver()];
  const [me, account] = [await spotter.athlete(UNSCHEDULED), strava.account()];
  for (const day of [27, 29, 31]) account.add(`2026-05-${day}T07:00:00Z`);
  await connectStrava(me, account);
  await spotter.settle();
  await me.post("/v1/channels", { type: "webhook", url: club.url });
  await me.post("/v1/channels", { type: "webhook", url: own.url, onlyMine: true });
  await me.post("/v1/jobs/recovery/run", {});
  await spotter.settle();
  expect(own.requests[0].json).toMatchObject({ type: "report.recovery" });
  expect(club.requests.map(({ json }) => [json.type, Object.keys(json.data)])).toEqual([
    ["withheld", ["headline", "reply"]],
  ]);
  expect((await me.list("/v1/deliveries")).map(({ cause }) => cause).sort()).toEqual([null, "withheld"]);
});

describe("a chat's refusal", () => {
  const telegram = { type: "telegram", botToken: "1:a", chatId: "-5" };

  it.each([
    [{ type: "slack" }, 403, "invalid_token", "gone", "disabled"],
    [{ type: "slack" }, 400, "invalid_payload", "refused", "active"],
    [telegram, 400, { description: "Bad Request: chat not found" }, "gone", "disabled"],
  ])("is not retried: %j, %i", async (target, status, body, cause, state) => {
    const chat = await receiver(refusing(status, body));
    const { delivery, channel } = await sentTo({ ...target, url: chat.url });
    expect([delivery.cause, delivery.status, channel.status, chat.requests.length]).toEqual([
      cause,
      "failed",
      state,
      1,
    ]);
  });

  it("that a group has moved is followed", async () => {
    const moved = refusing(400, { parameters: { migrate_to_chat_id: -1001234567890 } });
    const chat = await receiver((count, response) => (count === 1 ? moved(count, response) : 200));
    const { delivery, channel } = await sentTo({ ...telegram, url: chat.url });
    expect([delivery.status, channel.destination, chat.requests[1].json.chat_id]).toEqual([
      "delivered",
      "-1001234567890",
      "-1001234567890",
    ]);
  });

  it("for ntfy's shared quota names it, and is tried again", async () => {
    const chat = await receiver(refusing(429, { code: 42_908 }));
    const { delivery } = await sentTo({ type: "ntfy", topic: "t", url: chat.url });
    expect(delivery).toMatchObject({ status: "pending", error: expect.stringContaining("sending address") });
  });
});

describe("mail", () => {
  const email = { type: "email", address: "ann@example.com" };

  it("that SES's sandbox refuses names the sandbox", async () => {
    const message =
      "Email address is not verified. The following identities failed the check in region US-EAST-1: ann@example.com";
    const send = () => Promise.reject(Object.assign(new Error(message), { name: "MessageRejected" }));
    const { delivery } = await sentTo(email, { adapt: (deps) => ({ ...deps, mail: { send } }) });
    expect(delivery).toMatchObject({ status: "failed", error: expect.stringContaining("sandbox") });
  });

  it.each([
    [{ eventType: "Bounce", bounce: { bounceType: "Permanent" } }, "disabled"],
    [{ eventType: "Bounce", bounce: { bounceType: "Transient" } }, "active"],
    [{ eventType: "Complaint" }, "unsubscribed"],
  ])("that comes back as %j leaves the address %s", async (outcome, status) => {
    const sent = [];
    const { spotter, me } = await sentTo(email, {
      adapt: (deps) => ({ ...deps, mail: { send: async (mail) => void sent.push(mail) } }),
    });
    await fetch(/http\S+\/confirm\/\S+/.exec(String(sent[0].mime).replaceAll("=\r\n", ""))![0], { method: "POST" });
    const event = JSON.parse(readFileSync("events/deliver/bounce.json", "utf8"));
    const tags = { athlete: [sent[0].tags.athlete], channel: [sent[0].tags.channel] };
    event.Records[0].body = JSON.stringify({ source: "aws.ses", detail: { ...outcome, mail: { tags } } });
    await spotter.functions.deliver(event);
    expect(await me.list("/v1/channels")).toMatchObject([{ status }]);
  });
});
