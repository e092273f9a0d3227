import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { traceOf } from "./traces.ts";

const CLIENT = { id: "4242", secret: "client-secret-for-tests" };
const HOUR_MS = 3_600_000;
const ALL_SCOPES = "read,activity:read,activity:read_all";

export interface Reply {
  status: number;
  body?: unknown;
}
/** A reply in place of the real one; `drop` cuts the connection; nothing lets the real one through. */
type Interference = (request: { method: string; path: string }) => unknown;

export const refusal = (status: number, resource: string, field: string, code: string): Reply => ({
  status,
  body: { message: "Error", errors: [{ resource, field, code }] },
});
const ok = (body?: unknown, status = 200): Reply => ({ status, body });
const NOT_FOUND = refusal(404, "Activity", "id", "invalid");

/** Ids are strings in here and bare numbers on the wire, however long. */
const wire = (body: unknown) => JSON.stringify(body).replace(/"((?:\w+_)?id)":"(\d+)"/g, '"$1":$2');

/** Keyed streams for a workout made of `traceOf` steps. */
export function streamsOf(steps, options?) {
  const { samples } = traceOf(steps, options);
  const stream = (pick) => ({ data: samples.map(pick), series_type: "distance", resolution: "high" });
  const speed = (sample, i) =>
    i ? (sample.distanceM - samples[i - 1].distanceM) / (sample.atS - samples[i - 1].atS) : 0;
  return {
    time: stream(({ atS }) => atS),
    distance: stream(({ distanceM }) => distanceM),
    heartrate: stream(({ hr }) => hr),
    velocity_smooth: stream(speed),
    moving: stream((sample, i) => speed(sample, i) > 0.3),
  };
}

const STEADY_STREAMS = streamsOf([{ s: 1800, mps: 3, hr: 140 }], { everyS: 10 });

