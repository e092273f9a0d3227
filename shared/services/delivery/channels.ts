import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { JOBS } from "../../domain/athlete/schedule.ts";
import { toInstant } from "../../domain/calendar.ts";
import {
  type Channel,
  channelSchema,
  channelStatusSchema,
  channelTypeSchema,
  destinationOf,
  needsConsent,
  statusOf,
  type Target,
} from "../../domain/delivery/channel.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { stableId } from "../../platform/ids.ts";
import { getChannel, getChannels, updateChannel, updateChannels } from "../../store/channels.ts";
import { createMessage } from "../../store/messages.ts";
import type { CoreDeps, Deps } from "../deps.ts";
import { flag } from "../input.ts";
import { notFound, Refusal } from "../refusal.ts";
import { MAX_CHANNELS, occasionId, spendConfirmation, spendOnRequest } from "./limits.ts";
import { withFreshLinks } from "./links.ts";
import { deliveryIdOf, dispatch, newMessage } from "./outbox.ts";
import { channelJobsSchema, channelNameSchema, type NewChannel, targetFor } from "./targets.ts";

/** A channel as it is shown: no secret, token or path. */
export const channelViewSchema = channelSchema.pick({ id: true, name: true, createdAt: true, jobs: true }).extend({
  type: channelTypeSchema,
  /** An email address, a Telegram chat, or a URL's host. */
  destination: z.string(),
  status: channelStatusSchema,
  /** Why the last finished delivery failed. */
  error: z.string().nullable(),
});
export type ChannelView = z.infer<typeof channelViewSchema>;
type Answer<T> = T & { reply: string };

export const channelPatchSchema = z
  .strictObject({ name: channelNameSchema.nullable(), jobs: channelJobsSchema, enabled: flag })
  .partial();
export type ChannelPatch = z.infer<typeof channelPatchSchema>;

function viewOf(athlete: Athlete, channel: Channel): ChannelView {
  const { id, name, createdAt, jobs, target, failure } = channel;
  const error = failure && messagesFor(athlete.language).delivery.failure(failure);
  const status = statusOf(athlete, channel);
  return { id, type: target.type, name, destination: destinationOf(target), jobs, status, error, createdAt };
}

export const listChannels = async (deps: CoreDeps, athlete: Athlete): Promise<ChannelView[]> =>
  (await getChannels(deps.table, athlete.id)).map((channel) => viewOf(athlete, channel));

async function sendNote(deps: CoreDeps, athlete: Athlete, id: string, job: "test" | "confirmation", channelId: string) {
  const note = newMessage(deps, athlete, { id: stableId(job, id), channelIds: [channelId], content: { job } });
  const message = await createMessage(deps.table, athlete.id, note);
  await dispatch(deps, athlete.id, message);
  return deliveryIdOf(athlete.id, message, channelId);
}

async function askForConsent(deps: CoreDeps, athlete: Athlete, channelId: string, id: string): Promise<string> {
  await updateChannel(deps.table, athlete.id, channelId, (channel) => withFreshLinks(deps, channel));
  return sendNote(deps, athlete, id, "confirmation", channelId);
}

/** A webhook's secret is part of it, so two webhooks are never one place: a program may want both. */
const placeOf = (target: Target): string =>
  target.type === "email" ? target.address.toLowerCase() : JSON.stringify(target, Object.keys(target).sort());

const reopened = (channel: Channel): Channel =>
  needsConsent(channel) ? channel : { ...channel, state: "active", failure: null };

