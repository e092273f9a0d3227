import { expect, test } from "vitest";
import { client } from "../support/client.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { evenRun, fitOf } from "../support/watch-files.ts";
import { runOn, takeBack, upload } from "./helpers.ts";

const spotter = sharedSpotter();
const loadsOf = async (me) => (await me.list("/v1/load")).flatMap(({ entries }) => entries.map(({ load }) => load));

/** An athlete with one half-hour run at 135 bpm, from a FIT file and a TCX file. */
async function withRun(profile) {
  const me = await spotter.athlete(profile);
  const fitUpload = await upload(spotter, me, fitOf(evenRun()));
  await upload(spotter, me, runOn("2026-04-20"));
  const [activity] = await me.list("/v1/activities");
  return { me, fitUpload, activity, path: `/v1/activities/${activity.recordings[1].id}` };
}

test("an activity answers to any member's id, and its zones follow the profile", async () => {
  const { me, activity, path } = await withRun();
  expect(await me.get(path)).toMatchObject({
    id: activity.id,
    zoneSeconds: [1800, 0, 0, 0, 0],
    recoveryScore: 1,
    metresPerBeat: 1.333,
  });
  await me.patch("/v1/me", { maxHr: 160, distanceUnit: "mi" });
  expect((await me.get(path)).reply).toBe(
    "Run on Monday 20 April 2026: 3.4 mi, 30 min, 8:56 per mile, average heart rate 135. " +
      "Steady, with cardiac drift of 0 bpm and decoupling of 0%. Time: 100% in zone 3. Recovery score 4 of 5: hard.",
  );
  expect((await (await spotter.athlete()).send("DELETE", path)).status).toBe(404);
});

test("a rating sets the load, outlives the leading recording, and can be removed", async () => {
  const { me, fitUpload, path } = await withRun();
  expect((await me.patch(path, { rpe: "7,5" })).reply).toMatch(/^Rated 7.5 of 10\./);
  await takeBack(spotter, me, fitUpload);
  expect(await loadsOf(me)).toEqual([225]);
  await me.patch(path, { rpe: null });
  expect(await loadsOf(me)).toEqual([60]);
  expect((await me.send("PATCH", path, { rpe: 11 })).status).toBe(422);
});

test("deleting an activity says when a dictation of the same workout still counts", async () => {
  const me = await spotter.athlete();
  const add = (date) => me.post("/v1/activities", { start: `${date}T07:00:00Z`, sport: "run", movingS: 1800 });
  await me.post("/v1/log", { text: "ran 30 minutes", date: "2026-04-20" });
  const replies = [];
  for (const { id } of [await add("2026-04-20"), await add("2026-04-25")])
    replies.push((await me.send("DELETE", `/v1/activities/${id}`)).body.reply);
  expect(replies).toEqual([expect.stringContaining("also in your log"), "Deleted."]);
});

test("a deleted activity stays deleted when another copy comes, until it is restored", async () => {
  const { me, path } = await withRun();
  await me.delete(path);
  expect((await upload(spotter, me, runOn("2026-04-20", "07:01"))).reply).toMatch(/deleted earlier stays deleted/);
  expect(await loadsOf(me)).toEqual([]);
  const [deleted] = await me.list("/v1/activities", { deleted: "true" });
  expect((await me.post(`/v1/activities/${deleted.id}/restore`)).recordings).toHaveLength(3);
  expect([await loadsOf(me), await me.list("/v1/activities", { deleted: "true" })]).toEqual([[60], []]);
});

test("a typed activity is removed outright, and can be typed again", async () => {
  const me = await spotter.athlete();
  const typed = { start: "2026-04-20T07:00:00Z", sport: "walk", movingS: 600 };
  const { id } = await me.post("/v1/activities", typed);
  await me.patch(`/v1/activities/${id}`, { rpe: 9 });
  await me.delete(`/v1/activities/${id}`);
  expect(await loadsOf(me)).toEqual([]);
  await me.post("/v1/activities", typed);
  expect(await loadsOf(me)).toEqual([20]);
});

test("a wrong merge of recordings can be split, and the split undone", async () => {
  const { me, activity, path } = await withRun();
  const { id: recordingId } = (
    await me.post("/v1/activities", { start: "2026-04-20T07:05:00Z", sport: "row", movingS: 900 })
  ).recordings[2];
  expect((await me.send("POST", `${path}/split`)).body.reply).toMatch(/recordingId/);
  const { activities } = await me.post(`${path}/split`, { recordingId });
  expect(activities.map(({ sources }) => sources)).toEqual([["fit", "tcx"], ["manual"]]);
  expect(await loadsOf(me)).toEqual([60, 60]);
  expect((await me.send("POST", `/v1/activities/${recordingId}/split`)).status).toBe(409);
  expect((await me.delete(`/v1/activities/${activity.id}/split`)).sources).toEqual(["fit", "tcx", "manual"]);
});

test("a recording can be split from a logged workout", async () => {
  const { me, path } = await withRun();
  await me.post("/v1/log", { date: "2026-04-20", text: "ran 28 minutes at RPE 5" });
  expect(await loadsOf(me)).toEqual([150]);
  await me.post(`${path}/split`, { fromLog: true });
  expect(await loadsOf(me)).toEqual([60, 140]);
});

test("a token that may only log is told nothing of other sources' recordings", async () => {
  const { me } = await withRun();
  const phone = client(spotter.url, (await me.post("/v1/tokens", { name: "phone", scope: "logging" })).token);
  const typed = await phone.post("/v1/activities", { start: "2026-04-20T07:00:00Z", sport: "run", movingS: 1800 });
  expect(typed).toMatchObject({ sources: ["manual"], avgHr: null });
  expect((await upload(spotter, phone, fitOf(evenRun(29, 20)))).reply).toMatch(/29 min/);
});
