import { UNNAMED } from "../../../../../shared/domain/athlete/athlete.ts";
import { createSignInLink, SIGN_IN_PATH, signOut } from "../../../../../shared/services/sessions.ts";
import type { AthletePage } from "../../frame/page.ts";
import { Card, LinkRow } from "../../parts/blocks.tsx";
import { ActionButton } from "../../parts/form.tsx";
import type { IconName } from "../../parts/icon.tsx";
import { breaksSection } from "./breaks.tsx";
import { channelsSection } from "./channels.tsx";
import { eraseSection } from "./erase.tsx";
import { exercisesSection } from "./exercises.tsx";
import { exportSection } from "./export.tsx";
import { profileSection } from "./profile.tsx";
import { proposalsSection } from "./proposals.tsx";
import { scheduleSection } from "./schedule.tsx";
import type { SectionName } from "./section.ts";
import { sourcesSection } from "./sources.tsx";
import { stravaSection } from "./strava.tsx";
import { tokensSection } from "./tokens.tsx";

const ICONS: Record<SectionName, IconName> = {
  profile: "profile",
  breaks: "pause",
  exercises: "strength",
  proposals: "idea",
  channels: "mail",
  schedule: "history",
  sources: "sync",
  strava: "sync",
  tokens: "key",
  export: "download",
  erase: "bin",
};

const settingsPage: AthletePage = {
  path: "/settings",
  async show({ athlete, say: { web } }) {
    const { sections, signedInAs, otherDevice, signOut } = web.settings;
    const links = (...names: SectionName[]) =>
      names.map((name) => <LinkRow href={`/settings/${name}`} icon={ICONS[name]} {...sections[name]} />);
    const body = (
      <>
        <Card>
          <ul class="rows">{links("profile", "breaks", "exercises", "proposals")}</ul>
        </Card>
        <Card>
          <ul class="rows">
            {links("channels", "schedule", "sources", "strava")}
            <LinkRow href="/shortcuts" icon="phone" title={web.shortcuts.title} detail={web.shortcuts.lead} />
          </ul>
        </Card>
        <Card>
          <ul class="rows">
            {links("tokens", "export")}
            <LinkRow href="/docs" icon="code" title={web.reference.title} />
            {links("erase")}
          </ul>
        </Card>
        <div class="buttons">
          <ActionButton action="link" label={otherDevice} look="quiet" />
          <ActionButton action="signOut" label={signOut} look="danger" />
        </div>
      </>
    );
    return {
      title: web.tabs.settings,
      lead: athlete.name === UNNAMED ? undefined : signedInAs(athlete.name),
      tab: "settings",
      narrow: true,
      body,
    };
  },
  actions: {
    async link({ deps, session }) {
      const { url, reply } = await createSignInLink(deps, session);
      return { notice: reply, secret: url };
    },
    async signOut({ deps, session }) {
      await signOut(deps, session);
      return { to: SIGN_IN_PATH, session: null };
    },
  },
};

export const SETTINGS_PAGES: AthletePage[] = [
  settingsPage,
  profileSection,
  breaksSection,
  channelsSection,
  scheduleSection,
  sourcesSection,
  stravaSection,
  tokensSection,
  proposalsSection,
  exercisesSection,
  exportSection,
  eraseSection,
];
