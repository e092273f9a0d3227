import { beforeAll, describe, expect, it } from "vitest";
import { FIELD_DESCRIPTIONS } from "../../functions/api/http/field-descriptions.ts";
import { PAGES } from "../../functions/api/web/site.ts";
import { addDays } from "../../shared/domain/calendar.ts";
import { messagesFor } from "../../shared/messages/catalogue.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { signedIn, visitor } from "./visitor.ts";

const spotter = sharedSpotter({ now: "2026-06-03T12:00:00Z" });
const TODAY = "2026-06-03";
const MARKUP = `<b onclick="x()">&'`;
const PLAIN_PATHS = PAGES.map(({ path }) => path).filter((path) => !path.includes(":"));

const addRun = (api, daysAgo: number, km = 10) =>
  api.post("/v1/activities", {
    start: `${addDays(TODAY, -daysAgo)}T07:00:00Z`,
    sport: "run",
    movingS: km * 360,
    distanceM: km * 1000,
    rpe: 5,
  });

/** The rows of the table under a chart, newest first. */
function numbersOf(html: string, title: string) {
  const table = new RegExp(`<h2>${title}</h2>.*?<table>(.*?)</table>`, "s").exec(html)![1];
  return table
    .split("<tr")
    .slice(1)
    .map((row) => [...row.matchAll(/<t[hd][^>]*>(.*?)<\/t[hd]>/g)].map(([, cell]) => cell));
}

describe.each(["en", "ru"] as const)("every page in %s", (language) => {
  let empty;
  let full;
  let paths: string[];
  beforeAll(async () => {
    empty = await signedIn(spotter, { language });
    full = await signedIn(spotter, { language, name: MARKUP });
    const { api } = full;
    const [activity] = await Promise.all([0, 2, 5, 9].map((daysAgo) => addRun(api, daysAgo)));
    const { workout } = await api.post("/v1/log", { text: "Back squat 100x5x3", date: addDays(TODAY, -1) });
    await api.patch(`/v1/workouts/${workout.id}`, { name: MARKUP, notes: [`</textarea>${MARKUP}`] });
    await api.post("/v1/log", { text: `press 40x5 note: ${MARKUP}` });
    await api.put("/v1/programme", { rotation: [MARKUP], workouts: { [MARKUP]: ["Back Squat: 3x5 @100"] } });
    await api.post("/v1/tokens", { name: MARKUP });
    await api.post("/v1/channels", { type: "webhook", name: MARKUP, url: `${spotter.url}/healthz` });
    await api.post("/v1/feedback", { text: `Never plan anything on Wednesdays ${MARKUP}` });
    await api.post("/v1/hrv", { hrvMs: 60 });
    const upload = await api.post(`/v1/uploads?filename=${encodeURIComponent(MARKUP)}`, MARKUP);
    await spotter.settle();
    paths = [`/history/workouts/${workout.id}`, `/history/activities/${activity.id}`, `/upload/${upload.id}`];
  });

  it("is whole, keeps the athlete's text as text, and needs nothing inline or from outside", async () => {
    const pages = [];
    for (const path of PLAIN_PATHS) pages.push(await empty.request(path));
    for (const path of [...PLAIN_PATHS, ...paths]) pages.push(await full.request(path));
    for (const { path, status, html, text, headers } of pages) {
      expect(status, path).toBe(200);
      expect(html, path).toContain(`<html lang="${language}">`);
      expect(text, path).not.toMatch(/undefined|NaN|\[object /);
      expect(html, path).not.toMatch(
        /<b onclick|<style| style="|<script(?![^>]* src="\/assets\/)| src="(?!\/assets\/)/,
      );
      expect(headers.get("content-security-policy")).toMatch(
        /^default-src 'none'; style-src 'self'; script-src 'self';/,
      );
    }
    expect(pages.filter(({ text }) => text.includes(MARKUP)).length).toBeGreaterThan(8);
  });

  it("gives examples that work when they are typed in", async () => {
    const { api, submit } = await signedIn(spotter, { language });
    const { today, programme, proposals } = messagesFor(language).web;
    await submit("/", "log", { text: today.example({ units: "kg", distanceUnit: "km" }) });
    expect(await api.list("/v1/workouts")).toMatchObject([
      { exercises: [{ sets: Array(3).fill({ load: 100, reps: 5 }) }], cardio: [{ km: 5, minutes: 28 }] },
    ]);
    await submit("/", "log", { text: today.example({ units: "lb", distanceUnit: "mi" }), date: "2026-06-01" });
    expect((await api.list("/v1/workouts"))[0]).toMatchObject({
      exercises: [{ sets: Array(3).fill({ load: 225, unit: "lb" }) }],
      cardio: [{ km: expect.closeTo(4.83, 1) }],
    });
    await submit("/programme", "save", { workoutName: programme.nameExample, lines: programme.linesExample });
    expect((await api.get("/v1/programme")).rotation).toEqual([programme.nameExample]);
    await submit("/settings/proposals", "feedback", { feedback: proposals.example });
    expect(await api.list("/v1/proposals")).toHaveLength(1);
  });

  it("shows another athlete's workout, activity and upload as missing", async () => {
    for (const path of paths) expect((await empty.open(path)).status).toBe(404);
  });
});

