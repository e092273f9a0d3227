import * as z from "zod";
import { type Channel, channelSchema } from "../domain/delivery/channel.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

/** All of an athlete's channels are one record: one read for a report, and a limit that holds under concurrent adds. */
const CHANNELS: RecordType<Channel[]> = { name: "channels", schema: z.array(channelSchema) };

export const getChannels = async (table: Table, athleteId: string): Promise<Channel[]> =>
  (await getRecord(table, CHANNELS, KEYS.channel.key(athleteId))) ?? [];

export const getChannel = async (table: Table, athleteId: string, id: string): Promise<Channel | null> =>
  (await getChannels(table, athleteId)).find((channel) => channel.id === id) ?? null;

export async function updateChannels(
  table: Table,
  athleteId: string,
  change: (channels: Channel[]) => Channel[],
): Promise<Channel[]> {
  const { after } = await updateRecord(table, CHANNELS, KEYS.channel.key(athleteId), (channels) => {
    const changed = change(channels ?? []);
    return changed.length > 0 ? changed : null;
  });
  return after ?? [];
}

/** Null when there is no such channel. */
export async function updateChannel(
  table: Table,
  athleteId: string,
  id: string,
  change: (channel: Channel) => Channel,
): Promise<Channel | null> {
  const after = await updateChannels(table, athleteId, (channels) => {
    const changed = channels.map((channel) => (channel.id === id ? change(channel) : channel));
    return changed.every((channel, index) => channel === channels[index]) ? channels : changed;
  });
  return after.find((channel) => channel.id === id) ?? null;
}
