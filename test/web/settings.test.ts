import { expect, it } from "vitest";
import { getBaseStatement } from "../../shared/store/coaching.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { signedIn } from "./visitor.ts";

// Nothing is sent to this address: the test stops at the redirect.
const OAUTH = "http://127.0.0.1:9";
const spotter = sharedSpotter({
  env: { STRAVA_CLIENT_ID: "1", STRAVA_CLIENT_SECRET: "s", STRAVA_OAUTH_URL: `${OAUTH}/oauth`, STRAVA_API_URL: OAUTH },
});

const saveProfile = (submit, fields) =>
  submit("/settings/profile", "save", { name: "Ann", hrvRule: "standard", ...fields });

it("saves the profile, and answers in the new language", async () => {
  const { api, submit } = await signedIn(spotter);
  const about = { name: "Аня", language: "ru", timezone: "Europe/Riga", units: "lb", distanceUnit: "mi" };
  expect((await saveProfile(submit, about)).notice).toMatch(/сохранены/);
  await saveProfile(submit, {
    ...about,
    zoneStartsBpm: "130, 150 160 170",
    hrvRule: "personal",
    trustRestDays: "on",
  });
  const expected = { ...about, allowHouseholdLogging: true, zoneStartsBpm: [130, 150, 160, 170], trustRestDays: true };
  expect(await api.get("/v1/me")).toMatchObject(expected);
  await saveProfile(submit, { zoneStartsBpm: "", hrvRule: "standard" });
  expect(await api.get("/v1/me")).toMatchObject({ zoneStartsBpm: null, trustRestDays: false });
});

it("names a faulty field by its label, keeps what was typed and saves none of it", async () => {
  const { api, submit } = await signedIn(spotter, { name: "Ann" });
  const page = await saveProfile(submit, {
    maxHr: "19",
    usualWeeklyKm: "42",
    liftingDays: "friday",
  });
  expect(page.problem).toBe("“Maximum heart rate” must be at least 120.");
  expect(["maxHr", "usualWeeklyKm", "name"].map(page.valueOf)).toEqual(["19", "42", "Ann"]);
  expect(page.html).toContain('name="liftingDays" value="friday" checked');
  expect(await api.get("/v1/me")).toMatchObject({ usualWeeklyKm: null, liftingDays: [] });
});

it("restarts the base volume only when the distance was changed", async () => {
  const { api, open, submit } = await signedIn(spotter, { usualWeeklyKm: 30, distanceUnit: "mi" });
  await saveProfile(submit, {
    maxHr: "180",
    usualWeeklyKm: (await open("/settings/profile")).valueOf("usualWeeklyKm"),
  });
  expect(await api.get("/v1/me")).toMatchObject({ maxHr: 180, usualWeeklyKm: 30 });
  expect(await getBaseStatement(spotter.deps.table, api.id)).toBeNull();
  await saveProfile(submit, { usualWeeklyKm: "18.6", distanceUnit: "km" });
  expect(await api.get("/v1/me")).toMatchObject({ usualWeeklyKm: 30, distanceUnit: "km" });
  await saveProfile(submit, { usualWeeklyKm: "25" });
  expect(await getBaseStatement(spotter.deps.table, api.id)).not.toBeNull();
});

it("changes one report's time and leaves the others", async () => {
  const { api, submit } = await signedIn(spotter);
  await submit("/settings/schedule", "save", {
    item: "recovery",
    enabled: "on",
    time: "06:30",
    recoveryOnlyOnChange: "on",
  });
  await submit("/settings/schedule", "save", { item: "plan", weekday: "sunday", time: "21:00" });
  expect(await api.get("/v1/me")).toMatchObject({
    recoveryOnlyOnChange: true,
    schedule: {
      recovery: { enabled: true, time: "06:30" },
      plan: { enabled: false, weekday: "sunday" },
      review: { enabled: true },
    },
  });
});

it("adds a channel, shows its secret once, pauses it and removes it", async () => {
  const { api, open, submit } = await signedIn(spotter);
  const path = "/settings/channels";
  const { secret } = await submit(path, "add", { item: "webhook", url: `${spotter.url}/healthz` });
  expect(secret).toMatch(/^whsec_[A-Za-z0-9+/]{43}=$/);
  expect((await open(path)).html).not.toContain("whsec_");
  await submit(path, "jobs", { jobs: ["plan"] });
  await submit(path, "test");
  await submit(path, "pause");
  expect(await api.list("/v1/channels")).toMatchObject([{ status: "paused", jobs: ["plan"] }]);
  expect((await submit(path, "resume")).text).toMatch(/Active.*Recent deliveries Test/);
  await submit(path, "remove");
  expect(await api.list("/v1/channels")).toEqual([]);
});

it("leads to Strava's consent page, which the policy allows", async () => {
  const { status, headers } = await (await signedIn(spotter)).submit("/settings/strava", "connect");
  expect(status).toBe(303);
  expect(headers.get("location")).toContain(`${OAUTH}/oauth/authorize?`);
  expect(headers.get("content-security-policy")).toContain(`form-action 'self' ${OAUTH};`);
});

