import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { UNNAMED } from "../../shared/domain/athlete/athlete.ts";
import { MAX_DIRECT_BYTES } from "../../shared/domain/upload/upload.ts";
import { LOCAL_BLOBS_PATH } from "../../shared/platform/local/folder-blobs.ts";
import { press, sharedBrowser, TODAY, textOf, unfold } from "./chromium.ts";

const { spotter, newPage, newAthlete } = sharedBrowser();
const BOX = "What did you do?";

describe("signing in", () => {
  it("leads from a link through the first questions to the next steps", async () => {
    const api = await spotter.athlete({ name: "Anna" });
    const { url } = await api.post("/v1/sign-in-links");
    const page = await newPage({ timezoneId: "Europe/Lisbon" });
    await page.goto(url);
    await press(page, "Continue as Anna");
    await page.getByLabel("Maximum heart rate").fill("186");
    await page.getByLabel("Usual running in a week").fill("32,5");
    for (const day of ["Mon", "Thu"]) await page.getByLabel(day, { exact: true }).check();
    await page.getByLabel("Day of the long run").selectOption("Saturday");
    await press(page, "Save and start");

    expect(await textOf(page)).toContain("Next steps");
    expect(await api.get("/v1/me")).toMatchObject({
      maxHr: 186,
      usualWeeklyKm: 32.5,
      liftingDays: ["monday", "thursday"],
      longRunDay: "saturday",
      timezone: "Europe/Lisbon",
    });
    expect(await page.evaluate("document.cookie")).toBe("");
    expect((await page.goto(url))?.status()).toBe(401);
  });

  it("welcomes a first account in the browser's language, and asks for a name", async () => {
    const api = await spotter.athlete({ name: UNNAMED });
    const page = await newPage({ locale: "ru-RU" });
    await page.goto((await api.post("/v1/sign-in-links")).url);
    await press(page, "Войти");
    expect(await textOf(page, "h1")).toBe("Добро пожаловать");
    expect((await api.post("/v1/log", { text: "deadlift 140x3" })).reply).toMatch(/^Workout, /);
    await page.getByLabel("Как к вам обращаться?").fill("Оля");
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    expect(await api.get("/v1/me")).toMatchObject({ name: "Оля", language: "ru" });
    expect(await textOf(page)).toMatch(/Тренировка\s+Становая тяга/);
  });

  it("refuses a wrong token, takes the right one, and ends at sign-out", async () => {
    const api = await spotter.athlete();
    const page = await newPage();
    await page.goto("/trends");
    await page.getByLabel("Token").fill("spt.wrong");
    await press(page, "Sign in");
    expect(await textOf(page, "[role=alert]")).toContain("token");
    await page.getByLabel("Token").fill(api.token);
    await press(page, "Sign in");
    await press(page, "Skip for now");
    await press(page, "Settings", "link");
    await press(page, "Sign out");
    await page.goto("/history");
    expect(page.url()).toBe(`${spotter.url}/sign-in`);
  });

  // Another port of the same host is the same site to a browser, which then sends the cookie along.
  it.each(["localhost", "127.0.0.1"])("refuses a post from a page at %s, even with the form's token", async (host) => {
    const { api, page } = await newAthlete();
    const csrf = await page.locator("[name=csrf]").first().inputValue();
    const inputs = Object.entries({ csrf, do: "log", text: "back squat 100x5" }).map(
      ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`,
    );
    const other = createServer((_request, response) => {
      response.setHeader("content-type", "text/html");
      response.end(`<form method="post" action="${spotter.url}/">${inputs.join("")}<button>Send</button></form>`);
    });
    await new Promise<void>((resolve) => other.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void other.close());

    await page.goto(`http://${host}:${(other.address() as AddressInfo).port}`);
    await press(page, "Send");
    expect(await textOf(page, "[role=alert]")).toContain("another site");
    expect(await api.list("/v1/workouts")).toEqual([]);
    await page.goto("/");
    expect(page.url()).toBe(`${spotter.url}/`);
  });
});

describe("a workout", () => {
  it.each([true, false])("is dictated, asked about, edited and deleted (scripts: %s)", async (javaScriptEnabled) => {
    const { api, page } = await newAthlete({}, { javaScriptEnabled });
    await page.getByLabel(BOX).fill("press 40 for 5, three sets");
    await press(page, "Log it");
    expect(await textOf(page)).toContain("Not logged until you answer");
    await press(page, "Overhead Press");
    await page.getByLabel("Your answer").fill("45 minutes, felt 4");
    await press(page, "Answer");
    expect(await api.list("/v1/workouts")).toMatchObject([
      { durationMin: 45, feel: 4, exercises: [{ name: "Overhead Press", sets: { length: 3 } }] },
    ]);
    expect(await page.getByLabel(BOX).inputValue()).toBe("");

    await press(page, "History", "link");
    await press(page, /Overhead Press/, "link");
    const lines = page.getByLabel("What you did");
    await lines.fill(`${(await lines.inputValue()).replace("40x", "42.5x")}\nDeadlift: 140x3`);
    await press(page, "Save");
    expect((await api.list("/v1/workouts"))[0].exercises).toMatchObject([
      { sets: Array(3).fill({ load: 42.5 }) },
      { name: "Deadlift" },
    ]);
    await page.getByLabel("Date").fill("2025-02-03");
    await press(page, "Save");
    await page.goto("/history");
    await unfold(page, "Search, or go to a month");
    await page.getByLabel("Month").selectOption("February");
    await page.getByLabel("Year").fill("2025");
    await press(page, "Go");
    expect(await textOf(page)).toContain("Overhead Press, Deadlift");
    await unfold(page, "Search, or go to a month");
    await page.getByLabel("Exercise, note or name").fill("ohp");
    await press(page, "Find");
    await press(page, /Overhead Press/, "link");
    await unfold(page, "Delete");
    await press(page, "Delete this workout");
    expect(await api.list("/v1/workouts")).toEqual([]);
    await press(page, "Undo the deletion");
    expect(await api.list("/v1/workouts")).toMatchObject([{ date: "2025-02-03" }]);
  });

  it("is pasted from a log, read back on its card, and stored with one yes", async () => {
    const { api, page } = await newAthlete();
    await page.getByLabel(BOX).fill("Leg day\nSquat\n- bar x 10\n- 60x5\n- 100x5+\nRDL 3x8 @ 80");
    await press(page, "Log it");
    await press(page, "Today", "link");
    expect(await textOf(page)).toMatch(
      /Back Squat: 20 kg for 10; 60 kg for 5; 100 kg for 5\s+Romanian Deadlift: 80 kg for 8, 3 sets.*Is that right\?/s,
    );
    await press(page, "Yes");
    expect(await api.list("/v1/workouts")).toMatchObject([
      { exercises: [{ sets: { length: 3 } }, { sets: { length: 3 } }] },
    ]);
  });

  it("comes from the programme, once that is entered", async () => {
    const { page } = await newAthlete();
    await press(page, /Start a lifting programme/, "link");
    await page.getByLabel("Name of the workout").fill("Legs");
    await page.getByLabel("Exercises, one on each line").fill("Back Squat: 3x5 @100\nDeadlift: 1x5 @140");
    await press(page, "Save");
    await press(page, "Today", "link");
    expect(await textOf(page)).toMatch(/in the gym.*: Legs\s+Back Squat:?\s+100 kg for 5, 3 sets.*Deadlift/s);
  });

  it("is compared with a built-in programme that one form starts, and the next loads follow", async () => {
    const { page } = await newAthlete();
    await page.goto("/programme");
    await page.getByLabel("Back Squat, kg").fill("60");
    await press(page, "Start it");
    await press(page, "Today", "link");
    expect(await textOf(page)).toMatch(/Today in the gym: Workout A\s+Back Squat\s+60 kg for 5, 5 sets/);
    await page.getByLabel(BOX).fill("squat 60x5x5, bench 25x5x5, barbell row 30x5x5");
    await press(page, "Log it");
    expect(await textOf(page)).toMatch(/Bench Press: 25 kg for 5, 5 sets instead of the planned 20 kg/);
    expect(await textOf(page)).toMatch(/Next in the gym, on Friday: Workout B\s+Back Squat: 62.5 kg/);
  });

  it("is rated with one tap, which its chart then shows under the pointer", async () => {
    const { api, page } = await newAthlete();
    await api.post("/v1/activities", { start: `${TODAY}T07:00:00Z`, sport: "run", movingS: 3600, distanceM: 10_000 });
    await page.reload();
    await press(page, /10 km/, "link");
    await press(page, "7");
    expect(await page.getByRole("button", { pressed: true }).innerText()).toBe("7");
    await press(page, "Trends", "link");
    await page.getByRole("img", { name: "Training load" }).hover();
    expect(await page.locator(".readout:visible").getAttribute("data-text")).toMatch(/^3 Jun\nLast 7 days, AU: 420/);
  });
});

describe("uploading", () => {
  /** A run of this many seconds, as GPX with a point for each. */
  function runOf(seconds: number): Buffer {
    const padding = " ".repeat(400);
    const points = Array.from({ length: seconds }, (_, s) => {
      const time = new Date(Date.parse("2026-06-02T07:00:00Z") + s * 1000).toISOString();
      return `<trkpt lat="${50 + s / 36_000}" lon="8"><time>${time}</time></trkpt>${padding}`;
    });
    return Buffer.from(
      `<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><type>running</type><trkseg>${points.join("")}</trkseg></trk></gpx>`,
    );
  }
  const file = (name: string, content: string | Buffer) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });

  it("shows the progress of a large file, and the outcome of each of several", async () => {
    const { api, page } = await newAthlete();
    const large = runOf(10_000);
    expect(large.length).toBeGreaterThan(MAX_DIRECT_BYTES);
    await press(page, "Upload", "link");
    await page.evaluate(`window.shown = [];
      new MutationObserver(() => shown.push(document.querySelector(".sending p").textContent))
        .observe(document.querySelector("[data-uploads]"), { childList: true, subtree: true })`);
    await page
      .getByLabel("Files")
      .setInputFiles([
        file("long.gpx", large),
        file("hrv.csv", "date,hrv_ms\n2026-06-01,55\n2026-06-02,58\n"),
        file("holiday.txt", "Wish you were here"),
        file("empty.fit", ""),
      ]);
    await page.getByRole("button", { name: "Upload", exact: true }).click();
    await expect.poll(() => page.locator(".imported, .failed").count()).toBe(4);

    expect(await page.evaluate("shown")).toContain("Sending 100%");
    expect(await page.locator(".imported strong").allTextContents()).toEqual(["long.gpx", "hrv.csv"]);
    expect(await page.locator(".failed p").allTextContents()).toEqual([
      expect.stringContaining("not a file that I can read"),
      expect.stringContaining("empty"),
    ]);
    expect(await api.list("/v1/activities")).toMatchObject([{ sport: "run", date: "2026-06-02" }]);
    expect(await api.list("/v1/hrv")).toHaveLength(2);
    await press(page, "Open: long.gpx", "link");
    expect(await textOf(page, "h1")).toBe("long.gpx");
    await press(page, /\d+ km/, "link");
    expect(await page.locator(".splits tr").count()).toBeGreaterThan(27);
  });

  it("outlives a lost request for progress, and calls a repeat a repeat", async () => {
    const { page } = await newAthlete({}, { serviceWorkers: "block" });
    await page.goto("/upload");
    let lost = 0;
    await page.route("/upload", (route) =>
      route.request().postData()?.includes("progress") && lost++ === 0 ? route.abort() : route.continue(),
    );
    for (const count of [1, 2]) {
      await page.getByLabel("Files").setInputFiles(file("run.gpx", runOf(600)));
      await page.getByRole("button", { name: "Upload", exact: true }).click();
      await expect.poll(() => page.locator(".imported, .failed").count()).toBe(count);
    }
    expect(await page.locator(".imported p").allTextContents()).toEqual([
      expect.stringContaining("Imported 1 activity"),
      expect.stringContaining("already sent this file"),
    ]);
  });

  it("says so when storage refuses the file", async () => {
    const { page } = await newAthlete();
    await page.goto("/upload");
    await page.route(spotter.url + LOCAL_BLOBS_PATH, (route) => route.fulfill({ status: 403 }));
    await page.getByLabel("Files").setInputFiles(file("run.gpx", runOf(60)));
    await page.getByRole("button", { name: "Upload", exact: true }).click();
    expect(await textOf(page, ".failed p")).toContain("Send the file again");
  });
});

