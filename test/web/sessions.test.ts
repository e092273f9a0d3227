import { describe, expect, it } from "vitest";
import { PAGES } from "../../functions/api/web/site.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { startSpotter } from "../support/spotter.ts";
import { signedIn, visitor } from "./visitor.ts";

const spotter = sharedSpotter();
const later = (ms: number) => spotter.setNow(spotter.deps.clock.nowMs() + ms);
const pathOf = (url: string) => new URL(url).pathname;
const athletePaths = PAGES.filter((page) => !page.isPublic).map(({ path }) => path.replace(":id", "some-id"));

describe("a sign-in link", () => {
  it("survives being fetched, and then works once", async () => {
    const api = await spotter.athlete({ name: "Ann" });
    const link = pathOf((await api.post("/v1/sign-in-links")).url);
    const preview = visitor(spotter.url);
    expect((await preview.open(link)).text).toContain("Continue as Ann");
    expect((await preview.open("/settings")).path).toBe("/sign-in");

    expect((await visitor(spotter.url).submit(link, "link")).path).toBe("/welcome");
    expect(await preview.open(link)).toMatchObject({ status: 401, problem: expect.stringContaining("already used") });
  });

  it("admits one of several browsers that press the button together", async () => {
    const link = pathOf((await (await spotter.athlete()).post("/v1/sign-in-links")).url);
    const browsers = [1, 2, 3, 4].map(() => visitor(spotter.url));
    const pages = await Promise.all(browsers.map((browser) => browser.open(link)));
    const answers = await Promise.all(
      browsers.map((each, i) => each.post(link, { do: "link", csrf: pages[i].valueOf("csrf") })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 401, 401, 401]);
  });

  it("expires after half an hour, and is not kept for a replay", async () => {
    const api = await spotter.athlete();
    const ask = () => api.post("/v1/sign-in-links", undefined, { "idempotency-key": "k" });
    const { url } = await ask();
    expect(JSON.stringify(await ask())).not.toContain(pathOf(url));
    later(29 * MINUTE_MS);
    expect((await visitor(spotter.url).open(pathOf(url))).status).toBe(200);
    later(2 * MINUTE_MS);
    expect((await visitor(spotter.url).open(pathOf(url))).status).toBe(401);
  });

  it("can be made on the settings page, which shows it once", async () => {
    const { submit, open } = await signedIn(spotter);
    const { secret } = await submit("/settings", "link");
    expect((await open("/settings")).html).not.toContain(secret);
    expect((await visitor(spotter.url).submit(pathOf(secret), "link")).path).toBe("/");
  });
});

describe("a session", () => {
  it.each(athletePaths)("is needed for %s", async (path) => {
    const browser = visitor(spotter.url);
    const page = await browser.open(path);
    expect(page.path).toBe("/sign-in");
    for (const action of Object.keys(
      PAGES.find((each) => each.path === path.replace("some-id", ":id"))!.actions ?? {},
    )) {
      expect((await browser.post(path, { do: action, csrf: page.valueOf("csrf") })).status).toBe(401);
    }
  });

  it("is not opened by a logging token, the admin token or a wrong one", async () => {
    const { token } = await (await spotter.athlete()).post("/v1/tokens", { name: "phone", scope: "logging" });
    const browser = visitor(spotter.url);
    for (const [tried, status] of [
      [token, 403],
      [spotter.adminToken, 403],
      [`${token}x`, 401],
    ]) {
      const page = await browser.submit("/sign-in", "token", { token: tried });
      expect(page.status).toBe(status);
      expect(page.html).not.toContain(tried);
      expect((await browser.open("/settings")).path).toBe("/sign-in");
    }
  });

  it("ends with its token, as do that token's links, and no other", async () => {
    const { api, open } = await signedIn(spotter);
    const second = await api.post("/v1/tokens", { name: "laptop" });
    const laptop = visitor(spotter.url);
    await laptop.submit("/sign-in", "token", { token: second.token });
    const { secret: link } = await laptop.submit("/settings", "link");
    await api.delete(`/v1/tokens/${second.id}`);
    expect((await laptop.open("/settings")).path).toBe("/sign-in");
    expect((await laptop.open(pathOf(link))).status).toBe(401);
    expect((await open("/settings")).path).toBe("/settings");
  });

  it("ends on the server at sign-out, and after 90 days", async () => {
    const [leaving, staying] = [await signedIn(spotter), await signedIn(spotter)];
    const copy = visitor(spotter.url);
    for (const [name, value] of leaving.cookies) copy.cookies.set(name, value);
    expect((await copy.open("/settings")).path).toBe("/settings");
    await leaving.submit("/settings", "signOut");
    expect((await copy.open("/settings")).path).toBe("/sign-in");

    later(89 * DAY_MS);
    expect((await staying.open("/settings")).path).toBe("/settings");
    later(2 * DAY_MS);
    expect((await staying.open("/settings")).path).toBe("/sign-in");
  });

  it("does not open the API", async () => {
    expect((await (await signedIn(spotter)).request("/v1/me")).status).toBe(401);
  });

  it("lives in a new HttpOnly cookie, which is Secure behind https", async () => {
    const secure = await startSpotter({ env: { SPOTTER_PUBLIC_URL: "https://spotter.example" } });
    try {
      for (const [system, expected] of [
        [spotter, /^spotter-session=.*; HttpOnly; SameSite=Lax$/],
        [secure, /^__Host-spotter-session=.*; HttpOnly; Secure; SameSite=Lax$/],
      ] as const) {
        const { token } = await system.athlete();
        const browser = visitor(system.url);
        const csrf = (await browser.open("/sign-in")).valueOf("csrf");
        const before = [...browser.cookies.values()];
        expect((await browser.post("/sign-in", { do: "token", csrf, token })).headers.get("set-cookie")).toMatch(
          expected,
        );
        expect([...browser.cookies.values()]).not.toEqual(before);
      }
    } finally {
      await secure.close();
    }
  });
});

describe("a form", () => {
  it("is refused from another origin, and without its own browser's token", async () => {
    const [own, other] = [await signedIn(spotter), await signedIn(spotter)];
    const csrf = (await own.open("/settings")).valueOf("csrf");
    const fields = { do: "declare", kind: "sick", csrf };
    const path = "/settings/breaks";
    const refused = [
      await own.post(path, fields, { origin: "https://elsewhere.example" }),
      await own.post(path, fields, { origin: "null" }),
      await own.post(path, fields, { "sec-fetch-site": "same-site" }),
      await own.post(path, { ...fields, csrf: "" }),
      await own.post(path, { ...fields, csrf: (await other.open("/settings")).valueOf("csrf") }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect(await own.api.list("/v1/breaks")).toEqual([]);
    expect((await own.post(path, fields)).status).toBe(303);
    expect(await own.api.list("/v1/breaks")).toHaveLength(1);
  });

  it("names an action that its page has", async () => {
    const { open, post } = await signedIn(spotter);
    const csrf = (await open("/settings")).valueOf("csrf");
    expect((await post("/settings", { do: "constructor", csrf })).status).toBe(400);
  });
});
