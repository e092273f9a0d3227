import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays } from "../../shared/domain/calendar.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { zipOf } from "../support/watch-files.ts";
import { lifter, liftsOf, TODAY } from "./support.ts";

const spotter = sharedSpotter();
const DATE = "2026-05-04";

const dayFile = (body: string[], front: string[] = [], date = DATE) =>
  ["---", `date: ${date}`, "session: Upper A", "status: done", ...front, "---", ...body].join("\n");

async function upload(me, bytes: string | Uint8Array, filename = "") {
  const { id } = await me.post(`/v1/uploads?filename=${filename}`, bytes);
  await spotter.settle();
  return me.get(`/v1/uploads/${id}`);
}

const folderOf = async (me): Promise<Uint8Array> =>
  new Uint8Array(
    await (
      await fetch(`${spotter.url}/v1/day-files`, { headers: { authorization: `Bearer ${me.token}` } })
    ).arrayBuffer(),
  );

const linesAtFault = ({ problems }): number[] => problems.map(({ where }) => Number(/line (\d+)/.exec(where)?.[1]));

describe("a workout as a day file", () => {
  it("has the specification's frontmatter and sections, in the athlete's language", async () => {
    const me = await lifter(spotter, { language: "ru" });
    await me.plan("Низ А", ["Присед: 3x5 @100"]);
    await me.say("Присед 100 на 5 три раза RPE 8, потом 110 на 2, сорвался внизу. Спал 6 часов. Самочувствие 4.");
    await me.say("бег 45 минут, вторая зона, восемь километров, начал в семь утра");
    const text: string = await me.get(`/v1/workouts/${TODAY}/day-file`);
    expect(text).toMatch(/^---\ndate: 2026-06-01\nsession: Низ А\nstatus: done\nfeel: 4\nunits: kg\n/);
    expect(text.split("---\n")[2].split("\n").filter(Boolean)).toEqual([
      "## План",
      "- Присед: 3x5 @100",
      "## Факт",
      "- Присед со штангой на спине: 100x5x3 @8, 110x2 (срыв: внизу)",
      "## Кардио",
      "- Бег 45мин Z2, 8км, 07:00",
      "## Заметки",
      "- Спал 6 часов",
    ]);
  });

  it("keeps its body to the grammar, and a line edited by hand is read as it is written", async () => {
    const me = await lifter(spotter);
    await me.say("Bench Press: 40x10 (warm-up), 225lbx5\nBack Squat: 60x5 (warm-up), 100x5");
    const text: string = await me.get(`/v1/workouts/${TODAY}/day-file`);
    expect(text).toContain("\n- Bench Press: 40x10, 102.06x5\n");
    const other = await lifter(spotter);
    await upload(other, text.replace("- Back Squat: 60x5, 100x5", "- Back Squat: 105x5"));
    expect(await other.lifts()).toEqual(["bench-press 40x10 (warm-up), 225lbx5", "back-squat 105x5"]);
  });

  it("is not found for another athlete or an empty day", async () => {
    const [me, other] = [await lifter(spotter), await lifter(spotter)];
    const { workout } = await me.say("bench 80x5");
    for (const id of [workout.id, TODAY])
      expect((await other.send("GET", `/v1/workouts/${id}/day-file`)).status).toBe(404);
  });
});

