import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import type { TestAthlete } from "../support/spotter.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
];

export const PHONE = { width: 390, height: 844 };
export const TODAY = "2026-06-03";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM_PATH ?? NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium. Put it on PATH, or set CHROMIUM_PATH.");
  return found;
}

/**
 * A running Spotter and a browser, for one test file. Any test fails in which a page breaks its content security
 * policy, throws, logs an error or asks another host for something.
 */
export function sharedBrowser() {
  const spotter = sharedSpotter({ now: `${TODAY}T12:00:00Z` });
  let browser: Browser;
  const complaints: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
    spotter.queue.resume();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const usual = { baseURL: spotter.url, viewport: PHONE, locale: "en-GB", timezoneId: "UTC" };
    const page = await browser.newPage({ ...usual, ...options });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("console", (message) => {
      // A refusal is a page with an error status, which Chromium logs as well. So it does a request that a test cuts.
      const isRefusal = /status of 4\d\d/.test(message.text()) && !message.location().url.includes("/assets/");
      const isLost = /ERR_(INTERNET_DISCONNECTED|FAILED)/.test(message.text());
      if (message.type() === "error" && !isRefusal && !isLost) complaints.push(`${page.url()}: ${message.text()}`);
    });
    page.on("request", (request) => {
      if (!["127.0.0.1", "localhost", ""].includes(new URL(request.url()).hostname)) complaints.push(request.url());
    });
    return page;
  }

  async function signIn({ token }: TestAthlete, options?: BrowserContextOptions): Promise<Page> {
    const page = await newPage(options);
    await page.goto("/sign-in");
    await page.locator("[name=token]").fill(token);
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    return page;
  }

  /** A new athlete on Today, and their API client. */
  async function newAthlete(profile: Record<string, unknown> = {}, options?: BrowserContextOptions) {
    const api = await spotter.athlete({ onboarded: true, ...profile });
    return { api, page: await signIn(api, options) };
  }

  return { spotter, newPage, signIn, newAthlete };
}

/** Presses the first button or link of this name, and waits for the page that it leads to. */
export async function press(page: Page, name: string | RegExp, role: "button" | "link" = "button"): Promise<void> {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).first().click()]);
}

export const unfold = (page: Page, label: string): Promise<void> =>
  page.locator("summary", { hasText: label }).first().click();

export const textOf = (page: Page, selector = "main"): Promise<string> => page.locator(selector).innerText();
