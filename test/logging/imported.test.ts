import { expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { lifter } from "./support.ts";

const spotter = sharedSpotter();
const DATE = "2026-03-02";

async function uploadStrong(me, rows: string[], time = "18:00"): Promise<string> {
  const lines = rows.map((row) => `${DATE} ${time}:00,Legs,${row}`);
  const { id } = await me.post(
    "/v1/uploads",
    ["Date,Workout Name,Exercise Name,Set Order,Weight,Reps", ...lines].join("\n"),
  );
  await spotter.settle();
  return id;
}

const setCounts = async (me, id: string) =>
  (await me.list(`/v1/exercises/${id}/history`)).map(({ sets }) => sets.length);

it.each([
  [
    [2, 1, 0],
    [105, 100, undefined],
  ],
  [
    [1, 2, 0],
    [110, 100, undefined],
  ],
  [
    [0, 2, 1],
    [110, 105, undefined],
  ],
])("of three exports of a workout, taking back %j leaves the latest that remains", async (order, loads) => {
  const me = await lifter(spotter);
  const uploads = [];
  for (const load of [100, 105, 110]) uploads.push(await uploadStrong(me, [`Squat (Barbell),1,${load},5`]));
  const left = [];
  for (const at of order) {
    await me.delete(`/v1/uploads/${uploads[at]}`);
    await spotter.settle();
    left.push((await me.day(DATE))?.exercises[0].sets[0].load);
  }
  expect(left).toEqual(loads);
});

it("a workout both dictated and imported is one performance of each lift, the fuller one", async () => {
  const me = await lifter(spotter);
  await me.say("squat 100x5x2, deadlift 140x3x2", DATE);
  const squats = [1, 2, 3].map((set) => `Squat (Barbell),${set},100,5`);
  await uploadStrong(me, [...squats, "Deadlift (Barbell),1,140,3", "Bench Press (Barbell),1,80,5"]);
  expect(await Promise.all(["back-squat", "deadlift", "bench-press"].map((id) => setCounts(me, id)))).toEqual([
    [3],
    [2],
    [1],
  ]);
});

it("a morning and an evening workout stay two performances", async () => {
  const me = await lifter(spotter);
  await me.say("squat 100x5x2, started at 7 am", DATE);
  await uploadStrong(me, ["Squat (Barbell),1,100,5"]);
  expect(await setCounts(me, "back-squat")).toEqual([2, 1]);
});
