import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { apiClient } from "../../cli/api.ts";
import { addDemoTraining } from "../../cli/demo/demo.ts";
import { PAGES } from "../../functions/api/web/site.ts";
import type { TestAthlete } from "../support/spotter.ts";
import { sharedBrowser, TODAY } from "./chromium.ts";

const { spotter, signIn, newAthlete } = sharedBrowser();
const AUDIT = readFileSync(new URL("audit.js", import.meta.url), "utf8");
const PLAIN_PATHS = PAGES.map(({ path }) => path).filter((path) => !path.includes(":"));
const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitän".repeat(2).slice(0, 60);
const [NARROW, WIDE] = [320, 1280].map((width) => ({ width, height: 800 }));

let demo: TestAthlete;
let demoPaths: string[];
beforeAll(async () => {
  demo = await spotter.athlete({ name: LONG_WORD, maxHr: 188, onboarded: true });
  await addDemoTraining(apiClient(spotter.url, demo.token), TODAY, "UTC");
  const { workout } = await demo.post("/v1/log", { text: "deadlift 140x3", date: "2026-06-02" });
  await demo.patch(`/v1/workouts/${workout.id}`, { name: LONG_WORD, notes: [LONG_WORD] });
  await demo.post("/v1/log", { text: `press 40x5 note: ${LONG_WORD}` });
  await demo.post("/v1/feedback", { text: "Never plan anything on Wednesdays" });
  await demo.post("/v1/tokens", { name: LONG_WORD });
  await demo.post("/v1/channels", { type: "email", address: `${LONG_WORD.slice(0, 39)}@example.com` });
  const [[activity], [upload]] = await Promise.all([demo.list("/v1/activities"), demo.list("/v1/uploads")]);
  demoPaths = [
    "/trends?weeks=52",
    `/history/workouts/${workout.id}`,
    `/history/activities/${activity.id}`,
    `/upload/${upload.id}`,
  ];
});

async function faultsOn(page, paths: string[]): Promise<string[]> {
  const faults: string[] = [];
  for (const path of paths) {
    expect((await page.goto(path)).status(), path).toBe(200);
    for (const viewport of [WIDE, NARROW]) {
      await page.setViewportSize(viewport);
      faults.push(...(await page.evaluate(AUDIT)).map((fault) => `${path} at ${viewport.width} px. ${fault}`));
    }
  }
  return faults;
}

it.each([
  ["en", "light"],
  ["ru", "dark"],
] as const)("every page fits and can be read, in %s and %s", async (language, colorScheme) => {
  await demo.patch("/v1/me", { language });
  expect(await faultsOn(await signIn(demo, { colorScheme }), [...PLAIN_PATHS, ...demoPaths])).toEqual([]);
});

it.each([
  ["en", "dark"],
  ["ru", "light"],
] as const)("so do an empty account's, in %s and %s", async (language, colorScheme) => {
  const { page } = await newAthlete({ language }, { colorScheme });
  expect(await faultsOn(page, ["/", "/plan", "/trends", "/history", "/programme"])).toEqual([]);
});

it("the audit finds each kind of fault", async () => {
  const { page } = await newAthlete();
  await page.setContent(`<body><p class="card">${LONG_WORD}</p><input name="bare"><button></button></body>`);
  await page.evaluate(`document.body.style.cssText = "background: #fff; color: #aaa; font-size: 2rem"`);
  const kinds = (await page.evaluate<string[]>(AUDIT)).map((fault) => fault.split(":")[0]);
  expect(kinds).toEqual(["Scrolls sideways", "Faint", "Sticks out", "No label", "No name"]);
});
