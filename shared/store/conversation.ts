import * as z from "zod";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const changeSchema = z.object({
  id: z.string(),
  athleteId: z.string(),
  workoutId: z.string(),
  /** Version ids; null where there was no workout. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});

const stepSchema = changeSchema.extend({
  /** The dictation that made it; absent for an edit by route or page. */
  dictationId: z.string().optional(),
  /** What it entered into the day; absent for a correction or an answer. */
  brought: z.enum(["lifting", "cardio", "skip"]).optional(),
  /** The other half of a move: the change to the workout that it came from. */
  left: changeSchema.optional(),
  atMs: z.number(),
});
/** A change that can be undone. */
export type Step = z.infer<typeof stepSchema>;

const recentSchema = z.object({ dictationId: z.string(), atMs: z.number() });

const conversationSchema = z.object({
  /** Oldest first. */
  steps: z.array(stepSchema),
  /** The last undo that had an `Idempotency-Key`, so that its repeat takes back no further step. */
  undone: z.object({ operationId: z.string(), step: stepSchema, atMs: z.number() }).optional(),
  /** A break, a move or a proposal was spoken of after the last step, so "undo" may not mean that step. */
  isAfterCommand: z.boolean().optional(),
  /** The last dictation that asked or was answered. The next thing said may be meant for it. */
  open: recentSchema.optional(),
  /** The last one that was not understood or was taken back. The next may be its rewording. */
  unread: recentSchema.optional(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const CONVERSATION: RecordType<Conversation> = { name: "conversation", schema: conversationSchema };

export const getConversation = async (table: Table, speakerId: string): Promise<Conversation> =>
  (await getRecord(table, CONVERSATION, KEYS.conversation.key(speakerId))) ?? { steps: [] };

/** Gives the conversation as it was before. */
export async function updateConversation(
  table: Table,
  speakerId: string,
  change: (conversation: Conversation) => Conversation,
): Promise<Conversation> {
  const key = KEYS.conversation.key(speakerId);
  return (
    (await updateRecord(table, CONVERSATION, key, (current) => change(current ?? { steps: [] }))).before ?? {
      steps: [],
    }
  );
}
