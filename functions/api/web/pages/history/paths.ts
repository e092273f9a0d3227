import type { LocalDate } from "../../../../../shared/domain/calendar.ts";
import { capitalised } from "../../../../../shared/messages/coaching/voice.ts";
import type { View, Visit } from "../../frame/page.ts";

export const historyPath = (date: LocalDate): string => `/history?month=${date.slice(0, 7)}`;

/** What the page of one workout or activity shares with every other. */
export const underHistory = ({ say }: Visit, date: LocalDate): Omit<View, "title" | "body"> => ({
  tab: "history",
  narrow: true,
  lead: capitalised(`${say.common.day(date)} ${date.slice(0, 4)}`),
  back: { href: historyPath(date), label: say.web.tabs.history },
});
