import { evenRun, tcxOf, zipOf } from "./watch-files.ts";

const STRONG = [
  "Date,Workout Name,Exercise Name,Set Order,Weight,Reps",
  "2026-03-02 18:00:00,Legs,Squat (Barbell),1,90,5",
  "2026-03-04 18:00:00,Odd,Sandbag Wobble,1,20,10",
].join("\n");

/** Gives an athlete some of everything that is kept for good. The clock must stand at 2026-06-01. */
export async function liveALittle(spotter, me) {
  const runs = [4, 7, 9, 13].map((drift, week) => [
    `${week}.tcx`,
    tcxOf(evenRun(30, drift, 15), { start: `2026-05-${String(9 + 7 * week).padStart(2, "0")}T07:00:00Z` }),
  ]);
  await me.post(
    "/v1/uploads",
    await zipOf({ ...Object.fromEntries(runs), "strong.csv": STRONG, "hrv.csv": "date,hrv_ms\n2026-05-30,52\n" }),
  );
  await me.put("/v1/programme", { rotation: ["A"], usesRpe: false, workouts: { A: ["Back Squat: 3x5 @100"] } });
  await me.post("/v1/log", { date: "2026-05-28", text: "squats 95 for 5, three sets" });
  await me.post("/v1/log", { text: "bench press 18x5x2" });
  await me.post("/v1/log", { text: "no, bench was 80, not 18" });
  await me.post("/v1/log", { date: "2026-05-20", text: "press 40x5" });
  await me.post("/v1/breaks", { kind: "away", from: "2026-04-01", to: "2026-04-09" });
  await me.post("/v1/feedback", { text: "I can never run on Fridays" });
  await spotter.settle();

  const [[activity], [imported], [proposal]] = await Promise.all(
    ["activities", "workouts", "proposals"].map((list) => me.list(`/v1/${list}`)),
  );
  await me.patch(`/v1/activities/${activity.id}`, { rpe: 6 });
  await me.delete(`/v1/workouts/${imported.id}`);
  await me.post(`/v1/proposals/${proposal.id}/approve`, {});
  await me.post("/v1/exercises/romanian-deadlift/aliases", { name: "flompies" });
  await me.put("/v1/plan/base", { km: 20 });
  for (const job of ["recovery", "plan", "patterns"]) await me.post(`/v1/jobs/${job}/run`, {});
  await spotter.settle();
}

const LISTS = ["workouts", "activities", "hrv", "breaks", "verdicts", "proposals", "ledger", "feedback", "log/waiting"];

/** What the athlete can read of what is stored for them. */
export async function factsOf(me, exceptUploadId?: string) {
  const { createdAt: _createdAt, ...profile } = await me.get("/v1/me");
  const facts = { profile, uploads: (await me.list("/v1/uploads")).filter(({ id }) => id !== exceptUploadId) };
  for (const list of LISTS) facts[list] = await me.list(`/v1/${list}`);
  for (const one of ["programme", "exercises/resolve?name=Sandbag Wobble", "exercises/resolve?name=flompies"]) {
    const { status, body } = await me.send("GET", `/v1/${one}`);
    facts[one] = status === 404 ? null : body;
  }
  return facts;
}

/** The same, and what is computed from it. */
export const everythingOf = async (me, exceptUploadId?: string) => ({
  ...(await factsOf(me, exceptUploadId)),
  load: await me.list("/v1/load"),
  recovery: await me.get("/v1/recovery"),
  plan: await me.get("/v1/plan"),
  records: (await me.post("/v1/log/preview", { date: "2026-05-31", text: "Back Squat: 100x5" })).records,
});

export async function archiveOf(spotter, me): Promise<Buffer> {
  await me.post("/v1/export", {});
  await spotter.settle();
  return Buffer.from(await (await fetch((await me.get("/v1/export")).url)).arrayBuffer());
}

export async function restore(spotter, me, archive: Buffer) {
  const { id } = await me.post("/v1/uploads", archive);
  await spotter.settle();
  return me.get(`/v1/uploads/${id}`);
}