it("serves assets to anyone, for keeps", async () => {
  const browser = visitor(spotter.url);
  const assets = new Set((await browser.open("/sign-in")).html.match(/\/assets\/\w+\.(css|js)/g));
  expect(assets.size).toBe(2);
  for (const path of assets) expect((await browser.request(path)).headers.get("cache-control")).toContain("immutable");
  expect((await browser.request("/assets/old.css")).headers.get("cache-control")).toBe("no-store");
});

it("lists every operation at /docs, in a visitor's language", async () => {
  const { html, text } = await visitor(spotter.url, { "accept-language": "ru" }).open("/docs");
  const { paths } = await spotter.anonymous.get("/openapi.json");
  for (const { operationId } of Object.values(paths).flatMap(Object.values))
    expect(html).toContain(`id="${operationId}"`);
  expect(text).toContain("Справочник API");
  expect(text).toContain('metric? "rmssd" | "sdnn" = "rmssd" How HRV was measured.');
});

it("describes every field of the API, and no field that is not there", async () => {
  const fieldsIn = (value) =>
    typeof value !== "object" || value === null
      ? []
      : [
          ...Object.entries(value.properties ?? {}),
          ...(value.in ? [[value.name, value.schema]] : []),
          ...Object.values(value).flatMap(fieldsIn),
        ];
  const fields = fieldsIn(await spotter.anonymous.get("/openapi.json"));
  expect([...new Set(fields.filter(([, { description }]) => !description).map(([name]) => name))]).toEqual([]);
  const used = new Set(fields.map(([name, { description }]) => `${name} ${description}`));
  const unused = Object.entries(FIELD_DESCRIPTIONS).filter(
    ([key, text]) => !used.has(`${key.split(".").at(-1)} ${text}`),
  );
  expect(unused.map(([key]) => key)).toEqual([]);
});

describe("a new account", () => {
  it("is asked four things once, in its own units, and then shown the next steps", async () => {
    const { api, open, submit } = await signedIn(spotter, { onboarded: false, distanceUnit: "mi" });
    expect((await open("/")).path).toBe("/welcome");
    const answers = { maxHr: "185", usualWeeklyKm: "20", liftingDays: ["monday", "friday"], longRunDay: "sunday" };
    const today = await submit("/welcome", "save", answers);
    expect(today.path).toBe("/");
    expect(today.text).toContain("Next steps");
    expect(await api.get("/v1/me")).toMatchObject({ ...answers, maxHr: 185, usualWeeklyKm: 32.19 });
    expect((await open("/trends")).html).not.toContain('class="chart"');
  });

  it("takes the distance in the unit that is chosen with it", async () => {
    const { api, submit } = await signedIn(spotter, { onboarded: false });
    await submit("/welcome", "save", { units: "lb", distanceUnit: "mi", usualWeeklyKm: "10" });
    expect(await api.get("/v1/me")).toMatchObject({ units: "lb", distanceUnit: "mi", usualWeeklyKm: 16.09 });
  });

  it("may skip them, and still keeps its time zone", async () => {
    const { api, submit } = await signedIn(spotter, { onboarded: false });
    expect((await submit("/welcome", "save", { skip: "on", timezone: "Asia/Tokyo", maxHr: "?" })).path).toBe("/");
    expect(await api.get("/v1/me")).toMatchObject({ timezone: "Asia/Tokyo", maxHr: null });
  });
});