describe("an uploaded day file", () => {
  it("may be written loosely", async () => {
    const me = await lifter(spotter);
    const body = [
      "## PLAN",
      "- Bench Press: 3x5 @80",
      "## факт",
      "- Bench Press: 80 х 5 * 2 @ 7.5, 77.5X6@8 (miss: lockout) -- slow: very",
      "- Pull-up: bw+10x5, BW-5x8",
      "## Cardio",
      "- Rowing 20.5min @6, 4km, 7:05 — easy",
      "## Notes",
      "Slept well.",
    ];
    const text = `\uFEFF${dayFile(body, ["bodyweight: 82,5", "time: 18:30"])}`.replaceAll("\n", "\r\n");
    expect(await upload(me, text)).toMatchObject({ status: "done", counts: { workouts: 1 }, problems: [] });
    const workout = await me.day(DATE);
    expect(liftsOf(workout)).toEqual(["bench-press 80x5x2 @7.5, 77.5x6 @8", "pull-up BW+10x5, BW-5x8"]);
    expect(workout).toMatchObject({
      bodyweight: 82.5,
      time: "18:30",
      plan: [{ exerciseId: "bench-press" }],
      exercises: [{ miss: { where: "lockout" }, note: "slow: very" }, {}],
      cardio: [{ modality: "row", minutes: 20.5, rpe: 6, km: 4, time: "07:05", note: "easy" }],
      notes: ["Slept well."],
    });
  });

  it("loses only the lines that are in error, and names each", async () => {
    const me = await lifter(spotter);
    const sets = [
      "77,5x6",
      "80kgx5",
      "80×5",
      "1001x5",
      "80x0",
      "80x101",
      "80x5x21",
      "80x5 @7.3",
      "80x5 @11",
      "BW + 10x5",
    ];
    const misses = ["80x5 (miss: top), 80x4 (miss: bottom)", "80x5 (miss)", "80x5, oops"];
    const lifts = [...sets, ...misses].map((text) => `- Bench Press: ${text}`);
    const cardio = ["- Run 8km", "- Run 30min Z2 @5", "- Run 30min Z9"];
    const result = await upload(me, dayFile(["## Actual", "- Lunge: 12x10", ...lifts, "## Cardio", ...cardio]));
    expect(linesAtFault(result)).toEqual([...lifts.map((_, at) => 8 + at), ...cardio.map((_, at) => 22 + at)]);
    expect(result.problems[0].message).toContain("“Bench Press: 77,5x6”");
    expect([await me.lifts(DATE), (await me.day(DATE)).cardio]).toEqual([["lunge 12x10"], []]);
  });

  it("warns by line, and keeps the text", async () => {
    const me = await lifter(spotter);
    const body = ["## Actual", "- Zork Lift: 20x10", "- Bench Press: 80x5 @8, 80x5", "stray", "## Diet", "- oats"];
    const result = await upload(me, dayFile(body, ["feel: 7", "duration_min: long", "time: 25:00"]));
    expect(linesAtFault(result)).toEqual([5, 6, 7, 10, 11, 12, 13]);
    expect(result.problems.every(({ message }) => message.startsWith("Warning"))).toBe(true);
    const { feel, exercises, notes } = await me.day(DATE);
    expect([feel, exercises.length, notes]).toEqual([undefined, 2, ["stray", "oats"]]);
  });

  const LIFT = ["## Actual", "- Lunge: 12x10"];
  it.each([
    [LIFT.join("\n"), "must begin with frontmatter"],
    [dayFile(LIFT).replace("session: Upper A\n", ""), "has no session"],
    [dayFile(LIFT, [], "4 May"), "not a date"],
    [dayFile(LIFT, [], "2026-05-05"), "differs from the file's name"],
    [dayFile(LIFT).replace("done", "finished"), "not planned, done or skipped"],
    [dayFile(["## Actual"]), "no exercise, cardio or note"],
  ])("loses the day to another error: %#", async (text, cause) => {
    const me = await lifter(spotter);
    const result = await upload(me, text, `${DATE}.md`);
    expect([result.status, result.problems[0].message]).toEqual(["failed", expect.stringContaining(cause)]);
    expect(await me.list("/v1/workouts")).toEqual([]);
  });

  it("never overwrites a dictated workout, and is no second copy of its own export", async () => {
    const me = await lifter(spotter);
    await me.say("bench 80x5", DATE);
    expect((await upload(me, await folderOf(me))).counts).toMatchObject({ workouts: 0, duplicates: 1 });
    await upload(me, dayFile(LIFT));
    expect((await me.list("/v1/workouts")).map(liftsOf).sort()).toEqual([["bench-press 80x5"], ["lunge 12x10"]]);
  });

  it("that is a plan can be trained, and its sets then count for records", async () => {
    const me = await lifter(spotter);
    await upload(me, dayFile(["## Actual", "- Bench Press: 80x5"]));
    await upload(me, dayFile(["## Plan", "- Bench Press: 85x5x3 @8"], [], TODAY).replace("done", "planned"));
    expect(await me.say("bench 85x5x3")).toMatchObject({
      deviations: [{ kind: "as_planned" }],
      records: [{ previous: 80 }, {}, {}],
    });
  });
});

describe("a zipped folder", () => {
  const TABLE = [
    "| Exercise | Aliases | Equipment | Muscles | Main |",
    "|---|---|---|---|---|",
    "| Zork Lift | zl; zorks | barbell | back | yes |",
  ].join("\n");
  const day = dayFile(["## Actual", "- zorks: 135x5"]);

  it("has its exercises.md read first, wherever it stands, and its unit from .coach.json", async () => {
    const me = await lifter(spotter);
    const zip = await zipOf({
      [`gym/athletes/kim/log/${DATE}.md`]: day,
      "gym/athletes/kim/log/2026-05-05.md": dayFile(["## Actual", "- zl: 135x5", "- zl: 1,5x5"], [], "2026-05-05"),
      [`gym/athletes/kim/reviews/${DATE}.md`]: "# A good week",
      "gym/athletes/kim/program.md": "# Programme",
      "gym/.coach.json": '{"schema":1,"units":"lb"}',
      "gym/exercises.md": TABLE,
    });
    const { counts, problems } = await upload(me, zip);
    expect([counts.workouts, problems.map(({ where }) => where)]).toEqual([
      2,
      [expect.stringMatching(/05-05\.md.*line 8/)],
    ]);
    expect((await me.day(DATE)).exercises).toMatchObject([{ name: "Zork Lift", sets: [{ load: 135, unit: "lb" }] }]);
    expect((await me.list("/v1/exercises")).filter(({ own }) => own)).toMatchObject([
      { name: "Zork Lift", main: true },
    ]);
  });

  it("of two athletes gives each only their own, and is refused for anyone else", async () => {
    const [me, stranger] = [await lifter(spotter), await lifter(spotter)];
    const zip = await zipOf({
      "exercises.md": TABLE,
      [`athletes/${me.id}/log/${DATE}.md`]: day,
      "athletes/kim/log/2026-05-05.md": dayFile(["## Actual", "- Lunge: 12x10"], [], "2026-05-05"),
    });
    expect((await upload(me, zip)).counts.workouts).toBe(1);
    expect(await upload(stranger, zip)).toMatchObject({
      status: "failed",
      reply: expect.stringContaining("several athletes"),
    });
  });

  it("of another schema is refused", async () => {
    const zip = await zipOf({ ".coach.json": '{"schema":2}', [`log/${DATE}.md`]: day });
    expect(await upload(await lifter(spotter), zip)).toMatchObject({
      status: "failed",
      reply: expect.stringContaining("schema 1"),
    });
  });
});

