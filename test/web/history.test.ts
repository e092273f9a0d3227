import { describe, expect, it } from "vitest";
import { addDays } from "../../shared/domain/calendar.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { signedIn } from "./visitor.ts";

const TODAY = "2026-06-03";
const spotter = sharedSpotter({ now: `${TODAY}T12:00:00Z` });
const run = (date: string, more = {}) => ({
  start: `${date}T07:00:00Z`,
  sport: "run",
  movingS: 1800,
  distanceM: 5000,
  ...more,
});

async function editing(text: string, profile = {}) {
  const me = await signedIn(spotter, profile);
  const { workout } = await me.api.post("/v1/log", { text, date: "2026-06-01" });
  const path = `/history/workouts/${workout.id}`;
  async function edit(fields: Record<string, string>) {
    const page = await me.open(path);
    return me.submit(path, "edit", {
      name: page.valueOf("name"),
      date: page.valueOf("date"),
      text: page.textArea("text"),
      ...fields,
    });
  }
  return { ...me, path, edit, workouts: () => me.api.list("/v1/workouts") };
}

describe("the editor", () => {
  it("moves a workout to another day, beside a run, and undo moves it back", async () => {
    const { api, edit, workouts } = await editing("bench press 80x5x3");
    await api.post("/v1/log", { text: "ran 5 km in 30 minutes", date: "2026-05-30" });
    const before = await workouts();
    const page = await edit({ date: "2026-05-30", text: "Bench Press: 82.5x5x3" });
    expect(page.notice).toBe("Saved, and moved to Saturday 30 May.");
    expect(await workouts()).toMatchObject([
      {
        date: "2026-05-30",
        name: "Workout",
        exercises: [{ sets: Array(3).fill({ load: 82.5 }) }],
        cardio: [{ km: 5 }],
      },
    ]);
    await api.post("/v1/log", { text: "undo" });
    expect(await workouts()).toEqual(before);
  });

  it.each([
    [{ date: "2026-06-02" }, /a workout on Tuesday 2 June already/],
    [{ date: "2026-06-10" }, /in the future/],
    [{ text: "28 May\nBench Press: 80x5x3" }, /another day/],
    [{ text: "Bench Press: 800x5x3" }, /800 kg is more than anyone lifts in Bench Press/],
    [{ text: "Run 5min, 10km" }, /cannot both be right|could not read/],
    [{ text: "press 40x5" }, /could be .*Overhead Press.*Use the full name/],
    [{ text: "Bench Press: 80" }, /could not read/],
  ])("refuses %j with what to do, and asks nothing", async (fields, problem) => {
    const { api, edit, workouts } = await editing("bench press 80x5x3");
    await api.post("/v1/log", { text: "deadlift 140x3", date: "2026-06-02" });
    const before = await workouts();
    const page = await edit(fields);
    expect(page.problem).toMatch(problem);
    expect(page.problem).not.toContain("?");
    expect(await workouts()).toEqual(before);
  });

  it("words an earlier workout in the new language and units, and stores only what was changed", async () => {
    const { api, open, path, edit, workouts } = await editing(
      "back squat 100x5, bench press 80x5, ran 5 km in 30 minutes",
    );
    await api.patch("/v1/me", { language: "ru", units: "lb", distanceUnit: "mi" });
    const page = await open(path);
    for (const { text } of [page, await open("/history")]) expect(text).not.toMatch(/Workout|Squat|Bench|kg|кг|км/);
    expect(page.textArea("text")).toContain("220.5x5");
    await edit({ text: page.textArea("text").replace("176.4x5", "185x5") });
    expect(await workouts()).toMatchObject([
      {
        name: "Тренировка",
        exercises: [
          { sets: [{ load: 100, unit: "kg" }] },
          { name: "Жим штанги лёжа", sets: [{ load: 185, unit: "lb" }] },
        ],
        cardio: [{ km: 5 }],
      },
    ]);
    const { reply } = await api.post("/v1/log", { text: "что я делал в понедельник?" });
    expect(reply).toMatch(/Тренировка.*220,5 фунт/s);
  });
});

