import { householdIdOf } from "../../domain/athlete/athlete.ts";
import { needsConsent } from "../../domain/delivery/channel.ts";
import { getAthlete, listAthleteIds } from "../../store/athletes.ts";
import { updateChannels } from "../../store/channels.ts";
import { KEYS } from "../../store/keys.ts";
import { deleteRange } from "../../store/queries.ts";
import { deleteToken, listTokens } from "../../store/tokens.ts";
import type { CoreDeps } from "../deps.ts";
import { beginErasure } from "./requests.ts";
import type { IsRevoked } from "./revocations.ts";

/** Revokes whatever a restored table has brought back. */
export async function revokeAgain(deps: CoreDeps, isRevoked: IsRevoked): Promise<void> {
  const { table } = deps;
  for (const athleteId of await listAthleteIds(table)) {
    const athlete = await getAthlete(table, athleteId);
    if (athlete && isRevoked({ athlete })) {
      await deleteRange(table, KEYS.task.all(athleteId));
      await beginErasure(deps, athleteId, householdIdOf(athlete));
    }
    for (const { id: tokenId } of await listTokens(table, athleteId))
      if (isRevoked({ athleteId, tokenId })) await deleteToken(table, athleteId, tokenId);
    await updateChannels(table, athleteId, (channels) => {
      const kept = channels.filter(
        (channel) => needsConsent(channel) || !isRevoked({ athleteId, channelId: channel.id }),
      );
      return kept.length < channels.length ? kept : channels;
    });
  }
}