describe("settings", () => {
  it("change the schedule, add a channel and switch the language", async () => {
    const { api, page } = await newAthlete();
    await page.goto("/settings/schedule");
    await page.getByLabel("Time").first().fill("06:45");
    await press(page, "Save");

    await page.goto("/settings/channels");
    await unfold(page, "Email");
    await page.getByLabel("Email address").fill("anna@example.com");
    await press(page, "Add");
    expect(await api.list("/v1/channels")).toMatchObject([{ type: "email", status: "unconfirmed" }]);

    await page.goto("/settings/profile");
    await page.getByLabel("Resting heart rate").fill("48");
    await page.getByLabel("Language").selectOption("Русский");
    await press(page, "Save");
    expect(await textOf(page, "h1")).toBe("Профиль");
    expect(await api.get("/v1/me")).toMatchObject({
      language: "ru",
      restingHr: 48,
      schedule: { recovery: { time: "06:45" } },
    });
  });

  it("give a token to copy, once", async () => {
    const { page } = await newAthlete({}, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.goto("/settings/tokens");
    await page.getByLabel("What it is for").fill("Watch");
    await press(page, "Add");
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const token = await page.evaluate<string>("navigator.clipboard.readText()");
    const headers = { authorization: `Bearer ${token}` };
    expect((await spotter.anonymous.send("GET", "/v1/recovery", undefined, headers)).status).toBe(200);
    await page.reload();
    expect(await page.content()).not.toContain(token);
  });

  it("download an export, and the file for Android", async () => {
    const { page } = await newAthlete();
    async function downloaded(role: "button" | "link", name: string): Promise<Buffer> {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole(role, { name }).click()]);
      return readFile(await download.path());
    }
    await page.goto("/settings/export");
    await press(page, "Make an export");
    expect((await downloaded("link", "Download")).toString("latin1", 0, 2)).toBe("PK");
    await page.goto("/shortcuts");
    expect(JSON.parse(`${await downloaded("button", "Download the import file")}`).categories[0].name).toBe("Spotter");
  });
});
