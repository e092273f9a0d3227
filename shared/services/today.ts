import type { Athlete } from "../domain/athlete/athlete.ts";
import { addDays, type LocalDate, localDateAt } from "../domain/calendar.ts";
import type { CoreDeps } from "./deps.ts";
import { Refusal } from "./refusal.ts";

export const todayOf = (deps: Pick<CoreDeps, "clock">, athlete: Pick<Athlete, "timezone">): LocalDate =>
  localDateAt(deps.clock.nowMs(), athlete.timezone);

/** Tomorrow passes: an athlete who has flown east is there before their profile is. */
export function refuseFutureDate(today: LocalDate, date: LocalDate): void {
  if (date > addDays(today, 1)) throw new Refusal("invalid", (say) => say.errors.futureDate(date));
}
