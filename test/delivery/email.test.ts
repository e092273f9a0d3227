import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { addDays, DAY_MS } from "../../shared/domain/calendar.ts";
import { addRunningWeeks, ownSpotter, UNSCHEDULED } from "./support.ts";

/** An athlete with an unconfirmed address on a loopback SMTP server, which refuses with each of `refusals` in turn. */
async function withMailbox(profile = {}, refusals: number[] = []) {
  const mails: Awaited<ReturnType<typeof simpleParser>>[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode ? Object.assign(new Error("Refused"), { responseCode }) : undefined);
    },
    async onData(stream, _session, done) {
      mails.push(await simpleParser(stream));
      done();
    },
  });
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void server.close());
  const SPOTTER_SMTP_URL = `smtp://127.0.0.1:${listener.address().port}?name=spotter.test`;
  const spotter = await ownSpotter({ env: { SPOTTER_SMTP_URL, SPOTTER_MAIL_FROM: "Club <coach@club.test>" } });
  const me = await spotter.athlete({ ...UNSCHEDULED, ...profile });
  const channel = await me.post("/v1/channels", { type: "email", address: "ann@club.test" });
  await spotter.settle();

  async function run(job: string) {
    await me.post(`/v1/jobs/${job}/run`, { force: true });
    await spotter.settle();
    return mails.at(-1);
  }
  const linkIn = (mail: { text: string }, action: string) =>
    new RegExp(`/email/${action}/\\S+`).exec(mail.text)?.[0] ?? "";
  const confirm = () => spotter.anonymous.post(linkIn(mails[0], "confirm"));
  const status = async () => (await me.list("/v1/channels"))[0].status;
  return { spotter, me, channel, mails, run, linkIn, confirm, status };
}

test("an address gets reports only after its button is pressed; opening the link changes nothing", async () => {
  const { spotter, me, channel, mails, run, linkIn, confirm, status } = await withMailbox();
  expect(await spotter.anonymous.get(linkIn(mails[0], "confirm"))).toContain('<form method="post">');
  expect((await me.send("PATCH", `/v1/channels/${channel.id}`, { enabled: true })).status).toBe(409);
  await run("review");
  expect([mails.length, await status()]).toEqual([1, "unconfirmed"]);

  expect(await confirm()).toContain("Address confirmed");
  const mail = await run("review");
  expect([mail.subject, mail.to.text]).toEqual([(await me.get("/v1/review")).headline, "ann@club.test"]);
  expect(mail.from.value).toEqual([{ name: "Club", address: "coach@club.test" }]);
});

test("one click unsubscribes, and only the address's reader can undo it", async () => {
  const { spotter, me, channel, mails, run, linkIn, confirm, status } = await withMailbox();
  await confirm();
  const mail = await run("review");
  const path = linkIn(mail, "unsubscribe");
  expect(mail.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${spotter.url}${path}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    ]),
  );
  await spotter.anonymous.get(path);
  expect(await status()).toBe("active");
  await spotter.anonymous.post(path, new URLSearchParams({ "List-Unsubscribe": "One-Click" }));
  await me.patch(`/v1/channels/${channel.id}`, { enabled: false });
  expect((await me.send("PATCH", `/v1/channels/${channel.id}`, { enabled: true })).status).toBe(409);
  expect((await spotter.anonymous.send("POST", path.replace("unsubscribe", "confirm"))).status).toBe(404);
  await run("plan");
  expect([mails.length, await status()]).toEqual([2, "unsubscribed"]);
});

test("a confirmation link lasts a week, and five can be sent in a day", async () => {
  const { spotter, me, channel, mails, linkIn, confirm, status } = await withMailbox();
  const link = linkIn(mails[0], "confirm");
  expect((await spotter.anonymous.send("POST", `${link}x`)).status).toBe(404);
  await spotter.advance(7 * DAY_MS);
  expect(await spotter.anonymous.send("POST", link)).toMatchObject({
    status: 404,
    body: expect.stringMatching(/expired/),
  });

  await me.post(`/v1/channels/${channel.id}/test`);
  for (let i = 0; i < 4; i++) await me.post("/v1/channels", { type: "email", address: "Ann@club.test" });
  const sixth = await me.send("POST", "/v1/channels", { type: "email", address: "bob@club.test" });
  expect([sixth.status, sixth.body.reply]).toEqual([429, expect.stringMatching(/limit is 5/)]);
  await confirm();
  expect([await status(), (await me.list("/v1/channels")).length]).toEqual(["active", 1]);
});

