import { expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { evenRun, fitOf } from "../support/watch-files.ts";
import { upload } from "../uploads/helpers.ts";
import { signedIn } from "./visitor.ts";

const spotter = sharedSpotter({ now: "2026-06-03T12:00:00Z" });

it("says that a whole file has changed the run that its cut-off copy brought", async () => {
  const { api } = await signedIn(spotter);
  const whole = fitOf(evenRun());
  await upload(spotter, api, whole.subarray(0, Math.floor(whole.length * 0.6)));
  const [cut] = await api.list("/v1/activities");
  expect((await upload(spotter, api, whole)).reply).toMatch(/^Updated 1 workout from the file\.\n/);
  const [run, another] = await api.list("/v1/activities");
  expect([run.movingS > cut.movingS, another]).toEqual([true, undefined]);
  expect((await upload(spotter, api, whole.subarray(0, Math.floor(whole.length * 0.7)))).reply).toContain(
    "Nothing new",
  );
});

it("names the form's field for a unit, links to the months, and calls a repeat a repeat", async () => {
  const { submit, open } = await signedIn(spotter);
  const rows = ["2019-03-02", "2020-01-06"].map((date) => `${date} 18:00:00,Legs,Squat (Barbell),1,100,5`);
  const file = new File([`Date,Workout Name,Exercise Name,Set Order,Weight,Reps\n${rows.join("\n")}`], "strong.csv");
  const { path } = await submit("/upload", "send", { file });
  await spotter.settle();
  const { text, links } = await open(path);
  expect(text).toContain("send it again with “Weights are in: lb”");
  expect(links).toEqual(expect.arrayContaining(["/history?month=2019-03", "/history?month=2020-01"]));
  expect((await submit("/upload", "send", { file })).notice).toContain("already sent this file");
});

it("lists every upload, thirty at a time", async () => {
  const { api, open } = await signedIn(spotter);
  for (let ms = 40; ms < 71; ms++) await api.send("POST", "/v1/uploads", `date,hrv_ms\n2026-06-01,${ms}`);
  const first = await open("/upload");
  const second = await open(first.links.find((link) => link.includes("skip="))!);
  const listed = [first, second].map(({ links }) => links.filter((link) => link.startsWith("/upload/")));
  expect([listed[0].length, new Set(listed.flat()).size]).toEqual([30, 31]);
});