describe("Today", () => {
  it("keeps a dictation waiting until its question is answered, and says the outcome once", async () => {
    const { api, open, submit } = await signedIn(spotter);
    expect((await submit("/", "log", { text: "press 40x5x3" })).text).toContain("Overhead Press");
    expect((await open("/")).text).toContain("Not logged until you answer press 40x5x3");
    expect(await api.list("/v1/workouts")).toEqual([]);

    const { notice } = await submit("/", "answer", { answer: "overhead press" });
    expect(notice).toContain("Overhead Press");
    expect((await api.list("/v1/workouts"))[0].exercises[0].sets).toHaveLength(3);
    expect(await open("/")).toMatchObject({ notice: "", text: expect.stringContaining("Done today") });
  });

  it("gives the words back when they are refused, or the session has ended", async () => {
    const { api, open, post, submit } = await signedIn(spotter);
    const refused = await submit("/", "log", { text: "squat 100x5\nbench 80x5", date: "2030-01-01" });
    expect(refused).toMatchObject({ status: 422, problem: expect.stringContaining("in the future") });
    expect(refused.textArea("text")).toBe("squat 100x5\nbench 80x5");

    const csrf = (await open("/")).valueOf("csrf");
    await api.delete(`/v1/tokens/${(await api.list("/v1/tokens"))[0].id}`);
    expect(await post("/", { do: "log", csrf, text: "squat 100x5" })).toMatchObject({
      status: 401,
      text: expect.stringContaining("squat 100x5"),
    });
  });

  it("shows the verdict that the API gives, and takes HRV", async () => {
    const { api, open, submit } = await signedIn(spotter);
    for (const daysAgo of [1, 2, 3, 20, 27]) await addRun(api, daysAgo);
    expect((await open("/")).text).toContain("Today: full rest Your load is rising fast");
    expect((await open("/?for=tomorrow")).text).toContain((await api.get("/v1/recovery")).headline);
    await submit("/", "hrv", { hrvMs: "61,5", metric: "rmssd" });
    expect(await api.list("/v1/hrv")).toMatchObject([{ date: TODAY, hrvMs: 61.5 }]);
    await submit("/history", "deleteHrv");
    expect(await api.list("/v1/hrv")).toEqual([]);
  });

  it("takes a decision on a proposal, which Settings can revoke", async () => {
    const { api, submit } = await signedIn(spotter);
    await submit("/settings/proposals", "feedback", { feedback: "Never plan anything on Wednesdays." });
    await submit("/", "amend", { text: "Thursday" });
    await submit("/", "approve");
    expect(await api.list("/v1/proposals")).toMatchObject([
      { status: "approved", title: expect.stringContaining("Thursday") },
    ]);
    await submit("/settings/proposals", "revoke");
    expect(await api.list("/v1/proposals")).toMatchObject([{ status: "revoked" }]);
  });
});