test("a report has every sentence in its text part, and charts that load nothing", async () => {
  const { me, run, confirm } = await withMailbox({ language: "ru" });
  await confirm();
  await addRunningWeeks(me, "2026-06-01", 3);
  for (let day = 0; day < 12; day++) await me.post("/v1/hrv", { date: addDays("2026-06-01", -day), hrvMs: 50 + day });
  const [mail, report] = [await run("recovery"), await me.get("/v1/recovery")];
  expect(mail.subject).toBe(report.headline);
  for (const line of report.reply.split("\n")) expect(mail.text).toContain(line);
  expect(mail.html).toMatch(/Нагрузка по неделям[\s\S]*>480<[\s\S]*ВСР относительно/);
  expect(mail.html).not.toMatch(/<(img|script|svg|link)|url\(|undefined|NaN|\[object/);
});

test("the plan comes as a calendar file whose events keep their ids when it is sent again", async () => {
  const { spotter, me, run, confirm } = await withMailbox({ timezone: "Pacific/Auckland" });
  await confirm();
  await addRunningWeeks(me, "2026-06-01", 3);
  const calendar = async () => {
    const [{ filename, contentType, content }] = (await run("plan")).attachments;
    expect([filename, contentType]).toEqual(["plan-2026-06-01.ics", "text/calendar"]);
    const text = content.toString().replaceAll("\r\n ", "");
    return (name: string) => [...text.matchAll(new RegExp(`^${name}:(.*)`, "gm"))].map(([, value]) => value);
  };
  const first = await calendar();
  const { days } = await me.get("/v1/plan");
  expect([days.length, first("METHOD")]).toEqual([7, []]);
  expect(first("DTSTART;VALUE=DATE")).toEqual(days.map(({ date }) => date.replaceAll("-", "")));
  expect(first("SUMMARY")).toEqual(days.map(({ title }) => title.replaceAll(",", "\\,")));
  await spotter.advance(60_000);
  const second = await calendar();
  expect(second("UID")).toEqual(first("UID"));
  expect(Number(second("SEQUENCE")[0])).toBeGreaterThan(Number(first("SEQUENCE")[0]));
});

test("an athlete's text stays text in emails and on their pages", async () => {
  const name = '<script>alert("hi")</script>';
  const { spotter, mails, run, linkIn, confirm } = await withMailbox({ name });
  const page = await spotter.anonymous.get(linkIn(mails[0], "confirm"));
  await confirm();
  for (const html of [page, mails[0].html, (await run("review")).html]) {
    expect(html).toContain("&lt;script&gt;");
    expect(html).not.toContain("<script");
  }
});

test.each([
  [451, { status: "delivered", attempts: 2 }],
  [550, { status: "failed", attempts: 1, cause: "mail_rejected" }],
])("the mail server's %i ends as %j", async (code, ending) => {
  const { spotter, me } = await withMailbox({}, [code]);
  await spotter.advance(5000);
  expect(await me.list("/v1/deliveries")).toMatchObject([ending]);
  expect(JSON.stringify(spotter.logs)).not.toContain("ann@");
});

test("a report that cannot be emailed alarms the operator", async () => {
  const spotter = await ownSpotter();
  const me = await spotter.athlete(UNSCHEDULED);
  await me.post("/v1/channels", { type: "email", address: "ann@club.test" });
  await spotter.settle();
  const [invitation] = await readdir(join(spotter.folder, "mail"));
  const { text } = await simpleParser(await readFile(join(spotter.folder, "mail", invitation)));
  await fetch(/http\S+/.exec(text)![0], { method: "POST" });
  spotter.deps.mail.send = () => Promise.reject(Object.assign(new Error(), { name: "MessageRejected" }));
  await me.post("/v1/jobs/plan/run", {});
  await spotter.settle();
  expect(spotter.logs).toContainEqual({ level: "metric", message: "TaskFailed" });
});

test("without SMTP a message is an .eml file, and without a sender email is refused", async () => {
  const spotter = await ownSpotter();
  const me = await spotter.athlete(UNSCHEDULED);
  await me.post("/v1/channels", { type: "email", address: "ann@club.test" });
  await spotter.settle();
  expect(await readdir(join(spotter.folder, "mail"))).toEqual([expect.stringMatching(/\.eml$/)]);
  spotter.deps.config.mailFrom = null;
  const { body } = await me.send("POST", "/v1/channels", { type: "email", address: "bob@club.test" });
  expect(body.reply).toMatch(/not set up/);
});
