import * as z from "zod";
import type { Athlete } from "../athlete/athlete.ts";
import { type Job, jobSchema } from "../athlete/schedule.ts";
import { instantSchema } from "../calendar.ts";
import { learnedActions } from "../learning/actions.ts";
import { failureSchema } from "./delivery.ts";

export const channelTypeSchema = z.enum(["webhook", "email", "slack", "discord", "telegram", "ntfy"]);
export type ChannelType = z.infer<typeof channelTypeSchema>;

/** Where a channel leads. Any field may be a credential, so a target is never listed or logged. */
const targetSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("webhook"), url: z.string(), secret: z.string() }),
  z.object({ type: z.literal("email"), address: z.string() }),
  z.object({ type: z.literal("slack"), url: z.string() }),
  z.object({ type: z.literal("discord"), url: z.string() }),
  z.object({ type: z.literal("telegram"), url: z.string(), botToken: z.string(), chatId: z.string() }),
  z.object({ type: z.literal("ntfy"), url: z.string(), topic: z.string(), token: z.string().optional() }),
]);
export type Target = z.infer<typeof targetSchema>;
export type TargetOf<Type extends ChannelType> = Extract<Target, { type: Type }>;

/** `paused` is the athlete's choice; `disabled` follows a receiver's answer that the address is gone. */
const stateSchema = z.enum(["active", "unconfirmed", "paused", "disabled", "unsubscribed"]);

/** `off`: by an approved proposal. */
export const channelStatusSchema = z.enum([...stateSchema.options, "off"]);
export type ChannelStatus = z.infer<typeof channelStatusSchema>;

export const channelSchema = z.object({
  id: z.string(),
  name: z.string().nullable(),
  createdAt: instantSchema,
  jobs: z.array(jobSchema),
  target: targetSchema,
  state: stateSchema,
  /** The athlete has said that nobody else can read it. Strava allows its data to be shown to them alone. */
  onlyMine: z.boolean().default(false),
  /** Why the last finished delivery failed; null when it arrived. */
  failure: failureSchema.nullable(),
  /** The secrets of an email channel's links. They differ, so that a forwarded report cannot confirm an address. */
  links: z.object({ confirm: z.string(), confirmBy: instantSchema, unsubscribe: z.string() }).optional(),
});
export type Channel = z.infer<typeof channelSchema>;

export function statusOf(athlete: Pick<Athlete, "learned">, channel: Channel): ChannelStatus {
  const isOff = learnedActions(athlete, "channel_off").some(({ channelId }) => channelId === channel.id);
  return isOff ? "off" : channel.state;
}

export const takesJob = (athlete: Pick<Athlete, "learned">, channel: Channel, job: Job): boolean =>
  statusOf(athlete, channel) === "active" && channel.jobs.includes(job);

/** Whoever reads this address has not agreed to get reports there. */
export const needsConsent = ({ state }: Channel): boolean => state === "unconfirmed" || state === "unsubscribed";

/** Enough to recognise a target by, with no credential in it. */
export function destinationOf(target: Target): string {
  if (target.type === "email") return target.address;
  return target.type === "telegram" ? target.chatId : new URL(target.url).host;
}
