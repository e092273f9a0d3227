import type { ChannelType } from "../../domain/delivery/channel.ts";
import type { Failure, FailureCause } from "../../domain/delivery/delivery.ts";

export * from "./delivery/email.ts";

const causes: Record<FailureCause, (httpStatus?: number) => string> = {
  http_status: (status) => `The receiver answered with status ${status}.`,
  gone: (status) => `The receiver says this address no longer works (status ${status}).`,
  refused: (status) => `The service refused the message (status ${status}). Check the channel's details.`,
  shared_quota: () =>
    "ntfy.sh's free daily quota is counted by sending address, and others who share this server's have used it up. Give the channel the token of a paid account, or use another ntfy server.",
  redirect: (status) => `The receiver redirects elsewhere (status ${status}). Add the final address instead.`,
  timeout: () => "The receiver did not answer in time.",
  unknown_host: () => "The receiver's host name was not found.",
  certificate: () => "A secure connection could not be made. Check the receiver's certificate.",
  unreachable: () => "The receiver could not be reached.",
  forbidden_address: () => "The address is not a public https one, so nothing is sent to it.",
  mail_rejected: () => "The mail server refused the message. Check the address.",
  mail_sandbox: () =>
    "This Spotter's Amazon SES account is in the sandbox, and mails only verified addresses. Whoever runs it must verify yours in SES, or ask for production access.",
  mail_bounced: () => "The mail came back: there is no such mailbox.",
  mail_complaint: () => "A report was marked as spam, so no more are sent until the address is confirmed again.",
  withheld: () =>
    "It rests on Strava's data, which only you may see, so a note went in its place. Mark the channel as one that only you can read.",
  mail_unavailable: () => "Mail could not be sent. If this lasts, tell whoever runs this Spotter.",
  channel_closed: () => "The channel was removed or changed before this went out.",
  expired: () => "It could not go out within a day, and is out of date now.",
  erased: () => "Its content was erased before it went out.",
};

const types: Record<ChannelType, string> = {
  webhook: "Webhook",
  email: "Email",
  slack: "Slack",
  discord: "Discord",
  telegram: "Telegram",
  ntfy: "ntfy",
};

export const delivery = {
  types,
  failure: ({ cause, httpStatus }: Failure): string => causes[cause](httpStatus),
  status: { pending: "Not delivered yet.", delivered: "Delivered.", failed: "Not delivered." },
  test: { headline: "Spotter: this channel works", reply: "This is a test from Spotter. The channel works." },
  withheld: (url: string): { headline: string; reply: string } => ({
    headline: "Spotter: your report is ready",
    reply: `Your report is ready at ${url}. It rests on Strava's data, which only you may see. To get it here, mark this channel as one that only you can read, under Settings.`,
  }),
  channel: {
    alreadyThere: "That channel was there already, so nothing will come twice.",
    added: "Channel added. Send it a test to be sure that it works.",
    addedWithSecret: "Webhook added. Keep the secret to check signatures: it is not shown again.",
    confirmationSent: (address: string): string =>
      `I am sending a confirmation link to ${address}. Reports go there once it is confirmed.`,
    saved: "Channel saved.",
    removed: "Channel removed.",
    testSent: "A test is on its way. The list of deliveries will show how it went.",
  },
  run: {
    queued: "The report is on its way.",
    queuedIfNews: "I am checking now. You will get a message only if there is something to tell.",
    noChannel: "I am preparing the report, but no active channel takes it. Add one to have reports sent to you.",
    alreadySent: "That report was already sent. Use force to send it again.",
  },
  notice: {
    active: (channel: string, cause: string): string => `The last message to “${channel}” did not arrive. ${cause}`,
    disabled: (channel: string, cause: string): string =>
      `I have stopped sending to “${channel}”. ${cause} Remove the channel, or turn it on again.`,
  },
  refused: {
    url: {
      private:
        "That address is private or local. Use a public https address, or have the local server started with SPOTTER_ALLOW_PRIVATE_WEBHOOKS=1.",
      insecure: "That address is not encrypted. Use one that begins with https.",
    },
    emailOff: "Email is not set up on this Spotter. Ask whoever runs it, or use another kind of channel.",
    needsConsent: "This address has not agreed to get reports. Test the channel to send it a confirmation link.",
    tooManyChannels: (limit: number): string => `You have ${limit} channels, which is the limit. Remove one first.`,
    tooManyConfirmations: (limit: number): string =>
      `The limit is ${limit} confirmation emails in 24 hours. Look in the spam folder, or try again tomorrow.`,
    tooManyRequests: (limit: number): string =>
      `The limit is ${limit} tests and requested reports in 24 hours. Scheduled reports still go out.`,
  },
};
