// What keeps a browser's session its own: the cookies, the checks on a form, and the policy that pages are sent with.
import { parse, serialize } from "hono/utils/cookie";
import type { Config } from "../../../../shared/platform/config.ts";
import { matchesHash, sha256 } from "../../../../shared/platform/ids.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { SESSION_MS } from "../../../../shared/services/sessions.ts";

/** `session` is a random value before sign-in, so that the sign-in form has a token too. `once` carries a new secret. */
const COOKIE_LIFE_S = { session: SESSION_MS / 1000, once: 60 };
type CookieName = keyof typeof COOKIE_LIFE_S;

export interface Cookies {
  get(name: CookieName): string | undefined;
  /** Null removes it. */
  set(name: CookieName, value: string | null): void;
  /** The `Set-Cookie` headers for the answer. */
  changes: string[];
}

export function cookiesOf(config: Config, request: Request): Cookies {
  const secure = [config.publicUrl, request.url].some((url) => url.startsWith("https:"));
  // With the prefix, no neighbouring subdomain can plant a cookie of the same name.
  const fullName = (name: CookieName): string => `${secure ? "__Host-" : ""}spotter-${name}`;
  const changes: string[] = [];
  return {
    changes,
    get: (name) => parse(request.headers.get("cookie") ?? "", fullName(name))[fullName(name)] || undefined,
    set(name, value) {
      const maxAge = value === null ? 0 : COOKIE_LIFE_S[name];
      changes.push(
        serialize(fullName(name), value ?? "", { path: "/", httpOnly: true, sameSite: "Lax", secure, maxAge }),
      );
    },
  };
}

export const formTokenFor = (sessionCookie: string): string => sha256(`form ${sessionCookie}`);

export function refuseOtherOrigin(config: Config, request: Request): void {
  const origin = request.headers.get("origin");
  const site = request.headers.get("sec-fetch-site") ?? "same-origin";
  const own = [config.publicUrl, request.url].map((url) => new URL(url).origin);
  if (site === "same-origin" && (origin === null || own.includes(origin))) return;
  throw new Refusal("forbidden", (say) => say.web.otherSite);
}

export function refuseWrongFormToken(sent: unknown, expected: string): void {
  if (typeof sent === "string" && matchesHash(sent, sha256(expected))) return;
  throw new Refusal("forbidden", (say) => say.web.staleForm);
}

export function pageHeaders({ uploadOrigin, strava }: Config): Record<string, string> {
  const policy = [
    "default-src 'none'",
    "style-src 'self'",
    "script-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${uploadOrigin}`,
    // A browser applies this to a form's redirect too, and one form leads to Strava's consent page.
    `form-action 'self'${strava ? ` ${new URL(strava.oauthUrl).origin}` : ""}`,
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    "content-security-policy": policy.join("; "),
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
  };
}
