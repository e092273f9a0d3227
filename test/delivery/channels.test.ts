import fc from "fast-check";
import { expect, test } from "vitest";
import { discordPost, ntfyPost, slackPost, telegramPost } from "../../shared/services/delivery/senders/chat.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { receiver, UNSCHEDULED } from "./support.ts";

const spotter = sharedSpotter();

/** Adds a channel that leads to a loopback server, and sends it a plan. */
async function planSentTo(channel: object, status = 200) {
  const [me, hook] = [await spotter.athlete({ ...UNSCHEDULED, language: "ru" }), await receiver(() => status)];
  await me.post("/v1/channels", { url: hook.url, ...channel });
  const plan = await me.get("/v1/plan");
  await me.post("/v1/jobs/plan/run");
  await spotter.settle();
  return { ...hook.requests[0], plan, listed: (await me.list("/v1/channels"))[0] };
}

test("Slack gets plain text", async () => {
  const { json, plan } = await planSentTo({ type: "slack" });
  expect(json).toMatchObject({ text: plan.reply, mrkdwn: false });
});

test("Discord is asked to wait and to ping nobody, and is left alone after a 404", async () => {
  const { path, json, listed } = await planSentTo({ type: "discord" }, 404);
  expect([path, json.allowed_mentions, listed.status]).toEqual(["/hook?wait=true", { parse: [] }, "disabled"]);
});

test("Telegram's token is in the request's path and in no list", async () => {
  const { path, json, plan, listed } = await planSentTo({ type: "telegram", botToken: "12:hush", chatId: -100 });
  expect(path).toBe("/hook/bot12:hush/sendMessage");
  expect(json).toEqual({ chat_id: "-100", text: plan.reply, link_preview_options: { is_disabled: true } });
  expect(JSON.stringify(listed)).not.toContain("hush");
});

test("ntfy gets JSON at its root, also when given a topic's address", async () => {
  const { path, headers, json, plan } = await planSentTo({ type: "ntfy", token: "tk_1" });
  expect([path, headers.authorization]).toEqual(["/", "Bearer tk_1"]);
  expect(json).toEqual({ topic: "hook", title: plan.headline, message: plan.reply });
});

test("any text fits each service's limit, with its mentions and markup inert", () => {
  const url = "https://chat.test/";
  const piece = fc.constantFrom("@everyone", "<!channel>", "<@1>", "**", "[a](b)", "&", "\\", "# ", "жим", "🏃", "\n");
  const texts = fc.tuple(fc.array(piece, { minLength: 1 }), fc.constantFrom(1, 300, 2000));
  fc.assert(
    fc.property(texts, ([pieces, times]) => {
      const reply = pieces.join("").repeat(times);
      const slack = JSON.parse(slackPost({ type: "slack", url }, reply).body).text;
      const discord = JSON.parse(discordPost({ type: "discord", url }, reply).body).content;
      const telegram = JSON.parse(
        telegramPost({ type: "telegram", url, botToken: "1:a", chatId: "1" }, reply).body,
      ).text;
      const ntfy = JSON.parse(ntfyPost({ type: "ntfy", url, topic: "t" }, { headline: "", reply }).body).message;

      expect(slack.length <= 40_000 && discord.length <= 2000 && telegram.length <= 4096).toBe(true);
      expect(Buffer.byteLength(ntfy)).toBeLessThan(4096);
      expect(slack).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/);
      expect(discord.replace(/\\[^\p{L}\s]/gu, "")).not.toMatch(/[\\*<@[#]/);
      expect(telegram).not.toMatch(/@\w/);
      expect([slack, discord, telegram, ntfy].join(" ")).not.toMatch(/\p{Surrogate}/u);
      if (times === 1) expect([discord.replace(/\\(.)/g, "$1"), ntfy]).toEqual([reply, reply]);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [{ type: "fax" }, /type must be webhook, email/],
  [{ type: "webhook" }, /url is missing/],
  [{ type: "webhook", url: "ftp://hook.test/" }, /url must be a full address/],
  [{ type: "webhook", url: "https://100%:a@hook.test/" }, /url must be a full address/],
  [{ type: "webhook", url: "https://hook.test/", jobs: ["lunch"] }, /jobs.0 must be recovery/],
  [{ type: "email", address: "a@b.test\r\nBcc: c@d.test" }, /address must be an email address/],
  [{ type: "telegram", botToken: "1:a/../b", chatId: "1" }, /botToken/],
  [{ type: "ntfy" }, /topic is missing/],
])("%j is refused", async (channel, reply) => {
  const me = await spotter.athlete(UNSCHEDULED);
  const { status, body } = await me.send("POST", "/v1/channels", channel);
  expect([status, body.reply]).toEqual([422, expect.stringMatching(reply)]);
});

test("adding a chat again changes it, and ten channels are the limit even when added at once", async () => {
  const me = await spotter.athlete(UNSCHEDULED);
  const chat = { type: "ntfy", url: "https://ntfy.test/", topic: "mine" };
  const { id } = await me.post("/v1/channels", chat);
  expect(await me.post("/v1/channels", { ...chat, jobs: "plan\nreview" })).toMatchObject({
    id,
    jobs: ["review", "plan"],
  });
  const add = (_, at) => me.send("POST", "/v1/channels", { type: "webhook", url: `https://hook.test/${at}` });
  const refused = (await Promise.all(Array.from({ length: 11 }, add))).filter(({ status }) => status !== 201);
  expect(refused.map(({ body }) => body.reply)).toEqual(Array(2).fill(expect.stringMatching(/10 channels/)));
  expect(await me.list("/v1/channels")).toHaveLength(10);
});
