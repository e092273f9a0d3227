import type { Child } from "hono/jsx";
import type { Messages } from "../../../../../shared/messages/catalogue.ts";
import type { AthletePage, AthleteVisit, View } from "../../frame/page.ts";

export type SectionName = keyof Messages["web"]["settings"]["sections"];

export function sectionView({ web }: Messages, name: SectionName): Omit<View, "body"> {
  const { title, detail } = web.settings.sections[name];
  return { title, lead: detail, tab: "settings", back: { href: "/settings", label: web.tabs.settings }, narrow: true };
}

/** A page under Settings. */
export const settingsSection = (
  name: SectionName,
  show: (visit: AthleteVisit) => Promise<Child>,
  actions: AthletePage["actions"],
): AthletePage => ({
  path: `/settings/${name}`,
  actions,
  show: async (visit) => ({ ...sectionView(visit.say, name), body: await show(visit) }),
});