/** Adding a place that is there already changes that channel, so nobody gets each report twice. */
export async function addChannel(
  deps: Deps,
  athlete: Athlete,
  input: NewChannel,
  operationId?: string,
): Promise<Answer<ChannelView & { secret: string | null }>> {
  const target = targetFor(input, deps.config);
  const id = stableId(occasionId(deps, athlete, operationId), JSON.stringify(input));
  const isIt = (channel: Channel): boolean => channel.id === id || placeOf(channel.target) === placeOf(target);
  const added = (channels: Channel[]): Channel[] => {
    const old = channels.find(isIt);
    if (old) {
      const changed = { ...reopened(old), name: input.name ?? old.name, jobs: input.jobs ?? old.jobs };
      return channels.with(channels.indexOf(old), changed);
    }
    if (channels.length >= MAX_CHANNELS) {
      throw new Refusal("conflict", (say) => say.delivery.refused.tooManyChannels(MAX_CHANNELS));
    }
    const { name = null, jobs = [...JOBS] } = input;
    const state = target.type === "email" ? "unconfirmed" : "active";
    return [...channels, { id, name, jobs, target, state, failure: null, createdAt: toInstant(deps.clock.nowMs()) }];
  };

  // A dry run first, so that a refusal for either limit leaves the other one unspent.
  const asksConsent = added(await getChannels(deps.table, athlete.id)).some((it) => isIt(it) && needsConsent(it));
  if (asksConsent) await spendConfirmation(deps, athlete.id, id);
  const channel = (await updateChannels(deps.table, athlete.id, added)).find(isIt);
  if (!channel) throw notFound();
  if (asksConsent) await askForConsent(deps, athlete, channel.id, id);

  const say = messagesFor(athlete.language).delivery.channel;
  const view = viewOf(athlete, channel);
  const secret = channel.target.type === "webhook" ? channel.target.secret : null;
  const reply = asksConsent ? say.confirmationSent(view.destination) : secret ? say.addedWithSecret : say.added;
  return { ...view, secret, reply: view.status === "off" ? say.offByProposal : reply };
}

function patched(athlete: Athlete, channel: Channel, patch: ChannelPatch): Channel {
  const { name = channel.name, jobs = channel.jobs, enabled } = patch;
  const changed = { ...channel, name, jobs };
  if (enabled === undefined) return changed;
  if (!enabled) return needsConsent(channel) ? changed : { ...changed, state: "paused" };
  if (needsConsent(channel)) throw new Refusal("conflict", (say) => say.delivery.refused.needsConsent);
  if (statusOf(athlete, channel) === "off") throw new Refusal("conflict", (say) => say.delivery.channel.offByProposal);
  return reopened(changed);
}

export async function changeChannel(
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
  patch: ChannelPatch,
): Promise<Answer<ChannelView>> {
  const channel = await updateChannel(deps.table, athlete.id, id, (current) => patched(athlete, current, patch));
  if (!channel) throw notFound();
  return { ...viewOf(athlete, channel), reply: messagesFor(athlete.language).delivery.channel.saved };
}

export async function removeChannel(deps: CoreDeps, athlete: Athlete, id: string): Promise<{ reply: string }> {
  if (!(await getChannel(deps.table, athlete.id, id))) throw notFound();
  await updateChannels(deps.table, athlete.id, (channels) => channels.filter((channel) => channel.id !== id));
  return { reply: messagesFor(athlete.language).delivery.channel.removed };
}

/** Sends a test message; an address that has not agreed to reports gets the request to confirm instead. */
export async function testChannel(
  deps: CoreDeps,
  athlete: Athlete,
  channelId: string,
  operationId?: string,
): Promise<Answer<{ deliveryId: string }>> {
  const say = messagesFor(athlete.language).delivery.channel;
  const channel = await getChannel(deps.table, athlete.id, channelId);
  if (!channel) throw notFound();
  const id = occasionId(deps, athlete, operationId);
  if (needsConsent(channel)) {
    await spendConfirmation(deps, athlete.id, id);
    const deliveryId = await askForConsent(deps, athlete, channelId, id);
    return { deliveryId, reply: say.confirmationSent(destinationOf(channel.target)) };
  }
  await spendOnRequest(deps, athlete.id, id);
  return { deliveryId: await sendNote(deps, athlete, id, "test", channelId), reply: say.testSent };
}
