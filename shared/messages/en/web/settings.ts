import type { LocalDate } from "../../../domain/calendar.ts";
import { common } from "../common.ts";

export const settings = {
  settings: {
    sections: {
      profile: { title: "Profile", detail: "Language, units, heart rate and your usual week." },
      breaks: { title: "Breaks", detail: "Days when you were sick, injured or away." },
      exercises: { title: "Exercises", detail: "Your own exercises, and your names for others." },
      proposals: { title: "Proposals", detail: "What the coach has learnt. Nothing applies until you approve it." },
      channels: { title: "Channels", detail: "Where reports go: email, chat or a webhook." },
      schedule: { title: "Schedule", detail: "When each report is sent, on your own clock." },
      strava: { title: "Strava", detail: "Activities that arrive by themselves." },
      tokens: { title: "Tokens", detail: "Keys for phones, scripts and the command line." },
      export: { title: "Export", detail: "All your data in one file." },
    },
    signedInAs: (name: string): string => `Signed in as ${name}`,
    otherDevice: "Sign in on another device",
    signOut: "Sign out",
    about: "About you",
    training: "Training",
    recovery: "Heart and recovery",
    hrvRules: { standard: "10% below my baseline", personal: "By my personal range" },
    nextReport: (date: LocalDate, time: string): string => `Next: ${common.day(date)} at ${time}`,
    sendNow: "Send it now",
    exportHelp:
      "A zip of your workouts, activities, readings and settings. Uploading it to another Spotter restores them.",
    makeExport: "Make an export",
    download: "Download",
    syncStrava: "Sync now",
    disconnect: "Disconnect",
    disconnectAndErase: "Disconnect and erase Strava's data",
  },

  channels: {
    add: "Add a channel",
    help: {
      email: "Reports begin once you open the confirmation link that is sent there.",
      telegram: "Make a bot with @BotFather and write to it once, so that it may answer you.",
      ntfy: "The topic's address, such as https://ntfy.sh/my-topic. Only a protected topic needs a token.",
      slack: "The address of an incoming webhook.",
      discord: "The address of a webhook, from the channel's Integrations.",
      webhook: "Your own address. Each report is posted there as signed JSON.",
    },
    statuses: {
      active: "Active",
      unconfirmed: "Unconfirmed",
      paused: "Paused",
      disabled: "Stopped",
      unsubscribed: "Unsubscribed",
      off: "Off",
    },
    test: "Send a test",
    pause: "Pause",
    resume: "Turn on",
    onlyMineHint:
      "Reports that rest on Strava's data go only to such a channel. A group chat or a public topic is none.",
    recent: "Recent deliveries",
    notes: { test: "Test", confirmation: "Confirmation link" },
  },

  tokens: {
    add: "New token",
    nameExample: "My phone",
    scopes: { voice: "Whatever can be said", logging: "Logging and advice only", full: "Full access" },
    current: "this browser signed in with it",
    revoke: "Revoke",
    revokes: "Whatever uses it stops working, and browsers that signed in with it are signed out.",
    revokesCurrent: "This signs you out. To get back in you will need another full token, so make one first.",
    revokeButton: "Revoke this token",
  },

  exercises: {
    aliases: "Your names for exercises",
    own: "Your household's own exercises",
    known: (exercises: number): string => `Add one that is not among the ${exercises} that I know already.`,
    merge: "Merge one into another exercise",
    mergeHint: "Its history moves over, for you alone. You can undo it here.",
    mergedInto: (into: string): string => `Merged into ${into}`,
    unmerge: "Undo",
    mergeButton: "Merge",
  },

  proposals: {
    numbered: (number: number): string => `Proposal ${number}`,
    statuses: { pending: "waiting for you", approved: "in force", rejected: "rejected", revoked: "revoked" },
    approve: "Approve",
    reject: "Reject",
    revoke: "Revoke",
    evidence: "Why",
    evidenceAndEdit: "Why, or change it",
    change: "Change it to",
    changeHint: "The new day, number, exercise or wording.",
    example: "Never plan anything on Wednesdays.",
    send: "Send",
    declined: "Rejected and revoked",
  },

  breaks: {
    add: "Tell me of a break",
    kinds: { sick: "Sick", injured: "Injured", away: "Away", warning_sign: "Warning sign, until checked" },
    hint: "Leave the last day empty if you do not know it yet.",
    open: "still on",
    end: "I'm back",
  },
};