it("makes and revokes a token", async () => {
  const { api, submit } = await signedIn(spotter);
  const { secret } = await submit("/settings/tokens", "issue", { tokenName: "Watch", scope: "logging" });
  const tried = async () =>
    (await spotter.anonymous.send("GET", "/v1/recovery", undefined, { authorization: `Bearer ${secret}` })).status;
  expect(await tried()).toBe(200);
  await submit("/settings/tokens", "revoke", {
    item: (await api.list("/v1/tokens")).find(({ name }) => name === "Watch").id,
  });
  expect(await tried()).toBe(401);
});

it("declares, ends and deletes a break", async () => {
  const { api, submit } = await signedIn(spotter);
  await submit("/settings/breaks", "declare", { kind: "sick", from: "2026-05-28", to: "" });
  await submit("/settings/breaks", "end");
  expect(await api.list("/v1/breaks")).toMatchObject([{ kind: "sick", from: "2026-05-28", to: "2026-05-31" }]);
  await submit("/settings/breaks", "delete");
  expect(await api.list("/v1/breaks")).toEqual([]);
});

it("adds an exercise and a name for it, and merges it into another", async () => {
  const { api, submit } = await signedIn(spotter);
  const resolve = (name: string) => api.send("GET", `/v1/exercises/resolve?name=${name}`);
  await submit("/settings/exercises", "add", { exercise: "Anvil Hug" });
  const { id } = (await resolve("anvil hug")).body;
  await submit("/settings/exercises", "alias", { exercise: id, alias: "cuddle" });
  expect((await resolve("cuddle")).body.id).toBe(id);
  await submit("/settings/exercises", "removeAlias");
  expect((await resolve("cuddle")).status).toBe(404);
  await submit("/settings/exercises", "merge", { exercise: id, sameAs: (await resolve("deadlift")).body.id });
  await spotter.settle();
  expect((await resolve("anvil hug")).body.name).toBe("Deadlift");
});

it("makes an export and links to it", async () => {
  const { open, submit } = await signedIn(spotter);
  expect((await submit("/settings/export", "export")).html).toContain('http-equiv="refresh"');
  await spotter.settle();
  const link = (await open("/settings/export")).links.find((href) => href.startsWith(spotter.url))!;
  expect((await (await fetch(link)).text()).slice(0, 2)).toBe("PK");
});

it("refuses a year of birth that lies ahead, and words a missing item for a page", async () => {
  const { submit } = await signedIn(spotter);
  expect((await saveProfile(submit, { birthYear: "2090" })).problem).toMatch(/year of birth must be 20\d\d or earlier/);
  await submit("/settings/breaks", "declare", { kind: "away", from: "2026-01-05", to: "2026-01-20" });
  expect((await submit("/settings/breaks", "delete", { item: "gone" })).problem).toContain("may have been deleted");
});

it("shortens a break, and names a channel", async () => {
  const { api, submit } = await signedIn(spotter);
  await submit("/settings/breaks", "declare", { kind: "away", from: "2026-01-05", to: "2026-01-20" });
  await submit("/settings/breaks", "endOn", { to: "2026-01-10" });
  expect(await api.list("/v1/breaks")).toMatchObject([{ to: "2026-01-10" }]);
  const page = await submit("/settings/channels", "add", {
    item: "email",
    address: "a@example.com",
    channelName: "Work",
  });
  expect(page.text).toMatch(/Work Unconfirmed .*Send the confirmation again/);
  await submit("/settings/channels", "jobs", { channelName: "Home", jobs: "plan" });
  expect(await api.list("/v1/channels")).toMatchObject([{ name: "Home" }]);
});

it("renames an own exercise in every workout, and removes it and its alias once nobody uses it", async () => {
  const { api, submit } = await signedIn(spotter, { household: "renamers" });
  const mate = await spotter.athlete({ household: "renamers" });
  const { id } = await api.post("/v1/exercises", { name: "Yoke Wlak", aliases: ["flompies"] });
  const { workout } = await mate.post("/v1/log", { text: "Yoke Wlak: 100x5" });
  const path = "/settings/exercises";
  expect((await submit(path, "rename", { exercise: "Deadlift" })).status).toBe(409);
  await submit(path, "rename", { exercise: "Yoke Walk" });
  expect(await mate.list("/v1/workouts")).toMatchObject([{ exercises: [{ exerciseId: id, name: "Yoke Walk" }] }]);
  expect((await submit(path, "removeAlias")).notice).toContain("flompies");
  expect((await api.send("DELETE", "/v1/exercises/aliases?name=Yoke Wlak")).status).toBe(409);
  expect((await submit(path, "remove")).problem).toContain("in a workout or a programme");
  await mate.delete(`/v1/workouts/${workout.id}`);
  await submit(path, "remove");
  expect((await api.list("/v1/exercises")).filter(({ own }) => own)).toEqual([]);
  expect((await api.send("DELETE", "/v1/exercises/deadlift")).status).toBe(422);
});

it("erases the account once the word is typed", async () => {
  const { api, submit, open } = await signedIn(spotter);
  expect((await submit("/settings/erase", "erase", { confirm: "yes" })).problem).toContain("Nothing was erased");
  expect((await submit("/settings/erase", "erase", { confirm: "Erase" })).text).toContain("Everything is being erased");
  expect([(await api.send("GET", "/v1/me")).status, (await open("/")).path]).toEqual([401, "/sign-in"]);
});