it("finds a workout by an exercise's alias, a note or a sport, fifty days at a time, and any month", async () => {
  const { api, open } = await signedIn(spotter);
  await api.post("/v1/log", { text: "Romanian deadlift 80x8\nnote: left knee sore", date: "2026-01-05" });
  for (let day = 0; day < 51; day++) await api.post("/v1/activities", run(addDays("2019-03-01", day)));
  const found = async (query: string) =>
    (await open(`/history?${query}`)).links.filter((link) => /\/history\/\w/.test(link));
  for (const words of ["rdl", "KNEE", "deadl", "румынская"]) expect(await found(`q=${words}`), words).toHaveLength(1);
  expect(await found("q=squat")).toEqual([]);
  expect(await found("q=run")).toHaveLength(50);
  const earlier = (await open("/history?q=run")).links.find((link) => link.includes("to="))!;
  expect(await found(earlier.split("?")[1])).toHaveLength(1);
  expect(await found("month=03&year=2019")).toHaveLength(31);
});

it("lists a run that was said and recorded once, and leads from each to the other", async () => {
  const { api, open } = await signedIn(spotter);
  const { workout } = await api.post("/v1/log", { text: "ran 5 km in 30 minutes" });
  const activity = await api.post("/v1/activities", run(TODAY));
  const [logged, recorded] = [`/history/workouts/${workout.id}`, `/history/activities/${activity.id}`];
  for (const path of ["/", "/history"])
    expect((await open(path)).links.filter((link) => link.startsWith("/history/"))).toEqual([recorded]);
  expect((await open(recorded)).links).toContain(logged);
  expect((await open(recorded)).text).toMatch(/Load \d+ AU/);
  expect((await open(logged)).links).toContain(recorded);
});

it("takes HRV for an earlier day, and a deletion back, unless something else came after it", async () => {
  const { api, open, submit, post } = await signedIn(spotter);
  await submit("/", "hrv", { hrvMs: "55", date: "2026-06-01" });
  const readings = await api.list("/v1/hrv");
  expect(readings).toMatchObject([{ date: "2026-06-01", hrvMs: 55 }]);
  await submit("/history", "deleteHrv");
  expect(await api.list("/v1/hrv")).toEqual([]);
  expect((await submit("/history", "undo")).notice).toContain("is back");
  expect(await api.list("/v1/hrv")).toEqual(readings);

  await submit("/history", "deleteHrv");
  const stale = await open("/history");
  await api.post("/v1/log", { text: "deadlift 140x3" });
  const refused = await post("/history", { csrf: stale.valueOf("csrf"), do: "undo", item: stale.valueOf("item") });
  expect([refused.status, (await api.list("/v1/workouts")).length]).toEqual([409, 1]);
});

it("says when the last HRV was, and gives the baseline that the review gives", async () => {
  const { api, open } = await signedIn(spotter);
  await api.post("/v1/hrv", { hrvMs: 55, date: "2025-11-01" });
  expect((await open("/trends")).text).toContain("Your last reading is of 1 November 2025");
  for (let week = 0; week <= 4; week++)
    await api.post("/v1/activities", run(addDays("2026-06-01", -7 * week), { distanceM: 29_248, movingS: 10_000 }));
  const baselines = [
    /baseline is ([\d.]+)/.exec((await open("/trends")).text),
    /whole week is ([\d.]+)/.exec((await open("/plan")).text),
  ];
  expect(baselines.map((match) => match?.[1])).toEqual(["29.3", "29.3"]);
});

it("offers to move only what is not done", async () => {
  const { api, open } = await signedIn(spotter, { usualWeeklyKm: 30 });
  const offered = async () => [...(await open("/plan")).html.matchAll(/value="([\d-]+) \w+"/g)].map(([, date]) => date);
  const [date] = await offered();
  await api.post("/v1/activities", run(date));
  expect(await offered()).not.toContain(date);
});
