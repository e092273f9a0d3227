import { DateTime } from "luxon";
import type { Athlete } from "../../../shared/domain/athlete/athlete.ts";
import { Refusal } from "../../../shared/services/refusal.ts";

/** When a request that waited for a network was made. A time without an offset is in the athlete's zone. */
export function saidAtMsOf(request: Request, { timezone }: Athlete): number | undefined {
  const header = request.headers.get("said-at");
  if (!header) return undefined;
  const saidAt = DateTime.fromISO(header.trim().replace(" ", "T"), { zone: timezone });
  if (!saidAt.isValid) throw new Refusal("invalid", (say) => say.errors.badSaidAt);
  return saidAt.toMillis();
}
