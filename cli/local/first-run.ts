import { UNNAMED } from "../../shared/domain/athlete/athlete.ts";
import { createAthlete, type NewAthlete } from "../../shared/services/athletes/profile.ts";
import { authenticate, reissueToken, setAdminToken } from "../../shared/services/athletes/tokens.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { createSignInLink } from "../../shared/services/sessions.ts";
import { getAthlete } from "../../shared/store/athletes.ts";
import { getAdminTokenHash } from "../../shared/store/tokens.ts";

export const machineTimezone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

/** A new token for the athlete, who is made first if need be, and a link that signs a browser in. */
export async function admit(deps: Deps, athlete: NewAthlete): Promise<{ token: string; signInUrl: string }> {
  const exists = await getAthlete(deps.table, athlete.id);
  const { token } = await (exists ? reissueToken(deps, athlete.id) : createAthlete(deps, athlete));
  const caller = await authenticate(deps, token);
  if (caller?.role !== "athlete") throw new Error(`The athlete ${athlete.id} was erased while being made.`);
  return { token, signInUrl: (await createSignInLink(deps, caller)).url };
}

/** Sets the admin token. On an empty data folder it also makes the first athlete, and gives the text that says so. */
export async function prepareAccounts(deps: Deps, chosenAdminToken: string | undefined): Promise<string | null> {
  if (await getAdminTokenHash(deps.table)) {
    if (chosenAdminToken) await setAdminToken(deps, chosenAdminToken);
    return null;
  }
  const { token, signInUrl } = await admit(deps, { id: "me", name: UNNAMED, timezone: machineTimezone() });
  // Last, because it marks the first run as over.
  const adminToken = await setAdminToken(deps, chosenAdminToken || undefined);
  return [
    "These are shown only now, so keep them:",
    `  export SPOTTER_URL=${deps.config.publicUrl} SPOTTER_TOKEN=${token}`,
    ...(chosenAdminToken ? [] : [`  export SPOTTER_ADMIN_TOKEN=${adminToken}`]),
    "",
    `Open the pages: ${signInUrl}`,
    "",
    "Or log a first workout from here:",
    `  curl ${deps.config.publicUrl}/v1/log -H 'Authorization: Bearer ${token}' -H 'Accept: text/plain' -d 'bench press 80 for 5, three sets'`,
    "",
  ].join("\n");
}
