import { afterAll, expect, test } from "vitest";
import { client } from "../support/client.ts";
import { startSpotter } from "../support/spotter.ts";
import { evenRun, tcxOf } from "../support/watch-files.ts";

const spotter = await startSpotter();
afterAll(spotter.close);

const { paths } = await spotter.anonymous.get("/openapi.json");
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    method: method.toUpperCase(),
    path,
    access: operation["x-access"],
  })),
);
const namesOf = (access: string) =>
  operations
    .filter((op) => op.access === access)
    .map(({ method, path }) => `${method} ${path}`)
    .sort();
const guarded = operations.filter(({ access }) => access !== "public");

/** An athlete with one of everything that has an id. */
const owner = await spotter.athlete({ household: "home", name: "Secret Name" });
const logged = await owner.post("/v1/log", { date: "2026-05-20", text: "Back Squat: 123x5" });
const upload = await owner.post("/v1/uploads", tcxOf(evenRun()));
const channel = await owner.post("/v1/channels", { type: "webhook", url: `${spotter.url}/nowhere` });
await owner.post("/v1/jobs/recovery/run", {});
await owner.post("/v1/feedback", { text: "Stop asking me how I feel" });
await owner.post("/v1/breaks", { kind: "away", from: "2026-03-01", to: "2026-03-09" });
await spotter.settle();
const firstOf = async (path: string) => (await owner.list(path))[0].id;
const IDS = {
  log: logged.id,
  workouts: logged.workout.id,
  uploads: upload.id,
  channels: channel.id,
  activities: await firstOf("/v1/activities"),
  deliveries: await firstOf("/v1/deliveries"),
  proposals: await firstOf("/v1/proposals"),
  breaks: await firstOf("/v1/breaks"),
  plan: (await owner.post("/v1/plan/constraints", { from: "2026-06-03" })).id,
  tokens: await firstOf("/v1/tokens"),
  exercises: (await owner.post("/v1/exercises", { name: "Secret Lift" })).id,
  admin: owner.id,
};
/** Bodies that pass validation, so that the answer is about the id. */
const BODIES = {
  "PATCH /v1/exercises/{id}": { name: "Mine" },
  "POST /v1/exercises/{id}/aliases": { name: "mine" },
  "POST /v1/exercises/{id}/merge": { into: "Deadlift" },
  "POST /v1/log/{id}/answer": { answer: "55 minutes" },
  "PATCH /v1/activities/{id}": { rpe: 5 },
  "PATCH /v1/proposals/{id}": { action: { kind: "personal_hrv_rule" } },
};

function attempt(who, { method, path }) {
  const values = { id: IDS[path.split("/")[2]], date: "2026-05-20", job: "recovery" };
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "unknown");
  return who.send(method, filled, method === "GET" ? undefined : (BODIES[`${method} ${path}`] ?? {}));
}

async function answersOf(who, list) {
  const answers = [];
  for (const operation of list)
    answers.push({ route: `${operation.method} ${operation.path}`, ...(await attempt(who, operation)) });
  expect(answers).not.toEqual([]);
  return answers;
}
const otherThan = (status: number, answers) =>
  answers
    .filter((answer) => answer.status !== status)
    .map(({ route, status, body }) => `${route}: ${status} ${body.reply}`);

test("these routes, and no others, need no token", () => {
  expect(namesOf("public")).toMatchInlineSnapshot(`
    [
      "GET /email/confirm/{token}",
      "GET /email/unsubscribe/{token}",
      "GET /healthz",
      "GET /openapi.json",
      "GET /v1/strava/callback",
      "POST /email/confirm/{token}",
      "POST /email/unsubscribe/{token}",
    ]
  `);
});

test("these routes, and no others, take a limited token", () => {
  expect(namesOf("logging")).toMatchInlineSnapshot(`
    [
      "GET /v1/exercises/resolve",
      "GET /v1/log/waiting",
      "GET /v1/log/{id}",
      "GET /v1/next",
      "GET /v1/patterns",
      "GET /v1/plan",
      "GET /v1/recovery",
      "GET /v1/review",
      "GET /v1/today",
      "GET /v1/uploads/{id}",
      "POST /v1/activities",
      "POST /v1/feedback",
      "POST /v1/hrv",
      "POST /v1/log",
      "POST /v1/log/preview",
      "POST /v1/log/{id}/answer",
      "POST /v1/uploads",
      "POST /v1/uploads/presigned",
    ]
  `);
});

test("every other route refuses a request with no token", async () => {
  expect(otherThan(401, await answersOf(spotter.anonymous, guarded))).toEqual([]);
});

test("every other route refuses a limited token", async () => {
  const limited = client(spotter.url, (await owner.post("/v1/tokens", { name: "phone", scope: "logging" })).token);
  expect(
    otherThan(
      403,
      await answersOf(
        limited,
        guarded.filter(({ access }) => access !== "logging"),
      ),
    ),
  ).toEqual([]);
});

test("the admin token and an athlete's do not stand in for each other", async () => {
  expect(namesOf("admin").filter((route) => !route.includes(" /v1/admin/"))).toEqual([]);
  expect(
    otherThan(
      403,
      await answersOf(
        owner,
        guarded.filter(({ path }) => path.startsWith("/v1/admin/")),
      ),
    ),
  ).toEqual([]);
  expect(
    otherThan(
      403,
      await answersOf(
        spotter.admin,
        guarded.filter(({ access }) => access !== "admin"),
      ),
    ),
  ).toEqual([]);
});

test("another household's token finds none of the athlete's ids, and sees none of their data", async () => {
  const stranger = await spotter.athlete({ household: "elsewhere" });
  const athletes = guarded.filter(({ access }) => access !== "admin");
  const byId = athletes.filter(({ path }) => path.includes("{id}"));
  expect(byId.filter(({ path }) => !IDS[path.split("/")[2]])).toEqual([]);
  expect(otherThan(404, await answersOf(stranger, byId))).toEqual([]);

  const seen = JSON.stringify(
    await answersOf(
      stranger,
      athletes.filter((operation) => !byId.includes(operation)),
    ),
  );
  for (const secret of ["Secret", ...Object.values(IDS).map((id) => `"${id}"`)]) expect(seen).not.toContain(secret);
  expect((await stranger.send("POST", "/v1/log", { text: "Back Squat: 1x1", athlete: owner.id })).status).toBe(404);
});
