import type { LocalDate } from "../../domain/calendar.ts";
import type { Problem } from "../../domain/strava/health.ts";
import { common, count } from "./common.ts";

const RECONNECT = "Connect Strava again in Settings";
const OPERATOR = "Whoever runs this Spotter";
const ERASED =
  "I have erased what came from Strava and what I worked out from it; backups hold it for up to 35 days. Your own files, dictations and ratings stay.";
const DISCONNECTED = `Strava is disconnected. ${ERASED}`;
const NOT_CONNECTED = "Strava is not connected.";

const problems: Record<Problem, string> = {
  token_dead: `Strava no longer accepts my token, so nothing syncs. ${RECONNECT}.`,
  missing_scope: `Strava gave no permission to read your activities (the scope activity:read), so nothing syncs. ${RECONNECT} and leave "View data about your activities" ticked.`,
  app_inactive: `Strava has marked this app inactive, so nothing syncs. The app's owner needs a paid Strava subscription; syncing resumes by itself once it is renewed.`,
  app_rejected: `Strava rejects this app's credentials, so nothing syncs. ${OPERATOR} should check STRAVA_CLIENT_ID and the client secret.`,
  switched_off: `Strava is not set up here. ${OPERATOR} has to set STRAVA_CLIENT_ID and the client secret.`,
  stalled: `I have not managed a full sync with Strava for over a day, and I keep trying. If this lasts, whoever runs this Spotter should run "spotter doctor".`,
  subscription_lost: `The push subscription at Strava is gone, so new activities can be an hour late. ${OPERATOR} should run "spotter strava subscribe".`,
  old_address: `Strava is retiring the address that I use. ${OPERATOR} should set STRAVA_API_URL to https://api-v3.strava.com.`,
  revoked: `You withdrew my access at Strava. ${ERASED} To sync again, connect Strava in Settings.`,
};

export const strava = {
  problems,
  /** Strava prescribes these three in English. */
  connectButton: "Connect with Strava",
  viewLink: "View on Strava",
  credit: ({ garmin }: { garmin: readonly string[] }): string =>
    garmin.length > 0 ? `Powered by Strava, with data from ${common.list(garmin)}.` : "Powered by Strava.",

  consent: (windowDays: number): string =>
    `Spotter will read your Strava activities of the last ${count(windowDays, "day")} to coach you, and show them to you alone. Disconnecting erases them.`,
  openLink: (minutes: number): string => `Open the link within ${count(minutes, "minute")}. It works once.`,
  connected: (name: string, windowDays: number): string =>
    `Strava is connected for ${name}. I am fetching the last ${count(windowDays, "day")} now, and new activities will arrive by themselves. For a longer history, download your Strava export and upload it here: that stays for good.`,
  noPrivateActivities: `You left out the permission for private activities (activity:read_all), so I won't see those set to "Only You" and will take those days for rest. To include them, connect again and leave it ticked.`,
  linkUsed: "This link to connect Strava has expired or was already used. Start again from Settings.",
  declined: "Access was declined at Strava, so nothing has changed. You can start again from Settings.",
  codeRefused: "Strava did not accept this sign-in. Start again from Settings.",
  tooManyAthletes: `Strava allows this app no more athletes. ${OPERATOR} can raise the limit in Strava's API settings.`,
  unreachable: "Strava is not answering just now. Try again in a few minutes.",
  accountTaken: "That Strava account is connected to another athlete here. They have to disconnect it first.",
  otherAccount: "You already have a different Strava account connected. Disconnect it first.",
  pageTitle: "Connecting Strava",
  backToSpotter: "Back to Spotter",

  notConnected: NOT_CONNECTED,
  firstSync: "Strava is connected, and the first sync is under way.",
  synced: (date: LocalDate, time: string): string => `Strava is connected. Last synced ${common.day(date)} at ${time}.`,
  noSubscription: "There is no push subscription yet, so I look for new activities once an hour.",
  rateLimited: (time: string): string => `Strava's rate limit is used up, so syncing waits until ${time}.`,
  syncRequested: (minutes: number): string =>
    `I will go through your Strava activities again shortly. I do that at most once in ${count(minutes, "minute")}.`,
  disconnection: {
    disconnected: DISCONNECTED,
    unconfirmed: `${DISCONNECTED} Strava did not confirm it, so also remove this app at strava.com/settings/apps.`,
    not_connected: NOT_CONNECTED,
  },

  subscribed: "The push subscription is in place. New activities arrive within seconds.",
  subscriptionReplaced: "It replaces one that pointed to another address.",
  callbackRefused: (publicUrl: string): string =>
    `Strava refused the subscription. It must be able to reach ${publicUrl} from the internet and get an answer within two seconds. Check SPOTTER_PUBLIC_URL and try again.`,
  callbackTooLong: "Strava takes callback addresses of up to 255 characters. Use a shorter SPOTTER_PUBLIC_URL.",
};