describe("export, then import", () => {
  const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
  const halves = (min: number, max: number) => fc.integer({ min: 2 * min, max: 2 * max }).map((twice) => twice / 2);
  const PIECES = [
    ..."-—:,\"'#|\\()\n\r\t\u2028",
    " — ",
    "---",
    "## Actual",
    "(miss: x)",
    "80x5",
    "ёж",
    "ok",
    " ",
    "💪",
  ];
  const text = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
    .map((pieces) => pieces.join(""))
    .filter((joined) => joined.trim() !== "");
  const unit = fc.constantFrom("kg", "lb");
  const time = fc.constantFrom("00:00", "07:05", "23:59");
  const set = fc
    .record({
      load: fc.oneof(halves(0, 300), fc.constantFrom(0, 3, 20.125, 1000)),
      unit,
      bw: fc.boolean(),
      reps: fc.integer({ min: 1, max: 100 }),
      rpe: maybe(halves(1, 10)),
      warmup: maybe(fc.boolean()),
    })
    .map((each) => ({ ...each, load: each.bw && each.reps % 2 && each.load ? -each.load : each.load }));
  const OWN = ["Zork: Lift (wide)", "Шмяк — стоя"];
  const content = fc.record({
    name: fc.constantFrom("Upper A", "Push: heavy", "Низ #2", '"A"', "---", "123", "a # b"),
    status: fc.constantFrom("done", "done", "planned", "skipped"),
    time: maybe(time),
    durationMin: maybe(halves(1, 1440)),
    feel: maybe(halves(1, 5)),
    rpe: maybe(halves(1, 10)),
    bodyweight: maybe(halves(40, 300)),
    bodyweightUnit: unit,
    exercises: fc.array(
      fc.record({
        name: fc.constantFrom("Bench Press", "Pull-up", "RDL", ...OWN),
        sets: fc.array(set, { maxLength: 3 }),
        miss: maybe(fc.record({ where: maybe(text) })),
        note: maybe(text),
      }),
      { maxLength: 3 },
    ),
    cardio: fc.array(
      fc.record({
        modality: fc.constantFrom("run", "ride", "row", "swim", "walk", "hike", "elliptical", "other"),
        minutes: maybe(fc.constantFrom(0.5, 25.333, 45, 1440)),
        km: maybe(fc.constantFrom(0.4, 4.82803, 10)),
        zone: maybe(fc.integer({ min: 1, max: 5 })),
        rpe: maybe(halves(1, 10)),
        time: maybe(time),
        note: maybe(text),
      }),
      { maxLength: 2 },
    ),
    notes: fc.array(text, { minLength: 1, maxLength: 3 }),
  });
  const plan = fc.subarray([
    "Squat: 3x5 @100",
    "жим лёжа: 80x5x3 @8 — пауза",
    "Plank: 3x60s",
    "Lunge",
    "Yoke Walk: 3x10 @8",
  ]);
  const withoutIds = async (me) => (await me.list("/v1/workouts")).map(({ id: _id, ...workout }) => workout);

  it.each([
    [{ language: "en", units: "kg" }, 1],
    [{ language: "ru", units: "lb" }, 2],
  ])("loses nothing of generated workouts, for %j", async (profile, seed) => {
    const [me, twin] = [await lifter(spotter, profile), await lifter(spotter, { language: profile.language })];
    for (const name of OWN) await me.post("/v1/exercises", { name, main: true });
    await me.post("/v1/exercises/lunge/aliases", { name: "flompies" });
    for (const [day, [lines, patch]] of fc.sample(fc.tuple(plan, content), { seed, numRuns: 25 }).entries()) {
      const { id } = await me.plan("A", lines, addDays("2026-04-01", day));
      await me.patch(`/v1/workouts/${id}`, patch);
    }
    const strong =
      "Date,Workout Name,Exercise Name,Set Order,Weight,Reps\n2026-03-02 18:00:00,Legs,Squat (Barbell),1,100,5\n";
    await upload(me, strong);
    const { counts, problems } = await upload(twin, await folderOf(me));
    expect([counts.workouts, problems.filter(({ message }) => !/RPE/.test(message))]).toEqual([26, []]);
    expect(await withoutIds(twin)).toEqual(await withoutIds(me));
    expect(await twin.list("/v1/exercises")).toEqual(await me.list("/v1/exercises"));
    expect((await upload(twin, strong)).counts).toMatchObject({ workouts: 0, duplicates: 1 });
  });
});
