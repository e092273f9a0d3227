import ical, { ICalEventTransparency } from "ical-generator";
import { addDays, MINUTE_MS } from "../../../domain/calendar.ts";
import type { PlanReport } from "../../../domain/coaching/reports.ts";
import { messagesFor } from "../../../messages/catalogue.ts";
import { stableId } from "../../../platform/ids.ts";
import type { Parcel } from "./parcel.ts";

/** An all-day event for each day. A plan that is sent again updates its days, also one that has become a rest day. */
export function planCalendar({ athlete, message }: Parcel, plan: PlanReport): string {
  const stamp = new Date(message.createdAt);
  return ical({
    name: messagesFor(message.language).email.calendarName,
    prodId: { company: "Spotter", product: "Plan", language: message.language.toUpperCase() },
    events: plan.days.map(({ date, title, description }) => ({
      id: `${stableId(athlete.id, athlete.createdAt, date)}@spotter`,
      sequence: Math.floor(stamp.getTime() / MINUTE_MS),
      stamp,
      allDay: true,
      start: new Date(date),
      end: new Date(addDays(date, 1)),
      summary: title,
      description,
      transparency: ICalEventTransparency.TRANSPARENT,
    })),
  }).toString();
}
