import { describe, expect, it } from "vitest";
import { connectStrava, refusal } from "../support/strava.ts";
import { daysAgo, HOUR, MINUTE, startWorld } from "./world.ts";

describe("connecting", () => {
  it("leads from the consent page to synced activities, and tells where long history comes from", async () => {
    const { strava, ann } = await startWorld();
    ann.account.add(daysAgo(1));
    expect(await ann.status()).toMatchObject({ connected: false, lastSyncAt: null, problem: null });
    const { url } = await ann.get("/v1/strava/connect");
    expect(url.startsWith(`${strava.env.STRAVA_OAUTH_URL}/authorize?`)).toBe(true);
    expect(new URL(url).searchParams.get("scope")).toContain("activity:read_all");

    const { status, body } = await ann.connect();
    expect(status).toBe(200);
    expect(body.reply).toMatch(/120 days.*Strava export/);
    expect(await ann.activities()).toMatchObject([{ sources: ["strava"], sport: "run", kind: "steady" }]);
    const after = await ann.status();
    expect(after).toMatchObject({
      connected: true,
      lastSyncAt: "2026-06-01T12:01:00.000Z",
      problem: null,
      backfilling: false,
    });
    const said = JSON.stringify([url, body, after]);
    expect(strava.secrets.filter((secret) => said.includes(secret))).toEqual([]);
  });

  it("takes a state once, in time, and for its own athlete only", async () => {
    const { spotter, ann, person } = await startWorld();
    const bob = await person();
    const link = async () => ann.account.consent((await ann.get("/v1/strava/connect")).url);
    const late = await link();
    await spotter.advance(16 * MINUTE);
    expect((await fetch(late)).status).toBe(400);
    expect((await fetch((await link()).replace(ann.id, bob.id))).status).toBe(400);
    expect((await spotter.anonymous.send("GET", "/v1/strava/callback?code=x")).status).toBe(400);
    expect([(await ann.status()).connected, (await bob.status()).connected]).toEqual([false, false]);

    const { url } = await ann.get("/v1/strava/connect");
    const answers = await Promise.all([1, 2, 3].map(() => fetch(ann.account.consent(url))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  });

  it("shows a browser a page in the athlete's language, whatever the outcome", async () => {
    const { person } = await startWorld();
    const olya = await person({ language: "ru", name: "<b>Оля</b>" });
    const open = async (change: (back: string) => string) => {
      const back = olya.account.consent((await olya.get("/v1/strava/connect")).url);
      return (await fetch(change(back), { headers: { accept: "text/html" } })).text();
    };
    expect(await open((back) => back.replace(/code=.*/, "error=access_denied"))).toContain("<p>Доступ в Strava не был");
    expect(await open((back) => back)).toContain("&lt;b&gt;Оля&lt;/b&gt;, Strava подключена");
  });

  it("shows the same page when a browser reloads it, until the account is disconnected", async () => {
    const { ann } = await startWorld();
    const back = ann.account.consent((await ann.get("/v1/strava/connect")).url);
    const open = async () => (await fetch(back, { headers: { accept: "text/html" } })).text();
    const first = await open();
    expect([first.includes("is connected"), await open()]).toEqual([true, first]);
    expect((await fetch(back)).status).toBe(400);
    await ann.delete("/v1/strava");
    expect(await open()).toContain("expired");
  });

  it("explains scopes that were unticked", async () => {
    const { ann } = await startWorld();
    expect((await ann.connect("read")).body.reply).toContain("activity:read");
    expect(await ann.status()).toMatchObject({ connected: false, problemCode: "missing_scope" });

    ann.account.add(daysAgo(1));
    ann.account.add(daysAgo(2), { private: true });
    expect((await ann.connect("read,activity:read")).body.reply).toContain("private activities");
    expect(await ann.status()).toMatchObject({ connected: true, problem: null });
    expect(await ann.activities()).toHaveLength(1);
    await ann.connect();
    expect(await ann.activities()).toHaveLength(2);
  });

  it("keeps one account to one athlete, without cutting off the one who has it", async () => {
    const { spotter, strava, ann, person } = await startWorld();
    const bob = await person();
    await ann.connect();
    await spotter.advance(HOUR);
    expect((await connectStrava(bob, ann.account)).status).toBe(409);
    expect((await connectStrava(ann, strava.account())).status).toBe(409);

    await ann.account.notify("create", ann.account.add(daysAgo(0)).id);
    await spotter.settle();
    expect([(await ann.activities()).length, (await bob.activities()).length]).toEqual([1, 0]);
    await ann.delete("/v1/strava");
    expect((await connectStrava(bob, ann.account)).status).toBe(200);
  });

  it("names the cause when Strava refuses the exchange", async () => {
    const { strava, ann } = await startWorld();
    const causes = [
      [refusal(400, "RequestToken", "code", "invalid"), "did not accept"],
      [refusal(400, "Application", "client_id", "invalid"), "STRAVA_CLIENT_ID"],
      [refusal(403, "Athlete", "limit", "exceeded"), "no more athletes"],
      [refusal(403, "Application", "Status", "Inactive"), "paid Strava subscription"],
      ["drop", "not answering"],
    ];
    for (const [reply, words] of causes) {
      strava.interfere(/oauth\/token/, () => reply);
      expect((await ann.connect()).body.reply).toContain(words);
    }
    expect((await ann.status()).connected).toBe(false);
  });

  it("says so when the operator has not set Strava up", async () => {
    const { ann } = await startWorld({ subscribe: false, env: { STRAVA_CLIENT_ID: undefined } });
    expect(await ann.send("GET", "/v1/strava/connect")).toMatchObject({ status: 503 });
    expect(await ann.status()).toMatchObject({ available: false, connected: false, problem: null });
  });
});

describe("the subscription", () => {
  it("is created once, repaired when lost or pointed elsewhere, and can move to a new secret", async () => {
    const { spotter, strava } = await startWorld({ subscribe: false });
    const path = "/v1/admin/strava/subscription";
    const outcome = async (query = "") => (await spotter.admin.post(path + query)).outcome;
    const state = async () => (await spotter.admin.get(path)).state;
    expect([await state(), await outcome(), await outcome(), await state()]).toEqual([
      "none",
      "created",
      "kept",
      "active",
    ]);
    const callback = strava.subscription!.callback_url;

    strava.subscription = null;
    expect([await state(), await outcome(), await state()]).toEqual(["lost", "created", "active"]);
    strava.subscription = { id: "5", callback_url: "https://elsewhere.example/hook" };
    expect(await outcome()).toBe("replaced");
    expect(strava.subscription.callback_url).toBe(callback);

    expect(await outcome("?rotate=true")).toBe("replaced");
    expect((await fetch(callback, { method: "POST", body: "{}" })).status).toBe(404);
    strava.subscription = null;
    strava.interfere(/POST \/push/, () => refusal(400, "PushSubscription", "callback url", "not verifiable"));
    expect((await spotter.admin.send("POST", path)).body.reply).toContain("SPOTTER_PUBLIC_URL");
  });
});