describe("Trends", () => {
  it("charts the coach's own figures in the athlete's units, with records of all time", async () => {
    const { api, open } = await signedIn(spotter, { units: "lb", distanceUnit: "mi" });
    for (const daysAgo of [1, 8, 15, 22, 29, 36]) await addRun(api, daysAgo, daysAgo === 1 ? 16.09344 : 8.04672);
    for (const [daysAgo, load] of [
      [200, 250],
      [10, 225],
      [7, 245],
      [3, 255],
    ]) {
      await api.post("/v1/log", { text: `back squat ${load} lb 1 rep`, date: addDays(TODAY, -daysAgo) });
    }
    const { html } = await open("/trends");
    const { acuteLoad, chronicLoad, acwr } = await api.get("/v1/recovery?for=today");
    expect(numbersOf(html, "Training load")[1]).toEqual([
      "2 Jun",
      `${Math.round(acuteLoad)}`,
      `${Math.round(chronicLoad)}`,
      "483",
    ]);
    expect(numbersOf(html, "Load ratio")[1]).toEqual(["2 Jun", `${acwr}`]);
    expect(numbersOf(html, "Weekly distance").slice(0, 2)).toEqual([
      ["Date", "Week, mi", "Baseline of the 4 weeks before, mi"],
      ["1 Jun", "10", "5"],
    ]);
    const [heading, ...lifts] = numbersOf(html, "Back Squat");
    expect(heading).toEqual(["Date", "e1RM, lb", "Record, lb"]);
    expect(lifts.map(([date, , record]) => [date, record !== ""])).toEqual([
      ["31 May", true],
      ["27 May", false],
      ["24 May", false],
    ]);
    expect(numbersOf((await open("/trends?weeks=52")).html, "Back Squat")).toHaveLength(5);
  });

  it("counts today once it has training, as the advice for tomorrow does", async () => {
    const { api, open } = await signedIn(spotter);
    for (const daysAgo of [0, 4, 9, 16]) await addRun(api, daysAgo);
    const { acwr } = await api.get("/v1/recovery?for=tomorrow");
    expect(numbersOf((await open("/trends")).html, "Load ratio")[1]).toEqual(["3 Jun", `${acwr}`]);
  });
});

describe("History", () => {
  it("edits a workout as text, refuses what it cannot read, and deletes it", async () => {
    const { api, open, submit } = await signedIn(spotter);
    await api.post("/v1/log", { text: "back squat 100x5x3" });
    const path = (await open("/history")).links.find((link) => link.startsWith("/history/workouts/"))!;
    const text = (await open(path)).textArea("text");

    const refused = await submit(path, "edit", { name: "Legs", text: `${text}\r\npress 40x5` });
    expect(refused.status).toBe(422);
    expect(refused.textArea("text")).toContain("press 40x5");
    await submit(path, "edit", { name: "Legs", text: text.replace("100", "105") });
    expect(await api.list("/v1/workouts")).toMatchObject([
      { name: "Legs", exercises: [{ sets: Array(3).fill({ load: 105, reps: 5 }) }] },
    ]);
    expect((await submit(path, "delete")).path).toBe("/history?month=2026-06");
    expect(await api.list("/v1/workouts")).toEqual([]);
  });

  it("marks the lift that set a record, and no other", async () => {
    const { api, open } = await signedIn(spotter);
    await api.post("/v1/log", { text: "back squat 100x1, deadlift 140x1", date: addDays(TODAY, -7) });
    const { workout } = await api.post("/v1/log", { text: "back squat 105x1, deadlift 140x1" });
    expect((await open(`/history/workouts/${workout.id}`)).text).toMatch(
      /Back Squat 105x1 · e1RM [\d.]+ kg Record Deadlift 140x1 · e1RM [\d.]+ kg Edit/,
    );
  });

  it("rates an activity, splits it from the log and joins it again", async () => {
    const { api, submit } = await signedIn(spotter);
    const path = `/history/activities/${(await addRun(api, 0)).id}`;
    await api.post("/v1/log", { text: "ran 10 km in 60 minutes" });
    const entries = async () => (await api.list("/v1/load"))[0].entries;
    expect((await submit(path, "rate", { rpe: "7,5" })).text).toContain("Pace 6:00 /km");
    expect(await entries()).toMatchObject([{ load: 450 }]);
    await submit(path, "split");
    expect(await entries()).toHaveLength(2);
    await submit(path, "rejoin");
    expect(await entries()).toHaveLength(1);
  });

  it("imports a file without scripts, deletes and restores its activity, and takes it back", async () => {
    const { api, open, submit } = await signedIn(spotter);
    const point = (minute: number) =>
      `<trkpt lat="${50 + minute / 600}" lon="8"><time>2026-06-02T07:${minute}:00Z</time></trkpt>`;
    const track = Array.from({ length: 30 }, (_, i) => point(10 + i)).join("");
    const gpx = `<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><type>running</type><trkseg>${track}</trkseg></trk></gpx>`;
    const { path, html } = await submit("/upload", "send", { file: new File([gpx], "run.gpx") });
    expect(html).toContain('http-equiv="refresh"');
    await spotter.settle();
    expect((await open(path)).html).not.toContain('http-equiv="refresh"');

    await submit(`/history/activities/${(await api.list("/v1/activities"))[0].id}`, "delete");
    expect(await api.list("/v1/activities")).toEqual([]);
    await submit("/history", "restore");
    expect(await api.list("/v1/activities")).toHaveLength(1);
    await submit(path, "takeBack");
    await spotter.settle();
    expect(await api.list("/v1/activities")).toEqual([]);
  });

  it("says how to send a file that is too large for a plain form", async () => {
    const { submit } = await signedIn(spotter);
    const page = await submit("/upload", "send", { file: new File([new Uint8Array(4 * 1024 ** 2 + 1)], "big.zip") });
    expect(page).toMatchObject({ status: 413, problem: expect.stringContaining("spotter import") });
  });
});