/** Strava on a loopback port: OAuth with rotating tokens, the push subscription, activities and both rate limits. */
export async function startStrava(nowMs: () => number = Date.now) {
  const accounts: ReturnType<typeof account>[] = [];
  const codes = new Map();
  let serial = 0;
  let interferences: { pattern: RegExp; act: Interference; times: number }[] = [];
  const state = {
    /** Such as "GET /activities/7/streams", in order. */
    requests: [] as string[],
    /** Every token and secret that was handed out. */
    secrets: [CLIENT.secret],
    subscription: null as { id: string; callback_url: string } | null,
    /** Each is [a quarter of an hour, a day]. */
    limits: { overall: [200, 2000], read: [100, 1000] },
    usage: [0, 0],
    maxPerPage: 200,
    inactive: false,
  };
  let countedAtMs: number | undefined;

  async function sendEvent(event: object) {
    const { id, callback_url } = state.subscription!;
    const body = wire({ subscription_id: id, event_time: Math.floor(nowMs() / 1000), updates: {}, ...event });
    return (await fetch(callback_url, { method: "POST", body, headers: { "content-type": "application/json" } }))
      .status;
  }

  function account(id = String(9000 + ++serial)) {
    const self = {
      id,
      activities: new Map<string, Record<string, unknown> & { id: string; start_date: string }>(),
      /** Null while the app has no access. */
      grant: null as { scope: string; access: string; refresh: string; expiresAtMs: number } | null,
      /** A half-hour run unless `fields` differ. `streams`, `laps` and `perceived_exertion` stay out of summaries. */
      add(start: string, fields: Record<string, unknown> = {}) {
        const activity = {
          id: String(20_000_000_000 + ++serial),
          athlete: { id },
          name: "Morning Run",
          sport_type: "Run",
          start_date: start,
          start_date_local: start,
          elapsed_time: 1800,
          moving_time: 1800,
          distance: 5400,
          total_elevation_gain: 12,
          manual: false,
          has_heartrate: true,
          average_heartrate: 140,
          max_heartrate: 150,
          perceived_exertion: null,
          streams: STEADY_STREAMS,
          ...fields,
        };
        self.activities.set(activity.id, activity);
        return activity as typeof activity & Record<string, unknown>;
      },
      /** Posts an event to the subscription's callback, and gives the status of the answer. */
      notify: (aspect_type: string, object_id: string, more = {}) =>
        sendEvent({ object_type: "activity", aspect_type, object_id, owner_id: id, ...more }),
      notifyDeauthorised: () => self.notify("update", id, { object_type: "athlete", updates: { authorized: "false" } }),
      /** The athlete agrees on the consent page. Gives the address that their browser is sent back to. */
      consent(consentUrl: string, scope = ALL_SCOPES) {
        const asked = new URL(consentUrl).searchParams;
        const code = `code-${++serial}`;
        codes.set(code, { owner: self, scope });
        return `${asked.get("redirect_uri")}?${new URLSearchParams({ state: asked.get("state")!, code, scope })}`;
      },
    };
    accounts.push(self);
    return self;
  }

  function issueTokens(owner, scope: string) {
    const [access, refresh] = [`access-token-${++serial}`, `refresh-token-${serial}`];
    owner.grant = { scope, access, refresh, expiresAtMs: nowMs() + 6 * HOUR_MS };
    state.secrets.push(access, refresh);
  }

  function token(params: URLSearchParams): Reply {
    const isExchange = params.get("grant_type") === "authorization_code";
    const consent = codes.get(params.get("code"));
    codes.delete(params.get("code"));
    const owner = isExchange
      ? consent?.owner
      : accounts.find(({ grant }) => grant?.refresh === params.get("refresh_token"));
    if (!owner) return refusal(400, isExchange ? "RequestToken" : "RefreshToken", "code", "invalid");
    if (isExchange || owner.grant.expiresAtMs - nowMs() <= HOUR_MS) issueTokens(owner, (consent ?? owner.grant).scope);
    const { access, refresh, expiresAtMs } = owner.grant;
    const tokens = { access_token: access, refresh_token: refresh, expires_at: Math.floor(expiresAtMs / 1000) };
    return ok({ token_type: "Bearer", ...tokens, ...(isExchange && { athlete: { id: owner.id } }) });
  }

  function revoke(authorization: string, params: URLSearchParams): Reply {
    if (authorization !== `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`)
      return refusal(401, "Application", "", "invalid");
    const owner = accounts.find(({ grant }) => grant && [grant.access, grant.refresh].includes(params.get("token")!));
    if (owner) owner.grant = null;
    return ok();
  }

  async function subscriptions(method: string, params: URLSearchParams): Promise<Reply> {
    if (method === "GET") return ok(state.subscription ? [state.subscription] : []);
    if (method === "DELETE") {
      state.subscription = null;
      return ok(undefined, 204);
    }
    if (state.subscription) return refusal(400, "PushSubscription", "", "already exists");
    const callback_url = params.get("callback_url")!;
    const hub = { "hub.mode": "subscribe", "hub.verify_token": params.get("verify_token")!, "hub.challenge": "c-1" };
    const echo = await fetch(`${callback_url}?${new URLSearchParams(hub)}`).then((answer) => answer.text());
    if (echo !== '{"hub.challenge":"c-1"}') return refusal(400, "PushSubscription", "callback url", "not verifiable");
    state.subscription = { id: String(++serial), callback_url };
    state.secrets.push(callback_url.split("/").at(-1)!, hub["hub.verify_token"]);
    return ok({ id: state.subscription.id }, 201);
  }

  function list(visible, params: URLSearchParams): Reply {
    const [after, before] = [Number(params.get("after")) * 1000, Number(params.get("before") ?? Infinity) * 1000];
    if (after > nowMs()) return refusal(400, "Activity", "after", "future");
    const size = Math.min(Number(params.get("per_page") ?? 30), state.maxPerPage);
    const first = (Number(params.get("page") ?? 1) - 1) * size;
    const direction = params.has("after") && !params.has("before") ? 1 : -1;
    const summaries = visible
      .filter(({ start_date }) => Date.parse(start_date) > after && Date.parse(start_date) < before)
      .sort((a, b) => direction * a.start_date.localeCompare(b.start_date))
      .map((activity) => ({ ...activity, streams: undefined, laps: undefined, perceived_exertion: undefined }));
    return ok(summaries.slice(first, first + size));
  }

  function read(path: string, authorization: string, params: URLSearchParams): Reply {
    const owner = accounts.find(({ grant }) => authorization === `Bearer ${grant?.access}`);
    if (!owner?.grant || owner.grant.expiresAtMs <= nowMs()) return refusal(401, "Athlete", "access_token", "invalid");
    const { scope } = owner.grant;
    if (!scope.includes("activity:read")) return refusal(401, "AccessToken", "activity:read_permission", "missing");
    const visibleOf = ({ activities }) =>
      [...activities.values()].filter((one) => !one.private || scope.includes("read_all"));
    if (path === "/athlete/activities") return list(visibleOf(owner), params);
    const [, id, part] = /^\/activities\/(\d+)(\/streams)?$/.exec(path) ?? [];
    const activity = accounts.flatMap(visibleOf).find((one) => one.id === id);
    if (!activity || (part && activity.manual)) return NOT_FOUND;
    return ok(part ? activity.streams : { ...activity, streams: undefined });
  }

  function countCall(): boolean {
    const hasReset = (periodMs) => Math.floor(nowMs() / periodMs) !== Math.floor((countedAtMs ?? nowMs()) / periodMs);
    state.usage = [HOUR_MS / 4, 24 * HOUR_MS].map((periodMs, i) => (hasReset(periodMs) ? 0 : state.usage[i]!) + 1);
    countedAtMs = nowMs();
    return Object.values(state.limits).every((limit) => state.usage.every((used, i) => used <= limit[i]!));
  }

  function answer(method: string, path: string, authorization: string, params: URLSearchParams) {
    if (path === "/oauth/revoke") return revoke(authorization, params);
    if (path === "/oauth/token" || path.startsWith("/push_subscriptions")) {
      const isOurApp = params.get("client_id") === CLIENT.id && params.get("client_secret") === CLIENT.secret;
      if (!isOurApp) return refusal(400, "Application", "client_id", "invalid");
      return path === "/oauth/token" ? token(params) : subscriptions(method, params);
    }
    if (!countCall()) return refusal(429, "Application", "rate limit", "exceeded");
    return state.inactive ? refusal(403, "Application", "Status", "Inactive") : read(path, authorization, params);
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, "http://127.0.0.1");
    const [method, path] = [request.method!, url.pathname.replace("/api/v3", "")];
    const params = new URLSearchParams([
      ...(path.startsWith("/oauth") ? [] : url.searchParams),
      ...new URLSearchParams(await text(request)),
    ]);
    state.requests.push(`${method} ${path}`);
    const interference = interferences.find(({ pattern, times }) => times > 0 && pattern.test(`${method} ${path}`));
    if (interference) interference.times--;
    const instead = (await interference?.act({ method, path })) as Reply | "drop" | undefined;
    if (instead === "drop") return void request.socket.destroy();
    const { status, body } = instead?.status
      ? instead
      : await answer(method, path, request.headers.authorization ?? "", params);
    response.writeHead(status, {
      "content-type": "application/json; charset=utf-8",
      "x-ratelimit-limit": state.limits.overall.join(),
      "x-ratelimit-usage": state.usage.join(),
      "x-readratelimit-limit": state.limits.read.join(),
      "x-readratelimit-usage": state.usage.join(),
    });
    response.end(body === undefined || typeof body === "string" ? body : wire(body));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    /** The variables that point Spotter here. */
    env: {
      STRAVA_CLIENT_ID: CLIENT.id,
      STRAVA_CLIENT_SECRET: CLIENT.secret,
      STRAVA_API_URL: `${origin}/api/v3`,
      STRAVA_OAUTH_URL: `${origin}/oauth`,
    },
    account,
    /** Runs `act` before the next `times` requests whose "METHOD /path" fits. Gives a function that ends it. */
    interfere(pattern: RegExp, act: Interference, times = 1) {
      const interference = { pattern, act, times };
      interferences.push(interference);
      return () => {
        interferences = interferences.filter((other) => other !== interference);
      };
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  });
}

export type FakeStrava = Awaited<ReturnType<typeof startStrava>>;
export type StravaAccount = ReturnType<FakeStrava["account"]>;

/** Takes an athlete through the consent page as a browser would, and gives the callback's answer. */
export async function connectStrava(athlete, account: StravaAccount, scope?: string) {
  const { url } = await athlete.get("/v1/strava/connect");
  const response = await fetch(account.consent(url, scope));
  return { status: response.status, body: await response.json() };
}
