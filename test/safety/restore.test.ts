import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { lifter, liftsOf, PROGRAMME } from "../logging/support.ts";
import { archiveOf, factsOf, liveALittle, restore } from "../support/athlete-life.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { zipOf } from "../support/watch-files.ts";

const spotter = sharedSpotter();
const [SHARED, CONTESTED] = ["2026-05-04", "2026-05-06"];

async function used(lift: string, alias: string, from: string, profile: Record<string, unknown>, load: number) {
  const me = await lifter(spotter, profile);
  await me.say(lift, SHARED);
  await me.say(`Deadlift: ${load}x5`, CONTESTED);
  await me.post("/v1/breaks", { kind: "away", from, to: from });
  await me.post("/v1/exercises/lunge/aliases", { name: alias });
  await me.put("/v1/programme", { rotation: [alias], workouts: { [alias]: PROGRAMME.workouts["Upper A"] } });
  return me;
}

test("an archive joins what is there item by item, names what conflicts, and can be taken back", async () => {
  const old = await used("Back Squat: 100x5", "wobblers", "2026-03-02", { maxHr: 180, restingHr: 50 }, 140);
  const me = await used("ran 30 minutes", "flompies", "2026-04-02", { maxHr: 190 }, 150);
  const before = await factsOf(me);
  const { id, problems, reply } = await restore(spotter, me, await archiveOf(spotter, old));

  expect(await me.day(SHARED)).toMatchObject({ exercises: [{ name: "Back Squat" }], cardio: [{ minutes: 30 }] });
  expect(await me.list("/v1/breaks")).toHaveLength(2);
  expect((await me.get("/v1/exercises/resolve?name=wobblers")).id).toBe("lunge");
  expect(Object.keys((await me.get("/v1/programme")).workouts)).toEqual(["flompies", "wobblers"]);
  expect(await me.get("/v1/me")).toMatchObject({ maxHr: 190, restingHr: 50 });
  expect(problems.map(({ where }) => where)).toEqual([
    expect.stringMatching(/heart rate/i),
    CONTESTED,
    "The programme",
  ]);
  expect(reply).toContain("except where it differs");
  const { id: workoutId } = await me.day(CONTESTED);
  const { versions } = await me.get(`/v1/workouts/${workoutId}/versions`);
  expect([await me.lifts(CONTESTED), versions.map(({ workout }) => liftsOf(workout))]).toEqual([
    ["deadlift 150x5"],
    [["deadlift 140x5"]],
  ]);

  await me.post("/v1/breaks", { kind: "sick", from: "2026-05-20", to: "2026-05-21" });
  await me.delete(`/v1/uploads/${id}`);
  await spotter.settle();
  expect(await factsOf(me, id)).toEqual({
    ...before,
    breaks: [...before.breaks, expect.objectContaining({ kind: "sick" })],
  });
});

test("zipped again inside a folder and under another id, it is as if the athlete had always been there", async () => {
  const [old, me] = [await lifter(spotter), await lifter(spotter)];
  await liveALittle(spotter, old);
  const zip = await yauzl.fromBufferPromise(await archiveOf(spotter, old));
  const files = { "__MACOSX/export/._spotter-archive.json": Buffer.from([0, 5, 22, 7]) };
  for await (const entry of zip.eachEntry())
    files[`export/${entry.fileName}`] = await buffer(await zip.openReadStreamPromise(entry));
  expect(await restore(spotter, me, await zipOf(files))).toMatchObject({ status: "done", problems: [] });

  const told = async (who) => (await who.list("/v1/workouts")).map((workout) => [workout.date, liftsOf(workout)]);
  expect(await told(me)).toEqual(await told(old));
  expect(await me.list("/v1/log/waiting")).toMatchObject([{ athlete: me.id, text: "press 40x5" }]);
  await me.say("ran 20 minutes", "2026-05-28");
  expect(await me.list("/v1/workouts", { from: "2026-05-28", to: "2026-05-28" })).toHaveLength(1);

  // The same files again bring nothing twice, and the deleted workout stays deleted.
  const [original] = Object.keys(files).filter((name) => name.includes("originals/"));
  const counts = async () => [(await me.list("/v1/workouts")).length, (await me.list("/v1/activities")).length];
  const before = await counts();
  const again = await restore(spotter, me, files[original]);
  expect(await counts()).toEqual(before);

  for (const id of [again.id, original.split("/").at(-1)]) await me.delete(`/v1/uploads/${id}`);
  await spotter.settle();
  expect(await counts()).toEqual([before[0] - 1, 0]);
});