describe("Plan", () => {
  it("shows what has been done beside what was planned, here and on Today", async () => {
    const { api, open } = await signedIn(spotter, { usualWeeklyKm: 30 });
    for (const daysAgo of [1, 4, 6, 9, 11, 13]) await addRun(api, daysAgo);
    const { totalKm } = await api.get("/v1/plan");
    expect((await open("/plan")).text).toMatch(/Mon 1 [^:]*Done: easy run 10 km, made up on Tuesday\. Tue 2/);
    const today = await open("/");
    expect(today.html.match(/\w+(?=<span class="done")/g)).toEqual(["Mon"]);
    expect(today.text).toContain(`Running: 10 km of ${totalKm} km`);
  });

  it("moves a workout", async () => {
    const { api, submit } = await signedIn(spotter, { usualWeeklyKm: 30, longRunDay: "sunday" });
    for (let daysAgo = 3; daysAgo < 35; daysAgo += 2) await addRun(api, daysAgo, 8);
    await submit("/plan", "move", { workout: "2026-06-07 long", toDay: "2026-06-06" });
    expect((await api.get("/v1/plan")).days[5].items).toContainEqual(expect.objectContaining({ kind: "long" }));
  });

  it("sets a goal, reading its target as hours or minutes by the distance, and takes a constraint back", async () => {
    const { api, submit } = await signedIn(spotter);
    for (let daysAgo = 3; daysAgo < 35; daysAgo += 2) await addRun(api, daysAgo, 8);
    const page = await submit("/goal", "set", { distanceKm: "21.0975", date: "2026-08-30", target: "1:45" });
    expect(await api.get("/v1/goal")).toMatchObject({ date: "2026-08-30", targetS: 6300 });
    expect(page.text).toContain("Taper");
    expect(page.text).not.toContain("Couch to 5K");
    await submit("/goal", "set", { distanceKm: "5", date: "2026-08-30", target: "24:30" });
    expect(await api.get("/v1/goal")).toMatchObject({ targetS: 1470 });

    await api.post("/v1/plan/constraints", { from: TODAY, minutes: 30 });
    const [{ id }] = await api.list("/v1/plan/adjustments");
    await submit("/plan", "takeBack", { id });
    expect(await api.list("/v1/plan/adjustments")).toEqual([]);
  });

  it("saves a programme, and loses nothing of one that it refuses", async () => {
    const { api, submit } = await signedIn(spotter);
    const fields = {
      workoutName: ["A", "B", ""],
      lines: ["Back Squat: 3x5 @100\r\nBench Press: 3x8 @70", "Deadlift: 1x5 @140", ""],
    };
    await submit("/programme", "save", fields);
    const workouts = { A: ["Back Squat: 3x5 @100", "Bench Press: 3x8 @70"], B: ["Deadlift: 1x5 @140"] };
    expect(await api.get("/v1/programme")).toEqual({ rotation: ["A", "B"], usesRpe: false, workouts });

    const refused = await submit("/programme", "save", { ...fields, lines: fields.lines.with(2, "Pull-up: 3x8") });
    expect(refused).toMatchObject({
      problem: expect.stringContaining("needs a name"),
      text: expect.stringContaining("Pull-up: 3x8"),
    });
    await submit("/programme", "delete");
    expect((await api.send("GET", "/v1/programme")).status).toBe(404);
  });
});
