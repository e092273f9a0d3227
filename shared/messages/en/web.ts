import { count } from "./common.ts";
import { forms } from "./web/forms.ts";
import { gym } from "./web/gym.ts";
import { pages } from "./web/pages.ts";
import { settings } from "./web/settings.ts";
import { shell } from "./web/shell.ts";
import { shortcuts } from "./web/shortcuts.ts";
import { trends } from "./web/trends.ts";

export const signIn = {
  title: "Sign in",
  lead: "A training coach for people who run and lift.",
  button: "Sign in",
  tokenHint: "The one you were given with your account, or another with full access.",
  noToken: "No token? Ask whoever runs this Spotter for one, or for a sign-in link.",
  link: (minutes: number): string => `Open the link within ${count(minutes, "minute")} to sign in. It works once.`,
  linkWorksOnce: "This link works once, and signs in this browser.",
  continueAs: (name: string): string => `Continue as ${name}`,
  linkUsed: "This sign-in link has expired or was already used. Ask for a new one, or sign in with your token.",
  signedOut: "You are signed out, so nothing was saved. Sign in and send it again.",
};

export const web = { ...shell, ...forms, ...pages, ...settings, gym, trends, shortcuts };
