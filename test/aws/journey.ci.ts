import { afterAll, beforeAll, expect, test } from "vitest";
import { ASSETS } from "../../functions/api/web/assets.ts";
import { FUNCTIONS } from "../../shared/manifest.ts";
import { journey } from "../e2e/journey.ts";
import { startSources } from "../support/sources.ts";
import { startStrava } from "../support/strava.ts";
import { isAllowed } from "./calls.ts";
import { startCloud } from "./cloud.ts";

const strava = await startStrava();
const sources = await startSources();
const cloud = await startCloud(strava.env, sources.env);
afterAll(() => Promise.all([cloud.close(), strava.close(), sources.close()]));

// The bundles read the real clock.
beforeAll(() => journey(cloud, { strava, sources }, new Date().toISOString().slice(0, 10)));

test.each(Object.keys(FUNCTIONS))("every AWS call of %s is allowed by its policy", (name) => {
  const calls = cloud.calls.filter(({ caller }) => caller === name);
  expect(calls).not.toEqual([]);
  expect(calls.filter((call) => !isAllowed(cloud.lambdas[name].statements, call))).toEqual([]);
});

test("a call outside a policy would be noticed", () => {
  const write = cloud.calls.find(({ action }) => action === "dynamodb:PutItem")!;
  expect(isAllowed(cloud.lambdas.scheduler.statements, write)).toBe(false);
});

test.each(Object.keys(FUNCTIONS))("%s misses no variable, and logs only JSON with no warning or secret", (name) => {
  const output = cloud.lambdas[name].output();
  const levels = output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line).level);
  expect(
    levels.filter((level) => level !== "INFO"),
    output,
  ).toEqual([]);
  for (const secret of [...strava.secrets, ...sources.secrets, cloud.adminToken, "spt.vera"])
    expect(output).not.toContain(secret);
});

test("the bundle serves the pages' files unchanged, images too", async () => {
  for (const { path, content } of Object.values(ASSETS)) {
    const served = Buffer.from(await (await fetch(cloud.url + path)).arrayBuffer());
    expect(served.equals(Buffer.from(content)), path).toBe(true);
  }
});
