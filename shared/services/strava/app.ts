import type { Messages } from "../../messages/catalogue.ts";
import type { Config } from "../../platform/config.ts";
import type { StravaClient } from "../../platform/strava/client.ts";
import { StravaError } from "../../platform/strava/errors.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";

export const CALLBACK_PATH = "/v1/strava/callback";

/** Three calls in a row fit into one API request. */
const TIMEOUT_MS = 8000;

export function stravaSettings(deps: Deps): NonNullable<Config["strava"]> {
  if (!deps.config.strava) throw new Refusal("unavailable", (say) => say.strava.problems.switched_off);
  return deps.config.strava;
}

export async function openStrava(deps: Deps): Promise<StravaClient> {
  const settings = stravaSettings(deps);
  const [clientSecret, { stravaClient }] = await Promise.all([
    deps.secrets.get("stravaClientSecret"),
    import("../../platform/strava/client.ts"),
  ]);
  if (!clientSecret) throw new StravaError("app_rejected");
  const redirectUri = deps.config.publicUrl + CALLBACK_PATH;
  return stravaClient({ ...settings, clientSecret, redirectUri, timeoutMs: TIMEOUT_MS });
}

/** For a `catch`: throws Strava's error as something to tell the caller. What a 400 means depends on the call. */
export function refuseFor(error: unknown, badRequest?: (say: Messages) => string): never {
  if (!(error instanceof StravaError)) throw error;
  const { code } = error;
  if (code === "bad_request" && badRequest) throw new Refusal("bad_request", badRequest);
  const isAppFault = code === "app_inactive" || code === "app_rejected";
  throw new Refusal("upstream_failed", ({ strava }) => (isAppFault ? strava.problems[code] : strava.unreachable));
}
